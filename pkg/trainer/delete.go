package trainer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// podOverdue is how long a pod may exceed its grace period before its node is taken to be lost.
const podOverdue = time.Minute

// DeleteTrainJob deletes a job and waits until it, its JobSet and its running pods are gone, as far as the caller
// may read them. Finalizers and the pods' grace period delay that. A pod that stays a minute longer, as on a lost
// node, is named in an error. For a job that does not exist, the error is [sdk.ErrNotFound].
func (c *Client) DeleteTrainJob(ctx context.Context, name string, opts ...sdk.Option) error {
	for _, field := range c.settings(opts).Query {
		if field.Name == "dryRun" { // beside a body, the server would ignore it and delete
			return transport.Invalid("for a dry run, use TrainJobs.Delete with DeleteOptions.DryRun")
		}
	}
	job, err := c.fetch(ctx, name, opts)
	if errors.Is(err, ErrNotInstalled) {
		return err
	} else if err != nil {
		return waiting.HideForeign(err)
	}
	d := &deletion{client: c, opts: opts, job: job.GetMetadata()}
	return waiting.New(c.transport, subject(name), opts).Remove(ctx, waiting.Removal{Send: d.send, Check: d.check})
}

// stopIfCancelled serves [sdk.WithStopOnCancel]. A job that has finished meanwhile is kept and returned.
// job lacks a UID if the wait ended before it saw one.
func (c *Client) stopIfCancelled(
	ctx context.Context, waiter *waiting.Waiter, cause error, job *trainerapi.ObjectMeta, opts []sdk.Option,
) (*trainerapi.TrainJob, error) {
	meta := &trainerapi.ObjectMeta{Namespace: c.Namespace(opts...), Name: job.Name, UID: job.UID}
	d := &deletion{client: c, opts: opts, job: meta}
	err := waiter.UndoIfCancelled(ctx, cause, waiting.Removal{Send: d.sendUnlessFinished, Check: d.check})
	if d.kept != nil {
		return d.kept, fmt.Errorf("%w; %s is already %s", cause, subject(job.Name), StatusOf(d.kept))
	}
	return nil, err
}

// A deletion matches on the job's UID, so that a later job of the same name is neither deleted nor waited for.
type deletion struct {
	client *Client
	opts   []sdk.Option
	job    *trainerapi.ObjectMeta

	kept    *trainerapi.TrainJob
	refused bool
	// podsSince is when nothing but pods was first found to be left.
	podsSince time.Time
}

func (d *deletion) send(ctx context.Context) error {
	_, err := d.client.TrainJobs.Delete(ctx, d.job.Namespace, d.job.Name, &trainerapi.DeleteOptions{
		Preconditions: &trainerapi.Preconditions{UID: d.job.UID},
		// With Foreground, the controller goes on making pods for the dying job.
		PropagationPolicy: trainerapi.PropagationPolicyBackground,
	}, d.opts...)
	d.refused = errors.Is(err, sdk.ErrForbidden)
	return err
}

func (d *deletion) sendUnlessFinished(ctx context.Context) error {
	job, err := d.current(ctx)
	if job == nil {
		return err
	}
	if StatusOf(job).Finished() && !d.refused { // a refusal is reported as such
		state, err := d.client.readJobSet(ctx, job, d.opts)
		if err != nil {
			return err
		}
		if !state.inherited() {
			d.kept = job
			return nil
		}
	}
	return d.send(ctx)
}

// current returns the job, or nil if it is gone or replaced.
func (d *deletion) current(ctx context.Context) (*trainerapi.TrainJob, error) {
	job, err := d.client.TrainJobs.Get(ctx, d.job.Namespace, d.job.Name, d.opts...)
	switch {
	case transport.IsGone(err), err == nil && d.job.UID != "" && job.GetMetadata().UID != d.job.UID:
		return nil, nil
	case err != nil:
		return nil, err
	}
	d.job.UID = job.GetMetadata().UID
	return job, nil
}

func (d *deletion) check(ctx context.Context) (waiting.Status, error) {
	if d.kept != nil {
		return waiting.Status{Ready: true}, nil
	}
	job, err := d.current(ctx)
	switch meta := job.GetMetadata(); {
	case err != nil:
		return waiting.Status{}, err
	case job == nil:
		return d.checkDependents(ctx)
	case meta.DeletionTimestamp.IsZero():
		return waiting.Status{}, nil
	default:
		return deleting("held by " + strings.Join(meta.Finalizers, ", ")), nil
	}
}

// checkDependents follows the garbage collector, which removes the JobSet and then the pods.
func (d *deletion) checkDependents(ctx context.Context) (waiting.Status, error) {
	pods, err := d.client.podsOf(ctx, d.job, d.opts)
	if err != nil && !errors.Is(err, sdk.ErrForbidden) {
		return waiting.Status{Underway: true}, err
	}
	state, err := d.client.readJobSet(ctx, &trainerapi.TrainJob{Metadata: d.job}, d.opts)
	if err != nil {
		return waiting.Status{Underway: true}, err
	}
	if owner := ownerUID(state.set); owner != "" && owner == d.job.UID {
		return deleting("its JobSet is still there"), nil
	}
	pods = slices.DeleteFunc(pods, func(pod trainerapi.Pod) bool { return !isLeftOver(&pod, state) })
	if len(pods) == 0 {
		return waiting.Status{Ready: true, State: "Deleted"}, nil
	}

	d.podsSince = cmp.Or(d.podsSince, time.Now())
	name, grace := pods[0].GetMetadata().Name, pods[0].GetSpec().GetTerminationGracePeriodSeconds()
	if time.Since(d.podsSince) > time.Duration(grace)*time.Second+podOverdue {
		return waiting.Status{}, fmt.Errorf("the job is deleted, but %d of its pods may still be running, such as %q; "+
			"is its node down?", len(pods), name)
	}
	return deleting(fmt.Sprintf("%d pods are still there, such as %q", len(pods), name)), nil
}

// isLeftOver reports whether a pod of a deleted job may still run. Any JobSet in state is a later job's.
func isLeftOver(pod *trainerapi.Pod, state *jobState) bool {
	meta := pod.GetMetadata()
	switch uid := meta.Labels[labelJobSetUID]; {
	case hasEnded(pod):
		return false
	case !meta.DeletionTimestamp.IsZero():
		return true
	case len(meta.OwnerReferences) == 0: // no garbage collector will remove it
		return false
	default:
		return state.set == nil || uid != "" && uid != state.set.GetMetadata().UID
	}
}

func deleting(message string) waiting.Status {
	return waiting.Status{Underway: true, State: "Deleting", Message: message}
}
