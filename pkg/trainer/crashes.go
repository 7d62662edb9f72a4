package trainer

import (
	"context"
	"slices"
	"sync"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// A crashLog keeps the exit codes of a job's containers. Only a pod holds them, and with the stock runtimes
// the pod is deleted before the job fails. It is safe for concurrent use.
type crashLog struct {
	mu sync.Mutex
	// steps holds the latest crash of each step, oldest first.
	steps []Step
}

// watch records crashes until ctx ends. Without the right to watch pods, the polls are all there is.
func (l *crashLog) watch(ctx context.Context, c *Client, job *trainerapi.TrainJob, opts []sdk.Option) {
	meta := job.GetMetadata()
	query := WatchQuery{LabelSelector: labelJobSet + "=" + meta.Name}
	for change, err := range c.WatchPods(ctx, query, opts...) {
		if err == nil && !change.Object.GetMetadata().CreationTimestamp.Before(meta.CreationTimestamp) {
			l.record(newStep("", change.Object))
		}
	}
}

func (l *crashLog) record(steps ...Step) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, step := range steps {
		step.Name = stepName(step.Pod, true) // a key only: whether there is a launcher may not be known yet
		i := slices.IndexFunc(l.steps, func(old Step) bool { return old.Name == step.Name })
		switch crashed := step.crash() != ""; {
		case crashed && i >= 0:
			l.steps[i] = step
		case crashed && len(l.steps) < maxReasons:
			l.steps = append(l.steps, step)
		case i >= 0 && step.Phase == trainerapi.PodPhaseSucceeded && !step.terminating():
			l.steps = slices.Delete(l.steps, i, i+1)
		}
	}
}

// except describes the crashes of the steps that no longer show a reason of their own.
func (l *crashLog) except(present []Step, launcher bool) (reasons []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, step := range l.steps {
		name := stepName(step.Pod, launcher)
		if !slices.ContainsFunc(present, func(other Step) bool { return other.Name == name && other.Reason != "" }) {
			reasons = append(reasons, name+": "+step.crash())
		}
	}
	return reasons
}
