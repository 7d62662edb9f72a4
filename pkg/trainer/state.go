package trainer

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const trainJobController = apiGroup + "/trainjob-controller"

// A jobState is a job with the JobSet and the pods of its name, against which its recorded status is checked.
type jobState struct {
	job *trainerapi.TrainJob
	// set is nil if there is none. It may belong to an earlier job.
	set *trainerapi.JobSet
	// pods and steps hold only the job's own.
	pods  []trainerapi.Pod
	steps []Step
	// setHidden and podsHidden are set where the caller cannot read them.
	setHidden, podsHidden bool
}

// readState reads the pods before the JobSet, so that no pod is newer than the JobSet that it is matched to.
func (c *Client) readState(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) (*jobState, error) {
	pods, err := c.podsOf(ctx, job.GetMetadata(), opts)
	if err != nil {
		return nil, err
	}
	state, err := c.readJobSet(ctx, job, opts)
	if err != nil {
		return nil, err
	}
	state.setPods(pods)
	return state, nil
}

// readJobSet returns a state without pods. After an error, it also lacks the JobSet.
func (c *Client) readJobSet(ctx context.Context, job *trainerapi.TrainJob, opts []sdk.Option) (*jobState, error) {
	set, err := c.JobSets.Get(ctx, job.GetMetadata().Namespace, job.GetMetadata().Name, opts...)
	state := &jobState{job: job, set: set, setHidden: err != nil && !transport.IsGone(err), podsHidden: true}
	if !state.setHidden || errors.Is(err, sdk.ErrForbidden) || errors.Is(err, ErrNotInstalled) {
		return state, nil
	}
	return state, err
}

func (c *Client) podsOf(ctx context.Context, job *trainerapi.ObjectMeta, opts []sdk.Option) ([]trainerapi.Pod, error) {
	params := &trainerapi.PodsListParams{LabelSelector: labelJobSet + "=" + job.Name}
	return collect(c.Pods.All(ctx, job.Namespace, params, opts...))
}

func (s *jobState) setPods(pods []trainerapi.Pod) {
	s.pods = slices.DeleteFunc(pods, func(pod trainerapi.Pod) bool { return !s.ownsPod(pod.GetMetadata()) })
	s.steps, s.podsHidden = stepsOf(s.pods, slices.Contains(s.replicatedJobs(), launcherJob)), false
}

// replicatedJobs includes those that have no pod yet. MPI's workers start before their launcher, and must not be
// numbered as if there were none.
func (s *jobState) replicatedJobs() []string {
	names := replicatedJobs(s.job, s.pods)
	if s.ownsSet() {
		for _, replicated := range s.set.GetSpec().ReplicatedJobs {
			names = append(names, replicated.Name)
		}
	}
	return names
}

// ownerUID returns the UID of the TrainJob that a JobSet belongs to, or "".
func ownerUID(set *trainerapi.JobSet) string {
	for _, owner := range set.GetMetadata().OwnerReferences {
		if owner.Kind == "TrainJob" {
			return owner.UID
		}
	}
	return ""
}

func (s *jobState) ownsSet() bool {
	if owner := ownerUID(s.set); owner != "" {
		return owner == s.job.GetMetadata().UID
	}
	return s.set != nil && !s.set.GetMetadata().CreationTimestamp.Before(s.job.GetMetadata().CreationTimestamp)
}

func (s *jobState) hasForeignSet() bool { return s.set != nil && !s.ownsSet() }

// ownsPod tells the job's pods from those of an earlier job of its name. Times are whole seconds, so they are not
// enough, but JobSet 0.8 puts no UID on a pod.
func (s *jobState) ownsPod(pod *trainerapi.ObjectMeta) bool {
	uid := pod.Labels[labelJobSetUID]
	switch {
	case s.hasForeignSet(), pod.CreationTimestamp.Before(s.job.GetMetadata().CreationTimestamp):
		return false
	case uid == "" || s.setHidden:
		return true
	case s.set == nil:
		return StatusOf(s.job).Finished() // a deadline or a TTL removes the JobSet before its pods
	default:
		return uid == s.set.GetMetadata().UID
	}
}

