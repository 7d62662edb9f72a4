package inventory

import (
	"context"
	"fmt"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Stop releases the machines of a resource from [Client.List], which may have been stored as JSON meanwhile.
// It returns once a read shows the effect, and deletes nothing that could be kept:
//
//   - A job with a handle is cancelled. Other jobs are stopped, and a TrainJob is suspended.
//   - A VM is hibernated, since one that is only powered off is billed in full. It loses its ephemeral disk.
//   - A Studio is stopped, and a deployment is scaled to zero.
//   - A Hyperstack cluster and a PaaSTA instance cannot be stopped, and give [errors.ErrUnsupported].
//
// A resource that has ended or is gone is no error, and a later one of its name is spared. So is a Studio or a Nomad
// job that was started again since it was listed, which gives [sdk.ErrConflict].
func (c *Client) Stop(ctx context.Context, r Resource, opts ...sdk.Option) error {
	if err := c.validate(opts); err != nil {
		return err
	}
	p, err := platformNamed(r.Platform)
	if err != nil {
		return err
	}
	// If a wait were cancelled under sdk.WithStopOnCancel, a TrainJob would be deleted.
	keep := sdk.Option(option.Set(func(s *option.Settings) { s.StopOnCancel = false }))
	_, opts, err = c.connect(p, option.With(opts, keep))
	switch {
	case err != nil:
	case r.Handle != "":
		err = cancel(ctx, r, opts)
	case r.ID == "" && p.name != PaaSTA:
		err = transport.Invalid("it has no ID")
	default:
		err = unlessGone(p.stop(ctx, r, opts))
	}
	if err != nil {
		return fmt.Errorf("stopping the %s %s %q: %w", r.Platform, r.Kind, r.Name, err)
	}
	return nil
}

var errRestarted = fmt.Errorf("%w: it was started again since it was listed", sdk.ErrConflict)

func unknownKind(r Resource) error { return transport.Invalid("%s has no such kind", r.Platform) }
