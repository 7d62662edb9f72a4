package transport_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestUserAgent(t *testing.T) {
	c := transporttest.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.UserAgent())
	}).Connect(t, transport.Platform{})
	call := transport.Call{Method: http.MethodGet, Path: "/"}
	for want, opt := range map[string]sdk.Option{
		"computekit/devel":            {},
		"reaper/1.2 computekit/devel": sdk.WithApplication("reaper", "1.2"),
		"reaper computekit/devel":     sdk.WithApplication("reaper", ""),
		"mine":                        sdk.WithHeader("User-Agent", "mine"),
	} {
		got, err := c.Text(t.Context(), call, []sdk.Option{opt})
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	_, err := c.Text(t.Context(), call, []sdk.Option{sdk.WithApplication("my reaper", "1")})
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}
