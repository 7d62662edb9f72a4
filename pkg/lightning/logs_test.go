package lightning_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const socketRoute = "GET /v1/projects/{teamspaceID}/follow-logs"

func numbered(count int) []string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprint("line ", i)
	}
	return lines
}

func messages(entries []lightningapi.LogEntry) []string {
	var all []string
	for _, entry := range entries {
		all = append(all, entry.Message)
	}
	return all
}

// sendFrames is a log socket that sends frames, and stays open if hold is set.
func sendFrames(hold bool, frames ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		for _, frame := range frames {
			_ = conn.Write(r.Context(), websocket.MessageText, []byte(frame))
		}
		if hold {
			<-conn.CloseRead(r.Context()).Done()
		}
		_ = conn.Close(websocket.StatusNormalClosure, "")
	}
}

// watchFrames returns the first entries that a socket's frames give.
func watchFrames(t *testing.T, count int, frames ...string) []lightningapi.LogEntry {
	t.Helper()
	ctx, srv, c := start(t)
	srv.HoldJob("train")
	id := startJob(t, c)
	srv.Script(socketRoute, sdktest.Raw(sendFrames(false, frames[0])), sdktest.Raw(sendFrames(true, frames...)))
	var entries []lightningapi.LogEntry
	for entry, err := range c.WatchLogs(ctx, teamspace, lightning.LogQuery{JobID: id}) {
		require.NoError(t, err)
		entries = append(entries, entry)
		if len(entries) == count {
			break
		}
	}
	return entries
}

func TestEveryShapeOfFrame(t *testing.T) {
	entries := watchFrames(t, 9,
		`[{"message": "replayed on the next socket", "line": 1, "timestamp": {"seconds": 1800000000, "nanos": 5}}]`,
		`{"Message": "alone", "line": "2", "resourceId": "job-9", "timestamp": "2027-01-15T08:00:01Z"}`,
		`[]`, ``, `{}`,
		`[{"line": 3, "timestamp": {"seconds": "1800000002"}}, "in an array"]`,
		"same\r\nsame\n", `{"loss": 0.1}`, `[1/3] loading`, `42`)
	assert.Equal(t, []string{
		"replayed on the next socket", "alone", "", "in an array", "same", "same", `{"loss": 0.1}`, "[1/3] loading", "42",
	}, messages(entries))
	assert.Equal(t, time.Unix(1800000000, 5).UTC(), entries[0].Timestamp)
	assert.Equal(t, []any{int64(2), "job-9", int64(1800000001)},
		[]any{entries[1].Line, entries[1].ResourceID, entries[1].Timestamp.Unix()})
}

func TestSavedLogs(t *testing.T) {
	ctx, srv, c := start(t, sdk.WithPollInterval(time.Microsecond))
	lines := numbered(120)
	srv.SetLogs("train", lines...)
	job, err := c.RunJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	want := strings.Join(lines, "\n") + "\n"

	saved, err := c.ReadJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, want, readAll(t, saved, err))
	assert.Equal(t, []string{"line 119"},
		messages(collect(t, c.WatchLogs(ctx, teamspace, lightning.LogQuery{JobID: job.ID, Search: "119"}))))
	saved, err = c.FollowJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, want, readAll(t, saved, err))
	assert.Empty(t, srv.Calls(socketRoute), "a job that has ended needs no socket")

	// Some jobs have only a file. The fake's storage refuses a request for it that carries credentials.
	srv.Handle("Logs.List", always(reply(`{}`)))
	srv.Script("Logs.GetJobDownloadURL", reply(`{}`), wrongState)
	saved, err = c.ReadJobLogs(ctx, teamspace, job.ID, sdk.WithHeader("Authorization", "Bearer "+sdktest.Token))
	assert.Equal(t, want, readAll(t, saved, err))
	saved, err = c.FollowJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, want, readAll(t, saved, err))
}

func TestALogThatNeverAppearsEndsTheWait(t *testing.T) {
	ctx, srv, c := start(t)
	job, err := c.RunJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	srv.Handle("Logs.GetJobDownloadURL", always(reply(`{}`)))
	saved, err := c.ReadJobLogs(ctx, teamspace, job.ID)
	assert.Empty(t, readAll(t, saved, err))

	srv.Handle("Logs.GetJobDownloadURL", always(refusal(http.StatusInternalServerError, 13, "no such object")))
	saved, err = c.ReadJobLogs(ctx, teamspace, job.ID, sdk.WithAttempts(1))
	require.NoError(t, err)
	defer saved.Close()
	_, err = io.ReadAll(saved)
	assert.ErrorContains(t, err, "no such object")
	assert.NoError(t, ctx.Err())
}

func TestLinesThatAreSavedAfterTheEnd(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetLogs("train", "one", "two")
	job, err := c.RunJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	first := collect(t, c.Logs.All(ctx, teamspace, &lightningapi.LogsListParams{JobIDs: []string{job.ID}}))[:1]
	srv.Script("Logs.List", replyWith(lightningapi.LogEntryPage{Entries: first}))
	logs, err := c.FollowJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, "one\ntwo\n", readAll(t, logs, err))
}

