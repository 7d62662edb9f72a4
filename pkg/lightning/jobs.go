package lightning

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SubmitJob creates a job and returns at once, while it may still be queued. It fills in what the spec leaves out: the
// cloud account, which is the Studio's or else the default, and the entrypoint "sh -c" for a command in an image. To
// give a command to the image's own entrypoint, use Jobs.Create and [Client.WaitForJob].
//
// Lightning renames a job whose name is taken, so read the name from the result. For the same reason the request is
// sent at most once. If its reply is lost, the job is found by a random value in its variable COMPUTEKIT_REQUEST_ID;
// failing that, the error is [sdk.ErrOutcomeUnknown]. A request that has been sent is settled even if ctx ends.
func (c *Client) SubmitJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, opts ...sdk.Option,
) (*lightningapi.Job, error) {
	if request == nil {
		return nil, transport.Invalid("the request is nil")
	}
	var err error
	body := *request
	if body.Spec, err = c.completeJobSpec(ctx, teamspaceID, body.Spec, "", opts); err != nil {
		return nil, err
	}
	isMarked := mark(body.Spec)
	return waiting.Create(ctx, c.waiter("job", body.Name, opts), waiting.Creation[*lightningapi.Job]{
		Send: func(ctx context.Context) (*lightningapi.Job, error) {
			job, err := c.Jobs.Create(ctx, teamspaceID, &body, opts...)
			if err == nil && job.ID == "" {
				return nil, errNoID
			}
			return job, err
		},
		Find: func(ctx context.Context) (*lightningapi.Job, bool, error) {
			return first(c.newestJobs(ctx, teamspaceID, opts), func(job *lightningapi.Job) bool { return isMarked(job.Spec) })
		},
		LookFor: fmt.Sprintf("a new job called %q, or renamed from that, with Jobs.All", body.Name),
	})
}

// StartJob is [Client.SubmitJob], and then waits until the job is running, or has already completed. A job that was
// created is returned with any later error. It keeps running when ctx ends, unless [sdk.WithStopOnCancel] is given.
func (c *Client) StartJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, opts ...sdk.Option,
) (*lightningapi.Job, error) {
	return c.createJob(ctx, teamspaceID, request, untilRunning, opts)
}

// RunJob is [Client.StartJob], but waits for the job's end as [Client.WaitForJob] does.
func (c *Client) RunJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, opts ...sdk.Option,
) (*lightningapi.Job, error) {
	return c.createJob(ctx, teamspaceID, request, untilCompleted, opts)
}

