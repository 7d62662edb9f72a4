package trainertest

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// clockInterval is how often a quiet stream checks for a deadline or the end of a crash loop.
const clockInterval = 20 * time.Millisecond

func (s *Server) watch(r *sdktest.Request, collection key) sdktest.Reply {
	want, err := selectionOf(r, collection)
	if err != nil {
		return badRequest(err)
	}
	if r.URL.Query().Has("sendInitialEvents") || r.URL.Query().Has("resourceVersionMatch") {
		fake.Unsupported(r, "sendInitialEvents and resourceVersionMatch in a watch")
	}
	var pending []byte
	send := func(change string, subject any) {
		line, _ := json.Marshal(struct { // in the real server's order
			Type   string `json:"type"`
			Object any    `json:"object"`
		}{change, subject})
		pending = append(append(pending, line...), '\n')
	}
	seen, _ := strconv.Atoi(r.URL.Query().Get("resourceVersion"))
	if seen == 0 {
		seen = s.store.version()
		for _, existing := range s.store.snapshot(want).objects {
			send("ADDED", existing)
		}
	}
	seconds, _ := strconv.Atoi(r.URL.Query().Get("timeoutSeconds"))
	return s.stream("application/json", time.Duration(seconds)*time.Second, func() (data []byte, done bool) {
		if seen >= s.store.version() && len(pending) == 0 {
			s.advanceAll(want)
			s.collect()
		}
		done = seen < s.store.compacted
		if done {
			send("ERROR", failure(http.StatusGone, "Expired", "too old resource version: %d (%d)", seen, s.store.compacted))
		}
		for ; !done && seen < s.store.version(); seen++ {
			if change, subject := s.store.revisions[seen-s.store.compacted].event(want, seen+1); subject != nil {
				send(change, subject)
			}
		}
		data, pending = pending, nil
		return data, done
	})
}

// event returns the watch event for a revision: an object that leaves the selection is deleted from it.
func (r revision) event(want selection, version int) (change string, subject object) {
	was, is := want.matches(r.key, r.before), want.matches(r.key, r.after)
	switch {
	case was && is:
		return "MODIFIED", r.after
	case is:
		return "ADDED", r.after
	case was:
		last := convert[object](r.before)
		last.child("metadata")["resourceVersion"] = strconv.Itoa(version)
		return "DELETED", last
	default:
		return "", nil
	}
}

// stream sends what next returns, until it is done or a limit above zero has passed. It calls next
// under the lock, and again after each change.
func (s *Server) stream(contentType string, limit time.Duration, next func() (data []byte, done bool)) sdktest.Reply {
	return sdktest.Raw(func(w http.ResponseWriter, r *http.Request) {
		ctx := r.Context()
		if limit > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, limit)
			defer cancel()
		}
		w.Header().Set("Content-Type", contentType)
		for ctx.Err() == nil {
			s.mu.Lock()
			changed := s.store.changed
			data, done := next()
			var tick <-chan time.Time
			if s.timed {
				tick = time.After(clockInterval)
			}
			s.mu.Unlock()
			if _, err := w.Write(data); err != nil || done || http.NewResponseController(w).Flush() != nil {
				return
			}
			if len(data) == 0 {
				select {
				case <-changed:
				case <-tick:
				case <-ctx.Done():
				}
			}
		}
	})
}
