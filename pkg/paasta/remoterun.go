package paasta

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	defaultMaxDuration  = time.Hour
	defaultReadyTimeout = 10 * time.Minute
)

// ErrPodNotReady means that a remote run's pod was never seen running. It could not start, or it ended between two
// polls, so the command may have run. It also matches [sdk.ErrFailed].
var ErrPodNotReady = fmt.Errorf("%w: the pod was never seen running, and may have finished already", sdk.ErrFailed)

// RemoteRunRequest describes a one-off job that takes its image and settings from an instance.
type RemoteRunRequest struct {
	// Service and Instance name an EKS or adhoc instance.
	Service, Instance string
	// User owns the job. A user has at most one job for each instance.
	User string
	// Command replaces the instance's command.
	Command string
	// Interactive makes a job without a Command sleep, so that the user can enter it.
	Interactive bool
	// Toolbox starts a toolbox container, which is reached by SSH.
	Toolbox bool
	// Recreate replaces the user's existing job. Without it the server reuses that job, whatever its command.
	Recreate bool
	// MaxDuration limits the job's life, rounded up to seconds. The default is one hour. The server has its own cap.
	MaxDuration time.Duration
	// ReadyTimeout limits the wait for the pod. The default is 10 minutes, or MaxDuration if that is less.
	ReadyTimeout time.Duration

	_ [0]func()
}

// RemoteRunResult is a remote run, as far as it has come.
type RemoteRunResult struct {
	// Service, Instance, User and Toolbox are those of the request.
	Service, Instance, User string
	Toolbox                 bool
	// JobName names the Kubernetes job. It is empty if the reply to the start was lost.
	JobName string
	// Namespace and PodName locate the running pod.
	Namespace, PodName string
	// PodAddress is the IP address of a toolbox.
	PodAddress string
	// Token opens the pod through the Kubernetes API for ten minutes. A toolbox has none.
	Token sdk.Secret `json:"-"`

	_ [0]func()
}

// RunRemote is a whole remote run: it does what [Client.StartRemoteRun] does, calls use with the running pod, and
// stops the job. It stops the job however use ends, even after ctx has, and does not wait for the pod to go.
// The error joins those of use and of the stop.
func (c *Client) RunRemote(
	ctx context.Context, request RemoteRunRequest, use func(context.Context, *RemoteRunResult) error, opts ...sdk.Option,
) (run *RemoteRunResult, err error) {
	if use == nil {
		return nil, transport.Invalid("RunRemote has no function to call; StartRemoteRun leaves a job running")
	}
	if run, err = c.StartRemoteRun(ctx, request, opts...); err != nil {
		return run, err
	}
	defer func(started RemoteRunResult) { err = errors.Join(err, c.cleanUp(ctx, &started, opts)) }(*run)
	return run, use(ctx, run)
}

// StartRemoteRun starts a job, waits until its pod runs, and fetches the token to reach it. The job then lives until
// it ends, reaches its MaxDuration or is stopped by [Client.StopRemoteRun].
//
// If it fails or ctx ends after the server may have made the job, it stops the job and returns what it knew with the
// error. That includes an existing job that the server reused. A pod that does not come to run gives [ErrPodNotReady].
func (c *Client) StartRemoteRun(
	ctx context.Context, request RemoteRunRequest, opts ...sdk.Option,
) (*RemoteRunResult, error) {
	if err := request.normalize(); err != nil {
		return nil, err
	}
	run := &RemoteRunResult{
		Service: request.Service, Instance: request.Instance, User: request.User, Toolbox: request.Toolbox,
	}
	if request.Recreate && request.Command != "" {
		// When the server replaces a job it does not pass the command on, and might run the instance's own.
		if err := c.stopJob(ctx, run, opts); err != nil {
			return nil, err
		}
		request.Recreate = false
	}
	err := c.startJob(ctx, request, run, opts)
	if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return nil, err // a job of this name would be an earlier run's, and is not ours to stop
	}
	if err == nil {
		err = c.awaitPod(ctx, request, run, opts)
	}
	if err == nil && !request.Toolbox {
		run.Token, err = c.RemoteRuns.CreateToken(ctx, request.Service, request.Instance,
			&paastaapi.RemoteRunsCreateTokenParams{User: request.User}, opts...)
	}
	if err != nil {
		return run, errors.Join(err, c.cleanUp(ctx, run, opts))
	}
	return run, nil
}

// StopRemoteRun deletes a job and waits until its pod is gone. A job that is gone already is no error.
// Without a JobName there is nothing to poll by, so it does not wait.
func (c *Client) StopRemoteRun(ctx context.Context, run *RemoteRunResult, opts ...sdk.Option) error {
	if run == nil || run.User == "" {
		return transport.Invalid("the remote run to stop has no User")
	}
	if err := c.stopJob(ctx, run, opts); err != nil || run.JobName == "" {
		return err
	}
	return waiting.New(c.transport, run.subject(), opts).Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		outcome, status, err := c.pollPod(ctx, run, opts)
		status.Ready = err == nil && outcome.Status == http.StatusNotFound
		return status, err
	})
}

func (request *RemoteRunRequest) normalize() error {
	switch {
	case strings.TrimSpace(request.User) == "":
		return transport.Invalid("the remote run has no User")
	case request.MaxDuration < 0 || request.ReadyTimeout < 0:
		return transport.Invalid("the remote run's MaxDuration and ReadyTimeout must not be negative")
	}
	request.MaxDuration = cmp.Or(request.MaxDuration, defaultMaxDuration)
	// The sum overflows only far beyond any server's cap.
	request.MaxDuration = max(request.MaxDuration, request.MaxDuration+time.Second-1).Truncate(time.Second)
	request.ReadyTimeout = cmp.Or(request.ReadyTimeout, min(defaultReadyTimeout, request.MaxDuration))
	return nil
}

func (c *Client) startJob(
	ctx context.Context, request RemoteRunRequest, run *RemoteRunResult, opts []sdk.Option,
) error {
	outcome, err := c.RemoteRuns.Start(ctx, request.Service, request.Instance, &paastaapi.RemoteRunStart{
		User: request.User, Command: request.Command, MaxDuration: request.MaxDuration,
		Interactive: &request.Interactive, Recreate: request.Recreate, Toolbox: request.Toolbox,
	}, opts...)
	if err != nil {
		return err
	}
	if outcome.JobName == "" {
		err = fmt.Errorf("%w: the reply names no job", sdk.ErrOutcomeUnknown)
		return &sdk.Error{Operation: "RemoteRuns.Start", Err: err, Message: outcome.Message}
	}
	run.JobName = outcome.JobName
	return nil
}

func (c *Client) stopJob(ctx context.Context, run *RemoteRunResult, opts []sdk.Option) error {
	_, err := c.RemoteRuns.Stop(ctx, run.Service, run.Instance,
		&paastaapi.RemoteRunStop{User: run.User, Toolbox: run.Toolbox}, opts...)
	return err
}

// cleanUp stops a job, even if ctx has ended.
func (c *Client) cleanUp(ctx context.Context, run *RemoteRunResult, opts []sdk.Option) error {
	ctx, cancel := waiting.Cleanup(ctx)
	defer cancel()
	if err := c.stopJob(ctx, run, opts); err != nil {
		return fmt.Errorf("%s may still be running: %w", run.subject(), err)
	}
	return nil
}

func (run *RemoteRunResult) subject() string {
	return fmt.Sprintf("remote run of %s.%s", run.Service, run.Instance)
}
