package waiting

import (
	"errors"

	"github.com/computekit/computekit/internal/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// restartRefusals spans some seconds of backoff, which is also how late a revoked credential is reported.
const restartRefusals = 5

// Patience decides which faults a waiter or stream outlasts. The zero Patience is for a first try.
type Patience struct{ refusalsLeft int }

// Outlasts is transport.Passing, extended to the few refusals of a platform that RefusesOnRestart.
// It must be told of every try, and whether that one got anywhere. A first try that is refused is final.
func (p *Patience) Outlasts(c *transport.Client, advanced bool, err error) bool {
	passing := transport.Passing(err)
	if advanced || passing || err == nil {
		p.refusalsLeft = restartRefusals
	}
	if passing || !c.Platform().RefusesOnRestart || !errors.Is(err, sdk.ErrForbidden) {
		return passing
	}
	p.refusalsLeft--
	return p.refusalsLeft >= 0
}
