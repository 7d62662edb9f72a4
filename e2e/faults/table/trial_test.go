package table

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestCheckFindsEachKindOfWrongAnswer(t *testing.T) {
	fine := func() error { return nil }
	left := func() [][]string { return [][]string{{"vm-7", "label-x"}} }
	for want, problem := range map[string]error{
		"the success is false": Trial{Verify: func() error { return assert.AnError }}.check(nil, false),
		"the failure is false": Trial{}.check(sdk.ErrFailed, false),
		"should be failed":     Trial{WantErr: sdk.ErrFailed}.check(nil, false),
		"should be <nil>":      Trial{}.check(assert.AnError, true),
		"ran 2 times":          Trial{Verify: fine, Runs: func() int { return 2 }}.check(nil, false),
		"is left running":      Trial{Left: left}.check(assert.AnError, false),
	} {
		require.ErrorContains(t, problem, want)
	}
	assert.NoError(t, Trial{Left: left}.check(errors.New("look for label-x"), false))
}

func TestFaultsReachTheServerAsTheirNamesSay(t *testing.T) {
	for fault, want := range map[Fault]struct {
		acted  bool
		status int
	}{
		LostReply: {true, 0}, Late: {true, 0}, EmptyAfterActing: {true, http.StatusOK},
		FailBeforeActing: {false, http.StatusBadGateway}, Empty: {false, http.StatusOK},
		Gateway404: {false, http.StatusNotFound}, Outage: {false, http.StatusServiceUnavailable},
	} {
		srv := paastatest.NewServer()
		t.Cleanup(srv.Close)
		c, err := paasta.NewClient(srv.Options()...)
		require.NoError(t, err)
		ctx, cancel := context.WithCancel(t.Context())
		t.Cleanup(cancel)
		in := &injector{plan: plan{{step{"RemoteRuns.Start", 1, true}, fault}}, cancel: cancel, seen: map[string]int{}}

		start := &paastaapi.RemoteRunStart{User: "ada", MaxDuration: time.Minute}
		_, err = c.RemoteRuns.Start(ctx, "web", "batch", start, sdk.WithTransportWrapper(in.wrap))
		in.finish()
		failure, _ := errors.AsType[*sdk.Error](err)
		require.NotNil(t, failure, fault)
		assert.Equal(t, want.status, failure.StatusCode, fault)
		assert.Equal(t, want.acted, len(srv.Calls()) == 1, fault)
	}
}
