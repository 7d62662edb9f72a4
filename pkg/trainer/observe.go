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

// diagnoseTimeout bounds how long an error is held back for the sake of a better message.
const diagnoseTimeout = 3 * time.Second

// An observation is all that a waiter knows of a job at one moment.
type observation struct {
	job     *trainerapi.TrainJob
	status  Status
	deleted bool
	diagnosis
}

// A diagnosis is what the pods and events add, which no change to the job itself announces.
type diagnosis struct {
	problem string
	// podsRunning is set if the pods show the job to be running, and the controller does not say.
	podsRunning bool
	// logging is set if the first node has output while something is wrong, so that Running may never come.
	logging bool
}

// observe yields the job as given, then again whenever a watch or a diagnosis has news.
func (c *Client) observe(
	ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option,
) iter.Seq2[observation, error] {
	return func(yield func(observation, error) bool) {
		seen := observation{job: job, status: StatusOf(job)}
		if !yield(seen, nil) {
			return
		}
		var wg sync.WaitGroup
		defer wg.Wait()
		workCtx, cancel := context.WithCancel(ctx)
		defer cancel()

		var latest atomic.Pointer[trainerapi.TrainJob]
		latest.Store(job)
		changes, diagnoses, failure := make(chan Change[trainerapi.TrainJob]), make(chan diagnosis), make(chan error, 1)
		wg.Go(func() { failure <- c.track(workCtx, job, changes, opts) })
		wg.Go(func() { c.pollDiagnosis(workCtx, &latest, diagnoses, opts) })
		for {
			select {
			case change := <-changes:
				seen.job, seen.deleted = change.Object, change.Type == trainerapi.WatchEventTypeDeleted
				latest.Store(seen.job)
			case seen.diagnosis = <-diagnoses:
			case err := <-failure:
				if errors.Is(ctx.Err(), context.DeadlineExceeded) && seen.status != StatusRunning {
					if problem := c.diagnoseBriefly(context.WithoutCancel(ctx), seen.job, opts).problem; problem != "" {
						seen.problem = problem
						if !yield(seen, nil) {
							return
						}
					}
				}
				yield(observation{}, err)
				return
			}
			seen.updateStatus()
			if !yield(seen, nil) {
				return
			}
		}
	}
}

func (o *observation) updateStatus() {
	o.status = StatusOf(o.job)
	if o.status != StatusCreated {
		o.diagnosis = diagnosis{}
	} else if o.podsRunning && len(o.job.GetStatus().JobsStatus) == 0 {
		o.status = StatusRunning
	}
	// A job that finished and was then cleaned up has still finished.
	o.deleted = o.deleted && !o.status.Finished()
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
		case errors.Is(err, sdk.ErrNotFound), err == nil && current.GetMetadata().UID != meta.UID:
			kind = trainerapi.WatchEventTypeDeleted
		case err != nil:
			return false, err
		default:
			job = current
		}
		return false, send(ctx, changes, Change[trainerapi.TrainJob]{Type: kind, Object: job})
	})
}

func (c *Client) pollDiagnosis(
	ctx context.Context, latest *atomic.Pointer[trainerapi.TrainJob], diagnoses chan<- diagnosis, opts []sdk.Option,
) {
	first := true
	_ = c.poll(ctx, opts, func(ctx context.Context) (bool, error) { // ends only with ctx
		job := latest.Load()
		if first || StatusOf(job) != StatusCreated { // the controllers have had no time yet
			first = false
			return false, nil
		}
		found := c.diagnose(ctx, job, opts)
		if ctx.Err() != nil {
			return true, nil //nolint:nilerr // a cancelled poll has no result
		}
		return false, send(ctx, diagnoses, found)
	})
}

// diagnose is best-effort: a caller who may not read pods or events can still wait.
func (c *Client) diagnose(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) diagnosis {
	steps, _ := c.steps(ctx, job, opts)
	if StatusOf(job) == StatusCreated && statusWithSteps(job, steps) == StatusRunning {
		// The job may only be behind its pods, with the controller's status still to come.
		current, err := c.fetch(ctx, job.GetMetadata().Name, opts)
		return diagnosis{podsRunning: err != nil || len(current.GetStatus().JobsStatus) == 0 && !StatusOf(current).Finished()}
	}
	problem := c.explain(ctx, job, steps, opts)
	return diagnosis{problem: problem, logging: problem != "" && slices.ContainsFunc(steps, func(step Step) bool {
		return step.Name == StepFirstNode && step.started()
	})}
}

func (c *Client) diagnoseBriefly(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) diagnosis {
	ctx, cancel := context.WithTimeout(ctx, diagnoseTimeout)
	defer cancel()
	return c.diagnose(ctx, job, opts)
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
