package transport_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type thing struct {
	Name  string     `json:"name,omitzero"`
	Token sdk.Secret `json:"token,omitzero"`
}

var (
	plain  transport.Platform
	read   = transport.Call{Operation: "Things.Get", Safety: transport.Read, Method: "GET", Path: "/things"}
	update = transport.Call{
		Operation: "Things.Update", Safety: transport.Idempotent, Method: "PUT", Path: "/things", Body: &thing{Name: "a"},
	}
	create = transport.Call{Operation: "Things.Create", Method: "POST", Path: "/things", Body: &thing{Name: "a"}}
	reboot = transport.Call{Operation: "Things.Reboot", Method: "GET", Path: "/reboot"}

	found = tt.Reply(200, `{"name":"a"}`)
)

func echoTarget(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.RequestURI) }

func get(t *testing.T, c *transport.Client, path string, args ...string) string {
	got, err := c.Text(t.Context(), transport.Call{Method: "GET", Path: path, Args: args}, nil)
	require.NoError(t, err)
	return got
}

func TestPathArgumentIsOneSegment(t *testing.T) {
	server := tt.Serve(t, echoTarget)
	client := server.Connect(t, plain, sdk.WithBaseURL(server.URL+"/behind%2Fa/proxy/"))
	for arg, want := range map[string]string{
		"a/../b": "a%2F..%2Fb", "why?#": "why%3F%23", "50%2F": "50%252F", "a b\n": "a%20b%0A",
		"x:verb": "x%3Averb", "{id}": "%7Bid%7D", "é": "%C3%A9",
	} {
		assert.Equal(t, "/behind%2Fa/proxy/job/"+want+"/z?type=csi", get(t, client, "/job/{id}/{kind}?type=csi", arg, "z"))
	}
	assert.Equal(t, "/behind%2Fa/proxy/files/a%20b/c%3F", get(t, client, "/files/{path...}", "a b/c?"))
}

func TestBadCallIsRefusedBeforeAnyRequest(t *testing.T) {
	server := tt.Serve(t, found)
	client := server.Connect(t, plain)
	for want, call := range map[string]transport.Call{
		`jobID cannot be ""`:               {Path: "/job/{jobID}", Args: []string{""}},
		`jobID cannot be "."`:              {Path: "/job/{jobID}", Args: []string{"."}},
		`jobID cannot be ".."`:             {Path: "/job/{jobID}", Args: []string{".."}},
		`a segment of path cannot be ".."`: {Path: "/files/{path...}", Args: []string{"a/../b"}},
		"the body is nil":                  {Path: "/", Body: (*thing)(nil)},
		"no HTTP URL":                      {URL: "file:///things"},
	} {
		err := send(t, client, call)
		require.ErrorIs(t, err, sdk.ErrInvalid)
		require.ErrorContains(t, err, want)
	}
	for _, path := range []string{server.URL + "/x", "//host/x", "/a/../b", "/a/%2e%2e/b", "/a//b", "/a#b", "/50%"} {
		require.ErrorIs(t, client.Do(t.Context(), "GET", path, nil, nil, nil), sdk.ErrInvalid, path)
	}
	require.ErrorIs(t, client.Do(t.Context(), "GET", "/", nil, thing{}, nil), sdk.ErrInvalid)
	require.ErrorIs(t, send(t, client, read, sdk.WithHeader("X-A", "a\r\nX-B: b")), sdk.ErrInvalid)
	require.ErrorIs(t, send(t, client, create, sdk.WithBody(1)), sdk.ErrInvalid)
	assert.Zero(t, server.Requests())
}

func TestVersionInBaseURLIsOptional(t *testing.T) {
	server := tt.Serve(t, echoTarget)
	for _, suffix := range []string{"", "/", "/v1", "/v1/", "/v1\n"} {
		for path, omits := range map[string]bool{"/v1/things": false, "/things": true} {
			client := server.Connect(t, transport.Platform{Version: "/v1", PathsOmitVersion: omits},
				sdk.WithBaseURL(server.URL+suffix))
			assert.Equal(t, "/v1/things", get(t, client, path))
		}
	}
}

func TestLaterQueryWins(t *testing.T) {
	type params struct {
		B string `query:"b"`
		C string `query:"c"`
	}
	client := tt.Serve(t, echoTarget).Connect(t, plain,
		sdk.WithQuery("a", "client"), sdk.WithQuery("b", "client"),
		sdk.WithQuery("c", "client"), sdk.WithQuery("d", "client"))
	call := read
	call.Params = &params{B: "params", C: "params"}
	got, err := client.Text(t.Context(), call, []sdk.Option{sdk.WithQuery("c", "call&x=\n"), sdk.WithQuery("d")})
	require.NoError(t, err)
	assert.Equal(t, "/things?a=client&b=params&c=call%26x%3D%0A", got)

	got = get(t, client, "/things")
	assert.Equal(t, "/things?a=client&b=client&c=client&d=client", got, "a call's options must not stick")
}

