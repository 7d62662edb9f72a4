package trainer

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	apiGroup   = "trainer.kubeflow.org"
	apiVersion = apiGroup + "/v1alpha1"

	maxManifestSize = 64 << 20
)

// Manifests holds the objects of a YAML or JSON file, each kind in the file's order.
type Manifests struct {
	// TrainJobs holds the documents of kind TrainJob.
	TrainJobs []*trainerapi.TrainJob
	// TrainingRuntimes holds the documents of kind TrainingRuntime.
	TrainingRuntimes []*trainerapi.TrainingRuntime
	// ClusterTrainingRuntimes holds the documents of kind ClusterTrainingRuntime.
	ClusterTrainingRuntimes []*trainerapi.ClusterTrainingRuntime
	// Others holds the objects of other API groups, such as a ConfigMap or a queue.
	Others []map[string]any
	// Warnings names each field that the models lack, with its document and line. Such a field is
	// kept and sent: a newer cluster accepts it, and any other refuses it. It also names each repeated
	// label or other free-form key, of which the last value is kept, as kubectl does.
	Warnings []string

	_ struct{}
}

// LoadManifests reads a file as [ReadManifests] does, and names it in errors and warnings.
func LoadManifests(path string) (*Manifests, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	manifests, err := ReadManifests(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i, warning := range manifests.Warnings {
		manifests.Warnings[i] = path + ": " + warning
	}
	return manifests, nil
}

// ReadManifests reads YAML or JSON: one document or several, or a list as kubectl prints it. Comments,
// anchors, CRLF, a byte order mark and UTF-16 are fine. A value that belongs in a string keeps its spelling,
// so an unquoted 1.10 stays "1.10". An error wraps [sdk.ErrInvalid] and names the document, line and field.
func ReadManifests(r io.Reader) (*Manifests, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxManifestSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxManifestSize {
		return nil, fmt.Errorf("%w: manifests are limited to %d MiB", sdk.ErrTooLarge, maxManifestSize>>20)
	}
	manifests, count := &Manifests{}, 0
	for document, err := range documents(data) {
		count++
		label := fmt.Sprintf("document %d", count)
		if err != nil {
			return nil, transport.Invalid("%s: %w", label, err)
		}
		if err := manifests.add(document, label, len(data)); err != nil {
			return nil, transport.Invalid("%w", err)
		}
	}
	if count == 0 {
		return nil, transport.Invalid("there is no document, only comments or blank lines")
	}
	return manifests, nil
}

// heading is what tells documents apart.
type heading struct {
	APIVersion string `yaml:"apiVersion"`
	Kind       string
	Metadata   struct{ Name string }
	Items      yaml.Node
}

func (m *Manifests) add(document *yaml.Node, label string, size int) error {
	if document.Kind == yaml.SequenceNode {
		return m.addItems(document, label, size)
	}
	if document.Kind != yaml.MappingNode {
		return fmt.Errorf("%s, line %d: want an object with apiVersion and kind, got %s",
			label, document.Line, describe(document))
	}
	var head heading
	headErr := document.Decode(&head)
	if strings.HasSuffix(head.Kind, "List") && head.Items.Kind == yaml.SequenceNode {
		return m.addItems(&head.Items, label, size)
	}
	if head.Kind != "" {
		label += " (" + strings.TrimSpace(head.Kind+" "+head.Metadata.Name) + ")"
	}
	reader := nodeReader{label: label, budget: size + aliasAllowance}
	model, err := m.modelFor(head)
	if err != nil {
		if headErr != nil { // a repeated key hides the kind
			if _, err := reader.read(document, anyType, ""); err != nil {
				return err
			}
		}
		return fmt.Errorf("%s, line %d: %w", label, document.Line, err)
	}
	value, err := reader.read(document, reflect.TypeOf(model), "")
	if err != nil {
		return err
	}
	m.Warnings = append(m.Warnings, reader.warnings...)
	data, err := codec.Marshal(value)
	if err == nil {
		err = codec.Unmarshal(data, model)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", label, err)
	}
	return nil
}

func (m *Manifests) addItems(items *yaml.Node, label string, size int) error {
	for i, item := range items.Content {
		if err := m.add(item, fmt.Sprintf("%s, item %d", label, i+1), size); err != nil {
			return err
		}
	}
	return nil
}

// modelFor appends an empty object of the document's kind, and returns a pointer to decode into.
func (m *Manifests) modelFor(head heading) (any, error) {
	var model any
	switch head.Kind {
	case "":
		return nil, errors.New("kind is missing")
	case "TrainJob":
		model = appendNew(&m.TrainJobs)
	case "TrainingRuntime":
		model = appendNew(&m.TrainingRuntimes)
	case "ClusterTrainingRuntime":
		model = appendNew(&m.ClusterTrainingRuntimes)
	default:
		if head.APIVersion == "" || head.APIVersion == apiVersion {
			return nil, fmt.Errorf("kind is %q: want TrainJob, TrainingRuntime or ClusterTrainingRuntime", head.Kind)
		}
		m.Others = append(m.Others, nil)
		return &m.Others[len(m.Others)-1], nil
	}
	if head.APIVersion != "" && head.APIVersion != apiVersion {
		return nil, fmt.Errorf("apiVersion is %q: want %s", head.APIVersion, apiVersion)
	}
	return model, nil
}

func appendNew[T any](list *[]*T) *T {
	object := new(T)
	*list = append(*list, object)
	return object
}
