//go:build e2e

package nomad_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// It takes 30 seconds, which is when the agent sends its second heartbeat.
func resumesAQuietTopic(t *testing.T) {
	a, ctx := agent.Start(t, agent.Config{}), limited(t)
	c := a.Client(t)
	register := func(id string) {
		_, err := c.Jobs.Register(ctx, jobRequest(idleJob(id)))
		assert.NoError(t, err)
	}
	register("early")

	var cut sync.Once
	listed := false
	breaker := roundTripper(func(next http.RoundTripper, request *http.Request) (*http.Response, error) {
		response, err := next.RoundTrip(request)
		switch {
		case err != nil:
		case request.URL.Path == "/v1/jobs":
			listed = true
			register("late")
		default:
			cut.Do(func() {
				response.Body = &cutAfterHeartbeats{ReadCloser: response.Body, left: 2, before: func() {
					for i := range 150 { // more than the backlog holds
						assert.NoError(t, c.NodePools.Create(ctx, &nomadapi.NodePool{Name: "busy", Description: fmt.Sprint(i)}))
					}
				}}
			})
		}
		return response, err
	})
	for event, err := range c.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Job"}}, breaker) {
		require.NoError(t, err)
		require.Equal(t, listed, event.Key == "late", "%s %s", event.Type, event.Key)
		if listed {
			break
		}
	}
}

type tripper func(*http.Request) (*http.Response, error)

func (trip tripper) RoundTrip(request *http.Request) (*http.Response, error) { return trip(request) }

func roundTripper(trip func(next http.RoundTripper, request *http.Request) (*http.Response, error)) sdk.Option {
	return sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return tripper(func(request *http.Request) (*http.Response, error) { return trip(next, request) })
	})
}

// cutAfterHeartbeats breaks a stream once it has passed on a number of heartbeats.
type cutAfterHeartbeats struct {
	io.ReadCloser
	left   int
	before func()
}

func (b *cutAfterHeartbeats) Read(p []byte) (int, error) {
	if b.left == 0 {
		b.before()
		return 0, io.ErrUnexpectedEOF
	}
	n, err := b.ReadCloser.Read(p)
	if bytes.HasPrefix(p[:n], []byte("{}")) {
		b.left--
	}
	return n, err
}
