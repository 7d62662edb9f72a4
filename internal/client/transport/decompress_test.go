package transport_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func zipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

// viaNetHTTP hides the transport, which leaves decompression to net/http.
var viaNetHTTP = sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
	return tt.RoundTripper(next.RoundTrip)
})

func TestDecompressionEqualsNetHTTPs(t *testing.T) {
	text := strings.Repeat("some text ", 100)
	whole := zipped(text)
	bodies := []string{whole, whole + whole, whole + "junk", "not gzip at all", whole[:len(whole)-5] + "wrong"}
	for cut := range len(whole) {
		bodies = append(bodies, whole[:cut])
	}
	for i, body := range bodies {
		client := tt.Serve(t, tt.Reply(200, body, "Content-Encoding", "gzip")).Connect(t, plain, sdk.WithAttempts(1))
		var response sdk.Response
		got, err := client.Text(t.Context(), read, []sdk.Option{sdk.WithResponse(&response)})
		want, wantErr := client.Text(t.Context(), read, []sdk.Option{viaNetHTTP})
		assert.Equal(t, wantErr == nil, err == nil, "body %d: %v, and through net/http %v", i, err, wantErr)
		assert.Equal(t, want, got, "body %d", i)
		if i == 0 {
			assert.Equal(t, text, got)
			assert.Empty(t, response.Header.Get("Content-Encoding"))
		}
	}
}

func TestWhichRequestsAskForCompression(t *testing.T) {
	server := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.Header.Get("Accept-Encoding"))
	})
	uncompressed := &http.Transport{DisableCompression: true}
	defer uncompressed.CloseIdleConnections()
	for _, test := range []struct {
		call transport.Call
		opts []sdk.Option
		want string
	}{
		{read, nil, "gzip"},
		{transport.Call{Method: http.MethodPut, Path: "/a"}, nil, "identity"},
		{read, []sdk.Option{sdk.WithHeader("Accept-Encoding", "br")}, "br"},
		{read, []sdk.Option{sdk.WithHTTPClient(&http.Client{Transport: uncompressed})}, ""},
	} {
		got, err := server.Connect(t, plain).Text(t.Context(), test.call, test.opts)
		require.NoError(t, err)
		assert.Equal(t, test.want, got)
	}
}

func TestReadsByIDAreUncompressedWhileTheyAreShort(t *testing.T) {
	var asked []string
	client := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		asked = append(asked, r.Header.Get("Accept-Encoding"))
		_, _ = io.WriteString(w, "a reply")
		if strings.HasSuffix(r.URL.Path, "long") {
			_, _ = w.Write(make([]byte, 9<<10))
		}
	}).Connect(t, plain)
	get := func(operation, path string, ids ...string) []string {
		asked = nil
		for _, id := range ids {
			call := transport.Call{Operation: operation, Method: http.MethodGet, Path: path, Args: []string{id}}
			_, err := client.Text(t.Context(), call, nil)
			require.NoError(t, err)
		}
		return asked
	}
	assert.Equal(t, []string{"gzip", "identity", "identity", "gzip", "gzip"},
		get("Jobs.Get", "/job/{id}", "a", "b", "long", "a", "a"))
	assert.Equal(t, []string{"gzip", "gzip"}, get("Jobs.ListAllocations", "/job/{id}/allocations", "a", "a"))
}
