package jobs

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// maxCreations bounds the tries when a name is taken, and then free again by the time it is read.
const maxCreations = 5

// Submit starts a job, and returns once the target has accepted it.
//
// If a run of the same name and spec exists, live or ended, Submit returns that one, however many callers race.
// A run of another spec is left alone, and the error is [sdk.ErrConflict]. [Job.Delete] frees a name.
//
// If ctx ends while the request is on its way, Submit still waits a while for the outcome, and returns the job if it
// was made. Only after [sdk.ErrOutcomeUnknown] may a job be running that Submit made and did not return.
func (t *Target) Submit(ctx context.Context, spec Spec, opts ...sdk.Option) (*Job, error) {
	s, err := t.newSubmission(spec, opts)
	if err != nil {
		return nil, err
	}
	status, err := s.find(ctx)
	if status == nil && err == nil {
		status, err = s.create(ctx)
	}
	if err != nil {
		return nil, s.explain(err)
	}
	return s.job(status), nil
}

// Run is [Target.Submit] followed by [Job.Wait]. The status is nil only if the submission failed.
func (t *Target) Run(ctx context.Context, spec Spec, opts ...sdk.Option) (*Status, error) {
	job, err := t.Submit(ctx, spec, opts...)
	if err != nil {
		return nil, err
	}
	status, err := job.Wait(ctx, opts...)
	if status == nil {
		// The job was never read, but the caller needs its handle.
		status = &Status{Name: job.name, ID: job.id, State: Queued}
		status.complete(t.String())
	}
	return status, err
}

// DryRun returns the platform's own request that [Target.Submit] would send, with a placeholder for each secret.
// It encodes as JSON. DryRun may read from the platform, and changes nothing.
func (t *Target) DryRun(ctx context.Context, spec Spec, opts ...sdk.Option) (request any, err error) {
	s, err := t.newSubmission(spec.redacted(), opts)
	if err != nil {
		return nil, err
	}
	request, err = s.prepare(ctx)
	if err != nil {
		return nil, fmt.Errorf("preparing job %q for %s: %w", s.spec.Name, t, err)
	}
	return request, nil
}

// submission is one spec on its way to one target.
type submission struct {
	*call
	target      *Target
	spec        Spec
	fingerprint string
	redact      redactor
	// fresh is set if the name was just made up, so that no run can have it.
	fresh bool
}

func (t *Target) newSubmission(spec Spec, opts []sdk.Option) (*submission, error) {
	resolved, err := spec.resolve()
	if err != nil {
		return nil, err
	}
	c, err := t.newCall(resolved.Name, opts)
	if err != nil {
		return nil, err
	}
	return &submission{c, t, resolved, resolved.fingerprint(), newRedactor(spec), spec.Name == ""}, nil
}

func (s *submission) job(status *Status) *Job {
	return &Job{target: s.target, name: s.spec.Name, id: status.ID, redact: s.redact}
}

func (s *submission) explain(err error) error {
	return s.redact.error(fmt.Errorf("submitting job %q to %s: %w", s.spec.Name, s.target, err))
}

func (s *submission) prepare(ctx context.Context) (any, error) {
	request, err := s.target.driver.Prepare(ctx, s.spec, s.fingerprint, s.opts...)
	if err != nil || s.spec.Customize == nil {
		return request, err
	}
	if err := s.spec.Customize(request); err != nil {
		return nil, fmt.Errorf("customizing the request: %w", err)
	}
	return request, nil
}

// find returns the existing run of this spec, or nil if the name is free.
func (s *submission) find(ctx context.Context) (*Status, error) {
	if s.fresh {
		return nil, nil
	}
	status, err := s.get(ctx)
	if transport.IsGone(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return status, s.compare(status)
}

func (s *submission) get(ctx context.Context) (*Status, error) {
	status, err := s.target.driver.Get(ctx, s.spec.Name, "", s.opts...)
	if err != nil {
		return nil, s.redact.error(err)
	}
	status.complete(s.target.String())
	return status, nil
}

func (s *submission) compare(existing *Status) error {
	switch existing.Fingerprint {
	case s.fingerprint:
		return nil
	case "":
		return fmt.Errorf("%w: the name belongs to a job that was started in another way", sdk.ErrConflict)
	}
	return fmt.Errorf("%w: the name belongs to a job with another spec: choose another name, or delete %s",
		sdk.ErrConflict, existing.Handle)
}

// create makes the run, or returns the one that a racing caller made.
func (s *submission) create(ctx context.Context) (*Status, error) {
	request, err := s.prepare(ctx)
	if err != nil {
		return nil, err
	}
	for range maxCreations {
		var status *Status
		status, err = s.send(ctx, request)
		if err == nil {
			return status, s.compare(status)
		}
		if !errors.Is(err, sdk.ErrConflict) || errors.Is(err, sdk.ErrOutcomeUnknown) {
			return nil, err
		}
		// The conflict may be with our own request, sent again after a lost reply, so it is settled in the same way.
		status, readErr := s.get(context.WithoutCancel(ctx))
		if readErr == nil {
			return status, s.compare(status)
		}
		if !transport.IsGone(readErr) {
			return s.settle(context.WithoutCancel(ctx), waiting.Unknown("the name is taken"))
		}
	}
	return nil, err
}

// settle searches for the run after an error that leaves its existence open.
func (s *submission) settle(ctx context.Context, unknown error) (*Status, error) {
	status, err := waiting.Create(ctx, s.Waiter, s.creation(func(context.Context) (*Status, error) {
		return nil, unknown
	}))
	if err != nil {
		return nil, err
	}
	return status, s.compare(status)
}

func (s *submission) send(ctx context.Context, request any) (*Status, error) {
	return waiting.Create(ctx, s.Waiter, s.creation(func(ctx context.Context) (*Status, error) {
		status, err := s.target.driver.Create(ctx, request, s.opts...)
		switch {
		case err != nil:
			return nil, err
		case status.ID == "":
			return nil, waiting.Unknown("the reply does not identify the run")
		case status.Fingerprint == "":
			return nil, waiting.Unknown("the run has no fingerprint")
		}
		status.complete(s.target.String())
		return status, nil
	}))
}

func (s *submission) creation(send func(context.Context) (*Status, error)) waiting.Creation[*Status] {
	return waiting.Creation[*Status]{
		Send: send,
		// Any run of that name settles it, as a name holds only one.
		Find: func(ctx context.Context) (*Status, bool, error) {
			status, err := s.get(ctx)
			return status, err == nil, err
		},
		LookFor: fmt.Sprintf("the job %q, or submit the same spec again under that name", s.spec.Name),
	}
}
