package nomad

import (
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
)

// A queue times how long a job has waited for a node.
//
// When the job's own allocations make room, its evaluation still reads "blocked" until the scheduler has
// tried again, and nothing changes if that fails. So only time tells a job that is stuck from one that is next.
type queue struct {
	timeout, grace time.Duration

	since time.Time
	// freed is the index at which an allocation last ended. leaving is set while one is about to.
	freed   uint64
	leaving bool
}

// schedulerGrace is in retry delays, which a fake shortens. By default it is 30 seconds.
const schedulerGrace = 120

func newQueue(settings *option.Settings) queue {
	timeout, _ := option.Lookup[placementTimeout](settings)
	return queue{timeout: time.Duration(timeout), grace: schedulerGrace * settings.RetryDelay}
}

// observe takes the allocations of all the job's versions, and the index of the version that waits.
func (q *queue) observe(allocations []nomadapi.AllocationStub, jobModifyIndex uint64) {
	q.leaving = false
	for i := range allocations {
		switch a := &allocations[i]; {
		case hasEnded(a.ClientStatus) && a.ModifyIndex > max(q.freed, jobModifyIndex):
			q.freed, q.since = a.ModifyIndex, time.Time{}
		case a.ClientStatus == nomadapi.AllocationClientStatusRunning &&
			a.DesiredStatus != nomadapi.AllocationDesiredStatusRun:
			q.leaving = true
		}
	}
}

// remaining returns how long the job may still wait for a node.
func (q *queue) remaining() time.Duration {
	if q.since.IsZero() {
		return schedulingWait
	}
	allowed := q.timeout
	if q.freed > 0 {
		allowed = max(allowed, q.grace)
	}
	return min(allowed-time.Since(q.since), sharedWait)
}

// timedOut must be told at each poll whether the job is waiting for a node, with nothing else to do.
func (q *queue) timedOut(waiting bool) bool {
	if !waiting || q.leaving {
		q.since = time.Time{}
		return false
	}
	if q.since.IsZero() {
		q.since = time.Now()
	}
	waited := time.Since(q.since)
	return waited >= q.timeout && (q.freed == 0 || waited >= q.grace)
}
