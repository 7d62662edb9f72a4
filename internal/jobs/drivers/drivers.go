// Package drivers holds what the job drivers share.
package drivers

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"github.com/computekit/computekit/internal/client/transport"
)

// The variables that a driver gives each node.
const (
	EnvRank   = "COMPUTEKIT_NODE_RANK"
	EnvNodes  = "COMPUTEKIT_NODES"
	EnvLeader = "COMPUTEKIT_LEADER_ADDR"
)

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
