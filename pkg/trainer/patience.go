package trainer

import (
	"errors"
	"slices"

	"github.com/computekit/computekit/internal/stream"
	"github.com/computekit/computekit/internal/transport"
)

// startupRefusals is how many refusals in a row a stream puts down to an API server that is starting,
// and has yet to load its access rules and custom resources.
const startupRefusals = 6

// patience counts the refusals that a stream will still outlast. It has none until a connection has
// ended, so a caller who lacks the rights learns that at once.
type patience int

// judge marks err as passing if it is one of the refusals, and may come from a restart.
func (p *patience) judge(err error, refusals ...error) error {
	switch {
	case transport.Passing(err), errors.Is(err, stream.ErrReconnect): // a server that shuts down ends its streams cleanly
		*p = startupRefusals
	case *p > 0 && slices.ContainsFunc(refusals, func(refusal error) bool { return errors.Is(err, refusal) }):
		*p--
		return transport.MarkPassing(err)
	}
	return err
}
