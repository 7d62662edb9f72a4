package nomad

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// overviews wakes any number of waits from one blocking query for each region, on the overviews of their jobs.
// It only says when to read: each wait takes its answer from reads of its own.
type overviews struct {
	waits atomic.Int64

	mu      sync.Mutex
	regions map[string]*overviewQuery
	// refusedAt is when the agent last refused the query, as those before Nomad 1.8 do.
	refusedAt time.Time
}

// retryAfterRefusal is how long the waits do without the query after a refusal.
const retryAfterRefusal = time.Minute

// overviewQuery runs while it has sleepers. The overviews' mutex guards it.
type overviewQuery struct {
	// sleepers holds the channel that wakes each.
	sleepers map[*jobView]chan struct{}
	// joined is set if a sleeper has come since the last request. interrupt ends a blocking request that lacks it.
	joined    bool
	interrupt context.CancelFunc
	stop      context.CancelFunc
}

// await returns once the job may differ from view, the view's timeout has passed or ctx has ended.
// It returns false at once if the agent refuses the query.
func (o *overviews) await(ctx context.Context, c *Client, region string, view *jobView) bool {
	query, woken := o.join(c, region, view)
	if query == nil {
		return false
	}
	select {
	case <-woken:
	case <-time.After(view.timeout):
	case <-ctx.Done():
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	delete(query.sleepers, view)
	if len(query.sleepers) == 0 && o.regions[region] == query {
		query.stop()
		delete(o.regions, region)
	}
	return true
}

func (o *overviews) join(c *Client, region string, view *jobView) (*overviewQuery, <-chan struct{}) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if time.Since(o.refusedAt) < retryAfterRefusal {
		return nil, nil
	}
	query := o.regions[region]
	if query == nil {
		ctx, stop := context.WithCancel(context.Background())
		query = &overviewQuery{sleepers: map[*jobView]chan struct{}{}, interrupt: func() {}, stop: stop}
		o.regions[region] = query
		go o.run(ctx, c, region, query)
	}
	woken := make(chan struct{}, 1)
	query.sleepers[view], query.joined = woken, true
	query.interrupt()
	return query, woken
}

// jobsPerPause lengthens the pause between requests with their size: by one retry delay for this many jobs.
const jobsPerPause = 500

func (o *overviews) run(ctx context.Context, c *Client, region string, query *overviewQuery) {
	settings, _ := c.transport.Settings(nil) // NewClient has checked them
	retries := transport.NewBackoff(settings.RetryDelay)
	var index uint64
	for pause := settings.RetryDelay; transport.Sleep(ctx, pause) == nil; {
		request, cancel := context.WithCancel(ctx)
		o.mu.Lock()
		sleepers := maps.Clone(query.sleepers)
		if query.joined {
			index = 0 // a newcomer's job may have changed before that index
		}
		if index > 0 {
			query.interrupt = cancel
		}
		query.joined = false
		o.mu.Unlock()

		changed, err := c.changedViews(request, region, slices.Collect(maps.Keys(sleepers)), &index)
		pause = settings.RetryDelay * time.Duration(max(1, len(sleepers)/jobsPerPause))
		switch {
		case err == nil:
			retries.Reset()
			for _, view := range changed {
				wake(sleepers[view])
			}
		case request.Err() != nil:
		case transport.IsTransient(err):
			index, pause = 0, retries.NextBackOff()
		default:
			o.giveUp(query)
		}
		cancel()
	}
}

// giveUp wakes all sleepers, whose own reads will show whether the refusal concerns them.
func (o *overviews) giveUp(query *overviewQuery) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.refusedAt = time.Now()
	for _, woken := range query.sleepers {
		wake(woken)
	}
}

func wake(sleeper chan<- struct{}) {
	select {
	case sleeper <- struct{}{}:
	default:
	}
}

// changedViews returns the views that are out of date. It blocks at index unless that is 0, and then moves it on.
func (c *Client) changedViews(ctx context.Context, region string, views []*jobView, index *uint64) ([]*jobView, error) {
	request := &nomadapi.JobOverviewsRequest{IncludeChildren: true}
	found := map[jobKey]*nomadapi.JobOverview{}
	for _, view := range views {
		key := view.job
		if _, listed := found[key]; !listed {
			found[key] = nil
			request.Jobs = append(request.Jobs, nomadapi.NamespacedID{Namespace: key.namespace, ID: key.id})
		}
	}
	block := withoutWait
	if *index > 0 {
		block = WithWait(*index, blockingWait)
	}
	all, err := c.Jobs.GetOverviews(ctx, request, &nomadapi.JobsGetOverviewsParams{IncludeChildren: true},
		WithNamespace(AllNamespaces), WithRegion(region), WithStale(false), WithFilter(""), sdk.WithAttempts(1),
		block, noteIndex(index))
	if err != nil {
		return nil, err
	}
	for i := range all {
		found[jobKey{all[i].Namespace, all[i].ID}] = &all[i]
	}
	return slices.DeleteFunc(views, func(view *jobView) bool { return !view.differs(found[view.job]) }), nil
}

var withoutWait = option.Join(sdk.WithQuery("index"), sdk.WithQuery("wait"))
