package jobstest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	childVariable = "COMPUTEKIT_JOBSTEST_CHILD"
	handlePrefix  = "handle: "
)

// childRequest tells a child process what to submit, and when to kill itself.
type childRequest struct {
	Config           string
	Spec             jobs.Spec
	KillAfterRequest int64
	KillAfter        time.Duration
}

// RunChild returns at once, except in a process that [Run] started. There it submits a job to the target that open
// returns, and exits. Call it in TestMain, before starting any server.
func RunChild(open OpenFunc) {
	if os.Getenv(childVariable) == "" {
		return
	}
	if err := submitAsChild(open); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func submitAsChild(open OpenFunc) error {
	ctx, cancel := context.WithTimeout(context.Background(), scenarioTimeout)
	defer cancel()
	// The parent waits for this line from all racers, and then lets them go by closing their input.
	fmt.Println("ready")
	var request childRequest
	data, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &request); err != nil {
		return err
	}
	var requests atomic.Int64
	target, err := open(ctx, request.Config, afterReply(func(*http.Request) bool {
		if requests.Add(1) == request.KillAfterRequest {
			die()
		}
		return true
	}))
	if err != nil {
		return err
	}
	if request.KillAfter > 0 {
		time.AfterFunc(request.KillAfter, die)
	}
	job, err := target.Submit(ctx, request.Spec)
	if err != nil {
		return err
	}
	fmt.Println(handlePrefix + job.Handle())
	return nil
}

// die ends this process with no chance to clean up.
func die() {
	self, err := os.FindProcess(os.Getpid())
	if err != nil || self.Kill() != nil {
		panic("jobstest: the process could not kill itself")
	}
	time.Sleep(scenarioTimeout)
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// afterReply asks deliver, once the server has acted on a request, whether the client may see the reply.
func afterReply(deliver func(*http.Request) bool) sdk.Option {
	return sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return roundTripFunc(func(r *http.Request) (*http.Response, error) {
			response, err := next.RoundTrip(r)
			if err != nil || deliver(r) {
				return response, err
			}
			response.Body.Close()
			return nil, io.ErrUnexpectedEOF
		})
	})
}

// child is a process that is ready to submit.
type child struct {
	*scenario
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout io.Reader
	stderr bytes.Buffer
}

func (s *scenario) startChild() *child {
	s.Helper()
	program, err := os.Executable()
	require.NoError(s, err)
	c := &child{scenario: s, cmd: exec.CommandContext(s.ctx, program, "-test.run=^$")}
	c.cmd.Env, c.cmd.Stderr = append(os.Environ(), childVariable+"=1"), &c.stderr
	c.stdin, err = c.cmd.StdinPipe()
	require.NoError(s, err)
	c.stdout, err = c.cmd.StdoutPipe()
	require.NoError(s, err)
	require.NoError(s, c.cmd.Start())
	var greeting string
	_, _ = fmt.Fscanln(c.stdout, &greeting) // checked below
	require.Equal(s, "ready", greeting, "TestMain must call jobstest.RunChild first")
	return c
}

func (c *child) send(request childRequest) *child {
	request.Config = c.suite.Config
	require.NoError(c, json.NewEncoder(c.stdin).Encode(request))
	require.NoError(c, c.stdin.Close())
	return c
}

// handle waits for the child to exit. It returns "" if the child was killed before it had a handle.
func (c *child) handle() string {
	c.Helper()
	output, err := io.ReadAll(c.stdout)
	require.NoError(c, err)
	if err := c.cmd.Wait(); err != nil {
		require.Empty(c, c.stderr.String(), "the submitting process failed: %v", err)
	}
	require.NoError(c, c.ctx.Err())
	_, handle, _ := strings.Cut(string(output), handlePrefix)
	return strings.TrimSpace(handle)
}
