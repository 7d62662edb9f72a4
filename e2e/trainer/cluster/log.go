//go:build e2e

package cluster

import (
	"bytes"
	"fmt"
	"net/http"
	"sync"
	"time"
)

// logs holds the log of each run of a container.
type logs struct {
	mu   sync.Mutex
	runs []*log
}

func (l *logs) add() *log {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.runs = append(l.runs, &log{changed: make(chan struct{})})
	return l.runs[len(l.runs)-1]
}

// find returns the log of the latest run or of the one before it, or nil.
func (l *logs) find(previous bool) *log {
	l.mu.Lock()
	defer l.mu.Unlock()
	i := len(l.runs) - 1
	if previous {
		i--
	}
	if i < 0 {
		return nil
	}
	return l.runs[i]
}

// A log is the output of one run, in whole lines until the run ends.
type log struct {
	mu      sync.Mutex
	lines   []logLine
	partial []byte
	ended   bool
	changed chan struct{} // closed and replaced at each change
}

type logLine struct {
	time time.Time
	text []byte
}

func (l *log) Write(p []byte) (int, error) {
	l.change(func() {
		for piece := range bytes.Lines(p) {
			l.partial = append(l.partial, piece...)
			if bytes.HasSuffix(piece, []byte("\n")) {
				l.flush()
			}
		}
	})
	return len(p), nil
}

func (l *log) end() {
	l.change(func() {
		l.flush()
		l.ended = true
	})
}

func (l *log) flush() {
	if len(l.partial) > 0 {
		l.lines, l.partial = append(l.lines, logLine{time.Now().UTC(), l.partial}), nil
	}
}

func (l *log) change(apply func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	apply()
	close(l.changed)
	l.changed = make(chan struct{})
}

func (k *kubelet) serveLog(w http.ResponseWriter, r *http.Request) {
	k.mu.Lock()
	p, query := k.pods[r.PathValue("namespace")+"/"+r.PathValue("pod")], r.URL.Query()
	k.mu.Unlock()
	if p == nil {
		http.NotFound(w, r)
		return
	}
	l := p.logs.find(query.Get("previous") == "true")
	if l == nil {
		http.Error(w, "the container has no such run", http.StatusBadRequest)
		return
	}
	since, _ := time.Parse(time.RFC3339, query.Get("sinceTime"))
	for sent := 0; r.Context().Err() == nil; {
		l.mu.Lock()
		lines, ended, changed := l.lines[sent:], l.ended, l.changed
		l.mu.Unlock()
		sent += len(lines)
		for _, line := range lines {
			if line.time.Before(since) {
				continue
			}
			if query.Get("timestamps") == "true" {
				fmt.Fprint(w, line.time.Format(time.RFC3339Nano), " ")
			}
			fmt.Fprintf(w, "%s", line.text)
		}
		if ended || query.Get("follow") != "true" || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
		}
	}
}
