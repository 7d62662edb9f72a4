package waiting_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestRetryPolicyAllowsAFewRefusalsAfterTheFirstTry(t *testing.T) {
	for _, refuses := range []bool{false, true} {
		c, err := transport.New(transport.Platform{RefusesOnRestart: refuses},
			[]sdk.Option{sdk.WithBaseURL("http://server.invalid")})
		require.NoError(t, err)
		var policy waiting.RetryPolicy
		assert.False(t, policy.ShouldRetry(c, false, sdk.ErrForbidden), "the first try")
		assert.True(t, policy.ShouldRetry(c, false, transport.MarkTransient(assert.AnError)))
		assert.False(t, policy.ShouldRetry(c, false, sdk.ErrNotFound))
		for range 5 {
			assert.Equal(t, refuses, policy.ShouldRetry(c, false, sdk.ErrForbidden))
		}
		assert.False(t, policy.ShouldRetry(c, false, sdk.ErrForbidden))
		assert.Equal(t, refuses, policy.ShouldRetry(c, true, sdk.ErrForbidden), "a try that got somewhere")
	}
}
