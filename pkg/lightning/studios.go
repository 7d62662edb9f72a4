package lightning

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	keepAliveInterval = 30 * time.Second
	// maxStalePolls is how many polls a Studio's status gets to show a change that the server has accepted.
	maxStalePolls = 30
)

// StartStudio starts a Studio on a machine, or with nil on its usual one, and waits until it is ready for use.
// A start that fails ends the wait with [sdk.ErrFailed]. When ctx ends, the Studio keeps starting.
//
// A GPU that the Studio's cloud account does not sell gives [sdk.ErrInvalid]. Should Lightning start a machine without
// the GPUs all the same, that is stopped, and the error matches [sdk.ErrFailed].
//
// A Studio that is stopping is first let stop. One that is starting or running is only waited for; if that is on
// another machine type, the error is [sdk.ErrConflict]. See [Client.SwitchStudioMachine].
func (c *Client) StartStudio(
	ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig, opts ...sdk.Option,
) (*lightningapi.StudioInstance, error) {
	poll := c.studioPoller(ctx, teamspaceID, studioID, opts)
	status, err := poll(func(status *lightningapi.StudioStatus) (waiting.Status, error) {
		if inUse := status.InUse; inUse != nil && inUse.Phase == lightningapi.StudioInstanceStateStopping {
			return instanceProgress(inUse), nil
		}
		return waiting.Status{Ready: true}, nil
	})
	before := machineOf(status)
	if err != nil {
		return before, err
	}
	if isDown(before) {
		return c.startMachine(ctx, teamspaceID, studioID, machine, before, opts)
	}
	current := before.GetComputeConfig().Name
	if machine != nil && machine.Name != "" && current != "" && current != machine.Name {
		types, err := c.studioCatalogue(ctx, teamspaceID, studioID, machine, opts)
		if err != nil {
			return before, err
		}
		if !types.same(current, machine.Name) {
			return before, fmt.Errorf("%w: Studio %q is already on %s, not %s", sdk.ErrConflict, studioID, current, machine.Name)
		}
	}
	return c.WaitForStudio(ctx, teamspaceID, studioID, opts...)
}

// startMachine starts a Studio that is down. before is what its last start left behind, or nil.
func (c *Client) startMachine(
	ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig,
	before *lightningapi.StudioInstance, opts []sdk.Option,
) (*lightningapi.StudioInstance, error) {
	machine, err := c.completeMachine(ctx, teamspaceID, studioID, machine, opts)
	if err != nil {
		return before, err
	}
	var types catalogue
	if !isCPUName(machine.Name) {
		types, err = c.studioCatalogue(ctx, teamspaceID, studioID, machine, opts)
	}
	if err := cmp.Or(err, types.checkSold(machine.Name)); err != nil {
		return before, err
	}
	isNew := func(now *lightningapi.StudioInstance) bool {
		return now != nil && (before == nil || !isDown(now) || !sameInstance(before, now))
	}
	w := c.waiter("Studio", studioID, opts)
	err = w.Settle(ctx, fmt.Sprintf("a machine in the status of Studio %q", studioID), func(ctx context.Context) error {
		return acknowledged(opts, func(opts ...sdk.Option) error {
			return c.Studios.Start(ctx, teamspaceID, studioID, &lightningapi.StartStudioRequest{ComputeConfig: machine}, opts...)
		})
	}, func(ctx context.Context) (bool, error) {
		status, err := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
		return err == nil && isNew(machineOf(status)), err
	})
	if err != nil {
		return before, err
	}

	polls := 0
	poll := c.studioPoller(ctx, teamspaceID, studioID, opts)
	status, err := poll(func(status *lightningapi.StudioStatus) (waiting.Status, error) {
		polls++
		if !isNew(machineOf(status)) && polls < maxStalePolls {
			return waiting.Status{State: "requested"}, nil
		}
		polls = maxStalePolls
		return checkStudio(status)
	})
	if err != nil {
		return status.InUse, err
	}
	if err := types.checkGranted(machine.Name, status.InUse); err != nil {
		return status.InUse, errors.Join(err, w.Undo(ctx, c.studioRemoval(teamspaceID, studioID, status, opts)))
	}
	return status.InUse, nil
}

