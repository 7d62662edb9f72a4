package jobs

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

var (
	plain     = Spec{Name: "etl", Command: []string{"true"}}
	errOutage = transport.MarkTransient(errors.New("restarting"))
)

func TestSubmitSettlesALostReply(t *testing.T) {
	for name, reply := range map[string]error{"lost": sdk.ErrOutcomeUnknown, "sent twice": sdk.ErrConflict} {
		d := &memoryDriver{url: "a", after: failing("Create", reply), before: failing("Get", nil, errOutage, errOutage)}
		job, err := d.target().Submit(t.Context(), plain)
		require.NoError(t, err, name)
		assert.Equal(t, "etl/1@a", job.Handle())
		assert.Equal(t, 1, d.created)
	}
}

func TestSubmitSaysWhatToLookForIfItCannotSettle(t *testing.T) {
	d := &memoryDriver{url: "a", before: always("Create", sdk.ErrOutcomeUnknown)}
	_, err := d.target().Submit(t.Context(), Spec{Command: plain.Command})
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	assert.Regexp(t, `look for the job "job-\w+"`, err)
}

func TestRunHandsOverAJobThatWasMadeAsTheContextEnded(t *testing.T) {
	for want, opt := range map[State]sdk.Option{Queued: {}, Cancelled: sdk.WithStopOnCancel()} {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		d := &memoryDriver{url: "a", state: Queued}
		d.after = func(string) error { cancel(); return nil }
		status, err := d.target().Run(ctx, plain, opt)
		require.ErrorIs(t, err, context.Canceled)
		assert.Equal(t, "etl/1@a", status.Handle)
		assert.Equal(t, want, status.State)
		assert.Equal(t, want, d.run.State)
	}
}

func TestJobsStartedInAnotherWayAreLeftAlone(t *testing.T) {
	target := (&memoryDriver{url: "a", run: &Status{Name: "etl", ID: "1", State: Running}}).target()
	_, err := target.Submit(t.Context(), plain)
	require.ErrorIs(t, err, sdk.ErrConflict)
	_, err = target.Attach(t.Context(), "etl/1@a")
	require.ErrorIs(t, err, sdk.ErrNotFound)
	_, err = target.Attach(t.Context(), "etl/1@b")
	require.ErrorIs(t, err, sdk.ErrInvalid)
	for status := range target.List(t.Context(), nil) {
		t.Errorf("%v is listed", status)
	}
}

func TestSecretsThatAPlatformQuotesAreCut(t *testing.T) {
	spec := plain
	spec.SecretEnv = map[string]sdk.Secret{"A": `say "hunter2"`, "B": "swordfish$x"}
	quoted := fmt.Sprintf("bad env %q, swordfish$$x", `say "hunter2"`)
	d := &memoryDriver{
		url: "a", state: Failed, before: failing("Create", &sdk.Error{Message: quoted, Err: sdk.ErrInvalid}),
	}
	_, err := d.target().Submit(t.Context(), spec)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	refusal, _ := errors.AsType[*sdk.Error](err)

	spec.Customize = func(request any) error { request.(*Status).Reason = quoted; return nil }
	status, failure := d.target().Run(t.Context(), spec)
	for _, text := range []string{err.Error(), refusal.Message, status.Reason, failure.Error()} {
		assert.Contains(t, text, "bad env")
		assert.NotRegexp(t, "hunter2|swordfish", text)
	}
}

func TestSubmitFirstMovesOnOnlyWhenNothingRuns(t *testing.T) {
	startsAtOnce := func(d *memoryDriver) {
		d.before = func(method string) error {
			if method == "Cancel" {
				d.run.Started = time.Now()
			}
			return nil
		}
	}
	for name, c := range map[string]struct {
		stage  func(*memoryDriver)
		handle string
		err    error
	}{
		"refused":     {func(d *memoryDriver) { d.before = always("Create", sdk.ErrForbidden) }, "etl/1@b", nil},
		"queued":      {func(*memoryDriver) {}, "etl/1@b", nil},
		"running":     {func(d *memoryDriver) { d.state = Running }, "etl/1@a", nil},
		"failed":      {func(d *memoryDriver) { d.state = Failed }, "etl/1@a", nil},
		"racer won":   {func(d *memoryDriver) { d.state, d.after = Running, failing("Create", errOutage) }, "etl/1@a", nil},
		"unreachable": {func(d *memoryDriver) { d.before = always("Get", errOutage) }, "", errOutage},
		"taken":       {func(d *memoryDriver) { d.run = &Status{Fingerprint: "other"} }, "", sdk.ErrConflict},
		"unknown": {
			func(d *memoryDriver) { d.before = always("Create", sdk.ErrOutcomeUnknown) }, "", sdk.ErrOutcomeUnknown,
		},
		"not cancelled": {
			func(d *memoryDriver) { d.before = always("Cancel", sdk.ErrForbidden) }, "etl/1@a", sdk.ErrForbidden,
		},
		"started as it was cancelled": {startsAtOnce, "etl/1@a", sdk.ErrFailed},
	} {
		t.Run(name, func(t *testing.T) {
			a, b := &memoryDriver{url: "a", state: Queued}, &memoryDriver{url: "b", state: Queued}
			c.stage(a)
			targets := []*Target{a.target(), b.target()}
			job, err := SubmitFirst(t.Context(), targets, plain, time.Millisecond)
			require.ErrorIs(t, err, c.err)
			assert.Equal(t, c.handle == "etl/1@b", b.created == 1)
			if c.handle == "" {
				assert.Nil(t, job)
				return
			}
			assert.Equal(t, c.handle, job.Handle())

			again, _ := SubmitFirst(t.Context(), targets, plain, time.Millisecond)
			assert.Equal(t, c.handle, again.Handle(), "a repeat")
			assert.Equal(t, c.handle == "etl/1@b", b.created == 1)
		})
	}
}

func TestSubmitFirstResumesAfterItsCallerDied(t *testing.T) {
	for _, cancelled := range []bool{false, true} {
		a, b := &memoryDriver{url: "a", state: Queued}, &memoryDriver{url: "b", state: Running}
		first, err := a.target().Submit(t.Context(), plain)
		require.NoError(t, err)
		if cancelled {
			_, err = first.Cancel(t.Context())
			require.NoError(t, err)
		}
		job, err := SubmitFirst(t.Context(), []*Target{a.target(), b.target()}, plain, time.Millisecond)
		require.NoError(t, err)
		assert.Equal(t, "etl/1@b", job.Handle())
		assert.Equal(t, Cancelled, a.run.State)
	}
}

func TestSubmitFirstReportsEveryRefusal(t *testing.T) {
	a := &memoryDriver{url: "a", before: always("Create", sdk.ErrForbidden)}
	b := &memoryDriver{url: "b", before: always("Create", errors.ErrUnsupported)}
	_, err := SubmitFirst(t.Context(), []*Target{a.target(), b.target()}, plain, 0)
	assert.ErrorIs(t, err, sdk.ErrForbidden)
	assert.ErrorIs(t, err, errors.ErrUnsupported)
}
