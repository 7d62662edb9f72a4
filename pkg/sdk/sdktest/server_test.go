package sdktest

import (
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/fake/contract"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func newThings(t *testing.T) *Server {
	t.Helper()
	document, err := os.ReadFile("../../../internal/fake/contract/testdata/openapi.yaml")
	require.NoError(t, err)
	c, err := contract.Parse(document)
	require.NoError(t, err)
	srv := start(c)
	t.Cleanup(srv.Close)
	return srv
}

type result struct {
	status int // 0 if the connection broke
	header http.Header
	body   string
}

func send(srv *Server, method, path, body string) result {
	request, err := http.NewRequest(method, srv.URL+path, strings.NewReader(body))
	if err != nil {
		panic(err)
	}
	request.Close = true // net/http would resend a GET on a reused connection
	if body != "" {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return result{}
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return result{response.StatusCode, response.Header, string(data)}
}

func TestScriptComesBeforeTheHandler(t *testing.T) {
	srv := newThings(t)
	srv.Handle("Things.Get", func(r *Request) Reply { return JSON(http.StatusOK, r.PathValue("name")) })
	busy := Text(http.StatusServiceUnavailable, "busy")
	srv.Script("Things.Get", busy.WithHeader("Retry-After", "1"), Proceed().WithHeader("X-Index", "7"))
	srv.Script("Things.Get", busy)

	var results []result
	for range 4 {
		results = append(results, send(srv, "GET", "/v1/things/a%2Fb", ""))
	}
	for i, body := range []string{"busy", `"a/b"`, "busy", `"a/b"`} {
		assert.Equal(t, body, results[i].body)
	}
	assert.Equal(t, "1", results[0].header.Get("Retry-After"))
	assert.Equal(t, "7", results[1].header.Get("X-Index"))
	assert.Empty(t, results[2].header.Get("Retry-After"), "WithHeader leaves its receiver alone")
	assert.NoError(t, srv.Err())
}

func TestFaultsDifferInWhetherTheServerActed(t *testing.T) {
	srv := newThings(t)
	var created atomic.Int32
	srv.Handle("Things.Create", func(*Request) Reply { created.Add(1); return Reply{} })
	srv.Script("Things.Create", Disconnect(), LoseReply())

	for acted, status := range []int{0, 0, http.StatusOK} {
		assert.Equal(t, status, send(srv, "POST", "/v1/things", `{"name":"a"}`).status)
		assert.EqualValues(t, acted, created.Load())
	}
	assert.Len(t, srv.Calls(), 3)
	assert.NoError(t, srv.Err())
}

func TestProblemsAreReported(t *testing.T) {
	for _, tc := range []struct {
		method, path, body, problem string
		status                      int
	}{
		{"GET", "/v1/nothing", "", "GET /v1/nothing: the spec has no such route", 501},
		{"GET", "/v1/things", "", "Things.List (GET /v1/things): the operation has no behaviour", 501},
		{"GET", "/v1/things/a", "", "the handler panicked: boom", 501},
		{"GET", "/v1/things/default", "", "a handler returned Proceed", 501},
		{"POST", "/v1/things", `{}`, `property "name" is missing`, 400},
	} {
		t.Run(tc.problem, func(t *testing.T) {
			srv := newThings(t)
			srv.Handle("Things.Get", func(*Request) Reply { panic("boom") })
			srv.Handle("Things.GetDefault", func(*Request) Reply { return Proceed() })
			srv.Script("Things.Create", Reply{})

			got := send(srv, tc.method, tc.path, tc.body)
			assert.Equal(t, tc.status, got.status)
			assert.Contains(t, got.body, tc.problem)
			assert.ErrorContains(t, srv.Err(), tc.problem)
			assert.Equal(t, http.StatusOK, send(srv, "POST", "/v1/things", `{"name":"a"}`).status, "the script is kept")
		})
	}
}

func TestUnknownNamesPanic(t *testing.T) {
	srv := newThings(t)
	const text = `sdktest: the spec has no operation "Things.Gte"`
	assert.PanicsWithValue(t, text, func() { srv.Handle("Things.Gte", nil) })
	assert.PanicsWithValue(t, text, func() { srv.Script("Things.Gte") })
	assert.PanicsWithValue(t, text, func() { srv.Calls("Things.Gte") })
	assert.Panics(t, func() { srv.Script("/no/method") })
	assert.Panics(t, func() { NewServer("mesos") })
}

func TestCallsAreRecorded(t *testing.T) {
	srv := newThings(t)
	srv.Handle("PUT /files/{path...}", func(r *Request) Reply {
		body, _ := io.ReadAll(r.Body)
		return Text(http.StatusOK, r.PathValue("path")+string(body))
	})
	send(srv, "GET", "/v1/things", "")
	assert.Equal(t, `a/b c[1]`, send(srv, "PUT", "/files/a/b%20c?part=2", `[1]`).body)

	require.Len(t, srv.Calls(), 2)
	call := srv.Calls("PUT /files/{path...}")[0]
	assert.Equal(t, "/files/a/b%20c", call.Path)
	assert.Equal(t, "a/b c", call.PathValues["path"])
	assert.Equal(t, "2", call.Query.Get("part"))
	assert.Equal(t, "application/json", call.Header.Get("Content-Type"))
	var numbers []int
	require.NoError(t, call.Decode(&numbers))
	assert.Equal(t, []int{1}, numbers)
}

func TestCloseEndsStalledAndHijackedRequests(t *testing.T) {
	srv := newThings(t)
	var arrived, clients sync.WaitGroup
	var released atomic.Bool
	arrived.Add(2)
	srv.Handle("Things.List", func(*Request) Reply { arrived.Done(); return Stall() })
	srv.Script("Things.Get", Raw(func(w http.ResponseWriter, r *http.Request) {
		conn, _, err := http.NewResponseController(w).Hijack()
		arrived.Done()
		if assert.NoError(t, err) {
			<-r.Context().Done()
			released.Store(conn.Close() == nil)
		}
	}))
	for _, path := range []string{"/v1/things", "/v1/things/a"} {
		clients.Go(func() { assert.Zero(t, send(srv, "GET", path, "").status) })
	}
	arrived.Wait()
	srv.Close()
	assert.True(t, released.Load())
	clients.Wait()
}

func TestOptionsIncludeTheBasePath(t *testing.T) {
	srv := newThings(t)
	settings, err := option.Resolve(srv.Options())
	require.NoError(t, err)
	assert.Equal(t, srv.URL+"/v1", settings.BaseURL.String())
}
