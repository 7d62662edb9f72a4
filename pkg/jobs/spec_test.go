package jobs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

func fullSpec() Spec {
	return Spec{
		Name: "tune-42", Image: "pytorch/pytorch", Command: []string{"python", "train.py", "--epochs", "3"},
		Env:       map[string]string{"LR": "1e-4", "NOTE": "naïve: 🙂"},
		SecretEnv: map[string]sdk.Secret{"HF_TOKEN": "hunter2"},
		Nodes:     2, GPUs: 8, GPUModel: "H100", CPUs: 15.5, Memory: 64 << 30, TimeLimit: 6 * time.Hour, Retries: 1,
		Labels: map[string]string{"team": "vision"},
	}
}

// Users keep these files, and platforms keep the fingerprint, so neither may change in any release.
func TestFilesOfVersion1Open(t *testing.T) {
	t.Setenv("HF_TOKEN", "hunter2")
	for _, path := range []string{"testdata/v1.yaml", "testdata/v1.json"} {
		spec, err := LoadSpec(path)
		require.NoError(t, err)
		assert.Equal(t, fullSpec(), spec)
		assert.Equal(t, "dc260e3dcb7f39054b2637b6db810b89", spec.fingerprint())

		data, err := os.ReadFile(path)
		require.NoError(t, err)
		spec, err = ReadSpec(strings.NewReader("\ufeff" + strings.ReplaceAll(string(data), "\n", "\r\n")))
		require.NoError(t, err, "as Windows saves %s", path)
		assert.Equal(t, fullSpec(), spec)
	}
}

func TestFingerprintCoversEveryField(t *testing.T) {
	for field := range reflect.TypeFor[Spec]().Fields() {
		if field.IsExported() && field.Name != "Name" && field.Name != "Customize" {
			spec := fullSpec()
			reflect.ValueOf(&spec).Elem().FieldByIndex(field.Index).SetZero()
			assert.NotEqual(t, fullSpec().fingerprint(), spec.fingerprint(), field.Name)
		}
	}
	assert.NotEqual(t, Spec{Command: []string{"a", "b"}}.fingerprint(), Spec{Command: []string{"a b"}}.fingerprint())

	short, err := Spec{Command: []string{"a"}, TimeLimit: 1500 * time.Millisecond}.resolve()
	require.NoError(t, err)
	long := Spec{Command: []string{"a"}, TimeLimit: 2 * time.Second, Nodes: 1, Env: map[string]string{}}
	assert.Equal(t, long.fingerprint(), short.fingerprint())
}

func TestFileKeepsTextAsTyped(t *testing.T) {
	file := "---\nversion: '1'\ncommand: [a, 1.10, 007, no, '', &x $HOME, *x]\nnodes: 010\n---\n"
	spec, err := ReadSpec(strings.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, Spec{Command: []string{"a", "1.10", "007", "no", "", "$HOME", "$HOME"}, Nodes: 10}, spec)
	for text, want := range map[string]int64{"512Mi": 512 << 20, "1.5 GB": 1500e6, "2G": 2e9, "1TiB": 1 << 40} {
		spec, err := ReadSpec(strings.NewReader("version: 1\nmemory: " + text))
		require.NoError(t, err)
		assert.Equal(t, want, spec.Memory, text)
	}
}

