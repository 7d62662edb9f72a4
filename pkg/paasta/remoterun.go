package paasta

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/paasta/internal/jobname"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	defaultMaxDuration  = time.Hour
	defaultReadyTimeout = 10 * time.Minute
	tokenTimeout        = 2 * time.Minute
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
	// Command replaces the instance's command, and runs under sh -c. Kubernetes first expands $(NAME) in it, and turns
	// $$ into $. A toolbox takes none, nor does an instance that has args.
	Command string
	// Interactive makes a job without a Command sleep, so that the user can enter it.
	Interactive bool
	// Toolbox starts a toolbox container, which is reached by SSH.
	Toolbox bool
	// Recreate first stops the user's existing job. Without it the server reuses that job, whatever its command;
	// see [RemoteRunResult.Reused].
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
	// JobName names the Kubernetes job. Every run of one user and instance has the same.
	JobName string
	// Reused says that the user had a job already, which the server kept. The request's Command did not run.
	Reused bool
	// Namespace and PodName locate the running pod.
	Namespace, PodName string
	// PodAddress is the IP address of a toolbox.
	PodAddress string
	// Token opens the pod through the Kubernetes API for ten minutes. A toolbox has none.
	// It is left out of JSON.
	Token sdk.Secret `json:"-"`

	_ [0]func()
}

// LogValue returns run with its token left out.
func (run RemoteRunResult) LogValue() slog.Value { return codec.LogValue(&run) }

// RunRemote is a whole remote run: it does what [Client.StartRemoteRun] does, calls use with the running pod, and
// stops the job. It stops the job however use ends, even after ctx has, and returns once the pod is terminating.
// The error joins those of use and of the stop.
//
// A nil error says nothing of how the job's command ended: PaaSTA has no exit code.
func (c *Client) RunRemote(
	ctx context.Context, request RemoteRunRequest, use func(context.Context, *RemoteRunResult) error, opts ...sdk.Option,
) (run *RemoteRunResult, err error) {
	if use == nil {
		return nil, transport.Invalid("RunRemote has no function to call; StartRemoteRun leaves a job running")
	}
	run, err = c.StartRemoteRun(ctx, request, opts...)
	if err != nil {
		return run, err
	}
	defer func(started RemoteRunResult) { err = errors.Join(err, c.cleanUp(ctx, &started, opts)) }(*run)
	return run, use(ctx, run)
}

// StartRemoteRun starts a job, waits until its pod runs, and fetches the token to reach it. The job then lives until
// it ends, reaches its MaxDuration or is stopped by [Client.StopRemoteRun]. Kubernetes runs a command that fails up to
// seven times.
//
// If it fails or ctx ends after the server may have made the job, it stops the job and returns what it knew with the
// error. It leaves alone a job that the user had already. A pod that does not come to run gives [ErrPodNotReady].
func (c *Client) StartRemoteRun(
	ctx context.Context, request RemoteRunRequest, opts ...sdk.Option,
) (*RemoteRunResult, error) {
	if err := request.normalize(); err != nil {
		return nil, err
	}
	run := &RemoteRunResult{
		Service: request.Service, Instance: request.Instance, User: request.User, Toolbox: request.Toolbox,
		JobName: jobname.For(request.Service, request.Instance, request.User, request.Toolbox),
	}
	if err := c.settleEarlierJob(ctx, request, run, opts); err != nil {
		return nil, err
	}
	podSeen, err := c.startJob(ctx, request, run, opts)
	if err != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return nil, err
	}
	if err == nil {
		err = c.awaitPod(ctx, request, run, podSeen, opts)
	}
	if err == nil && !request.Toolbox {
		run.Token, err = c.createToken(ctx, run, opts)
	}
	switch {
	case err == nil:
		return run, nil
	case run.Reused:
		return run, fmt.Errorf("%w; job %s was there before, and was not stopped", err, run.JobName)
	default:
		return run, errors.Join(err, c.cleanUp(ctx, run, opts))
	}
}

