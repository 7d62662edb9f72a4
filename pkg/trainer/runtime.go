package trainer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	labelFramework = "trainer.kubeflow.org/framework"
	// labelRole marks the replicated jobs that a TrainJob's trainer and initializers apply to.
	labelRole   = "trainer.kubeflow.org/trainjob-ancestor-step"
	roleTrainer = "trainer"
)

// A Runtime is a TrainingRuntime or a ClusterTrainingRuntime.
type Runtime struct {
	// Name is what a TrainJob refers to.
	Name string
	// Kind says which of the two it is.
	Kind trainerapi.RuntimeKind
	// Framework is "torch", "jax", "deepspeed" or the like. Without the label that says so, it is read
	// from the ML policy, and can be empty.
	Framework string
	// Image is the training container's image.
	Image string
	// Nodes is the number of nodes for a job that sets none.
	Nodes int
	// Spec holds everything else.
	Spec *trainerapi.TrainingRuntimeSpec

	_ [0]func()
}

// GetRuntime returns the namespace's runtime of that name, or else the cluster's. If the caller may not
// read the namespace's runtimes, it goes on to the cluster's.
func (c *Client) GetRuntime(ctx context.Context, name string, opts ...sdk.Option) (*Runtime, error) {
	namespace := c.Namespace(opts...)
	local, localErr := c.TrainingRuntimes.Get(ctx, namespace, name, opts...)
	if localErr == nil {
		return new(newRuntime(trainerapi.RuntimeKindNamespaced, local.GetMetadata(), local.GetSpec())), nil
	}
	hidden := errors.Is(localErr, sdk.ErrForbidden)
	if !hidden && !transport.IsGone(localErr) {
		return nil, localErr
	}
	shared, err := c.ClusterTrainingRuntimes.Get(ctx, name, opts...)
	switch {
	case err == nil:
		return new(newRuntime(trainerapi.RuntimeKindCluster, shared.GetMetadata(), shared.GetSpec())), nil
	case !transport.IsGone(err):
		return nil, err
	case hidden:
		return nil, localErr
	default:
		return nil, fmt.Errorf("neither namespace %q nor the cluster has a runtime %q%s: %w",
			namespace, name, c.choices(ctx, opts), err)
	}
}

func (c *Client) choices(ctx context.Context, opts []sdk.Option) string {
	runtimes, _ := c.ListRuntimes(ctx, opts...)
	var names []string
	for _, runtime := range runtimes {
		names = append(names, runtime.Name)
	}
	if len(names) == 0 {
		return ""
	}
	return " (they have " + strings.Join(names, ", ") + ")"
}

// ListRuntimes returns the runtimes that [Client.GetRuntime] can find, sorted by name. One in the
// namespace hides the cluster's of the same name. It is enough to be allowed to list one of the two kinds.
func (c *Client) ListRuntimes(ctx context.Context, opts ...sdk.Option) ([]Runtime, error) {
	local, localErr := collect(c.TrainingRuntimes.All(ctx, c.Namespace(opts...), nil, opts...))
	if localErr != nil && !errors.Is(localErr, sdk.ErrForbidden) {
		return nil, localErr
	}
	shared, err := collect(c.ClusterTrainingRuntimes.All(ctx, nil, opts...))
	if err != nil && (localErr != nil || !errors.Is(err, sdk.ErrForbidden)) {
		return nil, err
	}
	var runtimes []Runtime
	for _, runtime := range local {
		runtimes = append(runtimes, newRuntime(trainerapi.RuntimeKindNamespaced, runtime.GetMetadata(), runtime.GetSpec()))
	}
	for _, runtime := range shared {
		runtimes = append(runtimes, newRuntime(trainerapi.RuntimeKindCluster, runtime.GetMetadata(), runtime.GetSpec()))
	}
	slices.SortStableFunc(runtimes, func(a, b Runtime) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(runtimes, func(a, b Runtime) bool { return a.Name == b.Name }), nil
}

func newRuntime(
	kind trainerapi.RuntimeKind, meta *trainerapi.ObjectMeta, spec *trainerapi.TrainingRuntimeSpec,
) Runtime {
	runtime := Runtime{Name: meta.Name, Kind: kind, Spec: spec, Nodes: max(1, spec.GetMLPolicy().GetNumNodes())}
	runtime.Framework = meta.Labels[labelFramework]
	if runtime.Framework == "" {
		runtime.Framework = framework(spec.GetMLPolicy())
	}
	for _, container := range runtime.jobFor(roleTrainer).GetTemplate().GetSpec().GetTemplate().GetSpec().Containers {
		if container.Name == nodeJob {
			runtime.Image = container.Image
		}
	}
	return runtime
}

func framework(policy *trainerapi.MLPolicy) string {
	switch {
	case policy.Torch != nil:
		return "torch"
	case policy.JAX != nil:
		return "jax"
	case policy.XGBoost != nil:
		return "xgboost"
	case policy.Flux != nil:
		return "flux"
	case policy.MPI != nil:
		return "mpi"
	default:
		return ""
	}
}

func (r *Runtime) jobs() []trainerapi.ReplicatedJob {
	return r.Spec.GetTemplate().GetSpec().ReplicatedJobs
}

// jobFor returns the replicated job with that role, or nil.
func (r *Runtime) jobFor(role string) *trainerapi.ReplicatedJob {
	for _, job := range r.jobs() {
		if job.GetTemplate().GetMetadata().Labels[labelRole] == role {
			return &job
		}
	}
	return nil
}
