package trainer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// lostNodeFailures is how many reads of a log must fail in a row before its node may be given up.
const lostNodeFailures = 4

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
// or the job has finished or is gone. What a lost node still held is skipped if the step gets another pod,
// and is an error otherwise. The caller must close the stream.
func (c *Client) FollowTrainJobLogs(ctx context.Context, name, step string, opts ...sdk.Option) (io.ReadCloser, error) {
	f := &follower{client: c, job: name, step: cmp.Or(step, StepFirstNode), opts: opts}
	if !stepPattern.MatchString(f.step) {
		return nil, transport.Invalid("%q is not a step: want %s, %s or a name such as %s",
			step, StepDataset, StepModel, StepFirstNode)
	}
	first, err := waiting.Until(ctx, waiting.New(c.transport, f.step+" of "+subject(name), opts), f.firstRun)
	if err != nil {
		return nil, err
	}
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		for step := first; step != nil; {
			if err := f.copyRun(ctx, step, w); err != nil {
				return err
			}
			if step, err = f.nextRun(ctx, step); err != nil {
				return err
			}
		}
		return nil
	}), nil
}

// A follower reads the log of one step, through each run of its container.
type follower struct {
	client    *Client
	job, step string
	opts      []sdk.Option

	jobUID, podUID string
	cursor         logCursor
}

func (f *follower) firstRun(ctx context.Context) (*Step, waiting.Status, error) {
	job, err := f.getJob(ctx)
	if err != nil {
		return nil, waiting.Status{}, err
	}
	step := job.step(f.step)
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

// copyRun copies a container's log until its run is over. A clean end of the reply proves nothing, as
// proxies also end replies, so the last read is one that began after the container had stopped.
func (f *follower) copyRun(ctx context.Context, step *Step, w io.Writer) error {
	pod, restarts := step.Pod.GetMetadata(), step.containerStatus().RestartCount
	if pod.UID != f.podUID {
		f.podUID, f.cursor = pod.UID, logCursor{}
	}
	current, failures := step, 0
	var lost error
	err := stream.Keep(ctx, f.client.transport, f.opts, func() (advanced bool, err error) {
		if current == nil {
			latest, err := f.client.Pods.Get(ctx, pod.Namespace, pod.Name, f.opts...)
			if err != nil || latest.GetMetadata().UID != pod.UID {
				return false, err
			}
			current = &Step{Pod: latest, Container: step.Container, Phase: latest.GetStatus().Phase}
		}
		restarted, running := current.containerStatus().RestartCount > restarts, current.running()
		current = nil
		advanced, err = f.copyReply(ctx, step, restarted, w)
		if err == nil && running && !restarted {
			err = stream.ErrReconnect
		}
		if errors.Is(err, sdk.ErrInvalid) && (restarted || !running) {
			err = nil // the kubelet has dropped the stopped container
		}
		if errors.Is(err, sdk.ErrNotFound) && running {
			err = transport.MarkTransient(err) // a kubelet that has just started knows no pod; the next poll decides
		}
		failures++
		if advanced || !transport.IsTransient(err) {
			failures = 0
		} else if failures >= lostNodeFailures {
			var over bool
			over, lost = f.abandon(ctx, err)
			if over {
				return false, nil
			}
		}
		return advanced, err
	})
	if errors.Is(err, sdk.ErrNotFound) {
		return nil // the pod is gone, and its log with it
	}
	return cmp.Or(err, lost)
}

// abandon decides whether to give up a log that its node does not serve. It does once the step has
// another pod, and with cause as the result once the job has finished.
func (f *follower) abandon(ctx context.Context, cause error) (over bool, result error) {
	job, err := f.getJob(ctx)
	if err != nil {
		return false, nil //nolint:nilerr // the API server is at fault, and not the node
	}
	if step := job.step(f.step); step != nil && step.Pod.GetMetadata().UID != f.podUID {
		return true, nil
	}
	if job.Status.Finished() {
		return true, fmt.Errorf("%s is %s, and the rest of the log of %s is out of reach: %w",
			subject(f.job), job.Status, f.step, cause)
	}
	return false, nil
}

func (f *follower) copyReply(ctx context.Context, step *Step, previous bool, w io.Writer) (advanced bool, err error) {
	pod := step.Pod.GetMetadata()
	body, err := f.client.Pods.Logs(ctx, pod.Namespace, pod.Name, &trainerapi.PodsLogsParams{
		Container: step.Container, Follow: !previous, Previous: previous, Timestamps: true, SinceTime: f.cursor.since(),
	}, f.opts...)
	if err != nil {
		return false, err
	}
	defer body.Close()
	return f.cursor.copy(w, body)
}

// nextRun waits for the step to run again, and returns nil once it never will.
func (f *follower) nextRun(ctx context.Context, last *Step) (next *Step, err error) {
	err = f.client.poll(ctx, f.opts, func(ctx context.Context) (bool, error) {
		job, err := f.getJob(ctx)
		if errors.Is(err, sdk.ErrNotFound) {
			return true, nil
		} else if err != nil {
			return false, err
		}
		step := job.step(f.step)
		if step == nil {
			return job.Status.Finished(), nil
		}
		restarted := step.containerStatus().RestartCount > last.containerStatus().RestartCount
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
