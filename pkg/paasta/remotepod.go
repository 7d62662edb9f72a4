package paasta

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// firstPollWindow is how soon after the start a poll must answer, for a missing pod to be one that never existed.
const firstPollWindow = 10 * time.Second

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
	if state, known := podStates[outcome.Status]; known {
		return outcome, waiting.Status{State: state}, nil
	}
	return outcome, waiting.Status{State: fmt.Sprint("status ", outcome.Status), Message: outcome.Message}, nil
}

// awaitPod fills in the pod once it runs. It needs a limit, since a pod that has ended reads as "not ready" until
// Kubernetes removes it.
func (c *Client) awaitPod(
	ctx context.Context, request RemoteRunRequest, run *RemoteRunResult, opts []sdk.Option,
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
	return waiting.New(c.transport, run.subject(), opts).Wait(limited, func(ctx context.Context) (waiting.Status, error) {
		outcome, status, err := c.pollPod(ctx, run, opts)
		if err != nil || outcome.Status == http.StatusNotFound && time.Since(started) > firstPollWindow {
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
			// Recreate has done its work, and could now only delete this run's own job.
			request.Recreate = false
			err = c.startJob(ctx, request, run, opts)
			startedOver = true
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
