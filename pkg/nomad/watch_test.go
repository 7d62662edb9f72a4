package nomad_test

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// bounded returns a context that ends a stuck test.
func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// take collects up to count items of a stream, and the error that ended it early.
func take[T any](items iter.Seq2[T, error], count int) (taken []T, err error) {
	for item, err := range items {
		if err != nil {
			return taken, err
		}
		taken = append(taken, item)
		if len(taken) == count {
			break
		}
	}
	return taken, nil
}

var denied = sdktest.Text(http.StatusForbidden, "Permission denied")

func okJSON(body any) sdktest.Reply    { return sdktest.JSON(http.StatusOK, body) }
func okText(body string) sdktest.Reply { return sdktest.Text(http.StatusOK, body) }

func atIndex(index int, reply sdktest.Reply) sdktest.Reply {
	return reply.WithHeader("X-Nomad-Index", strconv.Itoa(index))
}

func queries(fake *nomadtest.Server, operation, name string) (values []string) {
	for _, call := range fake.Calls(operation) {
		values = append(values, call.Query.Get(name))
	}
	return values
}

func watchJob(ctx context.Context, c *nomad.Client) iter.Seq2[nomad.Change[*nomadapi.Job], error] {
	return nomad.Watch(ctx, c, func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Job, error) {
		return c.Jobs.Get(ctx, "web", opts...)
	})
}

func TestWatchYieldsEachStateOnce(t *testing.T) {
	fake, c := startFake(t)
	named := func(name string) sdktest.Reply { return okJSON(nomadapi.Job{Name: name}) }
	missing := sdktest.Text(http.StatusNotFound, "job not found")
	fake.Script("Jobs.Get",
		atIndex(0, missing),
		atIndex(7, missing), // another job has changed
		atIndex(28, named("created")),
		atIndex(28, named("created")), // the wait has run out
		atIndex(3, named("restored")),
		sdktest.Text(http.StatusBadGateway, ""),
		sdktest.Text(http.StatusInternalServerError, "No cluster leader"),
		atIndex(3, named("restored")),
		atIndex(9, missing),
	)
	changes, err := take(watchJob(bounded(t), c), 4)
	require.NoError(t, err)
	var seen []string
	for _, change := range changes {
		seen = append(seen, fmt.Sprint(change.Index, " ", change.Exists))
		if change.Exists {
			seen = append(seen, change.Value.Name)
		}
	}
	assert.Equal(t, []string{"0 false", "28 true", "created", "3 true", "restored", "9 false"}, seen)
	assert.Equal(t, []string{"", "1", "7", "28", "28", "3", "", "", "3"}, queries(fake, "Jobs.Get", "index"))
}

func TestWatchPollsARouteThatCannotBlock(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Regions.List", okJSON([]string{"a"}), okJSON([]string{"a"}),
		okJSON([]string{"a", "b"}))
	changes, err := take(nomad.Watch(bounded(t), c, c.Regions.List, nomad.WithWait(0, time.Hour)), 2)
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b"}, changes[1].Value)
	assert.Equal(t, []string{"", "1h0m0s", "1h0m0s"}, queries(fake, "Regions.List", "wait"))
}

func TestWatchEndsOnPermanentErrors(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Jobs.Get", sdktest.Text(http.StatusNotFound, ""), denied)
	for _, want := range []error{sdk.ErrNotFound, sdk.ErrForbidden} {
		_, err := take(watchJob(bounded(t), c), 1)
		require.ErrorIs(t, err, want)
	}
	_, err := take(nomad.Watch[int](bounded(t), c, nil), 1)
	require.ErrorIs(t, err, sdk.ErrInvalid)

	ctx, cancel := context.WithCancel(bounded(t))
	for _, err = range watchJob(ctx, c) {
		cancel()
	}
	cancel()
	assert.ErrorIs(t, err, context.Canceled)
}

func TestWatchSurvivesAnAgentThatHasNotLoadedItsTokens(t *testing.T) {
	fake, c := startFake(t)
	fake.Script("Jobs.Get", sdktest.Proceed(), sdktest.Text(http.StatusBadGateway, ""), denied,
		atIndex(5, okJSON(nomadapi.Job{ID: "web"})))
	fake.Script("Jobs.Get", slices.Repeat([]sdktest.Reply{denied}, 10)...)
	changes, err := take(watchJob(bounded(t), c), 3)
	assert.Len(t, changes, 2)
	assert.ErrorIs(t, err, sdk.ErrForbidden, "a token that is really gone still ends it")
}
