package hyperstack

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

func setEnvironment(t *testing.T, key, address, url string) {
	t.Setenv("HYPERSTACK_API_KEY", key)
	t.Setenv("HYPERSTACK_API_ADDRESS", address)
	t.Setenv("HYPERSTACK_API_URL", url)
}

func settingsOf(t *testing.T, opts ...sdk.Option) *option.Settings {
	t.Helper()
	c, err := NewClient(opts...)
	require.NoError(t, err)
	settings, err := c.transport.Settings(nil)
	require.NoError(t, err)
	return settings
}

func TestAddressComesFromEitherVariable(t *testing.T) {
	for want, variables := range map[string][2]string{
		defaultHost:      {"", " "},
		"first.invalid":  {" https://first.invalid/v1\n", "https://second.invalid"},
		"second.invalid": {"", "https://second.invalid"},
	} {
		setEnvironment(t, "key", variables[0], variables[1])
		assert.Equal(t, want, settingsOf(t).BaseURL.Host)
	}
}

func TestBadConfigurationNamesTheVariable(t *testing.T) {
	for variable, values := range map[string][3]string{
		"HYPERSTACK_API_KEY":     {" ", "", ""},
		"HYPERSTACK_API_ADDRESS": {"key", "ftp://a.invalid", ""},
		"HYPERSTACK_API_URL":     {"key", "", "::"},
	} {
		setEnvironment(t, values[0], values[1], values[2])
		_, err := NewClient()
		require.ErrorIs(t, err, sdk.ErrInvalid)
		assert.ErrorContains(t, err, variable)
	}
}

func TestOptionsMakeTheEnvironmentUnnecessary(t *testing.T) {
	setEnvironment(t, "bad\nkey", "::", "::")
	assert.Equal(t, "given.invalid",
		settingsOf(t, sdk.WithBaseURL("https://given.invalid"), sdk.WithToken("key")).BaseURL.Host)
}

func TestDefaultRateLimit(t *testing.T) {
	setEnvironment(t, "key", "", "")
	limiter := settingsOf(t).Limiter
	assert.Same(t, limiter, settingsOf(t).Limiter, "the real service counts all clients of one address together")

	own := settingsOf(t, sdk.WithBaseURL("https://other.invalid")).Limiter
	assert.NotSame(t, limiter, own)
	start, admitted := time.Now(), 0
	for own.ReserveN(start, 1).DelayFrom(start) < time.Minute {
		admitted++
	}
	assert.LessOrEqual(t, admitted, 500)
	assert.Greater(t, admitted, 450)
}

func TestOrdinaryRepliesAreNotParsedTwice(t *testing.T) {
	const ordinary = `{"instances":[{"status":"ACTIVE","locked":false,"vm_status":false}],"status":true}`
	assert.False(t, mayReportFailure([]byte(ordinary)))
	assert.True(t, mayReportFailure([]byte("{\"locked\":false,\"status\"\n\t: false}")))
}
