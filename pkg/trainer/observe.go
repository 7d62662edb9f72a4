package trainer

import (
	"context"
	"errors"
	"iter"
	"sync"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// An observation is all that a waiter knows of a job at one moment.
type observation struct {
	job     *trainerapi.TrainJob
	status  Status
	deleted bool
	// outdated is set while status is that of an earlier moment, because the present one could not be checked.
	outdated bool
	// problem says what holds the job up, or what made it fail.
	problem string
	// neverRuns says why the job cannot start, although the cluster will not fail it.
	neverRuns string
	// logging is set if the first node has output while something is wrong, so that Running may never come.
	logging bool
}

// observe yields the job as given, then again whenever a watch or a poll has news.
func (c *Client) observe(
	ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option,
) iter.Seq2[observation, error] {
	return func(yield func(observation, error) bool) {
		in := newInspector(c, job, opts)
		if !yield(in.update(ctx, job, false), nil) {
			return
		}
		var wg sync.WaitGroup
		defer wg.Wait()
		workCtx, cancel := context.WithCancel(ctx)
		defer cancel()

		changes, polls, failure := make(chan Change[trainerapi.TrainJob]), make(chan struct{}), make(chan error, 1)
		wg.Go(func() { failure <- c.track(workCtx, job, changes, opts) })
		wg.Go(func() { in.crashes.watch(workCtx, c, job, opts) })
		wg.Go(func() { c.tick(workCtx, polls, opts) })
		for {
			var seen observation
			select {
			case change := <-changes:
				seen = in.update(ctx, change.Object, change.Type == trainerapi.WatchEventTypeDeleted)
			case <-polls:
				seen = in.poll(ctx)
			case err := <-failure:
				timedOut := errors.Is(ctx.Err(), context.DeadlineExceeded)
				if !timedOut || yield(in.explainTimeout(ctx), nil) {
					yield(observation{}, err)
				}
				return
			}
			if !yield(seen, nil) {
				return
			}
		}
	}
}

// track sends the job's changes until ctx ends or an error is permanent. It polls if it may not watch.
func (c *Client) track(
	ctx context.Context, job *trainerapi.TrainJob, changes chan<- Change[trainerapi.TrainJob], opts []sdk.Option,
) error {
	meta := job.GetMetadata()
	query := WatchQuery{FieldSelector: "metadata.name=" + meta.Name}
	for change, err := range watch(ctx, c, query, c.trainJobSource(query, opts), job, opts) {
		if errors.Is(err, sdk.ErrForbidden) {
			break
		} else if err != nil {
			return err
		}
		if err := send(ctx, changes, change); err != nil {
			return err
		}
	}
	return c.poll(ctx, opts, func(ctx context.Context) (bool, error) {
		current, err := c.fetch(ctx, meta.Name, opts)
		kind := trainerapi.WatchEventTypeModified
		switch {
		case transport.IsGone(err), err == nil && current.GetMetadata().UID != meta.UID:
			kind = trainerapi.WatchEventTypeDeleted
		case err != nil:
			return false, err
		default:
			job = current
		}
		return false, send(ctx, changes, Change[trainerapi.TrainJob]{Type: kind, Object: job})
	})
}

// tick sends at the pace of a waiter until ctx ends, but not at once: the controllers have had no time yet.
func (c *Client) tick(ctx context.Context, ticks chan<- struct{}, opts []sdk.Option) {
	first := true
	_ = c.poll(ctx, opts, func(ctx context.Context) (bool, error) { // ends only with ctx
		if first {
			first = false
			return false, nil
		}
		return false, send(ctx, ticks, struct{}{})
	})
}

// poll calls check at the pace of a waiter until it returns true, and reports no progress.
func (c *Client) poll(ctx context.Context, opts []sdk.Option, check func(context.Context) (bool, error)) error {
	err := waiting.New(c.transport, "the next poll", opts).Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		done, err := check(ctx)
		return waiting.Status{Ready: done}, err
	})
	if cause := errors.Unwrap(err); cause != nil {
		return cause // the caller says what it was waiting for
	}
	return err
}

func send[T any](ctx context.Context, to chan<- T, value T) error {
	select {
	case to <- value:
		return nil
	case <-ctx.Done():
		return transport.ContextError(ctx)
	}
}
