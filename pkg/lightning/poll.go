package lightning

import (
	"strings"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// pollingWithin returns opts with a poll interval no longer than longest.
func (c *Client) pollingWithin(longest time.Duration, opts []sdk.Option) []sdk.Option {
	if settings, err := c.transport.Settings(opts); err == nil && settings.PollInterval > 0 {
		longest = min(longest, settings.PollInterval)
	}
	return option.With(opts, sdk.WithPollInterval(longest))
}

// stateWord gives "running" for DEPLOYMENT_STATE_RUNNING, MultiMachineJob_STATE_RUNNING and the bare word alike.
// A state that is not set yet is "pending".
func stateWord[S ~string](state S) string {
	word := strings.ToLower(string(state))
	if _, rest, prefixed := strings.Cut(word, "_state_"); prefixed {
		word = rest
	}
	if word == "" || word == "unspecified" {
		return "pending"
	}
	return word
}
