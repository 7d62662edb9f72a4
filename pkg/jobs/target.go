package jobs

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/sdk"
)

// Target is a place where jobs run, such as one Nomad namespace. Get one from [Open], or from a driver's New.
// It is safe for concurrent use, and needs no closing.
type Target struct {
	driver Driver
	opts   []sdk.Option
}

// NewTarget returns the target of a driver. The options are defaults for waiting, such as [sdk.WithProgress] and
// [sdk.WithPollInterval]. Unlike a method's options, they are not passed to the driver.
func NewTarget(driver Driver, opts ...sdk.Option) *Target {
	return &Target{driver, option.With([]sdk.Option{sdk.Option(option.RetryDelay(drivers.RetryDelay))}, opts...)}
}

// String returns the target's URL, as it appears in handles.
func (t *Target) String() string { return t.driver.URL() }

// Attach is like the function [Attach], for a target that is open already, as with a client of your own.
// A handle of another target is [sdk.ErrInvalid].
func (t *Target) Attach(ctx context.Context, handle string, opts ...sdk.Option) (*Job, error) {
	parsed, err := parseHandle(handle)
	if err != nil {
		return nil, err
	}
	if parsed.target != t.String() {
		return nil, transport.Invalid("the handle belongs to %s, not to %s", parsed.target, t)
	}
	job := &Job{target: t, name: parsed.name, id: parsed.id}
	if _, err := job.Status(ctx, opts...); err != nil {
		return nil, err
	}
	return job, nil
}

// List yields the jobs, live or ended, that were submitted through this package and have all the given labels.
// With none, it yields them all. An error ends the list.
func (t *Target) List(ctx context.Context, labels map[string]string, opts ...sdk.Option) iter.Seq2[*Status, error] {
	return func(yield func(*Status, error) bool) {
		if err := validateLabels(labels); err != nil {
			yield(nil, transport.Invalid("%w", err))
			return
		}
		for status, err := range t.driver.List(ctx, labels, opts...) {
			if err != nil {
				yield(nil, fmt.Errorf("listing the jobs on %s: %w", t, err))
				return
			}
			if status.Fingerprint == "" || !hasLabels(status, labels) {
				continue
			}
			status.complete(t.String())
			if !yield(status, nil) {
				return
			}
		}
	}
}

func hasLabels(status *Status, labels map[string]string) bool {
	for key, want := range labels {
		if value, found := status.Labels[key]; !found || value != want {
			return false
		}
	}
	return true
}

// call holds the options of one method call.
type call struct {
	*waiting.Waiter
	settings *option.Settings
	// opts are for the driver. Progress and stopping are left to the Waiter, so that neither happens twice.
	opts []sdk.Option
}

func (t *Target) newCall(name string, opts []sdk.Option) (*call, error) {
	all := slices.Concat(t.opts, opts)
	settings, err := option.Resolve(all)
	if err != nil {
		return nil, err
	}
	// This client sends nothing. A Waiter only asks it how to treat errors, and any platform may be behind a driver.
	policy := new(transport.Client)
	policy.Platform().RefusesOnRestart = true
	quiet := sdk.Option(option.Set(func(s *option.Settings) { s.Progress, s.StopOnCancel = nil, false }))
	return &call{waiting.New(policy, fmt.Sprintf("job %q", name), all), settings, option.With(opts, quiet)}, nil
}
