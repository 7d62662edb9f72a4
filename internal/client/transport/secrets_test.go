package transport_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

var keyInHeader = transport.Platform{Authorize: func(header http.Header, token string) { header.Set("api_key", token) }}

func TestCredentialsStayOnTheConfiguredOrigin(t *testing.T) {
	other := tt.Serve(t, func(_ http.ResponseWriter, r *http.Request) {
		assert.NotContains(t, fmt.Sprint(r.URL, r.Header), "hush")
		assert.Empty(t, r.Header.Get("Authorization"))
	})
	home := tt.Serve(t, tt.Reply(302, "", "Location", other.URL+"/blob?signature=x"))
	client := home.Connect(t, keyInHeader, sdk.WithToken("hush"),
		sdk.WithHeader("X-Tenant", "hush"), sdk.WithQuery("key", "hush"),
		sdk.WithBaseURL(strings.Replace(home.URL, "://", "://user:hush@", 1)))

	require.ErrorContains(t, send(t, client, read), "it leads to another origin")
	assert.Zero(t, other.Requests())

	download := read
	download.Redirects = true
	header := sdk.WithHeader("X-Call", "hush")
	require.NoError(t, send(t, client, download, header))
	require.NoError(t, send(t, client, transport.Call{Method: "GET", URL: other.URL + "/blob"}, header))
	anonymous := transport.Call{Method: "GET", URL: "/blob", Anonymous: true}
	require.NoError(t, send(t, other.Connect(t, plain, sdk.WithToken("hush")), anonymous))
	assert.Equal(t, 3, other.Requests())
}

func TestRedirectKeepsTheMethod(t *testing.T) {
	server := tt.Serve(t, tt.Reply(302, "", "Location", "/moved"))
	require.ErrorContains(t, send(t, server.Connect(t, plain), update), "turn the PUT into a GET")
	assert.Equal(t, 1, server.Requests())
	require.ErrorContains(t, send(t, server.Connect(t, plain), read), "5 came before it")

	server = tt.Serve(t, tt.Reply(307, "", "Location", "/moved"), func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "%s %s %s %s", r.Method, r.URL, r.Header.Get("api_key"), body)
	})
	got, err := server.Connect(t, keyInHeader).Text(t.Context(), update, nil)
	require.NoError(t, err)
	assert.Equal(t, "PUT /moved "+tt.Token+` {"name":"a"}`, got)
}

func TestErrorsAndLogsHoldNoSecret(t *testing.T) {
	type params struct {
		Key sdk.Secret `query:"licence"`
	}
	quoting := func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		http.Error(w, fmt.Sprintf("refused %s %v %s, see https://example.com/blob?signature=hush-signed",
			r.RequestURI, r.Header, body), http.StatusBadGateway)
	}
	call := update
	call.Body, call.Params = &thing{Token: `hush-"body"`}, &params{Key: "hush/query"}
	call.Path, call.Args, call.SecretArgs = "/{key}", []string{"hush-path"}, true

	for _, handler := range []http.HandlerFunc{quoting, tt.Drop} {
		var out bytes.Buffer
		logger := slog.New(slog.NewJSONHandler(&out, &slog.HandlerOptions{Level: slog.LevelDebug}))
		client := tt.Serve(t, handler).Connect(t, plain, sdk.WithLogger(logger),
			sdk.WithToken("hush-token"), sdk.WithHeader("X-Api-Key", "hush-header"))
		err := send(t, client, call)
		require.Error(t, err)
		fmt.Fprintf(&out, "%v %+v", err, err)
		assert.NotContains(t, out.String(), "hush")
		assert.Contains(t, out.String(), `"msg":"retrying","operation":"Things.Update"`)
	}
}

func FuzzErrorBody(f *testing.F) {
	f.Add(500, []byte("failed for "+tt.Token+" at http://host/?a=b\x1b[0m"))
	f.Add(500, []byte(strings.Join(strings.Split(tt.Token, ""), "\x00")))
	f.Add(404, []byte(`{"message":"x"}`))
	f.Fuzz(func(t *testing.T, status int, body []byte) {
		if status < 400 || status > 599 {
			return
		}
		err := send(t, inMemory(t, tt.Reply(status, string(body))), read, sdk.WithToken(tt.Token), sdk.WithAttempts(1))
		require.Error(t, err)
		require.NotContains(t, err.Error(), tt.Token)
		require.NotContains(t, err.Error(), "\x1b")
		require.Less(t, len(err.Error()), 5000)
	})
}
