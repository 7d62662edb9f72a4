package hyperstack

import (
	"context"
	"errors"

	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// VMs and clusters spell these two states alike.
const (
	stateDeleting = "DELETING"
	stateDeleted  = "DELETED"
)

// A deletion takes one resource from the first request to its disappearance, one poll at a time.
// Hyperstack refuses to delete a busy resource, so the request is repeated until it is accepted.
type deletion[T any] struct {
	request func(context.Context) error
	get     func(context.Context) (*T, error)
	inspect func(*T) condition

	accepted bool
	// wasIdle is set if the resource seemed ready for deletion at the last poll. One refusal proves nothing,
	// since its work may have ended between that refusal and the poll after it.
	wasIdle bool
	stale   staleError
}

// condition is what a deletion needs to know of its resource.
type condition struct {
	state   string
	idle    bool
	failure error // set if it is broken
}

func (d *deletion[T]) poll(ctx context.Context) (*T, waiting.Status, error) {
	resource, status, err := d.step(ctx)
	if errors.Is(err, sdk.ErrNotFound) {
		return nil, waiting.Status{Ready: true, State: stateDeleted}, nil
	}
	return resource, status, err
}

func (d *deletion[T]) step(ctx context.Context) (*T, waiting.Status, error) {
	var refusal error
	if !d.accepted {
		refusal = d.request(ctx)
		d.accepted = refusal == nil
		if !d.accepted && !errors.Is(refusal, sdk.ErrInvalid) && !errors.Is(refusal, sdk.ErrConflict) {
			return nil, waiting.Status{}, refusal
		}
	}
	resource, err := d.get(ctx)
	if err != nil {
		return nil, waiting.Status{}, err
	}
	now := d.inspect(resource)
	status := waiting.Status{State: now.state, Ready: now.state == stateDeleted}
	d.accepted = d.accepted || status.Ready || now.state == stateDeleting
	switch {
	case !d.accepted && d.wasIdle && now.idle:
		return resource, status, refusal
	case !d.accepted:
		d.wasIdle = now.idle
	case !d.stale.ignore(now.failure != nil):
		return resource, status, now.failure
	}
	return resource, status, nil
}
