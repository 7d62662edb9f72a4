package trainerjobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

const (
	labelQueue  = "kueue.x-k8s.io/queue-name"
	labelJobSet = "jobset.sigs.k8s.io/jobset-name"

	// These bound the wait for a queued job's suspension, after which it counts as one that may have started.
	suspensionTimeout  = 15 * time.Second
	suspensionInterval = 200 * time.Millisecond
)

// Cancel suspends the job and marks it. Its pods go, and with them any proof that it ran, so it is recorded as started
// until their history shows that it was not.
func (d *driver) Cancel(ctx context.Context, run *jobs.Status, opts ...sdk.Option) error {
	summary, opts := run.Native.(*trainer.TrainJobSummary), d.options(opts)
	outcome, _ := outcomeOf(summary)
	switch {
	case outcome != "", slices.ContainsFunc(run.Nodes, func(n jobs.NodeStatus) bool { return n.State == jobs.Failed }):
		return nil // the controllers are stopping it already
	case summary.Job.Metadata.Labels[labelQueue] != "":
		return drivers.Unsupported("Cancel", "Kueue would resume the suspended TrainJob; delete that instead")
	}
	selector, since := labelJobSet+"="+run.Name, ""
	// A job with a condition was suspended by someone else, and may have run before that.
	if run.Started.IsZero() && len(summary.Job.GetStatus().Conditions) == 0 {
		pods, err := d.client.Pods.List(ctx, d.namespace, &trainerapi.PodsListParams{LabelSelector: selector}, opts...)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(pods.Items, func(pod trainerapi.Pod) bool { return !startOf(&pod).IsZero() }) {
			since = pods.GetMetadata().ResourceVersion
		}
	}
	started := cmp.Or(run.Started, run.Created).UTC().Format(time.RFC3339)
	err := d.suspend(ctx, run, map[string]*string{annotationCancelled: new("true"), annotationStarted: &started}, opts)
	if err != nil || since == "" || !d.neverStarted(ctx, run, selector, since, opts) {
		return err
	}
	return d.suspend(ctx, run, map[string]*string{annotationStarted: nil}, opts)
}

// suspend also sets annotations, and removes those that are nil. The UID makes the server spare a later run.
func (d *driver) suspend(
	ctx context.Context, run *jobs.Status, annotations map[string]*string, opts []sdk.Option,
) error {
	patch := map[string]any{
		"metadata": map[string]any{"uid": run.ID, "annotations": annotations},
		"spec":     map[string]bool{"suspend": true},
	}
	_, err := d.client.TrainJobs.MergePatch(ctx, d.namespace, run.Name, patch, nil, repeatable(opts)...)
	return err
}

// neverStarted waits for a cancelled job to end, and replays the changes to its pods since a resource version.
// It reports whether that proves that no command ran, so any error gives false.
func (d *driver) neverStarted(ctx context.Context, run *jobs.Status, selector, since string, opts []sdk.Option) bool {
	ctx, cancel := context.WithTimeout(ctx, suspensionTimeout)
	defer cancel()
	for {
		status, err := d.Get(ctx, run.Name, run.ID, opts...)
		if err == nil && status.State.Ended() {
			break
		}
		if err != nil && !transport.IsTransient(err) || transport.Sleep(ctx, suspensionInterval) != nil {
			return false
		}
	}
	began := time.Now()
	params := &trainerapi.PodsWatchParams{LabelSelector: selector, ResourceVersion: since, TimeoutSeconds: 1}
	for change, err := range d.client.Pods.Watch(ctx, d.namespace, params, opts...) {
		if err != nil || !startOf(change.Object).IsZero() {
			return false
		}
	}
	return time.Since(began) >= time.Second // a watch that ended early may have left changes out
}

// Delete leaves the JobSet to the garbage collector. Create waits for that, so the name is free at once.
func (d *driver) Delete(ctx context.Context, run *jobs.Status, opts ...sdk.Option) error {
	if name := run.Native.(*trainer.TrainJobSummary).Job.Metadata.Annotations[annotationSecret]; name != "" {
		// The Secret has no owner if its submitter died just after the creation.
		if err := d.deleteSecret(ctx, name, opts); err != nil && !errors.Is(err, sdk.ErrForbidden) {
			return fmt.Errorf("deleting the secret variables: %w", err)
		}
	}
	_, err := d.client.TrainJobs.Delete(ctx, d.namespace, run.Name, &trainerapi.DeleteOptions{
		Preconditions: &trainerapi.Preconditions{UID: run.ID},
		// With Foreground, the controller goes on making pods for the dying job.
		PropagationPolicy: trainerapi.PropagationPolicyBackground,
	}, opts...)
	if errors.Is(err, sdk.ErrConflict) { // a later run has the name
		return nil
	}
	return err
}
