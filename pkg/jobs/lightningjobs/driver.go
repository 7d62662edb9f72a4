package lightningjobs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

func (d *driver) Create(ctx context.Context, request any, opts ...sdk.Option) (*jobs.Status, error) {
	var (
		made record
		meta metadata
		err  error
	)
	switch request := request.(type) {
	case *lightningapi.CreateJobRequest:
		meta, err = checkRequest(request.Name, request.GetSpec())
		if err == nil {
			made, err = fromJob(d.client.SubmitJob(ctx, d.teamspaceID, request, opts...))
		}
	case *lightningapi.CreateMultiMachineJobRequest:
		meta, err = checkRequest(request.Name, request.GetSpec())
		if err == nil {
			made, err = fromGroup(d.client.SubmitMultiMachineJob(ctx, d.teamspaceID, request, opts...))
		}
	default:
		err = transport.Invalid("a %T is not a request for Lightning", request)
	}
	switch {
	case err != nil:
		return nil, err
	case made.name == "":
		return nil, waiting.Unknown("the reply has no name")
	case made.name != meta.name:
		return nil, d.removeCopy(ctx, made, opts)
	}
	made.meta = meta
	return made.status(), nil
}

// checkRequest refuses an edit after which the job could not be found again.
func checkRequest(name string, spec *lightningapi.JobSpec) (metadata, error) {
	meta := metadataOf(spec)
	if meta.fingerprint == "" || meta.name != name {
		return meta, transport.Invalid("Customize must keep the request's name and its variable %s", metadataVariable)
	}
	return meta, nil
}

// removeCopy stops and deletes the job that Lightning made under another name, and returns the conflict.
func (d *driver) removeCopy(ctx context.Context, made record, opts []sdk.Option) error {
	ctx = transport.Detach(ctx)
	status := made.status()
	subject := fmt.Sprintf("its copy %q (%s)", made.name, made.id)
	// This client sends nothing. A Waiter only asks it how to treat errors.
	w := waiting.New(new(transport.Client), subject, option.With(d.waitOpts, opts...))
	err := w.Undo(ctx, waiting.Removal{
		Send: func(ctx context.Context) error { return d.Cancel(ctx, status, opts...) },
		Check: func(ctx context.Context) (waiting.Status, error) {
			r, err := d.read(ctx, made.id, opts)
			return waiting.Status{State: string(r.state), Ready: r.state.Ended()}, err
		},
	})
	if err != nil {
		// Only the text: a conflict or an unknown outcome is settled by the name's holder, which would hide the copy.
		return errors.New("the name is taken, and " + err.Error())
	}
	_ = d.Delete(ctx, status, opts...) // a stopped copy costs nothing, and List leaves it out
	return fmt.Errorf("%w: the name is taken", sdk.ErrConflict)
}

func (d *driver) Get(ctx context.Context, name, id string, opts ...sdk.Option) (*jobs.Status, error) {
	var (
		r   record
		err error
	)
	opts = option.With(opts, sdk.Option(option.OnHeader(d.noteClock)))
	if id == "" {
		r, err = d.find(ctx, name, opts)
	} else {
		r, err = d.read(ctx, id, opts)
	}
	if err != nil {
		return nil, err
	}
	if r.meta.name != name {
		r.meta = metadata{} // the name is that of another job's copy
	}
	status := r.status()
	if status.Fingerprint == "" {
		return status, nil
	}
	return status, d.addNodes(ctx, status, opts)
}

func (d *driver) find(ctx context.Context, name string, opts []sdk.Option) (record, error) {
	r, err := fromJob(d.client.FindJob(ctx, d.teamspaceID, name, opts...))
	if transport.IsGone(err) {
		return fromGroup(d.client.FindMultiMachineJob(ctx, d.teamspaceID, name, opts...))
	}
	return r, err
}

