package nomad

import (
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

// eventPosition is a place in the event stream. The index alone is none, since batches can share one.
type eventPosition struct {
	index uint64
	// seen holds the events that were yielded at index.
	seen []eventIdentity
	// complete is set once a heartbeat has followed them, so that no more will come at index.
	complete bool
}

type eventIdentity struct {
	topic                 nomadapi.Topic
	cause, namespace, key string
}

func identityOf(event *nomadapi.Event) eventIdentity {
	return eventIdentity{event.Topic, event.Type, event.Namespace, event.Key}
}

func (p *eventPosition) record(index uint64, event *nomadapi.Event) {
	if index != p.index {
		p.index, p.seen = index, p.seen[:0]
	}
	p.seen, p.complete = append(p.seen, identityOf(event)), false
}

// eventReplay is the start of a connection, in which the agent repeats what the last one brought.
// That it does so proves that its backlog reaches back far enough.
type eventReplay struct {
	index      uint64
	repeats    map[eventIdentity]int
	gaps       gapHandler
	heartbeats int
	// proven is set once no gap is left to find, and over once no repeat is.
	proven, over bool
}

func (p *eventPosition) replay(gaps gapHandler) *eventReplay {
	r := &eventReplay{index: p.index, repeats: map[eventIdentity]int{}, gaps: gaps, proven: len(p.seen) == 0}
	for _, identity := range p.seen {
		r.repeats[identity]++
	}
	return r
}

// unseen returns the events of a batch that are new.
func (r *eventReplay) unseen(batch nomadapi.EventBatch) ([]nomadapi.Event, error) {
	switch {
	case len(batch.Events) == 0:
		// The first heartbeat comes before the backlog, and the second long after it.
		r.heartbeats++
		if r.proven || r.heartbeats < 2 {
			return nil, nil
		}
	case batch.Index < r.index:
		return nil, nil // a server that lags behind, or has just started, sends the newest that it has
	case batch.Index == r.index:
		r.proven = true
		return slices.DeleteFunc(batch.Events, func(event nomadapi.Event) bool {
			identity := identityOf(&event)
			r.repeats[identity]--
			return r.repeats[identity] >= 0
		}), nil
	}
	missed := !r.proven
	r.proven, r.over = true, true
	if !missed {
		return batch.Events, nil
	}
	return batch.Events, r.gaps.report(
		"the server's backlog no longer reaches back to index %d, so events after it may be missing", r.index)
}
