package jobs

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

// Users keep handles, so these must be read in every release.
var storedHandles = map[string]handle{
	"tune-42/k3v7q2mzp4xa@local":                   {"tune-42", "k3v7q2mzp4xa", "local"},
	"etl/1207@nomad://default":                     {"etl", "1207", "nomad://default"},
	"a/9f1c-77@trainer://research?context=me%40eu": {"a", "9f1c-77", "trainer://research?context=me%40eu"},
	"sweep/mmt%3Ajob_01%2F%40@lightning://ada/lab": {"sweep", "mmt:job_01/@", "lightning://ada/lab"},
}

func TestStoredHandlesAreRead(t *testing.T) {
	for text, want := range storedHandles {
		got, err := parseHandle("\ufeff " + text + "\r\n")
		require.NoError(t, err)
		assert.Equal(t, want, got)
		assert.Equal(t, text, got.String())
	}
}

func TestBadHandlesAreRefusedAndNotQuoted(t *testing.T) {
	for _, text := range []string{
		"", "hunter2", "a/1", "a/@local", "../1@local", "a/%zz@local", "a/%0A@local", "a/1@local\na/2@local",
		"a/1@nomad://me:hunter2@default", "a/1@nomad://127.0.0.1:1", "a/1@nomad://x?a=%", "a/1@://x", "a/1@x#y",
	} {
		_, err := Attach(t.Context(), text)
		require.ErrorIs(t, err, sdk.ErrInvalid, text)
		assert.ErrorContains(t, err, "handle")
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestOpenSaysWhyThereIsNoSuchTarget(t *testing.T) {
	for target, want := range map[string]struct {
		kind error
		text string
	}{
		"hyperstack":      {errors.ErrUnsupported, "has no jobs"},
		"paasta://web":    {errors.ErrUnsupported, "seven times"},
		"nomad://default": {sdk.ErrInvalid, `import _ "github.com/computekit/computekit/pkg/jobs/nomadjobs"`},
		"slurm":           {sdk.ErrInvalid, `there is no target "slurm"`},
		"":                {sdk.ErrInvalid, "must be a scheme"},
	} {
		_, err := Open(t.Context(), target)
		require.ErrorIs(t, err, want.kind, target)
		assert.ErrorContains(t, err, want.text)
	}
}

func FuzzParseHandle(f *testing.F) {
	for text := range storedHandles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parseHandle(text)
		if err != nil {
			require.ErrorIs(t, err, sdk.ErrInvalid)
			return
		}
		require.True(t, printable(parsed.String()))
		again, err := parseHandle(parsed.String())
		require.NoError(t, err)
		require.Equal(t, parsed, again)
	})
}