func TestNoSocketHoldsTheLogUp(t *testing.T) {
	for name, behave := range map[string]func(context.Context, *websocket.Conn){
		"endless heartbeats": func(ctx context.Context, conn *websocket.Conn) {
			for conn.Write(ctx, websocket.MessageText, []byte("[]")) == nil {
				runtime.Gosched()
			}
		},
		"closed with an error": func(_ context.Context, conn *websocket.Conn) {
			_ = conn.Close(websocket.StatusPolicyViolation, "no")
		},
	} {
		ctx, srv, c := start(t)
		srv.SetLogs("train", numbered(3)...)
		id := startJob(t, c)
		srv.Handle(socketRoute, always(sdktest.Raw(func(w http.ResponseWriter, r *http.Request) {
			if conn, err := websocket.Accept(w, r, nil); err == nil {
				behave(r.Context(), conn)
				_ = conn.CloseNow()
			}
		})))
		logs := c.WatchLogs(ctx, teamspace, lightning.LogQuery{JobID: id}, sdk.WithPollInterval(20*time.Millisecond))
		assert.Equal(t, numbered(3), messages(collect(t, logs)), name)
	}
}

func TestBadLogQueriesFailAtOnce(t *testing.T) {
	ctx, _, c := start(t)
	_, err := c.FollowJobLogs(ctx, teamspace, "no-such-job")
	require.ErrorIs(t, err, sdk.ErrNotFound)
	for _, query := range []lightning.LogQuery{{}, {JobID: "a", DeploymentID: "b"}} {
		for _, err = range c.WatchLogs(ctx, teamspace, query) {
			break
		}
		require.ErrorIs(t, err, sdk.ErrInvalid)
	}
}

func TestLiveLogsSurviveBrokenSockets(t *testing.T) {
	ctx, srv, c := start(t)
	lines := numbered(40)
	srv.SetLogs("train", lines...)
	id := startJob(t, c)
	srv.Script(socketRoute, sdktest.Disconnect(), refusal(http.StatusBadGateway, 14, "later"))

	var got []string
	dropped := 0
	for entry, err := range c.WatchLogs(ctx, teamspace, lightning.LogQuery{JobID: id}, sdk.WithAttempts(1)) {
		require.NoError(t, err)
		got = append(got, entry.Message)
		if len(got)%7 == 0 {
			dropped += srv.DropLogSockets()
			// This makes the job write a line while no socket is open.
			_, err = c.Jobs.Get(ctx, teamspace, id, nil)
			require.NoError(t, err)
		}
	}
	assert.Equal(t, lines, got)
	assert.Positive(t, dropped)
	assert.Equal(t, "Bearer "+sdktest.Token, srv.Calls(socketRoute)[0].Header.Get("Authorization"))
}

func TestLogsOfSeveralMachines(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetLogs("train", "start", "end")
	job, err := c.StartMultiMachineJob(ctx, teamspace, groupRequest())
	require.NoError(t, err)
	logs, err := c.FollowMultiMachineJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, "[job-1] start\n[job-2] start\n[job-1] end\n[job-2] end\n", readAll(t, logs, err))
	logs, err = c.ReadMultiMachineJobLogs(ctx, teamspace, job.ID)
	assert.Equal(t, 4, strings.Count(readAll(t, logs, err), "\n"))

	srv.SetLogs("api", "listening")
	d, err := c.CreateDeployment(ctx, teamspace, deploymentRequest())
	require.NoError(t, err)
	logs, err = c.FollowDeploymentLogs(ctx, teamspace, d.ID)
	require.NoError(t, err)
	_, err = c.StopDeployment(ctx, teamspace, d.ID)
	assert.Equal(t, "[job-3] listening\n[job-4] listening\n", readAll(t, logs, err))
	logs, err = c.ReadDeploymentLogs(ctx, teamspace, d.ID)
	assert.Equal(t, 2, strings.Count(readAll(t, logs, err), "\n"))
}

func TestClosingTheReaderEndsTheFollower(t *testing.T) {
	ctx, srv, c := start(t)
	srv.HoldJob("train")
	srv.SetLogs("train", "one", "two", "three", "four")
	id := startJob(t, c)
	logs, err := c.FollowJobLogs(ctx, teamspace, id)
	require.NoError(t, err)
	_, err = logs.Read(make([]byte, 1))
	require.NoError(t, err)
	require.NoError(t, logs.Close())
	_, err = logs.Read(make([]byte, 1))
	assert.Error(t, err)
}

func TestASocketOnAnotherOriginGetsNoCredentials(t *testing.T) {
	var header atomic.Pointer[http.Header]
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header.Store(&r.Header)
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer other.Close()
	ctx, srv, c := start(t, sdk.WithHeader("X-Client", "secret"))
	srv.SetLogs("train", numbered(5)...)
	id := startJob(t, c)
	srv.Script("Logs.List", reply(`{"followUrl": "ws`+strings.TrimPrefix(other.URL, "http")+`/logs"}`))

	entries := collect(t, c.WatchLogs(ctx, teamspace, lightning.LogQuery{JobID: id}, sdk.WithHeader("X-Call", "secret")))
	assert.Equal(t, numbered(5), messages(entries), "the saved lines are polled instead")
	require.NotNil(t, header.Load())
	for _, name := range []string{"Authorization", "X-Client", "X-Call"} {
		assert.Empty(t, header.Load().Get(name), name)
	}
}
