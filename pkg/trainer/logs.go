package trainer

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

var stepPattern = regexp.MustCompile(`^(` + StepDataset + `|` + StepModel + `|[a-z][-a-z0-9]*-\d+)$`)

// ReadTrainJobLogs returns what a step has printed so far; an empty step means [StepFirstNode]. If the step
// has not started, the error is [sdk.ErrNotFound]. The caller must close the reader.
func (c *Client) ReadTrainJobLogs(ctx context.Context, name, step string, opts ...sdk.Option) (io.ReadCloser, error) {
	step = cmp.Or(step, StepFirstNode)
	job, err := c.GetTrainJob(ctx, name, opts...)
	if err != nil {
		return nil, err
	}
	found := job.step(step)
	if err := c.checkPod(found, opts); err != nil {
		return nil, err
	}
	if found == nil || !found.started() {
		return nil, job.noLog(step)
	}
	pod := found.Pod.GetMetadata()
	return c.Pods.Logs(ctx, pod.Namespace, pod.Name, &trainerapi.PodsLogsParams{Container: found.Container}, opts...)
}

// FollowTrainJobLogs waits for a step's container to start, then streams its output from the beginning;
// an empty step means [StepFirstNode]. If the job ends first, the error is [sdk.ErrNotFound].
//
// The stream survives dropped connections with no line lost or repeated. It goes on into the next run when
// the container restarts or the pod is replaced, as after a resume. It ends when the step has succeeded,
// or the job has finished or is gone. If a part was lost, with its node, pod or container, the stream delivers
// the rest and then ends with [sdk.ErrExpired]. The caller must close the stream.
func (c *Client) FollowTrainJobLogs(ctx context.Context, name, step string, opts ...sdk.Option) (io.ReadCloser, error) {
	return (&follower{client: c, job: name, step: cmp.Or(step, StepFirstNode), opts: opts}).open(ctx)
}

func (f *follower) open(ctx context.Context) (io.ReadCloser, error) {
	if !stepPattern.MatchString(f.step) {
		return nil, transport.Invalid("%q is not a step: want %s, %s or a name such as %s",
			f.step, StepDataset, StepModel, StepFirstNode)
	}
	waiter := waiting.New(f.client.transport, f.step+" of "+subject(f.job), f.opts)
	first, err := waiting.Until(ctx, waiter, f.firstRun)
	if err != nil {
		return nil, err
	}
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		for step := first; step != nil; {
			if err := f.copyRun(ctx, step, w); err != nil {
				return err
			}
			if setting[option.PodUID](f.client, f.opts) != "" {
				break
			}
			step, err = f.nextRun(ctx)
			if err != nil {
				return err
			}
		}
		return f.gap
	}), nil
}

// checkPod serves [option.PodUID]. step is nil if it has no pod.
func (c *Client) checkPod(step *Step, opts []sdk.Option) error {
	if uid := string(setting[option.PodUID](c, opts)); uid != "" && (step == nil || step.Pod.GetMetadata().UID != uid) {
		return fmt.Errorf("%w: the pod was deleted, and its log with it", sdk.ErrExpired)
	}
	return nil
}

// A follower reads the log of one step, through each run of its container.
type follower struct {
	client    *Client
	job, step string
	opts      []sdk.Option

	jobUID, podUID string
	// run is the restart count of the container run that is being read.
	run    int
	cursor logCursor
	// gap describes the first part of the log that was lost.
	gap error
}

func (f *follower) firstRun(ctx context.Context) (*Step, waiting.Status, error) {
	job, err := f.getJob(ctx)
	if err != nil {
		return nil, waiting.Status{}, err
	}
	step := job.step(f.step)
	if err := f.client.checkPod(step, f.opts); err != nil {
		return nil, waiting.Status{}, err
	}
	switch {
	case step != nil && step.started():
		return step, waiting.Status{Ready: true}, nil
	case job.Status.Finished(), step == nil && job.hasAllSteps() && f.step != StepFirstNode:
		return nil, waiting.Status{}, job.noLog(f.step)
	case step == nil:
		return nil, waiting.Status{State: "no pod yet", Message: "the job is " + string(job.Status)}, nil
	default:
		return nil, waiting.Status{State: string(step.Phase), Message: step.Reason}, nil
	}
}

func (f *follower) getJob(ctx context.Context) (*TrainJobSummary, error) {
	job, err := f.client.GetTrainJob(ctx, f.job, f.opts...)
	if err != nil {
		return nil, err
	}
	uid := job.Job.GetMetadata().UID
	f.jobUID = cmp.Or(f.jobUID, uid)
	if uid != f.jobUID {
		return nil, fmt.Errorf("%w: %s was replaced", sdk.ErrNotFound, subject(f.job))
	}
	return job, nil
}

// nextRun waits for the step to run again, and returns nil once it never will.
func (f *follower) nextRun(ctx context.Context) (next *Step, err error) {
	err = f.client.poll(ctx, f.opts, func(ctx context.Context) (bool, error) {
		job, err := f.getJob(ctx)
		if transport.IsGone(err) {
			return true, nil
		} else if err != nil {
			return false, err
		}
		step := job.step(f.step)
		if step == nil {
			return job.Status.Finished(), nil
		}
		restarted := step.containerStatus().RestartCount > f.run
		if step.started() && (restarted || step.Pod.GetMetadata().UID != f.podUID) {
			next = step
		}
		return next != nil || job.Status.Finished() || step.Phase == trainerapi.PodPhaseSucceeded && !step.terminating(), nil
	})
	return next, err
}

func (s *TrainJobSummary) step(name string) *Step {
	if i := slices.IndexFunc(s.Steps, func(step Step) bool { return step.Name == name }); i >= 0 {
		return &s.Steps[i]
	}
	return nil
}

// hasAllSteps reports whether every node has its pod, by which time the downloads have had theirs.
func (s *TrainJobSummary) hasAllSteps() bool {
	lastNode := max(1, s.Job.GetSpec().GetTrainer().GetNumNodes()) - 1
	return s.Status == StatusRunning && s.step(StepFirstNode) != nil &&
		s.step(fmt.Sprintf("%s-%d", nodeJob, lastNode)) != nil
}

func (s *TrainJobSummary) noLog(step string) error {
	steps := []string{}
	for _, step := range s.Steps {
		steps = append(steps, strings.TrimSpace(fmt.Sprintf("%s: %s %s", step.Name, step.Phase, step.Reason)))
	}
	return fmt.Errorf("%w: %s is %s, and no pod holds a log of %s (steps: %s)", sdk.ErrNotFound,
		subject(s.Name), s.Status, step, cmp.Or(strings.Join(steps, ", "), "none"))
}
