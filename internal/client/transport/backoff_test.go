package transport_test

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestAPlatformCanNameThePause(t *testing.T) {
	explain := func(_ *transport.Reply, fault *transport.Fault) { fault.Pause = 4 * time.Second }
	for retryAfter, want := range map[string]time.Duration{"": 28 * time.Second, "2": 6 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			limited := via(func(*http.Request) (*http.Response, error) {
				header := http.Header{"Retry-After": {retryAfter}}
				return &http.Response{StatusCode: http.StatusTooManyRequests, Header: header, Body: http.NoBody}, nil
			})
			client, err := transport.New(transport.Platform{Explain: explain},
				[]sdk.Option{sdk.WithBaseURL("http://127.0.0.1"), limited})
			require.NoError(t, err)
			began := time.Now()
			require.ErrorIs(t, send(t, client, update), sdk.ErrRateLimited)
			assert.InDelta(t, want, time.Since(began), float64(time.Second))
		})
	}
}
