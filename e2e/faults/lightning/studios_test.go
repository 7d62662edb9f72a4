package lightning_test

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const studioID = "studio-1"

type (
	studio   = *lightningapi.Studio
	instance = *lightningapi.StudioInstance
)

func machine(name string) *lightningapi.ComputeConfig { return &lightningapi.ComputeConfig{Name: name} }

func studioRequest() *lightningapi.CreateStudioRequest {
	return &lightningapi.CreateStudioRequest{Name: "dev"}
}

// studioCase starts with a Studio, which runs on a CPU if running is set.
func studioCase(name string, running bool, setup func(*world) trial) table.Case {
	return newCase(name, func(w *world) trial {
		must(w.Studios.Create(w.ctx, teamspace, studioRequest()))
		if running {
			must(w.StartStudio(w.ctx, teamspace, studioID, machine("cpu-4")))
		}
		return setup(w)
	})
}

func (w *world) studio() studio { return must(w.Studios.Get(w.ctx, teamspace, studioID)) }

func (w *world) isReadyOn(name string) func(instance) error {
	return func(got instance) error {
		now := w.studio().Status.GetInUse()
		return equal([]any{now.StudioInstanceID, now.GetComputeConfig().Name, now.GetStartupStatus().TopUpRestoreFinished},
			[]any{got.StudioInstanceID, name, true})
	}
}

func (w *world) startStudio(name string) trial {
	tr := returning(func(ctx context.Context, o options) (instance, error) {
		return w.StartStudio(ctx, teamspace, studioID, machine(name), o...)
	}, w.isReadyOn(cmp.Or(name, "cpu-4")))
	tr.Runs = func() int { return len(w.srv.Calls("Studios.Start")) }
	tr.Check = func(err error) error {
		if err != nil && w.studio().Status.InUse != nil && !strings.Contains(err.Error(), studioID) {
			return errors.New("a machine runs, and the error does not name its Studio")
		}
		return nil
	}
	return tr
}

func (w *world) switchStudio(name string) trial {
	tr := returning(func(ctx context.Context, o options) (instance, error) {
		return w.SwitchStudioMachine(ctx, teamspace, studioID, machine(name), o...)
	}, w.isReadyOn(name))
	tr.Runs = func() int { return len(w.srv.Calls("Studios.UpdateInstanceConfig")) }
	// No pair of faults defeats the withdrawal.
	tr.Check = func(error) error { return equal(w.studio().Status.Requested, instance(nil)) }
	return tr
}

func studioCases() []table.Case {
	create := func(w *world) trial {
		return returning(func(ctx context.Context, o options) (studio, error) {
			return w.CreateStudio(ctx, teamspace, studioRequest(), o...)
		}, func(st studio) error { return equal(len(must(w.StudioRuns.List(w.ctx, teamspace, st.ID))), 1) })
	}
	failing := func(want error, tr trial) trial {
		tr.WantErr = want
		return tr
	}
	return []table.Case{
		newCase("CreateStudio", create),
		studioCase("CreateStudio/ReusedName", false, func(w *world) trial { return failing(sdk.ErrConflict, create(w)) }),
		studioCase("FindStudio", false, func(w *world) trial {
			return present(returning(func(ctx context.Context, o options) (studio, error) {
				return w.FindStudio(ctx, teamspace, "dev", o...)
			}, func(st studio) error { return equal(st.ID, studioID) }))
		}),
		studioCase("EditStudio", false, func(w *world) trial {
			return returning(func(ctx context.Context, o options) (studio, error) {
				return w.EditStudio(ctx, teamspace, studioID, func(st studio) error {
					st.Description = "new"
					return nil
				}, o...)
			}, func(studio) error { return equal(w.studio().Description, "new") })
		}),
		studioCase("StartStudio", false, func(w *world) trial { return w.startStudio("") }),
		studioCase("StartStudio/UnsoldGPU", false, func(w *world) trial {
			w.addGPUAccount()
			w.srv.Handle("MachineTypes.ListDefault", func(*sdktest.Request) sdktest.Reply {
				return sdktest.JSON(http.StatusForbidden, lightningapi.RPCStatus{Code: 7})
			})
			return failing(sdk.ErrFailed, w.startStudio("lit-h200x-1"))
		}),
		studioCase("WaitForStudio", false, func(w *world) trial {
			require.NoError(w.t, w.Studios.Start(w.ctx, teamspace, studioID, new(lightningapi.StartStudioRequest)))
			return returning(func(ctx context.Context, o options) (instance, error) {
				return w.WaitForStudio(ctx, teamspace, studioID, o...)
			}, w.isReadyOn("cpu-4"))
		}),
		studioCase("SwitchStudioMachine", true, func(w *world) trial { return w.switchStudio("lit-t4-1") }),
		studioCase("SwitchStudioMachine/NoCapacity", true, func(w *world) trial {
			return failing(sdk.ErrFailed, w.switchStudio("lit-h100-8"))
		}),
		studioCase("StopStudio", true, func(w *world) trial {
			return present(doing(func(ctx context.Context, o options) error {
				return w.StopStudio(ctx, teamspace, studioID, o...)
			}, func() error { return equal(w.studio().Status.InUse, instance(nil)) }))
		}),
		studioCase("KeepStudioAwake", true, func(w *world) trial {
			var ended error
			return doing(func(ctx context.Context, o options) error {
				ctx, cancel := context.WithCancel(ctx)
				defer cancel()
				w.srv.Script("Studios.KeepAlive", sdktest.Proceed(),
					sdktest.Raw(func(http.ResponseWriter, *http.Request) { cancel() }))
				err := w.KeepStudioAwake(ctx, teamspace, studioID, o...)
				ended = ctx.Err()
				return err
			}, func() error { return equal(ended, context.Canceled) })
		}),
		studioCase("RunCommand", true, func(w *world) trial { return w.runCommand(0) }),
		studioCase("RunCommand/Fails", true, func(w *world) trial { return failing(sdk.ErrFailed, w.runCommand(2)) }),
	}
}

func (w *world) runCommand(exitCode int) trial {
	w.srv.SetCommand("make", "one\ntwo\n", exitCode)
	tr := returning(func(ctx context.Context, o options) (*lightning.CommandResult, error) {
		return w.RunCommand(ctx, teamspace, studioID, lightning.CommandRequest{Command: "make"}, o...)
	}, func(result *lightning.CommandResult) error { return equal(result.Output, "one\ntwo\n") })
	tr.Runs = func() int { return len(w.srv.Calls("StudioCommands.Run")) }
	return tr
}
