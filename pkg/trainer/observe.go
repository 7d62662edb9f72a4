package trainer

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// examinationTimeout bounds how long an error is held back for the sake of a better message.
const examinationTimeout = 3 * time.Second

// An observation is all that a waiter knows of a job at one moment.
type observation struct {
	job     *trainerapi.TrainJob
	status  Status
	deleted bool
	finding
}

// A finding is what the pods and events add, which no change to the job itself announces.
type finding struct {
	trouble string
	// podsRunning is set if the pods show the job to be running, and the controller does not say.
	podsRunning bool
	// logging is set if the first node has output while something is wrong, so that Running may never come.
	logging bool
}

// observe yields the job as given, then again whenever a watch or an examination has news.
func (c *Client) observe(
	ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option,
) iter.Seq2[observation, error] {
	return func(yield func(observation, error) bool) {
		seen := observation{job: job, status: StatusOf(job)}
		if !yield(seen, nil) {
			return
		}
		var helpers sync.WaitGroup
		defer helpers.Wait()
		helperCtx, cancel := context.WithCancel(ctx)
		defer cancel()

		var latest atomic.Pointer[trainerapi.TrainJob]
		latest.Store(job)
		changes, findings, failure := make(chan Change[trainerapi.TrainJob]), make(chan finding), make(chan error, 1)
		helpers.Go(func() { failure <- c.track(helperCtx, job, changes, opts) })
		helpers.Go(func() { c.keepExamining(helperCtx, &latest, findings, opts) })
		for {
			select {
			case change := <-changes:
				seen.job, seen.deleted = change.Object, change.Type == trainerapi.WatchEventTypeDeleted
				latest.Store(seen.job)
			case seen.finding = <-findings:
			case err := <-failure:
				if errors.Is(ctx.Err(), context.DeadlineExceeded) && seen.status != StatusRunning {
					if trouble := c.examineBriefly(context.WithoutCancel(ctx), seen.job, opts).trouble; trouble != "" {
						if seen.trouble = trouble; !yield(seen, nil) {
							return
						}
					}
				}
				yield(observation{}, err)
				return
			}
			seen.settle()
			if !yield(seen, nil) {
				return
			}
		}
	}
}

func (o *observation) settle() {
	if o.status = StatusOf(o.job); o.status != StatusCreated {
		o.finding = finding{}
	} else if o.podsRunning && len(o.job.GetStatus().JobsStatus) == 0 {
		o.status = StatusRunning
	}
	// A job that finished and was then cleaned up has still finished.
	o.deleted = o.deleted && !o.status.Finished()
}

// track sends the job's changes until ctx ends or a lasting fault comes. It polls if it may not watch.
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
		switch {
		case errors.Is(err, sdk.ErrNotFound), err == nil && current.GetMetadata().UID != meta.UID:
			return false, send(ctx, changes, Change[trainerapi.TrainJob]{Type: trainerapi.WatchEventTypeDeleted, Object: job})
		case err != nil:
			return false, err
		}
		job = current
		return false, send(ctx, changes, Change[trainerapi.TrainJob]{Type: trainerapi.WatchEventTypeModified, Object: job})
	})
}

func (c *Client) keepExamining(
	ctx context.Context, latest *atomic.Pointer[trainerapi.TrainJob], findings chan<- finding, opts []sdk.Option,
) {
	first := true
	_ = c.poll(ctx, opts, func(ctx context.Context) (bool, error) { // ends only with ctx
		job := latest.Load()
		if first || StatusOf(job) != StatusCreated { // the controllers have had no time yet
			first = false
			return false, nil
		}
		found := c.examine(ctx, job, opts)
		if ctx.Err() != nil {
			return true, nil //nolint:nilerr // a look that was cut short says nothing
		}
		return false, send(ctx, findings, found)
	})
}

// examine does its best: a caller who may not read pods or events can still wait.
func (c *Client) examine(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) finding {
	steps, _ := c.steps(ctx, job, opts)
	if StatusOf(job) == StatusCreated && statusWithSteps(job, steps) == StatusRunning {
		// The job may only be behind its pods, with the controller's own word on the way.
		current, err := c.fetch(ctx, job.GetMetadata().Name, opts)
		return finding{podsRunning: err != nil || len(current.GetStatus().JobsStatus) == 0 && !StatusOf(current).Finished()}
	}
	trouble := c.explain(ctx, job, steps, opts)
	return finding{trouble: trouble, logging: trouble != "" && slices.ContainsFunc(steps, func(step Step) bool {
		return step.Name == StepFirstNode && step.started()
	})}
}

func (c *Client) examineBriefly(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) finding {
	ctx, cancel := context.WithTimeout(ctx, examinationTimeout)
	defer cancel()
	return c.examine(ctx, job, opts)
}

// poll calls look at the pace of a waiter until it is done, and reports no progress.
func (c *Client) poll(ctx context.Context, opts []sdk.Option, look func(context.Context) (done bool, err error)) error {
	err := waiting.New(c.transport, "the next look", opts).Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		done, err := look(ctx)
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
