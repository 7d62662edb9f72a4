package nomad_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

const bareJobFile = `{
  "ID": "café",
  "TaskGroups": [{
    "Name": "g",
    "Count": 2,
    "Tasks": [{"Name": "t", "Env": {"mode": "file"}, "Config": {"Port": 80}}]
  }]
}
`

func TestReadJobTakesFilesAsPeopleSaveThem(t *testing.T) {
	want := &nomadapi.Job{ID: "café", TaskGroups: []nomadapi.TaskGroup{{Name: "g", Count: new(2), Tasks: []nomadapi.Task{
		{Name: "t", Env: map[string]string{"mode": "file"}, Config: map[string]any{"Port": json.Number("80")}},
	}}}}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(bareJobFile)
	require.NoError(t, err)
	lower := strings.NewReplacer("ID", "id", "TaskGroups", "taskGroups", "Count", "count", "Env", "env")
	for name, file := range map[string]string{
		"bare":                bareJobFile,
		"wrapped":             `{"Job":` + bareJobFile + "}",
		"with unset options":  `{"EnforceIndex":false,"Job":` + bareJobFile + `,"Submission":null}`,
		"lower case":          lower.Replace(bareJobFile),
		"wrapped, lower case": `{"job":` + lower.Replace(bareJobFile) + "}",
		"from Notepad":        "\ufeff" + strings.ReplaceAll(bareJobFile, "\n", "\r\n"),
		"from PowerShell":     utf16,
	} {
		got, err := nomad.ReadJob(strings.NewReader(file))
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestReadJobNamesTheLineAndCause(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(bareJobFile, from, to, 1) }
	for file, want := range map[string]string{
		edit("2", `"two"`):                    "line 5: at /TaskGroups/0/Count: want a whole number",
		`{"Job":` + edit(`"file"`, "1") + "}": "line 6: at /Job/TaskGroups/0/Tasks/0/Env/mode: got a number, want a string",
		edit(`"g",`, `"g"`):                   `line 5: invalid character '"'`,
		edit("2,", "2, // two"):               "line 5: invalid character '/'",
		edit("é", "\xe9"):                     "line 2: the text is not UTF-8",
		edit("  }]\n}\n", "  }]"):             "line 7: unexpected end",
		bareJobFile + bareJobFile:             "line 9: invalid character '{' after top-level value",

		"\njob \"web\" {}":                       "line 2: want one JSON object, got 'j'; for HCL, use Jobs.Parse",
		" \n":                                    "the job file is empty",
		`{"job":{"web":{"group":{}}}}`:           "it has no ID, Name or TaskGroups",
		`{"Job":{"ID":"a"},"EnforceIndex":true}`: `"EnforceIndex" stands beside "Job"`,
	} {
		_, err := nomad.ReadJob(strings.NewReader(file))
		require.ErrorIs(t, err, sdk.ErrInvalid, file)
		assert.ErrorContains(t, err, want, file)
	}
}

func TestLoadJobNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "web.json")
	_, err := nomad.LoadJob(path)
	require.ErrorIs(t, err, fs.ErrNotExist)

	require.NoError(t, os.WriteFile(path, []byte(`{"ID":1}`), 0o600))
	_, err = nomad.LoadJob(path)
	require.ErrorContains(t, err, path+": invalid input: line 1: at /ID")
}

// A file is refused as invalid, or gives a job that reads back the same once it is written.
func FuzzReadJob(f *testing.F) {
	f.Add([]byte(bareJobFile))
	f.Add([]byte(`{"job":{"id":"a","Meta":null,"update":{"Stagger":"1s"},"newer":[1]},"Region":""}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		job, err := nomad.ReadJob(bytes.NewReader(file))
		if err != nil {
			require.ErrorIs(t, err, sdk.ErrInvalid)
			return
		}
		written, err := json.Marshal(nomadapi.JobRegisterRequest{Job: job})
		require.NoError(t, err)
		again, err := nomad.ReadJob(bytes.NewReader(written))
		require.NoError(t, err)
		rewritten, err := json.Marshal(nomadapi.JobRegisterRequest{Job: again})
		require.NoError(t, err)
		require.Equal(t, string(written), string(rewritten))
	})
}
