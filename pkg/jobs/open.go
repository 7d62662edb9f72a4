package jobs

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

var (
	openersMu sync.RWMutex
	openers   = map[string]func(context.Context, *url.URL, ...sdk.Option) (Driver, error){}
)

// Register lets [Open] and [Attach] reach targets with the given scheme. A driver's package calls it from init.
// It panics if the scheme is taken.
//
// The URL may come from a stranger's handle, so open must take addresses and credentials only from opts and the
// platform's own settings. It should refuse any part of the URL that it does not know.
func Register(scheme string, open func(ctx context.Context, target *url.URL, opts ...sdk.Option) (Driver, error)) {
	openersMu.Lock()
	defer openersMu.Unlock()
	if openers[scheme] != nil {
		panic("jobs: Register called twice for " + scheme)
	}
	openers[scheme] = open
}

// Open returns the target that a URL names. The program must import that target's driver.
//
//	local                          processes on this machine (package localjobs)
//	nomad://NAMESPACE              a Nomad batch job (package nomadjobs)
//	trainer://NAMESPACE            a Kubeflow TrainJob (package trainerjobs)
//	lightning://OWNER/TEAMSPACE    a Lightning AI job (package lightningjobs)
//
// A bare scheme takes the platform's configured defaults. The address and credentials come from the platform's usual
// settings and from opts, as for its NewClient.
func Open(ctx context.Context, target string, opts ...sdk.Option) (*Target, error) {
	parsed, err := parseTarget(option.Trim(target))
	if err != nil {
		return nil, transport.Invalid("the target %w", err)
	}
	if _, err := option.Resolve(opts); err != nil {
		return nil, err
	}
	openersMu.RLock()
	open, known := openers[parsed.Scheme], slices.Sorted(maps.Keys(openers))
	openersMu.RUnlock()
	if open == nil {
		return nil, noDriver(parsed.Scheme, known)
	}
	driver, err := open(ctx, parsed, opts...)
	if err != nil {
		return nil, fmt.Errorf("opening the target %s: %w", parsed.Scheme, err)
	}
	return NewTarget(driver, opts...), nil
}

func noDriver(scheme string, known []string) error {
	switch scheme {
	case "hyperstack":
		return fmt.Errorf("%w: Hyperstack is not a target: it rents machines and has no jobs", errors.ErrUnsupported)
	case "paasta":
		return fmt.Errorf("%w: PaaSTA is not a target: a remote run has no image, logs or exit code, "+
			"and runs up to seven times", errors.ErrUnsupported)
	case "local", "nomad", "trainer", "lightning":
		return transport.Invalid(`the target %s needs its driver: import _ "%s/%sjobs"`,
			scheme, "github.com/computekit/computekit/pkg/jobs", scheme)
	}
	return transport.Invalid("there is no target %q; this program has [%s]", scheme, strings.Join(known, ", "))
}

// Attach opens the target that a handle names, with opts, and returns the job.
// It returns [sdk.ErrNotFound] if that run was deleted, even if a later one has its name.
func Attach(ctx context.Context, handle string, opts ...sdk.Option) (*Job, error) {
	parsed, err := parseHandle(handle)
	if err != nil {
		return nil, err
	}
	target, err := Open(ctx, parsed.target, opts...)
	if err != nil {
		return nil, err
	}
	return target.Attach(ctx, handle)
}
