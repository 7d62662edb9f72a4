package transport_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestATokenIsSentAsTheSpecSays(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("User-Agent")
		r.Header.Del("Accept")
		r.Header.Del("Accept-Encoding")
		_, _ = fmt.Fprint(w, r.RequestURI, " ", r.Header)
	}))
	defer server.Close()
	own := transport.Platform{
		Version: "/v1", PathsOmitVersion: true, Authorize: func(h http.Header, token string) { h.Set("Own", token) },
	}
	for _, c := range []struct {
		platform transport.Platform
		server   transport.Server
		want     string
	}{
		{server: transport.Server{BasePath: "/v7"}, want: "/v7/a?b=c map[Authorization:[Bearer u:p]]"},
		{server: transport.Server{Basic: true}, want: "/a?b=c map[Authorization:[Basic dTpw]]"},
		{server: transport.Server{KeyIn: "header", KeyName: "X-Key"}, want: "/a?b=c map[X-Key:[u:p]]"},
		{server: transport.Server{KeyIn: "cookie", KeyName: "key"}, want: "/a?b=c map[Cookie:[key=u:p]]"},
		{server: transport.Server{KeyIn: "query", KeyName: "key"}, want: "/a?b=c&key=u%3Ap map[]"},
		{own, transport.Server{BasePath: "/v7", KeyIn: "query", KeyName: "key"}, "/v1/a?b=c map[Own:[u:p]]"},
	} {
		client, err := transport.New(c.platform, []sdk.Option{sdk.WithBaseURL(server.URL), sdk.WithToken("u:p")})
		require.NoError(t, err)
		client.UseServer(c.server)
		got, err := client.Text(t.Context(), transport.Call{Method: "GET", Path: "/a?b=c"}, nil)
		require.NoError(t, err)
		assert.Equal(t, c.want, got)
	}
}
