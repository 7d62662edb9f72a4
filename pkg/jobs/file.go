package jobs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/computekit/computekit/internal/client/transport"
)

// fileVersion is the newest format. Users store job files, so every earlier one must always be read.
const fileVersion = "1"

// LoadSpec reads the job file at path. See [ReadSpec].
func LoadSpec(path string) (Spec, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Spec{}, err
	}
	spec, err := ReadSpec(bytes.NewReader(data))
	if err != nil {
		return Spec{}, fmt.Errorf("%s: %w", path, err)
	}
	return spec, nil
}

// ReadSpec reads a job file in YAML or JSON. A mistyped key or value is an error that gives its line.
//
//	version: 1
//	name: tune-42
//	image: pytorch/pytorch
//	command: [python, train.py, --epochs, 3]
//	env: {LR: 1e-4}
//	secretEnv: [HF_TOKEN]
//	nodes: 2
//	gpus: 8
//	gpuModel: H100
//	cpus: 16
//	memory: 64GiB
//	timeLimit: 6h
//	retries: 1
//	labels: {team: vision}
//
// Only version is required. The file holds no secret: secretEnv names variables of this process, whose values go to
// the job. So read a stranger's file before you submit it.
func ReadSpec(r io.Reader) (Spec, error) {
	data, err := io.ReadAll(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return Spec{}, err
	}
	root, err := parseDocument(data)
	if err != nil {
		return Spec{}, transport.Invalid("%w", err)
	}
	var spec Spec
	if err := decodeSpec(root, &spec); err != nil {
		return Spec{}, transport.Invalid("%w", err)
	}
	return spec, nil
}

// surrogatePair also matches an escaped backslash, so that a match never starts in the middle of one.
var surrogatePair = regexp.MustCompile(`\\\\|\\u[dD][89abAB]..\\u[dD][c-fC-F]..`)

var syntaxWords = strings.NewReplacer(
	"yaml: ", "", "cannot start any token", "cannot start a key or value, such as a tab, ` or @")

func parseDocument(data []byte) (*yaml.Node, error) {
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		// YAML reads all of JSON but its way of escaping characters such as emoji.
		data = surrogatePair.ReplaceAllFunc(data, func(escape []byte) []byte {
			var text string
			if json.Unmarshal(fmt.Appendf(nil, `"%s"`, escape), &text) != nil || text == `\` {
				return escape
			}
			return []byte(text)
		})
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, errors.New("the job file is empty")
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, fmt.Errorf("the job file is not YAML or JSON: %s", syntaxWords.Replace(err.Error()))
		case isNull(document.Content[0]):
		case root != nil:
			return nil, errorAt(document.Content[0], "a second document starts, but a file holds one job")
		default:
			root = document.Content[0]
		}
	}
}

func decodeSpec(root *yaml.Node, spec *Spec) error {
	values := map[string]*yaml.Node{}
	err := eachPair(root, "the job file", func(key, value *yaml.Node) error {
		values[key.Value] = value
		return nil
	})
	// The version comes first, since it explains any key that is not known.
	switch version := values["version"]; {
	case err != nil:
		return err
	case version == nil:
		return errorAt(root, `the job file needs "version: %s"`, fileVersion)
	case version.Value != fileVersion:
		return errorAt(version, "the version is %q, but this release reads version %s", version.Value, fileVersion)
	}
	err = eachPair(root, "the job file", func(key, value *yaml.Node) error {
		if err := decodeField(key, value, spec); err != nil {
			return err
		}
		return validateAt(key, *spec) // what came before was valid, so any fault lies in this field
	})
	if err != nil {
		return err
	}
	if err := spec.validateModel(); err != nil {
		return errorAt(values["gpuModel"], "%w", err)
	}
	if err := spec.validateSecrets(); err != nil {
		return errorAt(values["secretEnv"], "%w", err)
	}
	return nil
}

func validateAt(node *yaml.Node, part Spec) error {
	if err := part.validateFields(); err != nil {
		return errorAt(node, "%w", err)
	}
	return nil
}

func errorAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", node.Line, fmt.Errorf(format, args...))
}
