package trainerjobs

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

const (
	// nodeJob names both the replicated job and the container that run the command.
	nodeJob   = "node"
	labelRole = "trainer.kubeflow.org/trainjob-ancestor-step"
)

// copyRuntime returns base, which it edits, as a runtime that runs each pod once and keeps those that have ended.
// A TrainJob itself cannot set any of this.
func (d *driver) copyRuntime(base *trainer.Runtime) (*trainerapi.TrainingRuntime, error) {
	set, policy := base.Spec.GetTemplate().GetSpec(), base.Spec.GetMLPolicy()
	unsuitable := drivers.Unsupported("runtime", fmt.Sprintf("%q does not run the same command on every node: "+
		"it must have one replicated job and a container, both named %q, and no MPI or Flux", base.Name, nodeJob))
	if len(set.ReplicatedJobs) != 1 || set.ReplicatedJobs[0].Name != nodeJob || policy.MPI != nil || policy.Flux != nil {
		return nil, unsuitable
	}
	template := set.ReplicatedJobs[0].GetTemplate()
	job := template.GetSpec()
	pod := job.GetTemplate().GetSpec()
	main := slices.IndexFunc(pod.Containers, func(c trainerapi.Container) bool { return c.Name == nodeJob })
	if main < 0 || template.GetMetadata().Labels[labelRole] != "trainer" { // Trainer would ignore the job's command
		return nil, unsuitable
	}
	set.FailurePolicy, set.SuccessPolicy, set.TTLSecondsAfterFinished = nil, nil, nil
	job.PodFailurePolicy, job.SuccessPolicy, job.TTLSecondsAfterFinished = nil, nil, nil
	job.BackoffLimit, job.BackoffLimitPerIndex, job.MaxFailedIndexes = new(0), nil, nil
	job.CompletionMode, pod.RestartPolicy = trainerapi.CompletionModeIndexed, trainerapi.RestartPolicyNever
	pod.Containers[main].Args = nil // they would follow the job's command
	meta := &trainerapi.ObjectMeta{Namespace: d.namespace, Labels: map[string]string{labelRuntime: "true"}}
	return &trainerapi.TrainingRuntime{Metadata: meta, Spec: base.Spec}, nil
}

// nameRuntime names the runtime after its spec, and points the job at it.
func (r *Request) nameRuntime() error {
	data, err := json.Marshal(r.Runtime.Spec)
	if err != nil {
		return err
	}
	var plain any // unlike a model, it encodes with its keys sorted
	if err := json.Unmarshal(data, &plain); err != nil {
		return err
	}
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(plain); err != nil {
		return err
	}
	name := fmt.Sprintf("computekit-%x", hash.Sum(nil)[:10])
	r.Runtime.Metadata.Name = name
	r.TrainJob.Spec.RuntimeRef = &trainerapi.RuntimeRef{Name: name, Kind: trainerapi.RuntimeKindNamespaced}
	return nil
}

// ensureRuntime reads first, so that a caller who may not create runtimes can use a copy that is there.
func (d *driver) ensureRuntime(ctx context.Context, runtime *trainerapi.TrainingRuntime, opts []sdk.Option) error {
	_, err := d.client.TrainingRuntimes.Get(ctx, d.namespace, runtime.Metadata.Name, opts...)
	if transport.IsGone(err) {
		_, err = d.client.TrainingRuntimes.Create(ctx, d.namespace, runtime, nil, repeatable(opts)...)
	}
	if err != nil && !errors.Is(err, sdk.ErrConflict) {
		return fmt.Errorf("copying the runtime %q so that it runs a command once: %w", d.runtime, err)
	}
	return nil
}
