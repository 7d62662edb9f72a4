//go:build linux || darwin

package process

import (
	"io"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFinishCopiesAllAndWaitsForNoDaemon(t *testing.T) {
	log, slow := io.Pipe()
	input, finish, err := pipeTo(slow)
	require.NoError(t, err)
	daemon, err := syscall.Dup(int(input.Fd()))
	require.NoError(t, err)
	defer func() { assert.NoError(t, syscall.Close(daemon)) }()

	// The copy is held in its first write, so the rest is still in the pipe when finish is called.
	_, err = input.WriteString("ab")
	require.NoError(t, err)
	_, err = log.Read(make([]byte, 1))
	require.NoError(t, err)
	rest := strings.Repeat("c", 4096)
	_, err = input.WriteString(rest)
	require.NoError(t, err)
	go func() {
		finish()
		assert.NoError(t, slow.Close())
	}()
	got, err := io.ReadAll(log)
	require.NoError(t, err)
	assert.Equal(t, "b"+rest, string(got))
}
