package hyperstack_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestErrorShapes(t *testing.T) {
	for name, test := range map[string]struct {
		status        int
		body          string
		kind          error
		code, message string
	}{
		"usual": {404, `{"status":false,"message":"No VM.","error_reason":"not_found"}`,
			sdk.ErrNotFound, "not_found", "No VM."},
		"no reason": {400, `{"status":false,"message":"Bad."}`, sdk.ErrInvalid, "", "Bad."},
		"reason over 400": {400, `{"message":"Taken.","error_reason":"already_exist"}`,
			sdk.ErrConflict, "already_exist", "Taken."},
		"lists by field": {400, `{"status":false,"errors":{"b":["One.","Two."],"a":["Three."]}}`,
			sdk.ErrInvalid, "", "a: Three.; b: One.; Two."},
		"text by field": {400, `{"errors":{"name":"missing"},"message":"Invalid"}`,
			sdk.ErrInvalid, "", "Invalid: name: missing"},
		"detail": {422, `{"detail":[{"loc":["body","region"],"msg":"required","input":"secret"}]}`,
			sdk.ErrInvalid, "", "body.region: required"},
		"credit": {400, `{"message":"Insufficient balance","error_reason":"bad_request"}`,
			hyperstack.ErrInsufficientCredit, "bad_request", "Insufficient balance"},
		"credit by status": {402, `{"message":"Pay."}`, hyperstack.ErrInsufficientCredit, "", "Pay."},
		"rate limit": {429, `{"message":"Slow down.","error_reason":"bad_request"}`,
			sdk.ErrRateLimited, "bad_request", "Slow down."},
		"true in a 404": {404, `{"status":true,"message":"Not listed."}`, sdk.ErrNotFound, "", "Not listed."},
		"false in a 200": {200, `{"status":false,"message":"No.","error_reason":"forbidden"}`,
			sdk.ErrForbidden, "forbidden", "No."},
		"false at the end":  {200, "{\"instance\":{\"id\":1},\"message\":\"No.\",\"status\" :\n false}", nil, "", "No."},
		"success in a 200":  {200, `{"success":false,"message":"No."}`, nil, "", "No."},
		"proxy page":        {502, `<html>Bad gateway</html>`, nil, "", ""},
		"only a message":    {500, `{"message":"Oops"}`, nil, "", "Oops"},
		"false and no more": {200, `{"status":false}`, nil, "", "the reply reports a failure without a reason"},
	} {
		t.Run(name, func(t *testing.T) {
			c := answering(t, test.status, test.body)
			_, getErr := c.VMs.Get(t.Context(), 1)
			for _, err := range []error{getErr, c.VMs.Stop(t.Context(), 1)} {
				failure, ok := errors.AsType[*sdk.Error](err)
				require.True(t, ok, "got %v", err)
				assert.Equal(t, []any{test.status, test.code, test.message},
					[]any{failure.StatusCode, failure.Code, failure.Message})
				if test.kind != nil {
					assert.ErrorIs(t, err, test.kind)
				}
			}
		})
	}
}

func TestLackOfStockIsNotLackOfCredit(t *testing.T) {
	err := answering(t, 400, `{"message":"Not enough stock for the load balancer"}`).VMs.Start(t.Context(), 1)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.NotErrorIs(t, err, hyperstack.ErrInsufficientCredit)
}

func TestOnlyTheEnvelopesFalseIsAFailure(t *testing.T) {
	for _, body := range []string{
		`{"instance":{"id":1,"extra":{"status":false}},"status":true}`,
		`{"status":200,"instance":{"id":1,"name":"\"status\":false"}}`,
		`{"instance":{"id":1}}`,
	} {
		vm, err := answering(t, 200, body).VMs.Get(t.Context(), 1)
		require.NoError(t, err, body)
		assert.Equal(t, 1, vm.ID)
	}
}

func TestADeeplyNestedErrorIsTruncated(t *testing.T) {
	body := `{"message":"No.","errors":` + strings.Repeat(`{"a":`, 500) + `"deep"` + strings.Repeat(`}`, 500) + `}`
	_, err := answering(t, 400, body).Regions.List(t.Context())
	var failure *sdk.Error
	require.ErrorAs(t, err, &failure)
	assert.Equal(t, "No."+strings.Repeat(": a", 8), failure.Message)
}

func TestACallSurvivesTheRateLimitWindow(t *testing.T) {
	for window, want := range map[time.Duration]error{
		time.Second: nil, 55 * time.Second: nil, time.Hour: sdk.ErrRateLimited,
	} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			c := inMemory(t, func() (int, string) {
				if time.Since(began) < window {
					return 429, `{}`
				}
				return 200, `{"status":true}`
			})
			require.ErrorIs(t, c.VMs.Start(t.Context(), 1), want, window)
			assert.Less(t, time.Since(began), time.Minute)
		})
	}
}
