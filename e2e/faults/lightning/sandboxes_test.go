package lightning_test

import (
	"cmp"
	"context"
	"io"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
)

func (w *world) rentSandbox(work error) trial {
	uses := 0
	tr := doing(func(ctx context.Context, o options) error {
		request := &lightningapi.CreateSandboxRequest{Name: "box"}
		return w.RentSandbox(ctx, request, func(_ context.Context, sandbox *lightningapi.Sandbox) error {
			uses++
			return cmp.Or(work, equal(sandbox.Status, "running"))
		}, o...)
	}, func() error { return equal(uses, 1) })
	tr.WantErr = work
	tr.Runs = func() int { return len(w.srv.Calls("Sandboxes.Create")) }
	tr.Left = func() (left [][]string) {
		for _, sandbox := range must(w.Sandboxes.List(w.ctx, nil)).Sandboxes {
			left = append(left, []string{sandbox.ID, sandbox.Name})
		}
		return left
	}
	return tr
}

func (w *world) runInSandbox() trial {
	w.srv.SetCommand("make all", "done\n", 0)
	sandbox := must(w.Sandboxes.Create(w.ctx, &lightningapi.CreateSandboxRequest{Name: "box", InstanceType: "cpu-1"}))
	must(w.Sandboxes.Get(w.ctx, sandbox.ID, nil)) // which starts it
	commands := func() []lightningapi.SandboxCommand { return must(w.SandboxCommands.List(w.ctx, sandbox.ID, nil)) }
	tr := returning(func(ctx context.Context, o options) (*lightningapi.SandboxCommandResult, error) {
		request := &lightningapi.RunSandboxCommandRequest{Command: "make", Args: []string{"all"}}
		return w.RunSandboxCommand(ctx, sandbox, request, o...)
	}, func(result *lightningapi.SandboxCommandResult) error { return equal(result.Output, "done\n") })
	tr.Runs = func() int { return len(commands()) }
	tr.Left = func() [][]string {
		if all := commands(); len(all) > 0 && all[0].Running {
			return [][]string{{sandbox.ID}}
		}
		return nil
	}
	return tr
}

func sandboxCases() []table.Case {
	return []table.Case{
		newCase("RentSandbox", func(w *world) trial { return w.rentSandbox(nil) }),
		newCase("RentSandbox/WorkFails", func(w *world) trial { return w.rentSandbox(io.ErrShortWrite) }),
		newCase("RunSandboxCommand", (*world).runInSandbox),
		newCase("RunSandboxCommand/StopOnCancel", func(w *world) trial {
			w.srv.HoldJob("make all")
			return cancelled(w.runInSandbox())
		}),
	}
}
