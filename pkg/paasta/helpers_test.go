package paasta_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func newServer(t *testing.T) *paastatest.Server {
	t.Helper()
	srv := paastatest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	return srv
}

func setup(t *testing.T) (*paastatest.Server, *paasta.Client) {
	t.Helper()
	srv := newServer(t)
	c, err := paasta.NewClient(srv.Options()...)
	require.NoError(t, err)
	return srv, c
}

var fail = paastatest.Failure

func ok(body string) sdktest.Reply { return sdktest.JSON(http.StatusOK, json.RawMessage(body)) }

func operations(srv *paastatest.Server) []string {
	var ids []string
	for _, call := range srv.Calls() {
		ids = append(ids, call.Operation)
	}
	return ids
}

// assertKind checks that err is a *sdk.Error that matches the one sentinel, or none if kind is nil.
func assertKind(t *testing.T, err, kind error) *sdk.Error {
	t.Helper()
	var failure *sdk.Error
	require.ErrorAs(t, err, &failure)
	if kind != nil {
		assert.ErrorIs(t, err, kind)
	}
	for _, other := range []error{sdk.ErrNotFound, sdk.ErrForbidden, sdk.ErrInvalid, sdk.ErrOutcomeUnknown} {
		if other != kind { //nolint:errorlint // both are bare sentinels
			assert.NotErrorIs(t, err, other)
		}
	}
	return failure
}
