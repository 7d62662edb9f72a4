package lightning

import (
	"cmp"
	"context"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// StartJob creates a job and waits until it is running, or has already completed. It fills in what the spec leaves
// out: the cloud account, which is the Studio's or else the default, and the entrypoint "sh -c" for a command in an
// image. To give a command to the image's own entrypoint, use Jobs.Create and [Client.WaitForJob].
//
// The request is sent at most once, because Lightning would start a second job under another name. After
// [sdk.ErrOutcomeUnknown], look for the job with Jobs.Find. A job that was created is returned with any later error.
// It keeps running when ctx ends, unless [sdk.WithStopOnCancel] is given.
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

func (c *Client) createJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, until goal, opts []sdk.Option,
) (*lightningapi.Job, error) {
	if request == nil {
		return nil, transport.Invalid("the request is nil")
	}
	var err error
	body := *request
	if body.Spec, err = c.completeJobSpec(ctx, teamspaceID, body.Spec, "", opts); err != nil {
		return nil, err
	}
	creating, cancel := c.creationContext(ctx, opts)
	defer cancel()
	job, err := c.Jobs.Create(creating, teamspaceID, &body, opts...)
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
			return waiting.Status{State: stateWord(job.State), Message: cmp.Or(job.Message, job.ServerError)}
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
	}
	var err error
	spec.CloudAccountID, err = c.cloudAccountOr(ctx, teamspaceID, spec.CloudAccountID, opts)
	return &spec, err
}
