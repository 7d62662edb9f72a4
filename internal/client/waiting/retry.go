package waiting

import (
	"errors"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// briefRefusals spans some seconds of backoff, which is also how late a revoked credential is reported.
	briefRefusals = 5
	// unexplainedErrors spans about four minutes of backoff.
	unexplainedErrors = 30
)

// RetryPolicy decides which errors a waiter or stream retries. The zero RetryPolicy is for a first try.
type RetryPolicy struct{ refusalsLeft, foreignLeft, unexplained int }

// ShouldRetry is [transport.IsTransient], with two exceptions. A long run of unexplained 500s is final. After the
// first try, a few refusals are retried: a gateway's 404, and the 403 of a platform that RefusesOnRestart.
// It must be told of every try, and whether that one got anywhere.
func (p *RetryPolicy) ShouldRetry(c *transport.Client, advanced bool, err error) bool {
	transient := transport.IsTransient(err)
	if advanced || transient || err == nil {
		p.refusalsLeft, p.foreignLeft = briefRefusals, briefRefusals
	}
	if advanced || !transport.IsUnexplained(err) {
		p.unexplained = 0
	}
	switch {
	case transient && transport.IsUnexplained(err):
		p.unexplained++
		return p.unexplained < unexplainedErrors
	case !transient && transport.IsForeign(err):
		p.foreignLeft--
		return p.foreignLeft >= 0
	case !transient && c.Platform().RefusesOnRestart && errors.Is(err, sdk.ErrForbidden):
		p.refusalsLeft--
		return p.refusalsLeft >= 0
	}
	return transient
}
