package trainerjobs

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// Trainer's webhook reads runtimes from a cache, so for a moment it denies a job on one that is new.
const (
	admissionAttempts = 50
	admissionDelay    = 200 * time.Millisecond
)

// Create makes the TrainJob last, so that a submitter that dies leaves either a whole job or none.
func (d *driver) Create(ctx context.Context, native any, opts ...sdk.Option) (*jobs.Status, error) {
	request, opts := native.(*Request), d.options(opts)
	if request.TrainJob.GetMetadata().Namespace != d.namespace || request.TrainJob.Spec == nil ||
		request.Runtime.GetMetadata().Namespace != d.namespace {
		return nil, transport.Invalid("the request needs its TrainJob and its runtime, both in namespace %q", d.namespace)
	}
	if err := request.nameRuntime(); err != nil {
		return nil, transport.Invalid("the runtime: %w", err)
	}
	if err := d.ensureRuntime(ctx, request.Runtime, opts); err != nil {
		return nil, err
	}
	if request.Secret != nil {
		_, err := d.client.Secrets.Create(ctx, d.namespace, request.Secret, nil, repeatable(opts)...)
		if err != nil && !errors.Is(err, sdk.ErrConflict) { // only this request can have taken the name
			return nil, fmt.Errorf("storing the secret variables: %w", err)
		}
	}
	job, err := d.start(ctx, request.TrainJob, opts)
	if request.Secret != nil && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		d.settleSecret(ctx, request, job, opts)
	}
	if err != nil {
		return nil, err
	}
	return d.status(&trainer.TrainJobSummary{Status: trainer.StatusCreated, Job: job}), nil
}

// start also waits for the JobSet of a deleted job of that name, whose status the new one would inherit.
func (d *driver) start(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) (*trainerapi.TrainJob, error) {
	request := trainer.TrainJobRequest{
		Name: job.Metadata.Name, RuntimeKind: trainerapi.RuntimeKindNamespaced,
		Customize: func(built *trainerapi.TrainJob) { *built = *job },
	}
	for attempt := 1; ; attempt++ {
		created, err := d.client.StartTrainJob(ctx, request, opts...)
		switch {
		case isRefusal(err, `unknown field "spec.activeDeadlineSeconds"`):
			return nil, drivers.Unsupported("TimeLimit", "it needs Trainer 2.2 or later")
		case !isRefusal(err, fmt.Sprintf("%q not found", job.Spec.RuntimeRef.Name)), attempt == admissionAttempts:
			return created, err
		}
		if err := transport.Sleep(ctx, admissionDelay); err != nil {
			return nil, err
		}
	}
}

func isRefusal(err error, text string) bool {
	return errors.Is(err, sdk.ErrInvalid) && !errors.Is(err, sdk.ErrOutcomeUnknown) && strings.Contains(err.Error(), text)
}

// settleSecret makes the job the Secret's owner, so that it goes however the job is deleted. If job is nil and no job
// uses the Secret, it deletes it. A failure here does not change the submission's outcome, so it is not reported.
func (d *driver) settleSecret(ctx context.Context, request *Request, job *trainerapi.TrainJob, opts []sdk.Option) {
	name := request.Secret.GetMetadata().Name
	if job == nil {
		existing, err := d.client.TrainJobs.Get(ctx, d.namespace, request.TrainJob.Metadata.Name, opts...)
		if err != nil && !transport.IsGone(err) {
			return
		}
		if existing.GetMetadata().Annotations[annotationSecret] != name {
			_ = d.deleteSecret(ctx, name, opts)
			return
		}
		job = existing
	}
	owner := trainerapi.OwnerReference{
		APIVersion: "trainer.kubeflow.org/v1alpha1", Kind: "TrainJob", Name: job.Metadata.Name, UID: job.Metadata.UID,
	}
	patch := map[string]any{"metadata": &trainerapi.ObjectMeta{OwnerReferences: []trainerapi.OwnerReference{owner}}}
	_, _ = d.client.Secrets.MergePatch(ctx, d.namespace, name, patch, nil, repeatable(opts)...)
}

func (d *driver) deleteSecret(ctx context.Context, name string, opts []sdk.Option) error {
	_, err := d.client.Secrets.Delete(ctx, d.namespace, name, nil, repeatable(opts)...)
	if transport.IsGone(err) {
		return nil
	}
	return err
}