// read asks for both kinds, since Lightning does not promise the form of an ID. That form only chooses which is first.
func (d *driver) read(ctx context.Context, id string, opts []sdk.Option) (record, error) {
	first := func() (record, error) { return fromJob(d.client.Jobs.Get(ctx, d.teamspaceID, id, nil, opts...)) }
	second := func() (record, error) {
		return fromGroup(d.client.MultiMachineJobs.Get(ctx, d.teamspaceID, id, opts...))
	}
	if !strings.HasPrefix(id, "job") {
		first, second = second, first
	}
	r, err := first()
	if transport.IsGone(err) {
		r, err = second()
	}
	if err == nil && r.id == "" {
		err = errors.New("the reply has no ID")
	}
	return r, err
}

func (d *driver) List(ctx context.Context, _ map[string]string, opts ...sdk.Option) iter.Seq2[*jobs.Status, error] {
	return func(yield func(*jobs.Status, error) bool) {
		emit := func(r record, err error) bool {
			// A copy shows only while it is live, so that it can be cancelled.
			if deleted := err != nil; deleted || r.name != r.meta.name && r.state.Ended() {
				return true
			}
			return yield(r.status(), nil)
		}
		params := &lightningapi.JobsListParams{Standalone: new(true)}
		for job, err := range d.client.Jobs.All(ctx, d.teamspaceID, params, opts...) {
			if err != nil {
				yield(nil, err)
				return
			}
			if !emit(fromJob(&job, nil)) {
				return
			}
		}
		groups, err := d.client.MultiMachineJobs.List(ctx, d.teamspaceID, nil, opts...)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, group := range groups {
			if !emit(fromGroup(&group, nil)) {
				return
			}
		}
	}
}

func (d *driver) Logs(
	ctx context.Context, run *jobs.Status, node int, follow bool, opts ...sdk.Option,
) ([]io.ReadCloser, error) {
	members, err := d.members(ctx, run, opts)
	if err != nil {
		return nil, err
	}
	job := byRank(members, len(run.Nodes))[node]
	if job == nil || lightning.HasEnded(job.State) && startOf(job).IsZero() {
		return nil, nil
	}
	if lightning.HasEnded(job.State) && !job.StoppedAt.IsZero() && !d.endedWithin(logTimeout, job) {
		opts = noPauses(opts)
	}
	read := d.client.ReadJobLogs
	if follow {
		read = d.client.FollowJobLogs
	}
	log, err := read(ctx, d.teamspaceID, job.ID, opts...)
	if err != nil {
		return nil, err
	}
	return []io.ReadCloser{shell.NewLog(log, run.Fingerprint)}, nil
}

func (d *driver) Cancel(ctx context.Context, run *jobs.Status, opts ...sdk.Option) error {
	if group, ok := run.Native.(*lightningapi.MultiMachineJob); ok && !lightning.HasEnded(group.State) {
		stop := &lightningapi.UpdateMultiMachineJobRequest{DesiredState: lightningapi.MultiMachineJobStateStop}
		_, err := d.client.MultiMachineJobs.Update(ctx, d.teamspaceID, run.ID, stop, opts...)
		return err
	}
	// This is a single job, or a multi-machine job that has ended ahead of its members.
	members, err := d.members(ctx, run, opts)
	for _, job := range members {
		if !isEnding(job) {
			stop := &lightningapi.UpdateJobRequest{State: lightningapi.JobStateStop}
			_, stopErr := d.client.Jobs.Update(ctx, d.teamspaceID, job.ID, stop, opts...)
			err = errors.Join(err, stopErr)
		}
	}
	return err
}

func (d *driver) Delete(ctx context.Context, run *jobs.Status, opts ...sdk.Option) error {
	if job, ok := run.Native.(*lightningapi.Job); ok {
		params := &lightningapi.JobsDeleteParams{StudioID: job.GetSpec().StudioID}
		return d.client.Jobs.Delete(ctx, d.teamspaceID, run.ID, params, opts...)
	}
	return d.client.MultiMachineJobs.Delete(ctx, d.teamspaceID, run.ID, opts...)
}