func TestTransportWrappers(t *testing.T) {
	var order []string
	wrapper := func(name string) sdk.Option {
		return sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
			return tt.RoundTripper(func(r *http.Request) (*http.Response, error) {
				order = append(order, name)
				return next.RoundTrip(r)
			})
		})
	}
	client := tt.Serve(t, found).Connect(t, plain, wrapper("client"))
	require.NoError(t, send(t, client, read, wrapper("call")))
	require.NoError(t, send(t, client, read))
	assert.Equal(t, []string{"call", "client", "client"}, order)
}

func TestDoReachesAnyRoute(t *testing.T) {
	client := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "PATCH /a%2Fb/c%20d?x=1", r.Method+" "+r.RequestURI)
		body, _ := io.ReadAll(r.Body)
		_, _ = w.Write(body)
	}).Connect(t, plain)
	var out struct{ Name string }
	require.NoError(t, client.Do(t.Context(), "patch", "a%2Fb/c d?x=1", map[string]string{"name": "a"}, &out, nil))
	assert.Equal(t, "a", out.Name)

	var raw []byte
	require.NoError(t, client.Do(t.Context(), "PATCH", "/a%2Fb/c%20d?x=1", strings.NewReader("<raw>"), &raw, nil))
	assert.Equal(t, "<raw>", string(raw))
}

func TestMissingResultIsNeverAZero(t *testing.T) {
	get := func(body string, call transport.Call) (*thing, error) {
		return transport.Object[thing](t.Context(), tt.Serve(t, tt.Reply(200, body)).Connect(t, plain), call, nil)
	}
	wrapped, optional, zero := read, read, read
	wrapped.Unwrap, optional.Empty, zero.Empty = "thing", transport.EmptyNotFound, transport.EmptyZero

	got, err := get(`{"status":true,"thing":{"name":"a"}}`, wrapped)
	require.NoError(t, err)
	assert.Equal(t, "a", got.Name)
	_, err = get(`{"other":{}}`, wrapped)
	require.ErrorContains(t, err, `it has no "thing"`)
	_, err = get(`{"thing":{"name":1}}`, wrapped)
	require.EqualError(t, err, "Things.Get: reading the reply: at /thing/name: got a number, want a string: HTTP 200")
	_, err = get(`null`, read)
	require.ErrorContains(t, err, "it is null")
	_, err = get(`null`, optional)
	require.ErrorIs(t, err, sdk.ErrNotFound)
	got, err = get(``, zero)
	require.NoError(t, err)
	assert.Equal(t, &thing{}, got)

	server := tt.Serve(t, tt.Reply(200, `{}`))
	_, err = transport.Value[[]thing](t.Context(), server.Connect(t, plain), wrapped, nil)
	require.ErrorContains(t, err, `it has no "thing"`)
	_, err = transport.Value[[]thing](t.Context(), server.Connect(t, transport.Platform{OmitsEmpty: true}), wrapped, nil)
	require.NoError(t, err)

	server = tt.Serve(t, tt.Reply(200, "<html>Sign in</html>", "Content-Type", "text/html"))
	require.ErrorContains(t, send(t, server.Connect(t, plain), update), "web page")
	text := transport.Call{Method: "GET", Path: "/metrics", Accept: "*/*"}
	_, err = server.Connect(t, plain).Text(t.Context(), text, nil)
	require.ErrorContains(t, err, "web page")
	text.Accept = "text/html, */*"
	_, err = server.Connect(t, plain).Text(t.Context(), text, nil)
	require.NoError(t, err)
}

func TestRefusalBecomesAnError(t *testing.T) {
	var response sdk.Response
	client := tt.Serve(t, tt.Reply(404, "no such \x1bthing\n", "X-Request-Id", "r-1")).Connect(t, plain)
	err := send(t, client, read, sdk.WithResponse(&response))
	require.ErrorIs(t, err, sdk.ErrNotFound)
	require.EqualError(t, err, "Things.Get: not found: HTTP 404: no such thing (request r-1)")
	assert.Equal(t, 404, response.StatusCode)
	assert.Equal(t, "no such \x1bthing\n", string(response.Body))
}
