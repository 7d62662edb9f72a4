package generate_test

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/specctl/generate/testdata/sampleapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// exchange is a request that must come, as "METHOD target content-type body", and its reply.
type exchange struct {
	request, reply string
	status         int
	next           string
}

func connect(t *testing.T, handler http.HandlerFunc) *sampleapi.Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, err := transport.New(transport.Platform{}, []sdk.Option{sdk.WithBaseURL(server.URL + "/base")})
	require.NoError(t, err)
	return sampleapi.New(client)
}

func expect(t *testing.T, exchanges ...exchange) *sampleapi.Client {
	script := make(chan exchange, len(exchanges))
	for _, e := range exchanges {
		script <- e
	}
	close(script)
	t.Cleanup(func() { assert.Empty(t, script, "requests that never came") })
	return connect(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		e, target := <-script, strings.TrimPrefix(r.RequestURI, "/base")
		assert.Equal(t, e.request,
			strings.TrimSpace(strings.Join([]string{r.Method, target, r.Header.Get("Content-Type"), string(body)}, " ")))
		w.Header().Set("X-Next", e.next)
		w.WriteHeader(max(e.status, http.StatusOK))
		_, _ = io.WriteString(w, e.reply)
	})
}

func collect[T any](t *testing.T, items iter.Seq2[T, error]) (all []T) {
	for item, err := range items {
		require.NoError(t, err)
		all = append(all, item)
	}
	return all
}

func TestModelsKeepEveryShape(t *testing.T) {
	const wire = `{"id":"a","Count":0,"role":"chief","State":"up","phase":"new","parent":null,
		"limits":{"CPU":2,"Memory":"1Gi"},
		"Steps":[null,{}],"Labels":{"k":"v"},"Index":18446744073709551615,"Bytes":"9007199254740993","Shards":"3","Price":0.5,
		"Created":"2025-01-02T03:04:05Z","Submitted":1700000000000000001,"Restarts":[1700000000],
		"Timeout":1000000000,"Grace":"1m30s",
		"Payload":"aGk=","Meta":{"n":1},"Value":[1],"Source":{"a":1},
		"Login":{"Password":"hunter2"},"x-ray":true,"size":"xl","later":1}`
	job, err := expect(t, exchange{request: "GET /v1/jobs/a%2Fb", reply: wire}).Jobs.Get(t.Context(), "a/b")
	require.NoError(t, err)

	assert.Equal(t, new(0), job.Count)
	assert.Equal(t, sampleapi.QuantityFromInt(2), job.GetLimits().CPU)
	assert.Equal(t, sampleapi.QuantityFromString("1Gi"), job.Limits.Memory)
	assert.Equal(t, int64(9007199254740993), job.Bytes)
	assert.Equal(t, int64(1700000000), job.Restarts[0].Unix())
	assert.Equal(t, 90*time.Second, job.Grace)
	assert.Equal(t, sdk.Extra{"later": []byte("1")}, job.Extra)
	assert.Zero(t, job.GetParent().GetParent().GetCount())

	encoded, err := json.Marshal(job)
	require.NoError(t, err)
	assert.JSONEq(t, wire, string(encoded))

	var log bytes.Buffer
	slog.New(slog.NewJSONHandler(&log, nil)).Info("", "job", job, "params", sampleapi.JobsListParams{VaultKey: "hunter2"})
	assert.Contains(t, log.String(), "chief")
	assert.NotContains(t, log.String(), "hunter2")

	_, err = json.Marshal(sampleapi.Job{Size: 1})
	assert.ErrorContains(t, err, "SizeName")
}

func TestBodiesAndResults(t *testing.T) {
	ctx := t.Context()
	c := expect(t,
		exchange{request: `POST /v1/jobs?validation=Strict application/json {"id":"","role":"worker","parent":null}`,
			reply: `{"data":{"job":{"id":"a"}}}`},
		exchange{request: `PATCH /v1/jobs/a application/merge-patch+json {"Count":null}`, reply: `{}`},
		exchange{request: `PATCH /v1/jobs/a`, reply: `{}`},
		exchange{request: `POST /v1/jobs/a/stop application/json {}`},
		exchange{request: `GET /v1/jobs/a/running/7/count`, reply: `null`},
		exchange{request: `GET /v1/jobs/gone`, reply: `null`},
		exchange{request: `DELETE /v1/jobs/a?purge=true`},
		exchange{request: `PUT /other application/json 1`, reply: `2`},
	)
	job, err := c.Jobs.Create(ctx, &sampleapi.Job{}, nil)
	require.NoError(t, err)
	assert.Equal(t, "a", job.ID)
	_, err = c.Jobs.Patch(ctx, "a", map[string]any{"Count": nil})
	require.NoError(t, err)
	_, err = c.Jobs.Patch(ctx, "a", nil)
	require.NoError(t, err)
	require.NoError(t, c.Jobs.Stop(ctx, "a"))
	count, err := c.Jobs.Count(ctx, "a", sampleapi.JobStateRunning, 7)
	require.NoError(t, err)
	assert.Zero(t, count)
	_, err = c.Jobs.Get(ctx, "gone")
	require.ErrorIs(t, err, sdk.ErrNotFound)
	//nolint:staticcheck // it still has to work
	require.NoError(t, c.Jobs.Delete(ctx, "a", sdk.WithQuery("purge", "true")))
	require.NoError(t, c.Do(ctx, "PUT", "/other", 1, &count))
	assert.Equal(t, 2, count)
}

