package lightning

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// SubmitMultiMachineJob is [Client.SubmitJob] for a job on several machines.
func (c *Client) SubmitMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	if request == nil || request.Machines < 1 {
		return nil, transport.Invalid("a multi-machine job needs a number of Machines")
	}
	var err error
	body := *request
	if body.Spec, err = c.completeJobSpec(ctx, teamspaceID, body.Spec, body.CloudAccountID, opts); err != nil {
		return nil, err
	}
	body.CloudAccountID = body.Spec.CloudAccountID
	isMarked := mark(body.Spec)
	w := c.waiter("multi-machine job", body.Name, opts)
	return waiting.Create(ctx, w, waiting.Creation[*lightningapi.MultiMachineJob]{
		Send: func(ctx context.Context) (*lightningapi.MultiMachineJob, error) {
			job, err := c.MultiMachineJobs.Create(ctx, teamspaceID, &body, opts...)
			if err == nil && job.ID == "" {
				return nil, errNoID
			}
			return job, err
		},
		Find: func(ctx context.Context) (*lightningapi.MultiMachineJob, bool, error) {
			return c.searchMultiMachineJobs(ctx, teamspaceID, opts, func(job lightningapi.MultiMachineJob) bool {
				return isMarked(job.Spec)
			})
		},
		LookFor: fmt.Sprintf("a new multi-machine job called %q, or renamed from that, with MultiMachineJobs.List",
			body.Name),
	})
}

// StartMultiMachineJob is [Client.StartJob] for a job on several machines.
func (c *Client) StartMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.createMultiMachineJob(ctx, teamspaceID, request, untilRunning, opts)
}

// RunMultiMachineJob is [Client.RunJob] for a job on several machines.
func (c *Client) RunMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.createMultiMachineJob(ctx, teamspaceID, request, untilCompleted, opts)
}

// WaitForMultiMachineJob waits until a multi-machine job has completed. One that fails, or is stopped or deleted,
// gives [sdk.ErrFailed]. Its progress counts the machines that are ready. It honours [sdk.WithStopOnCancel].
func (c *Client) WaitForMultiMachineJob(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.multiMachineJob(teamspaceID, jobID, "", opts).await(ctx, untilCompleted)
}

// StopMultiMachineJob stops a multi-machine job and waits until it has ended. One that has ended already is no error.
func (c *Client) StopMultiMachineJob(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	return c.multiMachineJob(teamspaceID, jobID, "", opts).stop(ctx)
}

// FindMultiMachineJob returns the multi-machine job with a given name, or an error that matches [sdk.ErrNotFound].
func (c *Client) FindMultiMachineJob(
	ctx context.Context, teamspaceID, name string, opts ...sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	job, err := c.MultiMachineJobs.GetByName(ctx, teamspaceID, name, opts...)
	if err == nil && job.Name == name || err != nil && !lacksRoute(err) {
		return job, err
	}
	job, found, err := c.searchMultiMachineJobs(ctx, teamspaceID, opts, func(job lightningapi.MultiMachineJob) bool {
		return job.Name == name
	})
	if err == nil && !found {
		err = fmt.Errorf("finding multi-machine job %q: %w", name, sdk.ErrNotFound)
	}
	return job, waiting.HideForeign(err)
}

func (c *Client) searchMultiMachineJobs(
	ctx context.Context, teamspaceID string, opts []sdk.Option, matches func(lightningapi.MultiMachineJob) bool,
) (_ *lightningapi.MultiMachineJob, found bool, _ error) {
	jobs, err := c.MultiMachineJobs.List(ctx, teamspaceID, nil, opts...)
	if i := slices.IndexFunc(jobs, matches); i >= 0 {
		return &jobs[i], true, nil
	}
	return nil, false, err
}

func (c *Client) createMultiMachineJob(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateMultiMachineJobRequest,
	until goal, opts []sdk.Option,
) (*lightningapi.MultiMachineJob, error) {
	job, err := c.SubmitMultiMachineJob(ctx, teamspaceID, request, opts...)
	if err != nil {
		return nil, err
	}
	last, err := c.multiMachineJob(teamspaceID, job.ID, job.Name, opts).await(ctx, until)
	return cmp.Or(last, job), err
}

func (c *Client) multiMachineJob(
	teamspaceID, jobID, name string, opts []sdk.Option,
) workload[lightningapi.MultiMachineJob] {
	return workload[lightningapi.MultiMachineJob]{
		waiter: c.waiter("multi-machine job", cmp.Or(name, jobID), opts),
		read: func(ctx context.Context) (*lightningapi.MultiMachineJob, error) {
			return c.MultiMachineJobs.Get(ctx, teamspaceID, jobID, opts...)
		},
		requestStop: func(ctx context.Context) error {
			stop := &lightningapi.UpdateMultiMachineJobRequest{DesiredState: lightningapi.MultiMachineJobStateStop}
			_, err := c.MultiMachineJobs.Update(ctx, teamspaceID, jobID, stop, opts...)
			return err
		},
		status: func(job *lightningapi.MultiMachineJob) waiting.Status {
			status := waiting.Status{State: stateWord(job.State), Message: cmp.Or(job.Message, job.GetStatus().Message)}
			status.Underway = isEnding(status.State) || job.DesiredState == lightningapi.MultiMachineJobStateStop
			if !hasEnded(status.State) {
				status.Done, _ = strconv.ParseInt(job.GetStatus().ReadyMachines, 10, 64) // absent is none
				status.Total = job.Machines
			}
			return status
		},
	}
}
