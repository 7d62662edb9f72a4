package lightning_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const (
	tokenRoute = "POST /oidc/token"
	accountKey = "lit_sa_very+secret"
)

func serveTokens(srv *lightningtest.Server, lifetime int) {
	var issued atomic.Int32
	srv.Handle(tokenRoute, func(*sdktest.Request) sdktest.Reply {
		return reply(fmt.Sprintf(`{"access_token": "token-%d", "expires_in": %d}`, issued.Add(1), lifetime))
	})
}

func TestConcurrentCallersShareOneExchange(t *testing.T) {
	ctx, srv, c := start(t, lightning.WithServiceAccountKey(accountKey))
	serveTokens(srv, 3600)
	callTogether := func() {
		var callers sync.WaitGroup
		for range 20 {
			callers.Go(func() {
				_, err := c.Auth.WhoAmI(ctx)
				assert.NoError(t, err)
			})
		}
		callers.Wait()
	}
	callTogether()
	exchanges := srv.Calls(tokenRoute)
	require.Len(t, exchanges, 1)
	assert.Equal(t, "client_secret=lit_sa_very%2Bsecret&grant_type=client_credentials", string(exchanges[0].Body))
	assert.Equal(t, "application/x-www-form-urlencoded", exchanges[0].Header.Get("Content-Type"))
	assert.Empty(t, exchanges[0].Header.Get("Authorization"))

	srv.Handle("Auth.WhoAmI", func(r *sdktest.Request) sdktest.Reply {
		if r.Header.Get("Authorization") != "Bearer token-2" {
			return refusal(http.StatusUnauthorized, 16, "revoked")
		}
		return reply(`{}`)
	})
	callTogether()
	assert.Len(t, srv.Calls(tokenRoute), 2, "a 401 renews the token once for all")
}

func TestAKeyIsNeverSentAsAToken(t *testing.T) {
	_, srv, c := start(t, sdk.WithToken(accountKey))
	serveTokens(srv, 3600)
	assert.Equal(t, "Bearer token-1", authorization(t, srv, c))
}

func TestAFailedExchangeSaysWhyAndHidesTheKey(t *testing.T) {
	var log bytes.Buffer
	logger := slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	ctx, srv, c := start(t, lightning.WithServiceAccountKey(accountKey), sdk.WithLogger(logger))
	srv.Script(tokenRoute,
		sdktest.JSON(http.StatusUnauthorized,
			map[string]string{"error": "invalid_client", "error_description": "unknown key " + accountKey}),
		sdktest.JSON(http.StatusBadRequest, map[string]string{"error": "unsupported_grant_type"}),
		reply(`{}`),
	)
	_, err := c.Auth.WhoAmI(ctx)
	require.ErrorIs(t, err, sdk.ErrUnauthorized)
	assert.ErrorContains(t, err, "invalid_client")
	assert.NotContains(t, err.Error()+log.String(), accountKey)

	_, err = c.Auth.WhoAmI(ctx)
	assert.ErrorContains(t, err, "unsupported_grant_type")
	_, err = c.Auth.WhoAmI(ctx)
	assert.ErrorContains(t, err, "no access_token")
	assert.Empty(t, srv.Calls("Auth.WhoAmI"))
}

func TestTheKeyFollowsNoRedirectToAnotherOrigin(t *testing.T) {
	ctx, srv, c := start(t, lightning.WithServiceAccountKey(accountKey))
	_, other, _ := start(t)
	srv.Script(tokenRoute, sdktest.Text(http.StatusTemporaryRedirect, "").WithHeader("Location", other.URL+"/oidc/token"))
	_, err := c.Auth.WhoAmI(ctx)
	require.ErrorContains(t, err, "redirect")
	assert.Empty(t, other.Calls())
}

// inProcess answers without a network, so that a test can run on synctest's clock.
type inProcess http.HandlerFunc

func (h inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	h(recorder, r)
	return recorder.Result(), nil
}

func TestTheTokenIsRenewedEarly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		issued, down := 0, false
		server := inProcess(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Path != "/oidc/token":
				fmt.Fprintf(w, `{"username": %q}`, r.Header.Get("Authorization"))
			case down:
				w.WriteHeader(http.StatusServiceUnavailable)
			default:
				time.Sleep(time.Second)
				issued++
				fmt.Fprintf(w, `{"access_token": "token-%d", "expires_in": 3600}`, issued)
			}
		})
		c, err := lightning.NewClient(sdk.WithBaseURL("http://127.0.0.1"),
			sdk.WithHTTPClient(&http.Client{Transport: server}),
			lightning.WithServiceAccountKey(accountKey), sdk.WithAttempts(1))
		require.NoError(t, err)
		usedAfter := func(pause time.Duration) string {
			time.Sleep(pause)
			caller, err := c.Auth.WhoAmI(t.Context())
			if err != nil {
				return err.Error()
			}
			return caller.Username
		}

		short, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, err = c.Auth.WhoAmI(short)
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Equal(t, "Bearer token-1", usedAfter(0), "the exchange outlives the caller that began it")
		assert.Equal(t, "Bearer token-1", usedAfter(54*time.Minute))
		assert.Equal(t, "Bearer token-2", usedAfter(90*time.Second))

		down = true
		assert.Equal(t, "Bearer token-2", usedAfter(56*time.Minute), "a token that is still good survives an outage")
		assert.Contains(t, usedAfter(5*time.Minute), "HTTP 503")
	})
}
