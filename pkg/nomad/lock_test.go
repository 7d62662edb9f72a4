package nomad_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestHoldLockSurvivesLostRepliesAndAPanic(t *testing.T) {
	fake, c := startFake(t)
	ctx := bounded(t)
	fake.Script("Variables.AcquireLock", sdktest.LoseReply())
	fake.Script("Variables.ReleaseLock", sdktest.LoseReply())
	assert.PanicsWithValue(t, "bug", func() {
		_ = c.HoldLock(ctx, nomad.LockRequest{Path: "leader"}, func(context.Context) error { panic("bug") })
	})
	failure := errors.New("the work failed")
	assert.Equal(t, failure, c.HoldLock(ctx, nomad.LockRequest{Path: "leader"}, func(context.Context) error {
		return failure
	}))
}

func TestHoldLockWaitsForItsTurn(t *testing.T) {
	fake, c := startFake(t)
	ctx, held := bounded(t), false
	_, err := c.Variables.AcquireLock(ctx, "leader", &nomadapi.Variable{Lock: &nomadapi.VariableLock{}})
	require.NoError(t, err)
	lapse := onState("held by another", func() { held = true; fake.FailLock("leader") })
	require.NoError(t, c.HoldLock(ctx, nomad.LockRequest{Path: "leader"}, func(context.Context) error {
		assert.True(t, held)
		return nil
	}, lapse))
}

func TestHoldLockChecksItsArguments(t *testing.T) {
	fake, c := startFake(t)
	for _, request := range []nomad.LockRequest{{}, {Path: "a", TTL: time.Second}, {Path: "a", Delay: -1}} {
		require.ErrorIs(t, c.HoldLock(bounded(t), request, func(context.Context) error { return nil }), sdk.ErrInvalid)
	}
	assert.Empty(t, fake.Calls())
}

// lockServer grants a lock, and leaves each renewal after the first to renew.
// It needs no network, so time can be simulated.
func lockServer(t *testing.T, renew func(*http.Request) (status int, err error)) *nomad.Client {
	renewals := 0
	c, err := nomad.NewClient(sdk.WithBaseURL("http://nomad.invalid"), sdk.WithToken(""), sdk.WithHTTPClient(&http.Client{
		Transport: roundTripFunc(func(r *http.Request) (_ *http.Response, err error) {
			status := http.StatusOK
			if r.URL.Query().Has("lock-renew") {
				renewals++
				if renewals > 1 {
					status, err = renew(r)
				}
			}
			if err != nil {
				return nil, err
			}
			return &http.Response{
				StatusCode: status, Header: http.Header{}, Body: io.NopCloser(strings.NewReader(`{"Lock":{}}`)),
			}, nil
		}),
	}))
	require.NoError(t, err)
	return c
}

func TestHoldLockCancelsWorkBeforeTheLeaseEnds(t *testing.T) {
	for name, test := range map[string]struct {
		renew func(*http.Request) (int, error)
		after time.Duration
	}{
		"refused":   {func(*http.Request) (int, error) { return http.StatusConflict, nil }, 5 * time.Second},
		"no leader": {func(*http.Request) (int, error) { return http.StatusServiceUnavailable, nil }, 16 * time.Second},
		"stuck": {func(*http.Request) (int, error) {
			time.Sleep(time.Hour)
			return http.StatusOK, nil
		}, 16 * time.Second},
		"hanging": {func(r *http.Request) (int, error) {
			<-r.Context().Done()
			return 0, r.Context().Err()
		}, 16 * time.Second},
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			err := lockServer(t, test.renew).HoldLock(t.Context(), nomad.LockRequest{Path: "leader", TTL: 20 * time.Second},
				func(ctx context.Context) error {
					<-ctx.Done()
					assert.Equal(t, test.after, time.Since(began), name)
					assert.ErrorIs(t, context.Cause(ctx), nomad.ErrLockLost, name)
					return ctx.Err()
				})
			assert.ErrorIs(t, err, nomad.ErrLockLost, name)
		})
	}
}

func TestHoldLockRenewsThroughFaultsAndWhileWorkWindsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requests := 0
		c := lockServer(t, func(r *http.Request) (int, error) {
			requests++
			if requests%2 == 1 {
				<-r.Context().Done()
			}
			return http.StatusOK, r.Context().Err()
		})
		ctx, cancel := context.WithCancel(t.Context())
		require.NoError(t, c.HoldLock(ctx, nomad.LockRequest{Path: "leader"}, func(context.Context) error {
			cancel()
			time.Sleep(10 * time.Minute)
			return nil
		}))
		assert.Greater(t, requests, 80)
	})
}
