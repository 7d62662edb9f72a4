package nomadtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// backlogSize is Nomad's default, in batches.
const backlogSize = 100

// An eventBatch holds one event, so that the events of one change share an index as Nomad's can.
type eventBatch struct {
	index                 uint64
	topic, namespace, key string
	line                  []byte
}

func (s *Server) handleEvents() {
	s.observers = append(s.observers, s.recordEvent)
	s.handle("Events.Stream", func(r *request) reply {
		return sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) { s.streamEvents(w, r) })
	})
}

func (s *Server) recordEvent(event nomadapi.Event) {
	line, err := json.Marshal(nomadapi.EventBatch{Index: event.Index, Events: []nomadapi.Event{event}})
	if err != nil {
		panic("nomadtest: " + err.Error())
	}
	s.live.batches = append(s.live.batches,
		eventBatch{event.Index, string(event.Topic), event.Namespace, event.Key, append(line, '\n')})
	if len(s.live.batches) > backlogSize {
		s.live.batches, s.live.dropped = s.live.batches[1:], s.live.dropped+1
	}
}

func (s *Server) streamEvents(w http.ResponseWriter, r *request) {
	from, _ := strconv.ParseUint(r.URL.Query().Get("index"), 10, 64)
	s.mu.Lock()
	start := slices.IndexFunc(s.live.batches, func(b eventBatch) bool { return b.index >= from })
	if start < 0 {
		start = max(len(s.live.batches)-1, 0) // past the end, Nomad sends the newest again
	}
	next := s.live.dropped + start
	s.mu.Unlock()

	for lines := []byte("{}\n"); send(w, lines) && r.Context().Err() == nil; {
		s.mu.Lock()
		s.await(r.Context(), func() bool { return next < s.live.dropped+len(s.live.batches) })
		if next < s.live.dropped {
			s.mu.Unlock()
			return // Nomad too drops a reader that falls behind
		}
		lines = nil
		for _, batch := range s.live.batches[next-s.live.dropped:] {
			next++
			if batch.matches(r) {
				lines = append(lines, batch.line...)
			}
		}
		s.mu.Unlock()
	}
}

func (b eventBatch) matches(r *request) bool {
	topics := r.URL.Query()["topic"]
	return listed(r, key{namespace: b.namespace}) &&
		(len(topics) == 0 || slices.ContainsFunc(topics, func(filter string) bool {
			topic, key, hasKey := strings.Cut(filter, ":")
			return (topic == "*" || topic == b.topic) && (!hasKey || key == "*" || key == b.key)
		}))
}

// send writes part of a stream, and reports whether the client is still there.
func send(w http.ResponseWriter, data []byte) bool {
	_, err := w.Write(data)
	return err == nil && http.NewResponseController(w).Flush() == nil
}
