package lightningjobs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// record is what a job and a multi-machine job have in common.
type record struct {
	// name is Lightning's, which for a copy is not the one in meta.
	id, name                string
	meta                    metadata
	state                   jobs.State
	reason                  string
	created, started, ended time.Time
	native                  any
}

var errDeleted = fmt.Errorf("%w: the job was deleted", sdk.ErrNotFound)

// fromJob converts a call's results. Lightning may show a deleted job for a while, which counts as not found.
func fromJob(job *lightningapi.Job, err error) (record, error) {
	if err != nil {
		return record{}, err
	}
	if stateWord(job.State) == "deleted" {
		return record{}, errDeleted
	}
	r := record{
		id: job.ID, name: job.Name, state: stateOf(job), reason: cmp.Or(job.Message, job.ServerError),
		created: job.CreatedAt, started: startOf(job), ended: job.StoppedAt, native: job,
	}
	// A member has its parent's variables.
	if job.MultiMachineJobID == "" {
		r.meta = metadataOf(job.GetSpec())
	}
	return r, nil
}

// fromGroup is fromJob for a multi-machine job.
func fromGroup(group *lightningapi.MultiMachineJob, err error) (record, error) {
	if err != nil {
		return record{}, err
	}
	word, status := stateWord(group.State), group.GetStatus()
	if word == "deleted" {
		return record{}, errDeleted
	}
	return record{
		id: group.ID, name: group.Name, meta: metadataOf(group.GetSpec()),
		state: portable(word, !status.StartedAt.IsZero() && word != "pending"), reason: cmp.Or(group.Message, status.Message),
		created: group.CreatedAt, started: status.StartedAt, ended: status.StoppedAt, native: group,
	}, nil
}

func (r record) status() *jobs.Status {
	status := &jobs.Status{
		Name: cmp.Or(r.meta.name, r.name), ID: r.id, Fingerprint: r.meta.fingerprint, Labels: r.meta.labels,
		State: r.state, Reason: r.reason, Created: r.created, Started: r.started, Native: r.native,
	}
	if r.state.Ended() {
		status.Ended = r.ended
	}
	if r.state == jobs.Queued && r.reason == "" {
		status.Reason = "waiting for a machine and the image"
	}
	return status
}

// stateWord gives "running" for MultiMachineJob_STATE_RUNNING and the bare word alike.
func stateWord[S ~string](state S) string {
	return strings.TrimPrefix(strings.ToLower(string(state)), "multimachinejob_state_")
}

// portable maps a state. One that is not known to be final is live, and started says whether it is past the queue.
func portable(word string, started bool) jobs.State {
	switch {
	case word == "completed":
		return jobs.Succeeded
	case word == "failed":
		return jobs.Failed
	case word == "stopped", word == "deleted":
		return jobs.Cancelled
	case word == "running", started:
		return jobs.Running
	}
	return jobs.Queued
}

// stateOf allows for a job being pending twice after StartedAt: during the image's pull, and while outputs are saved.
func stateOf(job *lightningapi.Job) jobs.State {
	word := stateWord(job.State)
	pulling := (word == "pending" || word == "creating") && job.UserLogsStartedAt.IsZero() && job.ReadyAt.IsZero()
	return portable(word, !pulling && !startOf(job).IsZero())
}

// startOf is zero only if nothing suggests that the command may have started.
func startOf(job *lightningapi.Job) time.Time {
	started := cmp.Or(job.StartedAt, job.ReadyAt, job.UserLogsStartedAt)
	if word := stateWord(job.State); word == "running" || word == "completed" {
		return cmp.Or(started, job.CreatedAt)
	}
	return started
}

// isEnding reports whether a stop would add nothing, and could replace the job's result.
func isEnding(job *lightningapi.Job) bool {
	return stateOf(job).Ended() ||
		slices.Contains([]string{"stopping", "stop", "delete", "complete", "fail"}, stateWord(job.State))
}
