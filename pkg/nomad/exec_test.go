package nomad_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestExecIsNotRepeatedAfterABrokenSession(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Allocations.Exec", sdktest.Raw(func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			_ = socket.CloseNow()
		}
	}))
	request := nomad.ExecRequest{AllocationID: runningAllocation(t, c), Command: []string{"login", "hunter2"}}
	code, err := c.Exec(bounded(t), request)
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	assert.NotContains(t, err.Error(), "hunter2")
	assert.Equal(t, -1, code)
	assert.Len(t, fake.Calls("Allocations.Exec"), 1)
}

func TestExecDoesNotPassAFailedInputForAWholeOne(t *testing.T) {
	fake, c := startFake(t)
	ended := make(chan error, 1)
	fake.SetCommand(func(_ []string, stdin io.Reader, _, _ io.Writer) int {
		_, err := io.ReadAll(stdin)
		ended <- err
		return 0
	})
	broken := errors.New("disk error")
	stdin := io.MultiReader(strings.NewReader("part"), iotest.ErrReader(broken))
	request := nomad.ExecRequest{AllocationID: runningAllocation(t, c), Command: []string{"restore"}, Stdin: stdin}
	_, err := c.Exec(bounded(t), request)
	require.ErrorIs(t, err, broken)
	assert.Error(t, <-ended)
}

func TestExecEndsWithItsContext(t *testing.T) {
	fake, c := startFake(t)
	ctx, cancel := context.WithCancel(bounded(t))
	defer cancel()
	fake.SetCommand(func(_ []string, stdin io.Reader, _, _ io.Writer) int {
		cancel()
		_, _ = io.ReadAll(stdin)
		return 0
	})
	stdin, keyboard := io.Pipe()
	defer keyboard.CloseWithError(nil)
	_, err := c.Exec(ctx, nomad.ExecRequest{AllocationID: runningAllocation(t, c), Command: []string{"cat"}, Stdin: stdin})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestExecActionFindsItsTask(t *testing.T) {
	fake, c := startFake(t)
	fake.SetCommand(func(command []string, _ io.Reader, stdout, _ io.Writer) int {
		fmt.Fprint(stdout, command[0])
		return 0
	})
	ctx, job := bounded(t), service("web")
	job.TaskGroups[0].Tasks = []nomadapi.Task{
		{Name: "app", Driver: "exec", Actions: []nomadapi.Action{{Name: "reload", Command: "reload-app"}}},
		{Name: "proxy", Driver: "exec", Actions: []nomadapi.Action{{Name: "reload", Command: "reload-proxy"}}},
	}
	_, err := c.DeployJob(ctx, job)
	require.NoError(t, err)

	var stdout strings.Builder
	_, err = c.ExecAction(ctx, "web", "reload", nomad.ExecRequest{Task: "proxy", Stdout: &stdout})
	require.NoError(t, err)
	assert.Equal(t, "reload-proxy", stdout.String())

	_, err = c.ExecAction(ctx, "web", "reload", nomad.ExecRequest{})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.ExecAction(ctx, "web", "reload", nomad.ExecRequest{Task: "app", AllocationID: "other"})
	require.ErrorIs(t, err, sdk.ErrNotFound)
	_, err = c.ExecAction(ctx, "web", "migrate", nomad.ExecRequest{})
	require.ErrorIs(t, err, sdk.ErrNotFound)
	_, err = c.Exec(ctx, nomad.ExecRequest{AllocationID: "any"})
	require.ErrorIs(t, err, sdk.ErrInvalid)
}