// WaitForJob waits until a job has completed. One that fails, or is stopped or deleted, gives [sdk.ErrFailed].
// It honours [sdk.WithStopOnCancel].
func (c *Client) WaitForJob(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (*lightningapi.Job, error) {
	return c.job(teamspaceID, jobID, "", opts).await(ctx, untilCompleted)
}

// StopJob stops a job and waits until it has ended. A job that has ended already, however it did, is no error.
func (c *Client) StopJob(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (*lightningapi.Job, error) {
	return c.job(teamspaceID, jobID, "", opts).stop(ctx)
}

// FindJob returns the job with a given name, or an error that matches [sdk.ErrNotFound].
// For a job on several machines, see [Client.FindMultiMachineJob].
func (c *Client) FindJob(ctx context.Context, teamspaceID, name string, opts ...sdk.Option) (*lightningapi.Job, error) {
	if name == "" {
		return nil, transport.Invalid("the job's name is empty")
	}
	job, err := c.Jobs.Find(ctx, teamspaceID, &lightningapi.JobsFindParams{Name: name}, opts...)
	if err == nil && job.Name == name || err != nil && !lacksRoute(err) {
		return job, err
	}
	job, found, err := first(c.newestJobs(ctx, teamspaceID, opts), func(job *lightningapi.Job) bool {
		return job.Name == name
	})
	if err == nil && !found {
		err = fmt.Errorf("finding job %q: %w", name, sdk.ErrNotFound)
	}
	return job, waiting.HideForeign(err)
}

// lacksRoute reports whether a lookup by name is not served, so that a list must be searched instead.
func lacksRoute(err error) bool {
	refusal, _ := errors.AsType[*sdk.Error](err)
	return transport.IsForeign(err) || refusal != nil && refusal.StatusCode == http.StatusNotImplemented
}

// DownloadJobOutputs copies what a job from a Studio wrote under its home folder into localFolder, as
// [Client.DownloadFolder] does. remoteFolder is relative to that home. With "" it copies all, which can be as large as
// the Studio and slow to list. A job that has not ended gives [sdk.ErrConflict], since its outputs are saved last.
//
// A job from an image has no outputs. Those of a multi-machine job belong to its members.
func (c *Client) DownloadJobOutputs(
	ctx context.Context, teamspaceID, jobID, remoteFolder, localFolder string, opts ...sdk.Option,
) (*TransferResult, error) {
	job, err := c.Jobs.Get(ctx, teamspaceID, jobID, nil, opts...)
	switch {
	case err != nil:
		return nil, err
	case job.GetSpec().Image != "":
		return nil, fmt.Errorf("%w: job %q ran an image, which keeps files only through its PathMappings",
			sdk.ErrNotFound, job.Name)
	case !HasEnded(job.State):
		return nil, fmt.Errorf("%w: job %q is %s, and its outputs are saved when it ends",
			sdk.ErrConflict, job.Name, stateWord(job.State))
	case job.Name == "":
		return nil, fmt.Errorf("reading job %q: the reply has no name", jobID)
	}
	drive, folder := Drive{TeamspaceID: teamspaceID}, joinRemote("jobs/"+job.Name, trimSlashes(remoteFolder))
	return c.DownloadFolder(ctx, drive, folder, localFolder, opts...)
}

func (c *Client) newestJobs(
	ctx context.Context, teamspaceID string, opts []sdk.Option,
) iter.Seq2[lightningapi.Job, error] {
	return c.Jobs.All(ctx, teamspaceID, &lightningapi.JobsListParams{
		SortBy: lightningapi.JobSortByCreatedAt, SortOrder: lightningapi.JobSortOrderDescending,
	}, opts...)
}

func (c *Client) createJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, until goal, opts []sdk.Option,
) (*lightningapi.Job, error) {
	job, err := c.SubmitJob(ctx, teamspaceID, request, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.job(teamspaceID, job.ID, job.Name, opts).await(ctx, until)
	return cmp.Or(last, job), err
}

func (c *Client) job(teamspaceID, jobID, name string, opts []sdk.Option) workload[lightningapi.Job] {
	return workload[lightningapi.Job]{
		waiter: c.waiter("job", cmp.Or(name, jobID), opts),
		read: func(ctx context.Context) (*lightningapi.Job, error) {
			return c.Jobs.Get(ctx, teamspaceID, jobID, nil, opts...)
		},
		requestStop: func(ctx context.Context) error {
			stop := &lightningapi.UpdateJobRequest{State: lightningapi.JobStateStop}
			_, err := c.Jobs.Update(ctx, teamspaceID, jobID, stop, opts...)
			return err
		},
		status: func(job *lightningapi.Job) waiting.Status {
			state := stateWord(job.State)
			return waiting.Status{State: state, Message: cmp.Or(job.Message, job.ServerError), Underway: isEnding(state)}
		},
	}
}

// completeJobSpec is completeSpec with the rules of batch jobs.
func (c *Client) completeJobSpec(
	ctx context.Context, teamspaceID string, given *lightningapi.JobSpec, cloudAccountID string, opts []sdk.Option,
) (*lightningapi.JobSpec, error) {
	if given == nil || (given.Image == "") == (given.StudioID == "") {
		return nil, transport.Invalid("the spec needs either an Image or a StudioID")
	}
	spec := *given
	if spec.Image != "" && spec.Command != "" {
		spec.Entrypoint = cmp.Or(spec.Entrypoint, "sh -c")
	}
	return c.completeSpec(ctx, teamspaceID, spec, cloudAccountID, opts)
}

// completeSpec checks where a spec runs and fills in its cloud account. cloudAccountID is the request's own.
func (c *Client) completeSpec(
	ctx context.Context, teamspaceID string, spec lightningapi.JobSpec, cloudAccountID string, opts []sdk.Option,
) (*lightningapi.JobSpec, error) {
	switch {
	case spec.InstanceName == "":
		return nil, transport.Invalid("the spec needs a machine type in InstanceName, such as cpu-4")
	case cloudAccountID != "" && spec.CloudAccountID != "" && cloudAccountID != spec.CloudAccountID:
		return nil, transport.Invalid("the request names cloud account %q, and its spec %q",
			cloudAccountID, spec.CloudAccountID)
	}
	spec.CloudAccountID = cmp.Or(spec.CloudAccountID, cloudAccountID)
	if spec.CloudAccountID == "" && spec.StudioID != "" {
		studio, err := c.Studios.Get(ctx, teamspaceID, spec.StudioID, opts...)
		if err != nil {
			return nil, err
		}
		spec.CloudAccountID = studio.CloudAccountID
		spec.MachineImageVersion = cmp.Or(spec.MachineImageVersion, studio.MachineImageVersion)
	}
	var err error
	spec.CloudAccountID, err = c.cloudAccountOr(ctx, teamspaceID, spec.CloudAccountID, opts)
	return &spec, err
}