// reconciled reports whether the status was written on a cluster where Trainer's own controller runs the job.
// Under another manager, such as MultiKueue, the JobSet and the pods are elsewhere.
func (s *jobState) reconciled() bool {
	return cmp.Or(s.job.GetSpec().ManagedBy, trainJobController) == trainJobController &&
		slices.ContainsFunc(s.job.GetMetadata().ManagedFields, func(entry trainerapi.ManagedFieldsEntry) bool {
			return entry.Subresource == "status"
		})
}

// inherited reports whether the job's final status is that of an earlier job. The controller finds a JobSet by its
// name alone, and copies its conditions with their times.
func (s *jobState) inherited() bool {
	final := cmp.Or(condition(s.job, StatusComplete), condition(s.job, StatusFailed))
	created := s.job.GetMetadata().CreationTimestamp
	switch {
	case final == nil, final.Reason == "DeadlineExceeded", final.Reason == "TrainingRuntimeNotSupported":
		return false // Trainer's own results
	case s.hasForeignSet():
		return true
	case !s.reconciled(), s.set.GetStatus().TerminalState != "":
		return false
	case s.setHidden:
		return final.LastTransitionTime.Before(created)
	default:
		return !final.LastTransitionTime.After(created)
	}
}

// status is [StatusOf], corrected by what the JobSet and the pods show.
func (s *jobState) status() Status {
	recorded := StatusOf(s.job)
	switch {
	case s.inherited() && recorded == StatusComplete:
		return StatusFailed // the controller never starts a job that is Complete
	case s.inherited():
		return StatusCreated // it clears Failed once the old JobSet is gone
	case recorded.Finished():
		return recorded
	case s.hasForeignSet():
		return StatusCreated
	case s.podsHidden:
		return recorded
	case recorded == StatusSuspended:
		if slices.ContainsFunc(s.pods, func(pod trainerapi.Pod) bool { return !hasEnded(&pod) }) {
			return StatusCreated
		}
		return StatusSuspended
	case recorded == StatusRunning && len(s.pods) == 0 && s.set == nil && !s.reconciled():
		return StatusRunning // its pods are not on this cluster
	case (recorded == StatusRunning || s.uncounted()) && s.nodesRun():
		return StatusRunning
	default:
		return StatusCreated
	}
}

// uncounted reports whether the job should run but has no counts, as always under Trainer 2.0.0.
func (s *jobState) uncounted() bool {
	return len(s.job.GetStatus().JobsStatus) == 0 && !s.job.GetSpec().GetSuspend()
}

// nodesRun reports whether every node has a pod that runs or has succeeded.
func (s *jobState) nodesRun() bool {
	trains, want := func(name string) bool { return !isInitializer(name) }, 1
	if slices.ContainsFunc(s.replicatedJobs(), isTraining) {
		trains, want = isTraining, s.nodes()
	}
	for _, step := range s.steps {
		if !trains(step.Pod.GetMetadata().Labels[labelReplicatedJob]) {
			continue
		}
		exited := step.containerStatus().GetState().Terminated != nil && step.Reason == "" // beside a sidecar
		if step.terminating() || !step.running() && !exited && step.Phase != trainerapi.PodPhaseSucceeded {
			return false
		}
		want--
	}
	return want <= 0
}

// nodes prefers the JobSet's figures, which include the runtime's default.
func (s *jobState) nodes() int {
	nodes := 0
	for _, replicated := range s.set.GetSpec().ReplicatedJobs {
		if isTraining(replicated.Name) {
			nodes += max(1, replicated.GetTemplate().GetSpec().GetParallelism())
		}
	}
	return cmp.Or(nodes, s.job.GetSpec().GetTrainer().GetNumNodes(), 1)
}
