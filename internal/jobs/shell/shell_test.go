//go:build linux || darwin

package shell_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/internal/jobs/shell/shelltest"
)

// e2e/jobs runs the same under dash, bash and BusyBox.
func TestScriptUnderThisMachinesShell(t *testing.T) { shelltest.Run(t, "/bin/sh") }

func TestLogFindsTheTrailerAfterALineOfAnyLength(t *testing.T) {
	for size := 4050; size < 4110; size++ {
		output := "[computekit other exit 0]\n" + strings.Repeat("x", size)
		log := shell.NewLog(io.NopCloser(strings.NewReader(output+"[computekit tag timeout 124]\n")), "tag")
		require.NoError(t, iotest.TestReader(log, []byte(output)))
		assert.Equal(t, &shell.Outcome{ExitCode: 124, TimedOut: true}, log.Outcome)
	}
}

func TestLogKeepsItsSourcesError(t *testing.T) {
	source := io.MultiReader(strings.NewReader("a"), iotest.ErrReader(io.ErrUnexpectedEOF))
	log := shell.NewLog(io.NopCloser(source), "tag")
	output, err := io.ReadAll(log)
	assert.ErrorIs(t, err, io.ErrUnexpectedEOF)
	assert.Equal(t, "a", string(output))
	assert.Nil(t, log.Outcome)
}
