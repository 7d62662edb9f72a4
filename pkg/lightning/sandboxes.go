package lightning

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// RentSandbox creates a sandbox, calls use once it is running, and then deletes it. It needs a credential that is
// scoped to an organization or teamspace. A nil request gives a cpu-1 sandbox with Node.js; for Python, set Runtime to
// "python313". The name gets a random suffix.
//
// The sandbox is deleted whatever happens: if it fails to start, if use fails or panics, and if ctx ends. RentSandbox
// returns when it is gone; if it could not be deleted, the error gives its ID. Set the request's Timeout, which is in
// milliseconds, so that it also ends if this program is killed.
func (c *Client) RentSandbox(
	ctx context.Context, request *lightningapi.CreateSandboxRequest,
	use func(context.Context, *lightningapi.Sandbox) error, opts ...sdk.Option,
) (err error) {
	if use == nil {
		return transport.Invalid("the function that uses the sandbox is nil")
	}
	created, err := c.createSandbox(ctx, *cmp.Or(request, new(lightningapi.CreateSandboxRequest)), opts)
	if err != nil {
		return err
	}
	w := c.waiter("sandbox", created.ID, opts)
	defer func() { err = errors.Join(err, w.Undo(ctx, c.sandboxRemoval(created, opts))) }()

	get := func(ctx context.Context) (*lightningapi.Sandbox, error) { return c.getSandbox(ctx, created, opts) }
	sandbox, err := waiting.Poll(ctx, w, get, func(sandbox *lightningapi.Sandbox) (waiting.Status, error) {
		status := waiting.Status{State: stateWord(sandbox.Status), Ready: sandbox.Status == "running"}
		if isSandboxDown(sandbox) {
			return status, failed(status.State, "")
		}
		return status, nil
	})
	if err != nil {
		return err
	}
	if sandbox.WarmSecrets == nil {
		sandbox.WarmSecrets = created.WarmSecrets
	}
	return use(ctx, sandbox)
}

func (c *Client) createSandbox(
	ctx context.Context, body lightningapi.CreateSandboxRequest, opts []sdk.Option,
) (*lightningapi.Sandbox, error) {
	switch {
	case body.Image != "" && body.Runtime != "":
		return nil, transport.Invalid("a sandbox takes an Image or a Runtime, not both")
	case body.ImageSecretRef != "" && body.Image == "":
		return nil, transport.Invalid("a sandbox's ImageSecretRef needs an Image")
	}
	// The suffix is what identifies the sandbox after a lost reply.
	body.Name = cmp.Or(body.Name, "sandbox") + "-" + strings.ToLower(rand.Text()[:10])
	body.InstanceType = cmp.Or(body.InstanceType, "cpu-1")
	return waiting.Create(ctx, c.waiter("sandbox", body.Name, opts), waiting.Creation[*lightningapi.Sandbox]{
		Send: func(ctx context.Context) (*lightningapi.Sandbox, error) {
			sandbox, err := c.Sandboxes.Create(ctx, &body, opts...)
			if err == nil && sandbox.ID == "" {
				return nil, errNoID
			}
			return sandbox, err
		},
		Find: func(ctx context.Context) (*lightningapi.Sandbox, bool, error) {
			params := &lightningapi.SandboxesListParams{OrganizationID: body.OrganizationID, TeamspaceID: body.TeamspaceID}
			return first(c.Sandboxes.All(ctx, params, opts...), func(sandbox *lightningapi.Sandbox) bool {
				return sandbox.Name == body.Name
			})
		},
		LookFor: fmt.Sprintf("the sandbox %q, with Sandboxes.All", body.Name),
	})
}

func (c *Client) getSandbox(
	ctx context.Context, sandbox *lightningapi.Sandbox, opts []sdk.Option,
) (*lightningapi.Sandbox, error) {
	params := &lightningapi.SandboxesGetParams{OrganizationID: sandbox.OrganizationID}
	return c.Sandboxes.Get(ctx, sandbox.ID, params, opts...)
}

