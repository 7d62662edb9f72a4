package lightningtest

import (
	"cmp"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type sandbox struct {
	lightningapi.Sandbox
	commands []*sandboxCommand
}

type sandboxCommand struct {
	lightningapi.SandboxCommand
	result lightningapi.StudioCommandOutput
	plan   *plan
}

// killed is the exit code after SIGKILL.
const killed = 137

func (s *Server) serveSandboxes() {
	byID := func(r *sdktest.Request) *sandbox {
		return find(s.sandboxes, func(b *sandbox) bool { return b.ID == r.PathValue("sandboxID") && b.isIn(r) })
	}
	s.handle("Sandboxes.Create", s.createSandbox)
	s.handle("Sandboxes.List", func(r *sdktest.Request) sdktest.Reply {
		var found lightningapi.SandboxPage
		for _, b := range s.sandboxes {
			if b.isIn(r) && matches(r, "purpose", string(b.Purpose)) {
				found.Sandboxes = append(found.Sandboxes, b.Sandbox)
			}
		}
		found.TotalSize = int64(len(found.Sandboxes))
		found.Sandboxes, found.NextPageToken = page(r, found.Sandboxes, "pageToken", "limit")
		return ok(found)
	}, "organizationId", "projectId", "purpose", "pageToken", "limit")
	for operation, act := range map[string]action[sandbox]{
		"Sandboxes.Get": s.readSandbox,
		"Sandboxes.Delete": func(_ *sdktest.Request, b *sandbox) sdktest.Reply {
			s.sandboxes = without(s.sandboxes, b)
			return done()
		},
		"SandboxCommands.Run": s.runSandboxCommand,
		"SandboxCommands.List": func(_ *sdktest.Request, b *sandbox) sdktest.Reply {
			var found []lightningapi.SandboxCommand
			for _, command := range b.commands {
				found = append(found, command.SandboxCommand)
			}
			return ok(object{"commands": found})
		},
	} {
		s.handle(operation, on("sandbox", byID, act), "organizationId", "projectId")
	}

	command := func(r *sdktest.Request) *sandboxCommand {
		if b := byID(r); b != nil {
			return find(b.commands, func(c *sandboxCommand) bool { return c.ID == r.PathValue("commandID") })
		}
		return nil
	}
	s.handle("SandboxCommands.Get", on("command", command, func(_ *sdktest.Request, c *sandboxCommand) sdktest.Reply {
		reply := ok(lightningapi.SandboxCommandStatus{Running: c.Running, ExitCode: c.ExitCode, Output: c.Output})
		if !c.plan.held {
			c.end(c.result, s.now())
		}
		return reply
	}), "organizationId")
	s.handle("SandboxCommands.Kill", on("command", command, func(_ *sdktest.Request, c *sandboxCommand) sdktest.Reply {
		c.end(lightningapi.StudioCommandOutput{ExitCode: killed}, s.now())
		return done()
	}), "organizationId")
}

func (b *sandbox) isIn(r *sdktest.Request) bool {
	return matches(r, "organizationId", b.OrganizationID) && matches(r, "projectId", b.TeamspaceID)
}

// createSandbox acts as for a key that is scoped to the first teamspace.
func (s *Server) createSandbox(r *sdktest.Request) sdktest.Reply {
	b := &sandbox{Sandbox: *fake.Body[lightningapi.Sandbox](r)}
	teamspace := s.teamspace(cmp.Or(b.TeamspaceID, TeamspaceID))
	switch {
	case teamspace == nil:
		return notFound("teamspace")
	case b.Name == "" || b.InstanceType == "":
		return invalid("a name and an instance type are required")
	}
	b.ID, b.Status, b.UserID, b.Extra = s.newID("sandbox"), "pending", userID, nil
	b.TeamspaceID, b.OrganizationID = teamspace.ID, cmp.Or(b.OrganizationID, teamspace.OwnerID)
	b.CloudAccountID, b.CreatedAt = cmp.Or(b.CloudAccountID, CloudAccountID), s.now()
	b.UpdatedAt = b.CreatedAt
	s.sandboxes = append(s.sandboxes, b)
	return ok(b.Sandbox)
}

func (s *Server) readSandbox(_ *sdktest.Request, b *sandbox) sdktest.Reply {
	reply := ok(b.Sandbox)
	if b.Status == "pending" {
		b.Status, b.UpdatedAt = "running", s.now()
		// RentSandbox adds a suffix to the name that the test knows.
		if s.plan(b.Name[:max(strings.LastIndex(b.Name, "-"), 0)]).failure != "" || s.plan(b.Name).failure != "" {
			b.Status = "error"
		}
	}
	return reply
}

func (s *Server) runSandboxCommand(r *sdktest.Request, b *sandbox) sdktest.Reply {
	if b.Status != "running" {
		return wrongState("the sandbox is not running")
	}
	request := fake.Body[lightningapi.RunSandboxCommandRequest](r)
	line, now := strings.Join(append([]string{request.Command}, request.Args...), " "), s.now()
	c := &sandboxCommand{result: s.resultOf(line), plan: s.plan(line), SandboxCommand: lightningapi.SandboxCommand{
		ID: s.newID("command"), Command: line, Running: true, CreatedAt: now, UpdatedAt: now,
	}}
	b.commands = append(b.commands, c)
	if !request.Detached {
		c.end(c.result, now)
	}
	return ok(lightningapi.SandboxCommandResult{CommandID: c.ID, CreatedAt: now, ExitCode: c.ExitCode, Output: c.Output})
}

func (c *sandboxCommand) end(result lightningapi.StudioCommandOutput, now time.Time) {
	if c.Running {
		c.Running, c.ExitCode, c.Output, c.UpdatedAt = false, result.ExitCode, result.Output, now
	}
}
