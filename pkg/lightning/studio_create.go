package lightning

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// FindStudio returns the Studio with a given name, or an error that matches [sdk.ErrNotFound].
func (c *Client) FindStudio(
	ctx context.Context, teamspaceID, name string, opts ...sdk.Option,
) (*lightningapi.Studio, error) {
	if name == "" {
		return nil, transport.Invalid("the Studio's name is empty")
	}
	studio, found, err := c.studioNamed(ctx, teamspaceID, name, opts)
	if err == nil && !found {
		err = fmt.Errorf("finding Studio %q: %w", name, sdk.ErrNotFound)
	}
	return studio, waiting.HideForeign(err)
}

func (c *Client) studioNamed(
	ctx context.Context, teamspaceID, name string, opts []sdk.Option,
) (_ *lightningapi.Studio, found bool, _ error) {
	studios := c.Studios.All(ctx, teamspaceID, &lightningapi.StudiosListParams{Name: name}, opts...)
	return first(studios, func(studio *lightningapi.Studio) bool { return studio.Name == name })
}

// CreateStudio creates a Studio with the first run that it needs before it can start. Unless the request names them,
// it uses the default cloud account and the first enabled template. It starts no machine. If only the run fails, the
// Studio is returned with the error.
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
	body.StudioEnvironmentTemplateID, err = c.templateOr(ctx, teamspaceID, body.StudioEnvironmentTemplateID, opts)
	if err != nil {
		return nil, err
	}
	creation := waiting.Creation[*lightningapi.Studio]{
		Send: func(ctx context.Context) (*lightningapi.Studio, error) {
			studio, err := c.Studios.Create(ctx, teamspaceID, &body, opts...)
			if err == nil && studio.ID == "" {
				return nil, errNoID
			}
			return studio, err
		},
		LookFor: fmt.Sprintf("the Studio %q, with FindStudio", body.Name),
	}
	// A Studio carries no marker, so its name identifies it only if that was free just before.
	if _, taken, err := c.studioNamed(ctx, teamspaceID, body.Name, opts); err == nil && !taken {
		creation.Find = func(ctx context.Context) (*lightningapi.Studio, bool, error) {
			return c.studioNamed(ctx, teamspaceID, body.Name, opts)
		}
	}
	w := c.waiter("Studio", body.Name, opts)
	studio, err := waiting.Create(ctx, w, creation)
	if err != nil {
		return nil, err
	}
	run := &lightningapi.CreateStudioRunRequest{CloudAccountID: studio.CloudAccountID, LocalSource: true}
	err = w.Settle(ctx, "its run, with StudioRuns.List", func(ctx context.Context) error {
		_, err := c.StudioRuns.Create(ctx, teamspaceID, studio.ID, run, opts...)
		return err
	}, func(ctx context.Context) (bool, error) {
		runs, err := c.StudioRuns.List(ctx, teamspaceID, studio.ID, opts...)
		return len(runs) > 0, err
	})
	if err != nil {
		return studio, fmt.Errorf("preparing the new Studio %q: %w", studio.ID, err)
	}
	return studio, nil
}

// EditStudio reads a Studio, lets change modify it, and writes it back whole, since Studios.Update clears whatever
// its request leaves out. It writes nothing if nothing changed. Only the fields of [lightningapi.UpdateStudioRequest],
// such as DisplayName and Env, can be changed; any other change gives [sdk.ErrInvalid]. Lightning has no check against
// concurrent writers, so the later one wins.
func (c *Client) EditStudio(
	ctx context.Context, teamspaceID, studioID string, change func(*lightningapi.Studio) error, opts ...sdk.Option,
) (*lightningapi.Studio, error) {
	if change == nil {
		return nil, transport.Invalid("the change function is nil")
	}
	studio, err := c.Studios.Get(ctx, teamspaceID, studioID, opts...)
	if err != nil {
		return nil, err
	}
	if studio.ID == "" {
		return nil, fmt.Errorf("reading Studio %q: the reply has no ID", studioID)
	}
	whole := snapshot(studio)
	_, before, err := splitStudio(*studio)
	if err != nil {
		return nil, err
	}
	if err := change(studio); err != nil {
		return nil, err
	}
	if bytes.Equal(whole, snapshot(studio)) {
		return studio, nil
	}
	update, after, err := splitStudio(*studio)
	if err != nil {
		return nil, err
	}
	for _, members := range []sdk.Extra{before, after} {
		for _, key := range slices.Sorted(maps.Keys(members)) {
			if !bytes.Equal(before[key], after[key]) {
				return nil, transport.Invalid("a Studio's %q cannot be edited", key)
			}
		}
	}
	return c.Studios.Update(ctx, teamspaceID, studioID, update, opts...)
}

// splitStudio returns the request that writes a Studio back, and the members that no request can write.
// Members that this package does not know go into the request.
func splitStudio(studio lightningapi.Studio) (_ *lightningapi.UpdateStudioRequest, readOnly sdk.Extra, _ error) {
	unknown, update := studio.Extra, new(lightningapi.UpdateStudioRequest)
	studio.Extra = nil
	data, err := codec.Marshal(&studio)
	if err == nil {
		err = codec.Unmarshal(data, update)
	}
	readOnly, update.Extra = update.Extra, unknown
	return update, readOnly, err
}
