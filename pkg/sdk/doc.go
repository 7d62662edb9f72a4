// Package sdk holds what all computekit clients share: options, errors, and a few types that models use.
//
// An [Option] configures a client when given to NewClient, and one call when given to a method:
//
//	c, err := nomad.NewClient(sdk.WithTimeout(10 * time.Second))
//	job, err := c.Jobs.Get(ctx, "web", sdk.WithAttempts(1))
//
// A failed call returns an [*Error], which [errors.Is] matches against [ErrNotFound] and the other
// sentinels in the same way on every platform.
package sdk
