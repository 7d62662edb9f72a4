package hyperstack

import (
	"context"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
)

// VMs and clusters spell these two states alike.
const (
	stateDeleting = "DELETING"
	stateDeleted  = "DELETED"
)

// condition is what a deletion needs to know of its resource.
type condition struct {
	state   string
	idle    bool
	failure error // set if it is broken
}

// deletion describes the removal of a VM or cluster. Hyperstack refuses to delete a busy one. A broken one can be
// deleted, so the deletion fails only if the resource breaks on its way out, or stays broken after the request.
func deletion[T any](
	send func(context.Context) error, get func(context.Context) (*T, error), inspect func(*T) condition,
) waiting.Removal {
	var (
		accepted, begun bool
		brokenPolls     int
	)
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			err := send(ctx)
			accepted = accepted || err == nil
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			resource, err := get(ctx)
			if transport.IsGone(err) {
				return waiting.Status{Ready: true, State: stateDeleted}, nil
			} else if err != nil {
				return waiting.Status{}, err
			}
			now := inspect(resource)
			status := waiting.Status{
				State: now.state, Ready: now.state == stateDeleted, Underway: now.state == stateDeleting, Busy: !now.idle,
			}
			begun = begun || status.Underway
			if now.failure != nil && accepted {
				brokenPolls++
			}
			if begun || brokenPolls > stalePolls {
				return status, now.failure
			}
			return status, nil
		},
	}
}

// sendNothing is the request of a removal that someone else has asked for.
func sendNothing(context.Context) error { return nil }
