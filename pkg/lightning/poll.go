package lightning

import (
	"context"
	"strings"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// poll reads an object until judge is content with it, and returns the last one read.
func poll[T any](
	ctx context.Context, w *waiting.Waiter, judge func(*T) (waiting.Status, error), read func(context.Context) (*T, error),
) (*T, error) {
	return waiting.Until(ctx, w, func(ctx context.Context) (*T, waiting.Status, error) {
		object, err := read(ctx)
		if err != nil {
			return nil, waiting.Status{}, err
		}
		status, err := judge(object)
		return object, status, err
	})
}

// pollingWithin returns opts with a poll interval no longer than longest.
func (c *Client) pollingWithin(longest time.Duration, opts []sdk.Option) []sdk.Option {
	if settings, err := c.transport.Settings(opts); err == nil && settings.PollInterval > 0 {
		longest = min(longest, settings.PollInterval)
	}
	return []sdk.Option{option.Join(opts...), sdk.WithPollInterval(longest)}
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
