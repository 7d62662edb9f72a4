package trainer_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

const (
	header  = "apiVersion: trainer.kubeflow.org/v1alpha1\nkind: TrainJob\nmetadata: {name: demo}\n"
	jobYAML = header + `spec:
  runtimeRef: {name: torch} # a comment
  trainer:
    numNodes: 2
    command:
      - |
        one
        ---
`
	jobJSON = `{"apiVersion": "trainer.kubeflow.org/v1alpha1", "kind": "TrainJob", "metadata": {"name": "demo"},
	"spec": {"runtimeRef": {"name": "torch"}, "trainer": {"numNodes": 2, "command": ["one\n---\n"]}}}`
)

func read(text string) (*trainer.Manifests, error) {
	return trainer.ReadManifests(strings.NewReader(text))
}

func TestManifestForms(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	two := "# licence\n---\n" + jobYAML + "--- # next\n---\n" + jobYAML + "...\n"
	for name, text := range map[string]string{
		"documents":    two,
		"Windows":      "\ufeff" + strings.ReplaceAll(two, "\n", "\r\n"),
		"UTF-16":       must(utf16.String(two))(t),
		"joined files": "\ufeff" + jobYAML + "---\n\ufeff" + jobYAML,
		"JSON values":  "\ufeff" + jobJSON + "\n" + jobJSON,
		"JSON array":   "[" + jobJSON + ", " + jobJSON + "]",
		"JSON in YAML": jobJSON + "\n---\n" + jobJSON,
		"list":         `{"apiVersion": "v1", "kind": "List", "items": [` + jobJSON + ", " + jobJSON + "]}",
	} {
		t.Run(name, func(t *testing.T) {
			loaded := must(read(text))(t)
			assert.JSONEq(t, "["+jobJSON+","+jobJSON+"]", toJSON(t, loaded.TrainJobs))
			assert.Empty(t, loaded.Warnings)
		})
	}
}

func TestManifestValues(t *testing.T) {
	loaded := must(read(header + `spec:
  runtimeRef: {name: torch}
  suspend: no
  future: {big: 12345678901234567890, mode: 0644, rate: .5, flag: true, day: 2026-01-31}
  trainer:
    numProcPerNode: auto
    env:
      - &first {name: VERSION, value: 1.10}
      - {<<: *first, name: COPY}
      - {name: DEBUG, value: no}
    resourcesPerNode: {limits: {cpu: 0.5, nvidia.com/gpu: 2, memory: "4"}}
---
{apiVersion: v1, kind: ConfigMap, data: {a: b}}
---
{kind: TrainingRuntime}
---
{kind: ClusterTrainingRuntime}
`))(t)
	spec := loaded.TrainJobs[0].Spec
	assert.Equal(t, new(false), spec.Suspend)
	assert.JSONEq(t, `{"numProcPerNode": "auto",
		"resourcesPerNode": {"limits": {"cpu": "0.5", "nvidia.com/gpu": 2, "memory": "4"}},
		"env": [{"name": "VERSION", "value": "1.10"}, {"name": "COPY", "value": "1.10"},
			{"name": "DEBUG", "value": "no"}]}`, toJSON(t, spec.Trainer))
	assert.Equal(t, json.RawMessage(`{"big":12345678901234567890,"day":"2026-01-31","flag":true,"mode":420,"rate":0.5}`),
		spec.Extra["future"])
	assert.Equal(t, []string{"document 1 (TrainJob demo), line 7: spec.future: unknown field"}, loaded.Warnings)
	assert.JSONEq(t, `[{"apiVersion": "v1", "kind": "ConfigMap", "data": {"a": "b"}}]`, toJSON(t, loaded.Others))
	assert.Len(t, loaded.TrainingRuntimes, 1)
	assert.Len(t, loaded.ClusterTrainingRuntimes, 1)
}

func TestManifestErrors(t *testing.T) {
	spec := func(fields string) string { return header + "spec: {trainer: {" + fields + "}}" }
	const second = `document 2 (TrainJob demo), line 16: spec.trainer.numNodes: want a whole number, got "two"`
	for text, cause := range map[string]string{
		jobYAML + "---\n" + spec("numNodes: two"):               second,
		spec("command: python train.py"):                        "spec.trainer.command: want a list",
		spec("args: [a, ~]"):                                    "spec.trainer.args[1]: want a string, got nothing",
		spec("resourcesPerNode: {limits: {m: 4GB}}"):            "limits.m: want a quantity",
		spec("image: {{ .Image }}"):                             "spec.trainer.image: want a string, got an object",
		header + "spec: {suspend: maybe}":                       "spec.suspend: want true or false",
		header + "spec: &loop {future: *loop}":                  "anchor",
		header + "spec:\n\tsuspend: true":                       "tabs",
		header + "# caf\xe9":                                    "save the file as UTF-8",
		header + header:                                         "is a --- missing",
		"{\"kind\": \"TrainJob\",\n\"spec\": {\"suspend\": 1}}": "line 2: spec.suspend",
		strings.Replace(header, "TrainJob", "Trainjob", 1):      `kind is "Trainjob"`,
		strings.Replace(header, "v1alpha1", "v2", 1):            `apiVersion is "trainer.kubeflow.org/v2"`,
		"```yaml\n" + header + "```":                            "Markdown fence",
		"kind:\u00a0TrainJob\nspec: {}":                         "no-break spaces",
		"metadata: {}":                                          "kind is missing",
		"just words":                                            "want an object",
		"# nothing\n\n":                                         "no document",
	} {
		_, err := read(text)
		require.ErrorIs(t, err, sdk.ErrInvalid, text)
		assert.ErrorContains(t, err, cause)
	}
	path := writeFile(t, t.TempDir(), "job.yaml", "kind: [")
	_, err := trainer.LoadManifests(path)
	assert.ErrorContains(t, err, path+": invalid input: document 1")
}

func TestUpstreamManifestsLoad(t *testing.T) {
	files := must(filepath.Glob(filepath.Join(testenv.Upstream(t, "trainer", "manifests"), "*", "*.yaml")))(t)
	require.NotEmpty(t, files)
	for _, file := range files {
		loaded := must(trainer.LoadManifests(file))(t)
		assert.Len(t, testenv.ExtraMembers(loaded), len(loaded.Warnings), file)
		assert.Equal(t, filepath.Base(file) == "doc-kai-1.yaml", len(loaded.Warnings) > 0, "%s: %v", file, loaded.Warnings)
	}
}

func TestRepeatedLabelKeepsTheLastValue(t *testing.T) {
	const metadata = "metadata:\n  name: a\n  labels:\n    app: first\n    app: last\n"
	manifests := must(trainer.ReadManifests(strings.NewReader(
		"apiVersion: v1\nkind: ConfigMap\n" + metadata + "---\nkind: TrainJob\n" + metadata)))(t)
	assert.JSONEq(t, `{"name": "a", "labels": {"app": "last"}}`, toJSON(t, manifests.Others[0]["metadata"]))
	assert.Equal(t, map[string]string{"app": "last"}, manifests.TrainJobs[0].Metadata.Labels)
	require.Len(t, manifests.Warnings, 2)
	assert.Contains(t, manifests.Warnings[0], "line 7: metadata.labels.app: given twice")
}
