package lightningtest

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type logLine struct {
	lightningapi.LogEntry
	job *job
}

// follower is an open log socket. Like Lightning's, it sends what is written from now on and never closes by itself.
type follower struct {
	teamspaceID string
	query       url.Values
	sent        int
	wake        chan struct{}
	drop        context.CancelFunc
}

// DropLogSockets breaks every open log socket, as a network fault would, and returns how many there were.
func (s *Server) DropLogSockets() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := len(s.followers)
	for f := range s.followers {
		f.drop()
	}
	clear(s.followers)
	return count
}

func (s *Server) log(j *job, message string) {
	s.logs = append(s.logs, logLine{job: j, LogEntry: lightningapi.LogEntry{
		Message: message, Line: int64(j.logged), ResourceID: j.ID, Severity: "info", Timestamp: s.now(),
	}})
	for f := range s.followers {
		select {
		case f.wake <- struct{}{}:
		default:
		}
	}
}

func selects(teamspaceID string, query url.Values, j *job) bool {
	return j.TeamspaceID == teamspaceID && (slices.Contains(query["jobIds"], j.ID) ||
		slices.Contains(query["mmtId"], j.MultiMachineJobID) || slices.Contains(query["deploymentId"], j.DeploymentID))
}

func filterLogs(lines []logLine, teamspaceID string, query url.Values) []lightningapi.LogEntry {
	since, _ := time.Parse(time.RFC3339, query.Get("since"))
	until, _ := time.Parse(time.RFC3339, query.Get("until"))
	if severity := query.Get("severity"); severity == "warning" || severity == "error" {
		return nil // every line is info
	}
	terms := strings.Fields(query.Get("query"))
	var entries []lightningapi.LogEntry
	for _, line := range lines {
		lacks := func(term string) bool { return !strings.Contains(line.Message, term) }
		inPeriod := !line.Timestamp.Before(since) && (until.IsZero() || !line.Timestamp.After(until))
		if selects(teamspaceID, query, line.job) && inPeriod && !slices.ContainsFunc(terms, lacks) {
			entries = append(entries, line.LogEntry)
		}
	}
	return entries
}

func (s *Server) serveLogs() {
	applied := []string{
		"jobIds", "mmtId", "deploymentId", "since", "until", "query", "severity", "pageToken", "pageSize",
	}
	s.handle("Logs.List", s.listLogs, applied...)
	s.handle("GET /v1/projects/{teamspaceID}/follow-logs", func(r *sdktest.Request) sdktest.Reply {
		// Registered before the handshake, so that nothing written after it is missed.
		ctx, drop := context.WithCancel(r.Context())
		f := &follower{teamspaceOf(r), r.URL.Query(), len(s.logs), make(chan struct{}, 1), drop}
		s.followers[f] = true
		return sdktest.Raw(func(w http.ResponseWriter, r *http.Request) { s.follow(ctx, w, r, f) })
	}, applied...)
}

func (s *Server) listLogs(r *sdktest.Request) sdktest.Reply {
	teamspaceID, query := teamspaceOf(r), r.URL.Query()
	if !query.Has("jobIds") && !query.Has("mmtId") && !query.Has("deploymentId") {
		return invalid("a job, multi-machine job or deployment is required")
	}
	var found lightningapi.LogEntryPage
	found.Entries, found.NextPageToken = page(r, filterLogs(s.logs, teamspaceID, query), "pageToken", "pageSize")
	if slices.ContainsFunc(s.jobs, func(j *job) bool { return j.active() && selects(teamspaceID, query, j) }) {
		found.FollowURL = sdk.Secret("/v1/projects/" + teamspaceID + "/follow-logs?" + query.Encode())
	}
	return ok(found)
}

func (s *Server) follow(ctx context.Context, w http.ResponseWriter, r *http.Request, f *follower) {
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		f.drop()
		delete(s.followers, f)
	}()
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer conn.CloseNow() //nolint:errcheck // nobody is left to tell
	ctx = conn.CloseRead(ctx)
	for {
		select {
		case <-ctx.Done():
			return
		case <-f.wake:
		}
		if frame := s.nextFrame(f); frame != nil && conn.Write(ctx, websocket.MessageText, frame) != nil {
			return
		}
	}
}

// nextFrame spells entries as the socket does, which is not as the REST API does.
func (s *Server) nextFrame(f *follower) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	var entries []object
	for _, e := range filterLogs(s.logs[f.sent:], f.teamspaceID, f.query) {
		entries = append(entries, object{
			"message": e.Message, "line": e.Line, "resource_id": e.ResourceID, "severity": e.Severity,
			"timestamp": object{"seconds": e.Timestamp.Unix(), "nanos": e.Timestamp.Nanosecond()},
		})
	}
	f.sent = len(s.logs)
	if entries == nil {
		return nil
	}
	frame, _ := json.Marshal(entries)
	return frame
}
