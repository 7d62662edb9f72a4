package waiting_test

import (
	"context"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

var (
	made        = transporttest.Reply(http.StatusOK, `"made"`)
	running     = transporttest.Reply(http.StatusOK, `"running"`)
	busy        = transporttest.Reply(http.StatusOK, `"busy"`)
	stopping    = transporttest.Reply(http.StatusOK, `"stopping"`)
	gone        = transporttest.Reply(http.StatusNotFound, "no such VM")
	gateway404  = transporttest.Reply(http.StatusNotFound, "default backend")
	unavailable = transporttest.Reply(http.StatusServiceUnavailable, "")
	broken      = transporttest.Reply(http.StatusInternalServerError, "")
	refused     = transporttest.Reply(http.StatusBadRequest, "refused")
)

func lost(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

type replies = []http.HandlerFunc

// vm talks to one server for writes and another for reads, so that each has a script of its own.
type vm struct {
	writes, reads  *transporttest.Server
	writer, reader *transport.Client
	waiter         *waiting.Waiter
	safety         transport.Safety
}

func newVM(t *testing.T, writes, reads replies, opts ...sdk.Option) *vm {
	platform := transport.Platform{Explain: func(_ *transport.Reply, fault *transport.Fault) {
		fault.Foreign = fault.Foreign && fault.Message != "no such VM"
	}}
	v := &vm{writes: transporttest.Serve(t, writes...), reads: transporttest.Serve(t, reads...)}
	v.writer, v.reader = v.writes.Connect(t, platform, opts...), v.reads.Connect(t, platform, opts...)
	v.waiter = waiting.New(v.reader, "VM 7", nil)
	return v
}

func (v *vm) write(ctx context.Context) (string, error) {
	return transport.Value[string](ctx, v.writer, transport.Call{Method: "POST", Path: "/vm", Safety: v.safety}, nil)
}

func (v *vm) read(ctx context.Context) (string, error) {
	return transport.Value[string](ctx, v.reader, transport.Call{Method: "GET", Path: "/vm", Safety: transport.Read}, nil)
}

func (v *vm) create(ctx context.Context) (string, error) {
	return waiting.Create(ctx, v.waiter, waiting.Creation[string]{
		Send: v.write,
		Find: func(ctx context.Context) (string, bool, error) {
			state, err := v.read(ctx)
			return state, err == nil, err
		},
		LookFor: "the label x",
	})
}

func (v *vm) removal() waiting.Removal {
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			_, err := v.write(ctx)
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			state, err := v.read(ctx)
			return waiting.Status{State: state, Busy: state == "busy", Underway: state == "stopping"}, err
		},
	}
}

func TestCreateSettlesALostReply(t *testing.T) {
	v := newVM(t, replies{lost}, append(slices.Repeat(replies{unavailable, gateway404}, 10), gone, running))
	state, err := v.create(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "running", state)
	assert.Equal(t, 1, v.writes.Requests())
}

func TestCreateSaysWhatToLookFor(t *testing.T) {
	for _, safety := range []transport.Safety{transport.Unsafe, transport.Idempotent} {
		v := newVM(t, replies{lost}, replies{gone})
		v.safety = safety
		_, err := v.create(t.Context())
		require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
		require.NotErrorIs(t, err, sdk.ErrNotFound)
		assert.ErrorContains(t, err, "look for the label x")
	}
}

func TestRefusedCreationIsNotUnknown(t *testing.T) {
	v := newVM(t, replies{refused}, replies{running})
	_, err := v.create(t.Context())
	require.ErrorIs(t, err, sdk.ErrInvalid)
	require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
	assert.Zero(t, v.reads.Requests())
}

func TestCancellationAwaitsTheRequestInFlightAndSendsNoOther(t *testing.T) {
	run := func(reply http.HandlerFunc) (string, error) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		v := newVM(t, replies{func(w http.ResponseWriter, r *http.Request) {
			cancel()
			reply(w, r)
		}, made}, replies{gone})
		defer func() { assert.Equal(t, 1, v.writes.Requests()) }()
		return v.create(ctx)
	}
	state, err := run(made)
	require.NoError(t, err)
	assert.Equal(t, "made", state)

	_, err = run(transporttest.Reply(http.StatusTooManyRequests, ""))
	require.ErrorIs(t, err, context.Canceled)
	require.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
}

func TestUndoEndsOnlyWhenAReadShowsTheEffect(t *testing.T) {
	for name, c := range map[string]struct {
		writes, reads replies
		sent          int
	}{
		"accepted":            {replies{made}, replies{stopping, stopping, stopping, stopping, gone}, 1},
		"lost reply":          {replies{lost}, replies{stopping, gone}, 1},
		"a gateway's 404":     {replies{gateway404, made}, replies{running, gateway404, gone}, 2},
		"an ignored request":  {replies{made}, replies{running, running, running, gone}, 2},
		"refused while busy":  {replies{refused, refused, refused, made}, replies{busy, busy, running, gone}, 4},
		"refused, then a 404": {replies{refused, made}, replies{gateway404, gone}, 2},
		"refused when ended":  {replies{refused}, replies{gone}, 1},
		"a long outage":       {replies{made}, append(slices.Repeat(replies{broken}, 150), gone), 1},
	} {
		v := newVM(t, c.writes, c.reads)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		require.NoError(t, v.waiter.Undo(ctx, v.removal()), name)
		assert.Equal(t, c.sent, v.writes.Requests(), name)
		assert.Equal(t, len(c.reads), v.reads.Requests(), name)
	}
}

func TestUndoWorksWithinACancelledCreation(t *testing.T) {
	v := newVM(t, replies{made}, replies{gone})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := waiting.Create(ctx, v.waiter, waiting.Creation[string]{Send: func(ctx context.Context) (string, error) {
		cancel()
		return "", v.waiter.Undo(ctx, v.removal())
	}})
	require.NoError(t, err)
	assert.Equal(t, 1, v.writes.Requests())
}

func TestFailedUndoSaysWhatMayBeRunning(t *testing.T) {
	v := newVM(t, replies{refused}, replies{running})
	err := v.waiter.Undo(t.Context(), v.removal())
	require.ErrorIs(t, err, sdk.ErrInvalid)
	require.ErrorContains(t, err, "VM 7 may still be running")

	v = newVM(t, replies{gateway404}, replies{gateway404}, sdk.Option(option.CleanupTimeout(10*time.Millisecond)))
	require.ErrorContains(t, v.waiter.Undo(t.Context(), v.removal()), "VM 7 may still be running")
	err = v.waiter.Remove(t.Context(), v.removal())
	require.ErrorContains(t, err, "may be a gateway's")
	assert.NotErrorIs(t, err, sdk.ErrNotFound)
}

func TestWaitEndsOnA500ThatLasts(t *testing.T) {
	wait := func(reads replies) error {
		v := newVM(t, replies{made}, reads, sdk.WithAttempts(1))
		return v.waiter.Wait(t.Context(), func(ctx context.Context) (waiting.Status, error) {
			_, err := v.read(ctx)
			return waiting.Status{Ready: true}, err
		})
	}
	require.ErrorContains(t, wait(replies{broken}), "HTTP 500")
	require.NoError(t, wait(append(slices.Repeat(replies{unavailable}, 60), broken, gateway404, running)))
}
