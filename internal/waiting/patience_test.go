package waiting_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/transport"
	"github.com/computekit/computekit/internal/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestPatienceOutlastsAFewRefusalsAfterTheFirstTry(t *testing.T) {
	for _, refuses := range []bool{false, true} {
		c, err := transport.New(transport.Platform{RefusesOnRestart: refuses}, []sdk.Option{sdk.WithBaseURL("http://server.invalid")})
		require.NoError(t, err)
		var patience waiting.Patience
		assert.False(t, patience.Outlasts(c, false, sdk.ErrForbidden), "the first try")
		assert.True(t, patience.Outlasts(c, false, transport.MarkPassing(assert.AnError)))
		assert.False(t, patience.Outlasts(c, false, sdk.ErrNotFound))
		for range 5 {
			assert.Equal(t, refuses, patience.Outlasts(c, false, sdk.ErrForbidden))
		}
		assert.False(t, patience.Outlasts(c, false, sdk.ErrForbidden))
		assert.Equal(t, refuses, patience.Outlasts(c, true, sdk.ErrForbidden), "a try that got somewhere")
	}
}