func TestBytesAndText(t *testing.T) {
	c := expect(t,
		exchange{request: "PUT /v1/files/f application/octet-stream raw"},
		exchange{request: "GET /v1/files/f", reply: "raw"},
		exchange{request: "POST /v1/files/f text/plain in", reply: "out"},
	)
	require.NoError(t, c.Files.Upload(t.Context(), "f", strings.NewReader("raw")))
	file, err := c.Files.Open(t.Context(), "f")
	require.NoError(t, err)
	defer file.Close()
	content, err := io.ReadAll(file)
	require.NoError(t, err)
	assert.Equal(t, "raw", string(content))
	text, err := c.Files.Render(t.Context(), "f", "in")
	require.NoError(t, err)
	assert.Equal(t, "out", text)
}

func TestParametersAndIterators(t *testing.T) {
	c := expect(t,
		exchange{
			request: "GET /v1/jobs?since=2025-01-02T03%3A04%3A05&stale=false&state=running%2Cnew&tag=a&tag=b", reply: `[]`,
		},
		exchange{request: "GET /v1/jobs?per_page=2", reply: `[{"id":"a"},{"id":"b"}]`, next: "c"},
		exchange{request: "GET /v1/jobs?next_token=c&per_page=2", reply: `[{"id":"c"}]`},
		exchange{request: "GET /v1/machines?page=1&region=eu&type=gpu",
			reply: `{"pages":1,"groups":[{"names":["a"]},{"names":["b"]}]}`},
		exchange{request: "GET /v1/events", reply: `{"id":"a"} {"id":"b"}`},
	)
	_, err := c.Jobs.List(t.Context(), &sampleapi.JobsListParams{
		States: []sampleapi.JobState{sampleapi.JobStateRunning, "new"},
		Tags:   []string{"a", "b"},
		Since:  time.Date(2025, 1, 2, 3, 4, 5, 0, time.UTC),
		Stale:  new(false),
	})
	require.NoError(t, err)
	assert.Equal(t, []sampleapi.Job{{ID: "a"}, {ID: "b"}, {ID: "c"}}, collect(t, c.Jobs.All(t.Context(), nil)))
	assert.Equal(t, []string{"a", "b"},
		collect(t, c.Machines.AllGPU(t.Context(), &sampleapi.MachinesListGPUParams{Region: "eu"})))
	assert.Equal(t, []sampleapi.Job{{ID: "a"}, {ID: "b"}}, collect(t, c.Jobs.Watch(t.Context())))

	_, err = c.Machines.ListGPU(t.Context(), nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid, "region is required")
}

func TestASecretInThePathStaysOutOfErrors(t *testing.T) {
	c := expect(t, exchange{
		request: "DELETE /v1/licenses/hunter2hunter2", status: http.StatusNotFound, reply: "no licence hunter2hunter2",
	})
	err := c.Machines.Revoke(t.Context(), "hunter2hunter2")
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.NotContains(t, err.Error(), "hunter2")
}

func TestWebSocket(t *testing.T) {
	c := connect(t, func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if !assert.NoError(t, err) {
			return
		}
		kind, message, err := conn.Read(r.Context())
		assert.NoError(t, err)
		assert.NoError(t, conn.Write(r.Context(), kind, message))
		_ = conn.Close(websocket.StatusNormalClosure, "")
	})
	socket, err := c.Jobs.Exec(t.Context())
	require.NoError(t, err)
	defer func() { _ = socket.Close() }()
	require.NoError(t, socket.Send(t.Context(), &sampleapi.Frame{Text: "echo"}))
	frame, err := socket.Receive(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "echo", frame.Text)
}
