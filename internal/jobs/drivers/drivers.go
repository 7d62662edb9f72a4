// Package drivers holds what the job drivers share.
package drivers

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"time"

	"github.com/computekit/computekit/internal/client/transport"
)

// The variables that a driver gives each node.
const (
	EnvRank   = "COMPUTEKIT_NODE_RANK"
	EnvNodes  = "COMPUTEKIT_NODES"
	EnvLeader = "COMPUTEKIT_LEADER_ADDR"
)

// RetryDelay is the first pause before a retry, unless an option sets another.
const RetryDelay = 250 * time.Millisecond

// MaxNodes bounds a job's nodes, and so what a stored job, which anyone may have written, can make a reader allocate.
const MaxNodes = 100_000

// Earlier returns the earlier of two times, and ignores one that is zero.
func Earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// Unsupported returns the error for a field of jobs.Spec that a target cannot honour.
func Unsupported(field, reason string) error {
	return fmt.Errorf("%w: %s: %s", errors.ErrUnsupported, field, reason)
}

// CheckQuery refuses a target's URL if it has a parameter other than the known ones, or one twice.
func CheckQuery(target *url.URL, known ...string) error {
	query := target.Query()
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if !slices.Contains(known, name) {
			return transport.Invalid("there is no parameter %q; this target takes %q", name, known)
		}
		if len(query[name]) > 1 {
			return transport.Invalid("the parameter %q is given twice", name)
		}
	}
	return nil
}
