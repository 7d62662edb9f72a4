package inventory

import (
	"context"
	"errors"
	"strings"
	"sync"

	"github.com/computekit/computekit/pkg/sdk"
)

// CheckResult says how one platform is set up, and whether it works. It holds no secret.
type CheckResult struct {
	_ [0]func()

	// Platform is the platform that was checked.
	Platform Platform `json:"platform"`
	// Configured is set if it has settings, right or wrong. Otherwise it was not asked.
	Configured bool `json:"configured"`
	// Source names the variables or files that its settings came from, or is "options".
	Source string `json:"source,omitzero"`
	// OK is set if it answered, and accepted the credentials.
	OK bool `json:"ok"`
	// Error says why a configured platform is not OK.
	Error string `json:"error,omitzero"`
	// Hint says what to set. It is empty if the platform is OK.
	Hint string `json:"hint,omitzero"`
}

// Check makes one read on each configured platform, at the same time, and returns a result for every platform.
// One that has not answered when ctx ends is not OK.
func (c *Client) Check(ctx context.Context, opts ...sdk.Option) []CheckResult {
	results := make([]CheckResult, len(platforms))
	var group sync.WaitGroup
	for i, p := range platforms {
		group.Go(func() { results[i] = c.check(ctx, p, opts) })
	}
	group.Wait()
	return results
}

func (c *Client) check(ctx context.Context, p *platform, opts []sdk.Option) CheckResult {
	source, all, err := c.connect(p, opts)
	if errors.Is(err, ErrNotConfigured) {
		return CheckResult{Platform: p.name, Hint: strings.TrimPrefix(err.Error(), ErrNotConfigured.Error()+": ")}
	}
	if err == nil {
		err = c.validate(opts)
	}
	if err == nil {
		err = p.check(ctx, all)
	}
	result := CheckResult{Platform: p.name, Configured: true, Source: source, OK: err == nil}
	if err != nil {
		result.Error, result.Hint = describe(p.name, err), p.hint
	}
	return result
}