func (c *Client) sandboxRemoval(sandbox *lightningapi.Sandbox, opts []sdk.Option) waiting.Removal {
	accepted := false
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			params := &lightningapi.SandboxesDeleteParams{OrganizationID: sandbox.OrganizationID}
			err := acknowledged(opts, func(opts ...sdk.Option) error {
				return c.Sandboxes.Delete(ctx, sandbox.ID, params, opts...)
			})
			accepted = accepted || err == nil || transport.IsGone(err)
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			now, err := c.getSandbox(ctx, sandbox, opts)
			if err != nil {
				return waiting.Status{}, err
			}
			return waiting.Status{State: "deleting", Ready: accepted && isSandboxDown(now)}, nil
		},
	}
}

func isSandboxDown(sandbox *lightningapi.Sandbox) bool {
	return slices.Contains([]string{"error", "stopped", "shutdown", "deleted"}, sandbox.Status)
}

// RunSandboxCommand runs a program in a sandbox, once, and waits for its end. No shell reads the request's Command or
// Args; for a shell line, run "sh" with "-c" and the line.
//
// If the exit code is not 0, or the sandbox stops first, the result comes with an error that matches [sdk.ErrFailed].
// The exit code is -1 if the end was not seen. When ctx ends the program keeps running, unless
// [sdk.WithStopOnCancel] is given.
func (c *Client) RunSandboxCommand(
	ctx context.Context, sandbox *lightningapi.Sandbox, request *lightningapi.RunSandboxCommandRequest,
	opts ...sdk.Option,
) (*lightningapi.SandboxCommandResult, error) {
	if sandbox == nil || request == nil || strings.TrimSpace(request.Command) == "" {
		return nil, transport.Invalid("a sandbox and a command are both needed")
	}
	body := *request
	body.Detached, body.OrganizationID = true, cmp.Or(body.OrganizationID, sandbox.OrganizationID)
	w := c.waiter("command in sandbox", sandbox.ID, c.pollingWithin(outputInterval, opts))
	result, err := waiting.Create(ctx, w, waiting.Creation[*lightningapi.SandboxCommandResult]{
		Send: func(ctx context.Context) (*lightningapi.SandboxCommandResult, error) {
			started, err := c.SandboxCommands.Run(ctx, sandbox.ID, &body, opts...)
			if err == nil && started.CommandID == "" {
				return nil, errNoID
			}
			return started, err
		},
		LookFor: fmt.Sprintf("the command in sandbox %q, with SandboxCommands.List", sandbox.ID),
	})
	if err != nil {
		return nil, err
	}

	result.ExitCode = unfinished

	check := func(ctx context.Context) (waiting.Status, error) {
		params := &lightningapi.SandboxCommandsGetParams{OrganizationID: body.OrganizationID}
		status, err := c.SandboxCommands.Get(ctx, sandbox.ID, result.CommandID, params, opts...)
		if err != nil {
			return waiting.Status{}, c.explainSandboxError(ctx, sandbox, err, opts)
		}
		result.Output = status.Output
		if status.Running {
			return waiting.Status{State: "running"}, nil
		}
		result.ExitCode = status.ExitCode
		return waiting.Status{State: "finished", Ready: true}, nil
	}
	err = w.UndoIfCancelled(ctx, w.Wait(ctx, check), waiting.Removal{Check: check, Send: func(ctx context.Context) error {
		params := &lightningapi.SandboxCommandsKillParams{OrganizationID: body.OrganizationID}
		return c.SandboxCommands.Kill(ctx, sandbox.ID, result.CommandID, params, opts...)
	}})
	if err == nil && result.ExitCode != 0 {
		err = waiting.Failed("the command exited with code %d", result.ExitCode)
	}
	return result, err
}

// explainSandboxError replaces err if the sandbox has ended, which looks like being out of reach for a moment.
func (c *Client) explainSandboxError(
	ctx context.Context, sandbox *lightningapi.Sandbox, err error, opts []sdk.Option,
) error {
	switch now, readErr := c.getSandbox(ctx, sandbox, opts); {
	case transport.IsGone(readErr):
		return waiting.Failed("its sandbox is gone: %w", readErr)
	case readErr == nil && (isSandboxDown(now) || now.Status == "paused"):
		return waiting.Failed("its sandbox's state is %s", now.Status)
	}
	return err
}
