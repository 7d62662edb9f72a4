package nomadjobs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/nomad"
)

// run is what Nomad holds of one run. A listing has no evaluations.
type run struct {
	job         *nomadapi.JobStub
	evaluations []nomadapi.Evaluation
	allocations []nomadapi.AllocationStub
	// idle is set if Nomad had no more to place when the allocations were read.
	idle bool
}

func stubOf(job *nomadapi.Job) *nomadapi.JobStub {
	return &nomadapi.JobStub{
		ID: job.ID, Meta: job.Meta, Stop: job.Stop, CreateIndex: job.CreateIndex, SubmitTime: job.SubmitTime,
	}
}

// identify returns the part of a status that names the run. The index tells runs of one name apart, and the
// fingerprint tells a run from another spec's in its place, or at that index in another cluster.
func identify(job *nomadapi.JobStub) *jobs.Status {
	fingerprint := job.Meta[metaFingerprint]
	return &jobs.Status{Name: job.ID, ID: fmt.Sprintf("%d-%.8s", job.CreateIndex, fingerprint), Fingerprint: fingerprint}
}

func (r *run) nodes() int {
	count, _ := strconv.Atoi(r.job.Meta[metaNodes])
	return min(max(count, 1), drivers.MaxNodes)
}

// live reports whether any allocation may be running.
func (r *run) live() bool {
	return slices.ContainsFunc(r.allocations, func(a nomadapi.AllocationStub) bool { return !hasEnded(&a) })
}

// scheduling reports whether an evaluation may yet place something.
func (r *run) scheduling() bool {
	return slices.ContainsFunc(r.evaluations, func(e nomadapi.Evaluation) bool {
		return e.Status == nomadapi.EvaluationStatusPending && e.WaitUntil.IsZero() ||
			e.Status == nomadapi.EvaluationStatusBlocked && !r.job.Stop
	})
}

func (r *run) status() *jobs.Status {
	status := identify(r.job)
	status.Labels = maps.Clone(r.job.Meta)
	maps.DeleteFunc(status.Labels, func(key, _ string) bool { return strings.HasPrefix(key, metaPrefix) })
	r.setTimes(status)

	limit, _ := time.ParseDuration(r.job.Meta[metaTimeLimit]) // there may be none
	finished := r.idle && !r.live()
	counts, reasons := map[jobs.State]int{}, map[jobs.State]string{}
	for _, allocation := range firstAttempts(r.allocations, r.nodes()) {
		var n node
		switch {
		case allocation != nil:
			n = nodeOf(allocation, limit)
		case !finished:
			n = node{state: jobs.Queued, reason: r.queueReason()}
		case r.job.Stop:
			n = node{state: jobs.Cancelled}
		default:
			n = node{state: jobs.Failed, reason: "its allocation is missing, and may have been garbage collected"}
		}
		status.Nodes = append(status.Nodes, jobs.NodeStatus{State: n.state, ExitCode: n.exitCode})
		counts[n.state]++
		reasons[n.state] = cmp.Or(reasons[n.state], n.reason)
	}
	switch {
	case counts[jobs.Succeeded] == len(status.Nodes) && !r.live():
		status.State = jobs.Succeeded
	case finished:
		status.State = jobs.Cancelled // or a failed node's, which package jobs sees to
	case status.Started.IsZero():
		status.State = jobs.Queued
	default:
		status.State = jobs.Running
	}
	status.Reason = cmp.Or(reasons[jobs.Failed], reasons[jobs.Queued], reasons[jobs.Running])
	if !status.State.Ended() {
		status.Ended = time.Time{}
	}
	return status
}

// setTimes takes the creation from the oldest record, since a stop moves the job's SubmitTime.
func (r *run) setTimes(status *jobs.Status) {
	status.Created = r.job.SubmitTime
	for i := range r.evaluations {
		status.Created = drivers.Earlier(status.Created, r.evaluations[i].CreateTime)
	}
	for i := range r.allocations {
		task := r.allocations[i].TaskStates[taskName]
		status.Created = drivers.Earlier(status.Created, r.allocations[i].CreateTime)
		status.Started = drivers.Earlier(status.Started, task.StartedAt)
		if task.FinishedAt.After(status.Ended) {
			status.Ended = task.FinishedAt
		}
	}
}

// queueReason gives the scheduler's latest findings.
func (r *run) queueReason() string {
	var latest nomadapi.Evaluation
	for _, e := range r.evaluations {
		if len(e.FailedTGAllocs) > 0 && e.ModifyIndex >= latest.ModifyIndex {
			latest = e
		}
	}
	return (&nomad.PlacementError{Groups: latest.FailedTGAllocs}).Error()
}
