package lightning

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	keepAliveInterval = 30 * time.Second
	// maxStalePolls is how many polls a Studio's status gets to show a change that the server has accepted.
	maxStalePolls = 30
)

// FindStudio returns the Studio with a given name, or an error that matches [sdk.ErrNotFound].
func (c *Client) FindStudio(
	ctx context.Context, teamspaceID, name string, opts ...sdk.Option,
) (*lightningapi.Studio, error) {
	if name == "" {
		return nil, transport.Invalid("the Studio's name is empty")
	}
	for studio, err := range c.Studios.All(ctx, teamspaceID, &lightningapi.StudiosListParams{Name: name}, opts...) {
		if err != nil {
			return nil, err
		}
		if studio.Name == name {
			return &studio, nil
		}
	}
	return nil, fmt.Errorf("finding Studio %q: %w", name, sdk.ErrNotFound)
}

// CreateStudio creates a Studio with the first run that it needs before it can start, in the default cloud account
// unless the request names one. It starts no machine. If only the run fails, the Studio is returned with the error.
func (c *Client) CreateStudio(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateStudioRequest, opts ...sdk.Option,
) (*lightningapi.Studio, error) {
	if request == nil || request.Name == "" {
		return nil, transport.Invalid("a Studio needs a name")
	}
	var err error
	body := *request
	body.DisplayName = cmp.Or(body.DisplayName, body.Name)
	if body.CloudAccountID, err = c.cloudAccountOr(ctx, teamspaceID, body.CloudAccountID, opts); err != nil {
		return nil, err
	}
	studio, err := c.Studios.Create(ctx, teamspaceID, &body, opts...)
	if err != nil {
		return nil, err
	}
	run := &lightningapi.CreateStudioRunRequest{CloudAccountID: studio.CloudAccountID, LocalSource: true}
	if _, err := c.StudioRuns.Create(ctx, teamspaceID, studio.ID, run, opts...); err != nil {
		return studio, fmt.Errorf("preparing the new Studio %q: %w", studio.ID, err)
	}
	return studio, nil
}

// StartStudio starts a Studio on a machine, or with nil on its usual one, and waits until it is ready for use.
// A start that fails ends the wait with [sdk.ErrFailed].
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
	if !isDown(before) {
		current := before.GetComputeConfig().Name
		if machine != nil && machine.Name != "" && current != "" && current != machine.Name {
			return before, fmt.Errorf("%w: Studio %q is already on %s, not %s", sdk.ErrConflict, studioID, current, machine.Name)
		}
		return c.WaitForStudio(ctx, teamspaceID, studioID, opts...)
	}
	request := &lightningapi.StartStudioRequest{ComputeConfig: machine}
	if err := c.Studios.Start(ctx, teamspaceID, studioID, request, opts...); err != nil {
		return before, err
	}

	polls := 0
	status, err = poll(func(status *lightningapi.StudioStatus) (waiting.Status, error) {
		// What the last start left behind must not be taken for the outcome of this one.
		now := machineOf(status)
		stale := now == nil || before != nil && isDown(now) && sameInstance(before, now)
		polls++
		if stale && polls < maxStalePolls {
			return waiting.Status{State: "requested"}, nil
		}
		polls = maxStalePolls
		return checkStudio(status)
	})
	return status.InUse, err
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
		return err
	}
	if machineOf(status).Phase != lightningapi.StudioInstanceStateStopping || !isDown(status.Requested) {
		if err = c.Studios.Stop(ctx, teamspaceID, studioID, nil, opts...); refusesState(err) {
			now, _ := c.Studios.GetStatus(ctx, teamspaceID, studioID, opts...)
			if now != nil && isDown(now.InUse) && isDown(now.Requested) {
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
	polls := 0
	poll := c.studioPoller(ctx, teamspaceID, studioID, opts)
	_, err = poll(func(status *lightningapi.StudioStatus) (waiting.Status, error) {
		// A failed machine may be on its way out, or may be shown until the next start.
		if isDown(status.InUse) && isDown(status.Requested) {
			polls++
		}
		progress := instanceProgress(machineOf(status))
		progress.Ready = isStopped(status) || polls >= maxStalePolls
		return progress, nil
	})
	return err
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
