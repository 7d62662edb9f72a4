package sdk_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestBadOptionNamesItsCause(t *testing.T) {
	for want, opt := range map[string]sdk.Option{
		"is empty":                    sdk.WithBaseURL(" "),
		"has no scheme":               sdk.WithBaseURL("localhost:4646"),
		`has the scheme "ftp"`:        sdk.WithBaseURL("ftp://localhost"),
		"has no host":                 sdk.WithBaseURL("http://"),
		"has a query":                 sdk.WithBaseURL("http://localhost?token=hush"),
		"in its password":             sdk.WithBaseURL("http://user:hush/@localhost"),
		"invalid port":                sdk.WithBaseURL("http://localhost:port"),
		"the token holds a line":      sdk.WithToken("hush\nhush"),
		"a header name":               sdk.WithHeader("Authorization: hush"),
		"header X-Key holds a line":   sdk.WithHeader("X-Key", "hush\r\n"),
		"attempts must be above zero": sdk.WithAttempts(0),
		"timeout must be above zero":  sdk.WithTimeout(-time.Second),
		"period must be above zero":   sdk.WithRateLimit(1, 0),
		"HTTP client is nil":          sdk.WithHTTPClient(nil),
		"token source is nil":         sdk.WithTokenSource(nil),
		"response to fill is nil":     sdk.WithResponse(nil),
	} {
		_, err := option.Resolve([]sdk.Option{opt})
		require.ErrorIs(t, err, sdk.ErrInvalid, want)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hush")
	}
}

func TestLaterOptionWins(t *testing.T) {
	settings, err := option.Resolve([]sdk.Option{sdk.WithToken("first"), {}, sdk.WithToken("\ufeff second\r\n")})
	require.NoError(t, err)
	token, err := settings.Token(t.Context(), "")
	require.NoError(t, err)
	assert.Equal(t, "second", token)
}
