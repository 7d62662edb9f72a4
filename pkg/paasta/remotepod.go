package paasta

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"sync/atomic"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// firstPollWindow is how soon after the start a poll must answer, for a missing pod to be one that never existed.
const firstPollWindow = 5 * time.Second

// podStates names the statuses inside the body of a poll.
var podStates = map[int]string{
	http.StatusOK:        "ready",
	http.StatusNoContent: "not ready",
	http.StatusNotFound:  "no pod",
	http.StatusConflict:  "terminating",
}

// pollPod returns an outcome only without an error.
func (c *Client) pollPod(
	ctx context.Context, run *RemoteRunResult, opts []sdk.Option,
) (*paastaapi.RemoteRunOutcome, waiting.Status, error) {
	params := &paastaapi.RemoteRunsPollParams{JobName: run.JobName, User: run.User, Toolbox: run.Toolbox}
	outcome, err := c.RemoteRuns.Poll(ctx, run.Service, run.Instance, params, opts...)
	if err != nil {
		return nil, waiting.Status{}, err
	}
	if outcome.Status == 0 {
		return nil, waiting.Status{}, transport.MarkTransient(errors.New("the reply to RemoteRuns.Poll has no status"))
	}
	if state, known := podStates[outcome.Status]; known {
		return outcome, waiting.Status{State: state}, nil
	}
	return outcome, waiting.Status{State: fmt.Sprint("status ", outcome.Status), Message: outcome.Message}, nil
}

// pollPodOnce leaves retries to its caller, who must know of a poll that may have seen the pod and was lost.
// net/http still resends a GET by itself when a reused connection breaks, which resent reports.
func (c *Client) pollPodOnce(
	ctx context.Context, run *RemoteRunResult, opts []sdk.Option,
) (outcome *paastaapi.RemoteRunOutcome, status waiting.Status, resent bool, err error) {
	var sends atomic.Int32
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { sends.Add(1) }})
	outcome, status, err = c.pollPod(ctx, run, option.With(opts, sdk.WithAttempts(1)))
	return outcome, status, sends.Load() > 1, err
}

// awaitPod fills in the pod once it runs. It needs a limit, since a pod that has ended reads as "not ready" until
// Kubernetes removes it.
func (c *Client) awaitPod(
	ctx context.Context, request RemoteRunRequest, run *RemoteRunResult, podSeen bool, opts []sdk.Option,
) error {
	limited, cancel := context.WithTimeoutCause(ctx, request.ReadyTimeout,
		fmt.Errorf("ReadyTimeout of %v: %w", request.ReadyTimeout, ErrPodNotReady))
	defer cancel()

	var (
		started     = time.Now()
		firstStatus int
		startedOver bool
		exits       = exitDetector{instances: c.eks.Instances, disabled: run.Toolbox}
	)
	if podSeen {
		firstStatus = http.StatusNoContent
	}
	return c.runWaiter(run, opts).Wait(limited, func(ctx context.Context) (waiting.Status, error) {
		outcome, status, resent, err := c.pollPodOnce(ctx, run, opts)
		if err != nil || resent || outcome.Status == http.StatusNotFound && time.Since(started) > firstPollWindow {
			// A pod can come and go between two polls.
			firstStatus = cmp.Or(firstStatus, http.StatusNoContent)
		}
		if err != nil {
			return status, err
		}
		firstStatus = cmp.Or(firstStatus, outcome.Status)
		switch {
		case outcome.Status == http.StatusOK:
			run.Namespace, run.PodName, run.PodAddress = outcome.Namespace, outcome.PodName, outcome.PodAddress
			status.Ready = true
		case outcome.Status == http.StatusNoContent:
			err = exits.check(ctx, run, opts)
		case outcome.Status != http.StatusNotFound:
		case startedOver || !request.mayStartOver(firstStatus):
			err = fmt.Errorf("%w: there is no pod now", ErrPodNotReady)
		default:
			run.Reused = false
			_, err = c.startJob(ctx, request, run, opts)
			startedOver = err == nil
		}
		return status, err
	})
}

// mayStartOver decides what to do when there is no pod. If the first poll found none or a terminating one, the server
// had reused a job on its way out, and the run has yet to start. A pod that was seen pending may be this run's own,
// finished and removed between two polls: then starting over is harmless only if the pod just sleeps.
func (request *RemoteRunRequest) mayStartOver(firstStatus int) bool {
	return firstStatus != http.StatusNoContent || request.Toolbox || request.Interactive && request.Command == ""
}
