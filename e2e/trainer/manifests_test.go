//go:build e2e

package trainer_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// An outcome is what the server did with a document when it was sent without this client.
type outcome struct {
	Kind     string
	Status   int
	Warnings []string
	Message  string
}

var fieldPattern = regexp.MustCompile(`spec\.[\w.\[\]]+`)

// manifests creates each of upstream's manifests. One that the server took whole must come back whole,
// and one that it refused or cut must be refused with the field named.
func manifests(t *testing.T, s *env, release string) {
	var recorded map[string]map[string]json.RawMessage
	data := must(os.ReadFile(testenv.Upstream(t, "trainer", "manifests", "ACCEPTANCE.json")))(t)
	require.NoError(t, json.Unmarshal(data, &recorded))
	require.NotEmpty(t, recorded)
	for file, releases := range recorded {
		t.Run(file, func(t *testing.T) {
			var outcomes []outcome
			require.NoError(t, json.Unmarshal(releases[release], &outcomes))
			path := testenv.Upstream(t, "trainer", "manifests", file)
			loaded := must(trainer.LoadManifests(path))(t)
			documents := yaml.NewDecoder(bytes.NewReader(must(os.ReadFile(path))(t)))
			for _, want := range outcomes {
				var document map[string]any
				for document == nil {
					require.NoError(t, documents.Decode(&document))
				}
				stored, err := s.createAndRead(loaded, want.Kind)
				if want.Status == 201 && len(want.Warnings) == 0 {
					require.NoError(t, err)
					delete(document["metadata"].(map[string]any), "namespace")
					testenv.AssertNoLoss(t, must(json.Marshal(document))(t), stored)
					continue
				}
				require.ErrorIs(t, err, sdk.ErrInvalid)
				assert.ErrorContains(t, err, fieldPattern.FindString(append(want.Warnings, want.Message)[0]))
			}
		})
	}
}

// createAndRead stores the next loaded object of a kind, reads it back, and deletes it to free its name.
func (s *env) createAndRead(loaded *trainer.Manifests, kind string) (any, error) {
	switch kind {
	case "TrainJob":
		job := shift(&loaded.TrainJobs)
		job.Metadata.Namespace = ""
		if _, err := s.TrainJobs.Create(s.ctx, s.ns, job, nil); err != nil {
			return nil, err
		}
		defer func() { must(s.TrainJobs.Delete(s.ctx, s.ns, job.Metadata.Name, nil))(s.t) }()
		return s.TrainJobs.Get(s.ctx, s.ns, job.Metadata.Name)
	case "TrainingRuntime":
		runtime := shift(&loaded.TrainingRuntimes)
		runtime.Metadata.Namespace = ""
		if _, err := s.TrainingRuntimes.Create(s.ctx, s.ns, runtime, nil); err != nil {
			return nil, err
		}
		defer func() { must(s.TrainingRuntimes.Delete(s.ctx, s.ns, runtime.Metadata.Name, nil))(s.t) }()
		return s.TrainingRuntimes.Get(s.ctx, s.ns, runtime.Metadata.Name)
	default:
		runtime := shift(&loaded.ClusterTrainingRuntimes)
		if _, err := s.ClusterTrainingRuntimes.Create(s.ctx, runtime, nil); err != nil {
			return nil, err
		}
		defer func() { must(s.ClusterTrainingRuntimes.Delete(s.ctx, runtime.Metadata.Name, nil))(s.t) }()
		return s.ClusterTrainingRuntimes.Get(s.ctx, runtime.Metadata.Name)
	}
}

func shift[T any](list *[]T) T {
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}
