package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/jobs"
	_ "github.com/computekit/computekit/pkg/jobs/trainerjobs" // only jobs.Open gives handles that name a context
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

var trainerPlatform = platform{
	name: Trainer,
	hint: "set KUBECONFIG to a kubeconfig whose current context is a cluster with Kubeflow Trainer",
	source: func() string {
		source := cmp.Or(variable("KUBECONFIG"), existingInHome(".kube/config"))
		if source == "" && variable("KUBERNETES_SERVICE_HOST") != "" {
			return existing("/var/run/secrets/kubernetes.io/serviceaccount/token")
		}
		return source
	},
	check: func(ctx context.Context, opts []sdk.Option) error {
		c, err := trainer.NewClient(opts...)
		if err != nil {
			return err
		}
		_, err = c.TrainJobs.List(ctx, c.Namespace(), &trainerapi.TrainJobsListParams{Limit: 1})
		return err
	},
	list: listTrainer,
	stop: stopTrainer,
}

func listTrainer(ctx context.Context, in scope, opts []sdk.Option) (found []Resource, _ error) {
	c, err := trainer.NewClient(append([]sdk.Option{trainer.WithKubeContext(in.context)}, opts...)...)
	if err != nil {
		return nil, err
	}
	found, err = listNamespace(ctx, c, in, cmp.Or(in.namespace, "*"), opts)
	if errors.Is(err, sdk.ErrForbidden) && in.namespace == "" {
		found, err = listEachNamespace(ctx, c, in, opts)
	}
	if errors.Is(err, trainer.ErrNotInstalled) && !in.named {
		return nil, nil // the kubeconfig is there for something else
	}
	return found, err
}

// listEachNamespace serves a user who may not list TrainJobs across the cluster. Kubernetes does not say which
// namespaces a user may read, so it tries them all, or only the context's own if their names are not readable either.
func listEachNamespace(ctx context.Context, c *trainer.Client, in scope, opts []sdk.Option) ([]Resource, error) {
	var namespaces struct {
		Items []struct {
			Metadata trainerapi.ObjectMeta `json:"metadata"`
		} `json:"items"`
	}
	err := c.Do(ctx, http.MethodGet, "/api/v1/namespaces", nil, &namespaces, sdk.Option(option.Repeatable()))
	if errors.Is(err, sdk.ErrForbidden) {
		return listNamespace(ctx, c, in, c.Namespace(), opts)
	} else if err != nil {
		return nil, err
	}
	var (
		found    []Resource
		failures []error
		readable bool
	)
	for _, namespace := range namespaces.Items {
		resources, err := listNamespace(ctx, c, in, namespace.Metadata.Name, opts)
		if len(resources) > 0 || !errors.Is(err, sdk.ErrForbidden) {
			found, failures, readable = append(found, resources...), append(failures, err), true
		}
	}
	if !readable {
		return nil, fmt.Errorf("%w: no namespace lets this user list TrainJobs", sdk.ErrForbidden)
	}
	return found, errors.Join(failures...)
}

func listNamespace(
	ctx context.Context, c *trainer.Client, in scope, namespace string, opts []sdk.Option,
) (found []Resource, _ error) {
	summaries, err := readTrainJobs(ctx, c, namespace)
	var submitted bool
	for _, job := range summaries {
		if job.Status.Finished() {
			continue
		}
		meta := job.Job.GetMetadata()
		submitted = submitted || hasOwnKey(meta.Labels)
		found = append(found, Resource{
			Kind: KindJob, Context: in.context, Namespace: meta.Namespace, Name: meta.Name, ID: meta.UID,
			State: string(job.Status), Created: meta.CreationTimestamp, GPUs: trainJobGPUs(&job),
		})
	}
	if err != nil || !submitted {
		return found, err
	}
	target, err := jobs.Open(ctx, "trainer://"+namespace+"?context="+url.QueryEscape(in.context), opts...)
	if err != nil {
		return found, err
	}
	ended, err := addHandles(ctx, target, found, runID)
	// A cancelled job stays suspended for good.
	return slices.DeleteFunc(found, func(r Resource) bool { return ended[r.ID] }), err
}

// readTrainJobs goes by the jobs' own records if the caller may not list pods.
func readTrainJobs(ctx context.Context, c *trainer.Client, namespace string) ([]trainer.TrainJobSummary, error) {
	summaries, err := c.ListTrainJobs(ctx, trainer.TrainJobQuery{}, trainer.WithNamespace(namespace))
	if !errors.Is(err, sdk.ErrForbidden) {
		return summaries, err
	}
	all := c.TrainJobs.AllAcrossNamespaces(ctx, nil)
	if namespace != "*" {
		all = c.TrainJobs.All(ctx, namespace, nil)
	}
	records, err := collect(all)
	for _, job := range records {
		summaries = append(summaries, trainer.TrainJobSummary{Job: &job, Status: trainer.StatusOf(&job)})
	}
	return summaries, err
}

// trainJobGPUs also counts the pods, since the runtime may give what the job leaves out.
func trainJobGPUs(job *trainer.TrainJobSummary) (held int) {
	for _, step := range job.Steps {
		if step.Phase == trainerapi.PodPhaseSucceeded || step.Phase == trainerapi.PodPhaseFailed {
			continue
		}
		for _, container := range step.Pod.GetSpec().Containers {
			held += countGPUs(container.GetResources())
		}
	}
	spec := job.Job.GetSpec().GetTrainer()
	return max(held, *cmp.Or(spec.NumNodes, new(1))*countGPUs(spec.GetResourcesPerNode()))
}

// countGPUs reads the limits, which Kubernetes requires for any vendor's GPUs.
func countGPUs(resources *trainerapi.ResourceRequirements) (total int) {
	for name, amount := range resources.Limits {
		if count, whole := amount.Int(); whole && strings.HasSuffix(name, "/gpu") {
			total += int(count)
		}
	}
	return total
}

func stopTrainer(ctx context.Context, r Resource, opts []sdk.Option) error {
	c, err := trainer.NewClient(append(opts, trainer.WithKubeContext(r.Context), trainer.WithNamespace(r.Namespace))...)
	if err != nil {
		return err
	}
	var ended bool
	_, err = c.EditTrainJob(ctx, r.Name, func(job *trainerapi.TrainJob) error {
		ended = job.GetMetadata().UID != r.ID || trainer.StatusOf(job).Finished()
		if !ended {
			job.Spec.Suspend = new(true)
		}
		return nil
	})
	if err != nil || ended {
		return err
	}
	last, err := c.WaitForTrainJobStatus(ctx, r.Name, trainer.StatusSuspended)
	if last != nil && trainer.StatusOf(last).Finished() {
		return nil
	}
	return err
}