func TestFileErrorsGiveTheLine(t *testing.T) {
	t.Setenv("HF_TOKEN", "hunter2")
	for text, want := range map[string]string{
		"time_limit: 6h":                            `line 2: there is no key "time_limit"; the keys are version,`,
		"timeLimit: 3600":                           `line 2: timeLimit is "3600", but must be a duration`,
		"timeLimit: -1h":                            "line 2: the time limit is -1h",
		"memory: 512":                               "line 2: memory is \"512\", but must be a size with a unit",
		"nodes: 1.5":                                "line 2: nodes is \"1.5\"",
		"nodes: [1]":                                "line 2: nodes",
		"gpus: H100:8":                              "line 2: gpus is \"H100:8\", but must be a whole number, with any model",
		"gpuModel: H100\nnodes: 1":                  "line 2: the GPU model",
		"cpus: NaN":                                 "line 2: the number of CPUs",
		"name: My Job":                              "line 2: the name",
		"command: python train.py":                  "line 2: command must be a list",
		"command:\n- ls\n- ~":                       `line 4: an item of command has no value; if you mean the text "~"`,
		"command:\n- echo a: b":                     "line 3: an item of command must be one value",
		"command:\n- !important x":                  "line 3: an item of command must be one value",
		"env:\n  A: 1\n  B-C: 2":                    `line 4: the variable name "B-C"`,
		"env:\n  A: 1\n  A: 2":                      `line 4: "A" is set on line 3 already`,
		"env:\n  A:":                                "line 3: A has no value",
		"env: [A=1]":                                "line 2: env must be a mapping",
		"labels:\n  team: a b":                      "line 3: the label",
		"secretEnv:\n- COMPUTEKIT_UNSET":            "line 3: the secret variable COMPUTEKIT_UNSET is not set",
		"secretEnv: [A=hunter2]":                    `line 2: the variable name "A" is followed by =`,
		"secretEnv: {A: hunter2}":                   "line 2: secretEnv must be a list",
		"secretEnv: [HF_TOKEN]\nenv: {A: [}":        "not YAML or JSON: line",
		"env: {HF_TOKEN: a}\nsecretEnv: [HF_TOKEN]": "line 3: the variable HF_TOKEN is both",
		"---\nversion: 1":                           "line 3: a second document",
	} {
		_, err := ReadSpec(strings.NewReader("version: 1\n" + text))
		require.ErrorIs(t, err, sdk.ErrInvalid, text)
		assert.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hunter2")
	}
	for text, want := range map[string]string{
		"# nothing": "is empty", "name: a": `needs "version: 1"`, "new: a\nversion: 2": `line 2: the version is "2"`,
		"- a": "must be a mapping",
	} {
		_, err := ReadSpec(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestBadSpecsAreRefused(t *testing.T) {
	for want, edit := range map[string]func(*Spec){
		"no command":        func(s *Spec) { s.Command = nil },
		"program is empty":  func(s *Spec) { s.Command = []string{""} },
		"not UTF-8":         func(s *Spec) { s.Command = []string{"a", "\xff"} },
		"the name":          func(s *Spec) { s.Name = "../x" },
		"the image":         func(s *Spec) { s.Image = "a b" },
		"number of nodes":   func(s *Spec) { s.Nodes = -1 },
		"number of CPUs":    func(s *Spec) { s.CPUs = math.Inf(1) },
		"16 bytes":          func(s *Spec) { s.Memory = 16 },
		"3.6µs":             func(s *Spec) { s.TimeLimit = 3600 },
		"set by the target": func(s *Spec) { s.Env["COMPUTEKIT_NODES"] = "1" },
		"holds a NUL":       func(s *Spec) { s.SecretEnv["A"] = "\x00" },
		"reserved":          func(s *Spec) { s.Labels["computekit.x"] = "" },
	} {
		spec := fullSpec()
		edit(&spec)
		_, err := spec.resolve()
		require.ErrorIs(t, err, sdk.ErrInvalid, want)
		assert.ErrorContains(t, err, want)
	}
}

func roundTrip[T any](t *testing.T, value T) {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	var decoded T
	require.NoError(t, json.Unmarshal(data, &decoded))
	assert.Equal(t, value, decoded)
}

func TestSpecsAndResultsRoundTrip(t *testing.T) {
	now := time.Now().UTC().Round(0)
	roundTrip(t, fullSpec())
	roundTrip(t, Line{Node: 1, Text: "a\n"})
	roundTrip(t, Status{
		Handle: "h", Target: "t", Name: "n", ID: "i", Fingerprint: "f", Labels: map[string]string{"a": "b"},
		State: Failed, Reason: "r", ExitCode: 3, Nodes: []NodeStatus{{State: Failed, ExitCode: 3}}, LogsDeleted: true,
		Created: now, Started: now, Ended: now,
	})
}

func TestPrintingShowsNoSecret(t *testing.T) {
	var out bytes.Buffer
	spec, status := fullSpec(), Status{Name: "seen", Native: map[string]string{"TOKEN": "hunter2"}}
	spec.Customize = func(any) error { return nil }
	for _, handler := range []slog.Handler{slog.NewJSONHandler(&out, nil), slog.NewTextHandler(&out, nil)} {
		slog.New(handler).Info("job", "spec", spec, "pointer", &spec, "status", &status)
	}
	fmt.Fprintf(&out, "%v %#v", spec, spec)
	assert.NotContains(t, out.String(), "hunter2")
	assert.Equal(t, 6, strings.Count(out.String(), "HF_TOKEN"))
	assert.Equal(t, 2, strings.Count(out.String(), "seen"))
	assert.Equal(t, sdk.Secret("hunter2"), spec.SecretEnv["HF_TOKEN"])
}

func FuzzReadSpec(f *testing.F) {
	f.Setenv("HF_TOKEN", "hunter2")
	for _, path := range []string{"testdata/v1.yaml", "testdata/v1.json"} {
		data, err := os.ReadFile(path)
		require.NoError(f, err)
		f.Add(data)
	}
	f.Add([]byte("&a {version: 1, env: *a, ? [x] : y}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		spec, err := ReadSpec(bytes.NewReader(data))
		if err != nil {
			require.ErrorIs(t, err, sdk.ErrInvalid)
			return
		}
		spec.Command = append(spec.Command, "x")
		require.NoError(t, spec.validate())
	})
}