func (request *RemoteRunRequest) normalize() error {
	switch {
	case strings.TrimSpace(request.User) == "":
		return transport.Invalid("the remote run has no User")
	case request.Toolbox && request.Command != "":
		return transport.Invalid("a toolbox takes no Command: the server would drop it")
	case request.MaxDuration < 0 || request.ReadyTimeout < 0:
		return transport.Invalid("the remote run's MaxDuration and ReadyTimeout must not be negative")
	}
	request.MaxDuration = cmp.Or(request.MaxDuration, defaultMaxDuration)
	// The sum overflows only far beyond any server's cap.
	request.MaxDuration = max(request.MaxDuration, request.MaxDuration+time.Second-1).Truncate(time.Second)
	request.ReadyTimeout = cmp.Or(request.ReadyTimeout, min(defaultReadyTimeout, request.MaxDuration))
	return nil
}

// settleEarlierJob waits out a job of the same name that is terminating, since a start would then make nothing, and
// notes one that stays. The server's own recreate does not wait, and does not pass the command on.
func (c *Client) settleEarlierJob(
	ctx context.Context, request RemoteRunRequest, run *RemoteRunResult, opts []sdk.Option,
) error {
	ctx, cancel := context.WithTimeout(ctx, max(request.ReadyTimeout, defaultReadyTimeout))
	defer cancel()
	if request.Recreate {
		quiet := option.With(opts, sdk.WithProgress(nil))
		return c.runWaiter(run, quiet).Remove(ctx, c.removal(run, opts))
	}
	return c.runWaiter(run, opts).Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		outcome, status, err := c.pollPod(ctx, run, opts)
		if err != nil || outcome.Status == http.StatusConflict {
			return status, err
		}
		run.Reused = outcome.Status != http.StatusNotFound
		return waiting.Status{Ready: true}, nil
	})
}

// startJob sends the start once. If its reply is lost, a pod shows that it arrived, and podSeen is true.
func (c *Client) startJob(
	ctx context.Context, request RemoteRunRequest, run *RemoteRunResult, opts []sdk.Option,
) (podSeen bool, err error) {
	return waiting.Create(ctx, c.runWaiter(run, opts), waiting.Creation[bool]{
		LookFor: "the effects of job " + run.JobName + ", whose command may have run",
		Send: func(ctx context.Context) (bool, error) {
			outcome, err := c.RemoteRuns.Start(ctx, request.Service, request.Instance, &paastaapi.RemoteRunStart{
				User: request.User, Command: request.Command, MaxDuration: request.MaxDuration,
				Interactive: &request.Interactive, Toolbox: request.Toolbox,
			}, opts...)
			if err != nil {
				return false, err
			}
			if outcome.JobName == "" {
				err = waiting.Unknown("the reply names no job")
				return false, &sdk.Error{Operation: "RemoteRuns.Start", Err: err, Message: outcome.Message}
			}
			run.JobName = outcome.JobName
			return false, nil
		},
		Find: func(ctx context.Context) (bool, bool, error) {
			outcome, _, err := c.pollPod(ctx, run, opts)
			found := err == nil && (outcome.Status == http.StatusOK || outcome.Status == http.StatusNoContent)
			return found, found, err
		},
	})
}

// createToken repeats its request, since the server reuses the account and role that an earlier one made.
func (c *Client) createToken(ctx context.Context, run *RemoteRunResult, opts []sdk.Option) (sdk.Secret, error) {
	ctx, cancel := context.WithTimeout(ctx, tokenTimeout)
	defer cancel()
	params := &paastaapi.RemoteRunsCreateTokenParams{User: run.User}
	repeatable := option.With(opts, sdk.Option(option.Repeatable()))
	return waiting.Until(ctx, c.runWaiter(run, opts), func(ctx context.Context) (sdk.Secret, waiting.Status, error) {
		token, err := c.RemoteRuns.CreateToken(ctx, run.Service, run.Instance, params, repeatable...)
		return token, waiting.Status{Ready: true}, err
	})
}

func (c *Client) runWaiter(run *RemoteRunResult, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("remote run of %s.%s", run.Service, run.Instance), opts)
}
