package nomad

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// fewWaits is how many waits make blocking queries of their own. Above that, they share one.
	fewWaits = 8
	// blockingWait bounds how long a change that wakes no blocking query goes unseen.
	blockingWait = 30 * time.Second
	// sharedWait is a safety net for a wait whose every change shows in the shared query.
	sharedWait = 5 * time.Minute
	// schedulingWait is for a wait on an evaluation, whose end may not show there.
	schedulingWait = 5 * time.Second
)

// jobView is what a wait last saw of a job. It points to no model: the shared query may still read it after the wait
// has handed those to its caller.
type jobView struct {
	job         jobKey
	modifyIndex uint64
	allocations map[string]allocationView
	// deploymentID is "" unless a rollout is awaited.
	deploymentID     string
	deploymentStatus nomadapi.DeploymentStatus
	// timeout is when to read again although nothing has changed.
	timeout time.Duration
	// block makes the wait's own blocking query. It is nil if no single query would see the next change.
	block func(context.Context, sdk.Option) error
	index uint64
}

type jobKey struct{ namespace, id string }

type allocationView struct {
	status  nomadapi.AllocationClientStatus
	healthy bool
}

func viewOf(job *nomadapi.Job, allocations []nomadapi.AllocationStub) *jobView {
	view := &jobView{
		job: jobKey{job.Namespace, job.ID}, modifyIndex: job.ModifyIndex,
		allocations: map[string]allocationView{}, timeout: schedulingWait,
	}
	for i := range allocations {
		a := &allocations[i]
		view.allocations[a.ID] = allocationView{a.ClientStatus, a.GetDeploymentStatus().GetHealthy()}
	}
	return view
}

// differs reports whether an overview, which is nil for a missing job, shows something new.
func (v *jobView) differs(now *nomadapi.JobOverview) bool {
	if now == nil || now.ModifyIndex != v.modifyIndex {
		return true
	}
	if d := now.GetLatestDeployment(); d.ID != "" && d.ID == v.deploymentID && d.Status != v.deploymentStatus {
		return true
	}
	return slices.ContainsFunc(now.Allocs, func(a nomadapi.JobOverviewAllocation) bool {
		seen, known := v.allocations[a.ID]
		if !known {
			return !hasEnded(a.ClientStatus) // an overview also has those of a purged job with the same ID
		}
		return seen != allocationView{a.ClientStatus, a.GetDeploymentStatus().GetHealthy()}
	})
}

// A sleeper pauses one wait on a job between its reads, in the cheapest way that is open to it.
type sleeper struct {
	client   *Client
	opts     []sdk.Option
	settings *option.Settings
	// shares is false for a call with an address, credentials or a transport of its own.
	shares bool
	polls  *backoff.ExponentialBackOff
	next   *jobView
}

// newSleeper counts a wait, until the sleeper is closed.
func (c *Client) newSleeper(opts []sdk.Option) (*sleeper, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	own, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	c.overviews.waits.Add(1)
	return &sleeper{
		client: c, opts: opts, settings: settings, polls: transport.NewBackoff(firstPoll),
		shares: own.BaseURL == nil && own.Token == nil && own.HTTPClient == nil &&
			len(own.WrapTransport) == 0 && len(own.Header) == 0,
	}, nil
}

func (s *sleeper) close() { s.client.overviews.waits.Add(-1) }

func (s *sleeper) usesSharedQuery() bool {
	return s.shares && s.client.overviews.waits.Load() > fewWaits
}

// plan has the next sleep last until the job differs from view. If it returns false, the waiter is to poll.
func (s *sleeper) plan(view *jobView) bool {
	if view.block != nil || s.usesSharedQuery() {
		s.next = view
	}
	return s.next != nil
}

func (s *sleeper) sleep(ctx context.Context) error {
	view := s.next
	s.next = nil
	if view == nil {
		return nil
	}
	if s.usesSharedQuery() && s.client.overviews.await(ctx, s.client, queryValue(s.settings, "region"), view) {
		return transport.ContextError(ctx)
	}
	if view.block != nil && s.client.limits.tryBlocking() {
		defer s.client.limits.release()
		return view.block(ctx, WithWait(view.index, blockingWait))
	}
	return transport.Sleep(ctx, cmp.Or(s.settings.PollInterval, s.polls.NextBackOff()))
}

// blockOnAllocations is for a view in which only the job's allocations, listed at index, can change the outcome.
func (s *sleeper) blockOnAllocations(view *jobView, params *nomadapi.JobsListAllocationsParams, index uint64) {
	view.index, view.timeout = index, sharedWait
	view.block = func(ctx context.Context, wait sdk.Option) error {
		_, err := s.client.Jobs.ListAllocations(ctx, view.job.id, params, option.With(s.opts, wait)...)
		return err
	}
}