// WaitForStudio waits until a starting Studio is ready for use, with all its files. It returns [sdk.ErrFailed] if the
// Studio has failed, is stopped or is stopping.
func (c *Client) WaitForStudio(
	ctx context.Context, teamspaceID, studioID string, opts ...sdk.Option,
) (*lightningapi.StudioInstance, error) {
	status, err := c.studioPoller(ctx, teamspaceID, studioID, opts)(checkStudio)
	return status.InUse, err
}

// StopStudio releases a Studio's machine and waits until it is gone. A stopped Studio is no error.
func (c *Client) StopStudio(ctx context.Context, teamspaceID, studioID string, opts ...sdk.Option) error {
	status, err := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
	if err != nil || isStopped(status) {
		return waiting.HideForeign(err)
	}
	return c.waiter("Studio", studioID, opts).Remove(ctx, c.studioRemoval(teamspaceID, studioID, status, opts))
}

// studioRemoval stops the machines in a status, and spares one that is started later.
func (c *Client) studioRemoval(
	teamspaceID, studioID string, status *lightningapi.StudioStatus, opts []sdk.Option,
) waiting.Removal {
	ours := []string{status.GetInUse().StudioInstanceID, status.GetRequested().StudioInstanceID}
	isStopping := func() bool {
		return status.GetInUse().Phase == lightningapi.StudioInstanceStateStopping && isDown(status.Requested)
	}
	var accepted, refused bool
	polls := 0
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			if isStopping() {
				accepted = true
				return nil
			}
			err := acknowledged(opts, func(opts ...sdk.Option) error {
				return c.Studios.Stop(ctx, teamspaceID, studioID, nil, opts...)
			})
			accepted, refused = accepted || err == nil, refusesState(err)
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			now, err := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
			if err != nil {
				return waiting.Status{}, err
			}
			status = now
			down := isDown(now.InUse) && isDown(now.Requested)
			if down && accepted {
				polls++ // a failed machine may be on its way out, or may be shown until the next start
			}
			id := now.GetInUse().StudioInstanceID
			restarted := accepted && ours[0] != "" && id != "" && !slices.Contains(ours, id)
			progress := instanceProgress(machineOf(now))
			progress.Ready = isStopped(now) || restarted || down && refused || polls >= maxStalePolls
			progress.Underway = isStopping() || down && accepted
			return progress, nil
		},
	}
}

// KeepStudioAwake stops a running Studio from going to sleep until ctx ends, and then returns nil. It retries transient
// errors; any other error ends it early. It signals every 30 seconds, or as often as [sdk.WithPollInterval] says.
func (c *Client) KeepStudioAwake(ctx context.Context, teamspaceID, studioID string, opts ...sdk.Option) error {
	w := c.waiter("Studio", studioID, c.pollingWithin(keepAliveInterval, opts))
	err := w.Wait(ctx, func(ctx context.Context) (waiting.Status, error) {
		return waiting.Status{}, c.Studios.KeepAlive(ctx, teamspaceID, studioID, opts...)
	})
	if ctx.Err() != nil {
		return nil //nolint:nilerr // this is how the caller ends it
	}
	return err
}

// studioPoller polls one Studio's status. The status that it returns is never nil.
type studioPoller func(func(*lightningapi.StudioStatus) (waiting.Status, error)) (*lightningapi.StudioStatus, error)

func (c *Client) studioPoller(ctx context.Context, teamspaceID, studioID string, opts []sdk.Option) studioPoller {
	w := c.waiter("Studio", studioID, opts)
	get := func(ctx context.Context) (*lightningapi.StudioStatus, error) {
		return c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
	}
	return func(check func(*lightningapi.StudioStatus) (waiting.Status, error)) (*lightningapi.StudioStatus, error) {
		status, err := waiting.Poll(ctx, w, get, check)
		return cmp.Or(status, new(lightningapi.StudioStatus)), err
	}
}
