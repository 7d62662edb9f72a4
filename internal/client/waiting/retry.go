package waiting

import (
	"errors"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// restartRefusals spans some seconds of backoff, which is also how late a revoked credential is reported.
const restartRefusals = 5

// RetryPolicy decides which errors a waiter or stream retries. The zero RetryPolicy is for a first try.
type RetryPolicy struct{ refusalsLeft int }

// ShouldRetry is [transport.IsTransient], extended to the few refusals of a platform that RefusesOnRestart.
// It must be told of every try, and whether that one got anywhere. A first try that is refused is final.
func (p *RetryPolicy) ShouldRetry(c *transport.Client, advanced bool, err error) bool {
	transient := transport.IsTransient(err)
	if advanced || transient || err == nil {
		p.refusalsLeft = restartRefusals
	}
	if transient || !c.Platform().RefusesOnRestart || !errors.Is(err, sdk.ErrForbidden) {
		return transient
	}
	p.refusalsLeft--
	return p.refusalsLeft >= 0
}
