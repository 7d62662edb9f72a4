package lightningjobs

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// members returns the jobs that make up a run.
func (d *driver) members(ctx context.Context, run *jobs.Status, opts []sdk.Option) ([]*lightningapi.Job, error) {
	if job, ok := run.Native.(*lightningapi.Job); ok {
		return []*lightningapi.Job{job}, nil
	}
	var members []*lightningapi.Job
	params := &lightningapi.JobsListParams{MultiMachineJobID: run.ID}
	for job, err := range d.client.Jobs.All(ctx, d.teamspaceID, params, opts...) {
		if err != nil {
			return nil, err
		}
		if job.MultiMachineJobID == run.ID {
			members = append(members, &job)
		}
	}
	return members, nil
}

// byRank returns the newest member of each rank, or nil where there is none yet.
func byRank(members []*lightningapi.Job, nodes int) []*lightningapi.Job {
	ranked := make([]*lightningapi.Job, nodes)
	for _, job := range members {
		rank := job.GetSpec().Rank
		if rank >= 0 && rank < int64(nodes) && (ranked[rank] == nil || job.CreatedAt.After(ranked[rank].CreatedAt)) {
			ranked[rank] = job
		}
	}
	return ranked
}

// addNodes completes a status from its members.
func (d *driver) addNodes(ctx context.Context, run *jobs.Status, opts []sdk.Option) error {
	members, err := d.members(ctx, run, opts)
	if err != nil {
		return err
	}
	nodes := 1
	if group, ok := run.Native.(*lightningapi.MultiMachineJob); ok {
		nodes = max(int(group.Machines), 1)
		applyMembers(run, members)
	}
	run.Nodes = make([]jobs.NodeStatus, nodes)
	awaited := false
	for rank, job := range byRank(members, nodes) {
		node := &run.Nodes[rank]
		switch {
		case job != nil:
			node.State = stateOf(job)
		case run.State == jobs.Succeeded:
			node.State = jobs.Succeeded
		case run.State.Ended():
			node.State = jobs.Cancelled
		default:
			node.State = jobs.Queued
		}
		// Logs are read only at the end, so that an outage of theirs cannot hold up a cancellation.
		if node.State != jobs.Failed || !run.State.Ended() || startOf(job).IsZero() {
			continue
		}
		outcome, pending, err := d.outcome(ctx, job, run.Fingerprint, opts)
		switch {
		case err != nil:
			return fmt.Errorf("reading the exit code of node %d from its log: %w", rank, err)
		case pending:
			node.State, awaited = jobs.Running, true
		case outcome == nil:
		case outcome.TimedOut:
			node.State = jobs.TimedOut
		case !outcome.Stopped:
			node.ExitCode = outcome.ExitCode
		case nodes > 1: // Lightning ended it, and the whole job's state says why
			node.State = jobs.Cancelled
		}
	}
	if awaited {
		run.State, run.Reason, run.Ended = jobs.Running, "it is ending, and its exit code is not in its log yet", time.Time{}
	}
	return nil
}

// applyMembers corrects a multi-machine job's state, which may be ahead of its members' or behind.
func applyMembers(run *jobs.Status, members []*lightningapi.Job) {
	for _, job := range members {
		run.Started = drivers.Earlier(run.Started, startOf(job))
	}
	live := slices.ContainsFunc(members, func(job *lightningapi.Job) bool { return !stateOf(job).Ended() })
	running := slices.ContainsFunc(members, func(job *lightningapi.Job) bool { return stateOf(job) == jobs.Running })
	switch {
	case run.State.Ended() && live:
		run.State, run.Ended = jobs.Running, time.Time{}
	case run.State == jobs.Queued && running:
		run.State, run.Reason = jobs.Running, ""
	}
}
