package nomadjobs

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// lockTimeout is how long a lock's holder has to register its job, in retry delays. By default it is 10 seconds.
const lockTimeout = 40

func lockPath(name string) string { return "computekit/jobs/" + name }

// Create registers the job under a lock. Nomad checks EnforceIndex before it commits, so two registrations at the same
// moment can both pass, and the second replaces the first.
func (d *driver) Create(ctx context.Context, request any, opts ...sdk.Option) (*jobs.Status, error) {
	job, opts := request.(*nomadapi.Job), d.scoped(opts)
	if err := checkRequest(job); err != nil {
		return nil, err
	}
	lock, err := d.lock(ctx, job.ID, opts)
	switch {
	case errors.Is(err, sdk.ErrForbidden): // a token that may not use variables relies on EnforceIndex alone
	case errors.Is(err, sdk.ErrOutcomeUnknown):
		return nil, fmt.Errorf("locking the name: %s", err.Error()) // only the text, since no job was sent
	case err != nil:
		return nil, fmt.Errorf("locking the name: %w", err)
	}
	_, err = d.client.Jobs.Update(ctx, job.ID, &nomadapi.JobRegisterRequest{Job: job, EnforceIndex: true}, opts...)
	if lock > 0 && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		// A lock that stays behind times out, and goes when the job is deleted.
		params := &nomadapi.VariablesCompareAndDeleteParams{ModifyIndex: lock}
		_ = d.client.Variables.CompareAndDelete(ctx, lockPath(job.ID), params, opts...)
	}
	if err != nil {
		return nil, err
	}
	stored, err := d.client.Jobs.Get(ctx, job.ID, opts...)
	if err != nil {
		return nil, waiting.Unknown("it was registered, but could not be read: %s", err.Error())
	}
	return identify(stubOf(stored)), nil
}

// lock creates the name's variable, which is atomic, and returns its index. It replaces one that stays unchanged for
// lockTimeout, as its holder has died. It returns [sdk.ErrConflict] once another caller has registered the job.
func (d *driver) lock(ctx context.Context, name string, opts []sdk.Option) (uint64, error) {
	variables, path, owner := d.client.Variables, lockPath(name), sdk.Secret(rand.Text())
	mine := &nomadapi.Variable{Items: map[string]sdk.Secret{"owner": owner}}
	repeatable := option.With(opts, sdk.Option(option.Repeatable()))
	var (
		seen, stale uint64
		since       time.Time
	)
	for {
		params := &nomadapi.VariablesCompareAndSetParams{ModifyIndex: stale}
		held, err := variables.CompareAndSet(ctx, path, mine, params, repeatable...)
		if err == nil && held.ModifyIndex > 0 {
			return held.ModifyIndex, nil
		}
		if err != nil && !errors.Is(err, sdk.ErrConflict) {
			return 0, err
		}
		held, err = variables.Get(ctx, path, opts...)
		stale = 0
		switch {
		case transport.IsGone(err):
		case err != nil:
			return 0, err
		case held.Items["owner"] == owner: // the first reply was lost
			return held.ModifyIndex, nil
		case held.ModifyIndex != seen:
			seen, since = held.ModifyIndex, time.Now()
		case time.Since(since) > lockTimeout*d.retryDelay:
			stale = seen
		}
		if err := d.checkFree(ctx, name, opts); err != nil {
			return 0, err
		}
		if err := transport.Sleep(ctx, d.retryDelay); err != nil {
			return 0, err
		}
	}
}

func (d *driver) checkFree(ctx context.Context, name string, opts []sdk.Option) error {
	_, err := d.client.Jobs.Get(ctx, name, opts...)
	switch {
	case err == nil:
		return fmt.Errorf("%w: a job has that name", sdk.ErrConflict)
	case transport.IsGone(err):
		return nil
	}
	return err
}
