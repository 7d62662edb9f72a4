package lightning

import (
	"cmp"
	"context"
	"errors"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// StartJob creates a job and waits until it is running, or has already completed. It fills in what the spec leaves
// out: the cloud account, which is the Studio's or else the default, and the entrypoint "sh -c" for a command in an image.
//
// The request is sent at most once, because Lightning would start a second job under another name. After
// [sdk.ErrOutcomeUnknown], look for the job with Jobs.Find. A job that was created is returned with any later error,
// and keeps running when ctx ends.
func (c *Client) StartJob(ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, opts ...sdk.Option) (*lightningapi.Job, error) {
	return c.createJob(ctx, teamspaceID, request, untilRunning, opts)
}

// RunJob is [Client.StartJob], but waits for the job's end as [Client.WaitForJob] does.
func (c *Client) RunJob(ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, opts ...sdk.Option) (*lightningapi.Job, error) {
	return c.createJob(ctx, teamspaceID, request, untilCompleted, opts)
}

// WaitForJob waits until a job has completed. One that fails, or is stopped or deleted, gives [sdk.ErrFailed].
func (c *Client) WaitForJob(ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option) (*lightningapi.Job, error) {
	return c.awaitJob(ctx, teamspaceID, jobID, jobID, untilCompleted, opts)
}

// StopJob stops a job and waits until it has ended. A job that has ended already, however it did, is no error.
func (c *Client) StopJob(ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option) (*lightningapi.Job, error) {
	job, err := c.Jobs.Get(ctx, teamspaceID, jobID, nil, opts...)
	if err != nil || hasEnded(stateWord(job.State)) {
		return job, err
	}
	_, err = c.Jobs.Update(ctx, teamspaceID, jobID, &lightningapi.UpdateJobRequest{State: lightningapi.JobStateStop}, opts...)
	if mayHaveEnded(err) {
		if now, _ := c.Jobs.Get(ctx, teamspaceID, jobID, nil, opts...); now != nil && hasEnded(stateWord(now.State)) {
			return now, nil
		}
	}
	if err != nil {
		return job, err
	}
	last, err := c.awaitJob(ctx, teamspaceID, jobID, job.Name, untilEnded, opts)
	return cmp.Or(last, job), err
}

func (c *Client) createJob(ctx context.Context, teamspaceID string, request *lightningapi.CreateJobRequest, until goal, opts []sdk.Option) (*lightningapi.Job, error) {
	if request == nil {
		return nil, invalid("the request is nil")
	}
	var err error
	body := *request
	if body.Spec, err = c.completeSpec(ctx, teamspaceID, body.Spec, "", opts); err != nil {
		return nil, err
	}
	job, err := c.Jobs.Create(ctx, teamspaceID, &body, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.awaitJob(ctx, teamspaceID, job.ID, job.Name, until, opts)
	return cmp.Or(last, job), err
}

func (c *Client) awaitJob(ctx context.Context, teamspaceID, jobID, name string, until goal, opts []sdk.Option) (*lightningapi.Job, error) {
	judge := func(job *lightningapi.Job) (waiting.Status, error) {
		return until.judge(waiting.Status{State: stateWord(job.State), Message: cmp.Or(job.Message, job.ServerError)})
	}
	return poll(ctx, c.waiter("job", cmp.Or(name, jobID), opts), judge, func(ctx context.Context) (*lightningapi.Job, error) {
		return c.Jobs.Get(ctx, teamspaceID, jobID, nil, opts...)
	})
}

// completeSpec checks a spec and returns a copy with its defaults. cloudAccountID is what the request says beside it.
func (c *Client) completeSpec(ctx context.Context, teamspaceID string, given *lightningapi.JobSpec, cloudAccountID string, opts []sdk.Option) (*lightningapi.JobSpec, error) {
	switch {
	case given == nil || (given.Image == "") == (given.StudioID == ""):
		return nil, invalid("the spec needs either an Image or a StudioID")
	case given.InstanceName == "":
		return nil, invalid("the spec needs a machine type in InstanceName, such as cpu-4")
	case cloudAccountID != "" && given.CloudAccountID != "" && cloudAccountID != given.CloudAccountID:
		return nil, invalid("the request names cloud account %q, and its spec %q", cloudAccountID, given.CloudAccountID)
	}
	spec := *given
	if spec.Image != "" && spec.Command != "" {
		spec.Entrypoint = cmp.Or(spec.Entrypoint, "sh -c")
	}
	if spec.CloudAccountID = cmp.Or(spec.CloudAccountID, cloudAccountID); spec.CloudAccountID == "" && spec.StudioID != "" {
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

// goal is how far to wait for a job or a multi-machine job, whose states have the same words.
type goal int

const (
	untilRunning goal = iota
	untilCompleted
	untilEnded
)

func (g goal) judge(status waiting.Status) (waiting.Status, error) {
	ended := hasEnded(status.State)
	if ended && status.State != "completed" && g != untilEnded {
		return status, failed(status.State, status.Message)
	}
	status.Ready = ended || g == untilRunning && status.State == "running"
	return status, nil
}

func hasEnded(state string) bool {
	return state == "completed" || state == "failed" || state == "stopped" || state == "deleted"
}

// mayHaveEnded reports whether a stop may have been refused because the job ended first.
func mayHaveEnded(err error) bool {
	return errors.Is(err, sdk.ErrConflict) || errors.Is(err, sdk.ErrInvalid)
}
