package trainer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// lostNodeFailures is how many reads of a log must fail in a row before its node may be given up.
const lostNodeFailures = 4

// A runReader copies the log of one run of a container, through as many replies as that takes.
type runReader struct {
	*follower
	pod       *trainerapi.ObjectMeta
	container string
	out       io.Writer

	// current is the pod's state while that is fresh, and nil once a reply has been read.
	current *Step
	// clean is set if the last reply ended without an error.
	clean    bool
	failures int
	// apiAnswered is set if the API server has answered during the present run of failures.
	apiAnswered bool
}

// copyRun copies a container's log until its run is over. A clean end of the reply proves nothing, as proxies also
// end replies, so the last read is one that began after the container had stopped, and that stated its length or
// brought nothing new.
func (f *follower) copyRun(ctx context.Context, step *Step, w io.Writer) error {
	pod := step.Pod.GetMetadata()
	f.run++
	if pod.UID != f.podUID {
		f.podUID, f.run, f.cursor = pod.UID, step.containerStatus().RestartCount, logCursor{}
	}
	r := &runReader{follower: f, pod: pod, container: step.Container, out: w, current: step}
	return stream.Keep(ctx, f.client.transport, f.opts, func() (bool, error) { return r.connect(ctx) })
}

func (r *runReader) connect(ctx context.Context) (advanced bool, err error) {
	step, err := r.refresh(ctx)
	if step == nil {
		if err == nil && !r.clean {
			r.lose("its pod was deleted while the connection was down")
		}
		return false, err
	}
	restarts := step.containerStatus().RestartCount
	if restarts > r.run+1 {
		r.lose("its container restarted twice, and the kubelet keeps only the previous run")
		r.run = restarts - 1
	}
	previous := restarts > r.run
	stopped := previous || !step.running()
	advanced, sized, err := r.copyReply(ctx, previous)

	switch {
	case err == nil:
		r.clean, r.failures, r.apiAnswered = true, 0, false
		if stopped && (sized || !advanced) {
			return advanced, nil
		}
		return advanced, stream.ErrReconnect
	case errors.Is(err, sdk.ErrInvalid) && stopped:
		if !r.clean {
			r.lose("the kubelet has dropped its container")
		}
		return false, nil
	case errors.Is(err, sdk.ErrInvalid), transport.IsGone(err):
		// The container or the pod may have gone since it was read.
		return false, r.retryRefusal(err)
	case errors.Is(err, sdk.ErrNotFound):
		err = transport.MarkTransient(errors.New(err.Error())) // a kubelet that has just started knows no pod
	}
	r.clean = r.clean && stopped && !advanced
	r.failures++
	if advanced || !transport.IsTransient(err) {
		r.failures = 0
	} else if r.failures >= lostNodeFailures {
		return false, r.abandon(ctx, err)
	}
	return advanced, err
}

// refresh returns the present state of the pod, or nil if it is gone.
func (r *runReader) refresh(ctx context.Context) (*Step, error) {
	if step := r.current; step != nil {
		r.current = nil
		return step, nil
	}
	pod, err := r.client.Pods.Get(ctx, r.pod.Namespace, r.pod.Name, r.opts...)
	switch {
	case transport.IsGone(err), err == nil && pod.GetMetadata().UID != r.pod.UID:
		return nil, nil
	case err != nil:
		return nil, err
	}
	return new(newStep(r.step, pod)), nil
}

// retryRefusal lets the next read of the pod decide, unless the refusal keeps coming.
func (r *runReader) retryRefusal(err error) error {
	r.failures++
	if r.failures >= lostNodeFailures {
		return err
	}
	return transport.MarkTransient(err)
}

// abandon gives up a log that its node does not serve, once the step has another pod or the job has finished.
// Until then it returns cause, which is transient.
func (r *runReader) abandon(ctx context.Context, cause error) error {
	job, err := r.getJob(ctx)
	if err != nil {
		r.apiAnswered = false
		return cause // the API server is at fault, and not the node
	}
	step := job.step(r.step)
	if !job.Status.Finished() && (step == nil || step.Pod.GetMetadata().UID == r.podUID) {
		return cause
	}
	if !r.apiAnswered {
		r.apiAnswered = true // it may have come back only now, so the node gets one more try
		return cause
	}
	r.lose("its node is out of reach: " + cause.Error())
	return nil
}

func (r *runReader) copyReply(ctx context.Context, previous bool) (advanced, sized bool, err error) {
	noteSize := option.OnHeader(func(_ int, header http.Header) { sized = header.Get("Content-Length") != "" })
	body, err := r.client.Pods.Logs(ctx, r.pod.Namespace, r.pod.Name, &trainerapi.PodsLogsParams{
		Container: r.container, Follow: !previous, Previous: previous, Timestamps: true, SinceTime: r.cursor.since(),
	}, option.With(r.opts, sdk.Option(noteSize))...)
	if err != nil {
		return false, false, err
	}
	defer body.Close()
	advanced, err = r.cursor.copy(r.out, body)
	return advanced, sized, err
}

// lose records a gap in the log, which ends the stream with an error once the rest is delivered.
func (f *follower) lose(cause string) {
	if f.gap == nil {
		f.gap = fmt.Errorf("%w: a part of the log of %s of %s may be missing: %s",
			sdk.ErrExpired, f.step, subject(f.job), cause)
	}
}
