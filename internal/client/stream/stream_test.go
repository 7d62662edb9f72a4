package stream_test

import (
	"context"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type event struct {
	N int `json:"n"`
}

var (
	plain  transport.Platform
	follow = transport.Call{Operation: "Events.Stream", Safety: transport.Read, Method: "GET", Path: "/events"}
)

func collect(events iter.Seq2[event, error]) (numbers []int, err error) {
	for e, err := range events {
		if err != nil {
			return numbers, err
		}
		numbers = append(numbers, e.N)
	}
	return numbers, nil
}

func readOnce(t *testing.T, c *transport.Client, opts ...sdk.Option) ([]int, error) {
	return collect(stream.Events[event](t.Context(), c, follow, opts))
}

func TestEventsSkipHeartbeats(t *testing.T) {
	client := tt.Serve(t, tt.Reply(200, "{}\n{\"n\":1}{ }{\"n\":2}\n")).Connect(t, plain)
	got, err := readOnce(t, client)
	require.NoError(t, err)
	assert.Equal(t, []int{1, 2}, got)

	got, err = readOnce(t, client, sdk.Option(option.Heartbeats()))
	require.NoError(t, err)
	assert.Equal(t, []int{0, 1, 0, 2}, got)
}

func TestBrokenStreamIsAnError(t *testing.T) {
	reporting := transport.Platform{InspectEvent: func(reply *transport.Reply) *transport.Fault {
		if strings.Contains(string(reply.Body), "error") {
			return &transport.Fault{Kind: sdk.ErrExpired}
		}
		return nil
	}}
	for want, rest := range map[error]http.HandlerFunc{
		io.ErrUnexpectedEOF: tt.Drop,
		sdk.ErrTooLarge:     tt.Begin(`{"x":"`, tt.Endless("xxxxxxxx")),
		sdk.ErrExpired:      tt.Begin(`{"error":410}`, tt.Stall),
	} {
		client := tt.Serve(t, tt.Begin(`{"n":1}`, rest)).Connect(t, reporting, sdk.WithMaxResponseSize(1000))
		got, err := readOnce(t, client)
		require.ErrorIs(t, err, want)
		assert.Equal(t, []int{1}, got)
	}
}

func TestMissingFirstEvent(t *testing.T) {
	client := tt.Serve(t, tt.Begin("", tt.Stall)).Connect(t, plain, sdk.Option(option.FirstEvent(time.Millisecond)))
	_, err := readOnce(t, client)
	require.ErrorIs(t, err, transport.ErrSilent)
}

// resumed follows the numbers up to last, as a platform's wrapper would.
func resumed(ctx context.Context, client *transport.Client, last int) iter.Seq2[event, error] {
	return func(yield func(event, error) bool) {
		after := 0
		stream.Resume(ctx, client, nil, yield, func(emit func(event) bool) error {
			opts := []sdk.Option{sdk.WithQuery("after", strconv.Itoa(after))}
			for e, err := range stream.Events[event](ctx, client, follow, opts) {
				after = max(after, e.N)
				if err != nil || !emit(e) || after == last {
					return err
				}
			}
			return stream.ErrReconnect
		})
	}
}

func TestResumeLosesAndRepeatsNothing(t *testing.T) {
	var want []int
	for n := 1; n <= 300; n++ {
		want = append(want, n)
	}
	var cuts []http.HandlerFunc
	random := rand.New(rand.NewPCG(3, 4))
	endings := []http.HandlerFunc{tt.Drop, func(http.ResponseWriter, *http.Request) {}}
	for range 2000 {
		length, ending := random.IntN(60), endings[random.IntN(2)]
		cuts = append(cuts, func(w http.ResponseWriter, r *http.Request) {
			after, _ := strconv.Atoi(r.URL.Query().Get("after"))
			var text strings.Builder
			for n := after + 1; text.Len() < length; n++ {
				fmt.Fprintf(&text, "{\"n\":%d}\n", n)
			}
			tt.Begin(text.String()[:length], ending)(w, r)
		}, tt.Reply(503, ""))
	}
	got, err := collect(resumed(t.Context(), tt.Serve(t, cuts...).Connect(t, plain), 300))
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestResumeStopsWhereTheDataIsGone(t *testing.T) {
	client := tt.Serve(t, tt.Begin(`{"n":1}`, tt.Drop), tt.Reply(410, "")).Connect(t, plain)
	got, err := collect(resumed(t.Context(), client, 9))
	require.ErrorIs(t, err, sdk.ErrExpired)
	assert.Equal(t, []int{1}, got)
}

func TestBreakEndsTheConnection(t *testing.T) {
	ended := make(chan struct{})
	server := tt.Serve(t, tt.Begin(`{"n":1}`, func(w http.ResponseWriter, r *http.Request) {
		tt.Stall(w, r)
		close(ended)
	}))
	for range resumed(t.Context(), server.Connect(t, plain), 9) {
		break
	}
	<-ended
	assert.Equal(t, 1, server.Requests())
}

func TestReaderEndsItsProducer(t *testing.T) {
	got, err := io.ReadAll(stream.Reader(t.Context(), func(_ context.Context, w io.Writer) error {
		_, _ = io.WriteString(w, "text")
		return sdk.ErrExpired
	}))
	assert.Equal(t, "text", string(got))
	require.ErrorIs(t, err, sdk.ErrExpired)

	ended := false
	require.NoError(t, stream.Reader(t.Context(), func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, "unread")
		ended = true
		return err
	}).Close())
	assert.True(t, ended)
}
