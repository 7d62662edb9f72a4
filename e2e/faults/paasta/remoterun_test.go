package paasta_test

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

var (
	request  = paasta.RemoteRunRequest{Service: "web", Instance: "main", User: "ada", Command: "migrate"}
	recreate = paasta.RemoteRunRequest{Service: "web", Instance: "main", User: "ada", Command: "migrate", Recreate: true}
)

var remoteRunCases = []table.Case{
	newCase("StartRemoteRun", func(f fixture) table.Trial { return f.start(request) }),
	newCase("StartRemoteRun/Toolbox", func(f fixture) table.Trial {
		return f.start(paasta.RemoteRunRequest{Service: "web", Instance: "main", User: "ada", Toolbox: true})
	}),
	newCase("StartRemoteRun/AfterAStop", func(f fixture) table.Trial {
		f.oldJob(true)
		_, err := f.RemoteRuns.Stop(f.t.Context(), "web", "main", &paastaapi.RemoteRunStop{User: "ada"})
		require.NoError(f.t, err)
		return f.start(request)
	}),
	newCase("StartRemoteRun/RecreateRunning", func(f fixture) table.Trial {
		f.oldJob(true)
		return f.start(recreate)
	}),
	newCase("StartRemoteRun/RecreatePending", func(f fixture) table.Trial {
		f.oldJob(false)
		return f.start(recreate)
	}),
	newCase("StartRemoteRun/Reuses", func(f fixture) table.Trial {
		f.oldJob(true)
		var run *paasta.RemoteRunResult
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				run, err = f.StartRemoteRun(ctx, request, opts...)
				return err
			},
			Verify: func() error { return expect("Reused", run.Reused, true) },
			Check:  f.oldJobSpared,
		}
	}),
	newCase("StartRemoteRun/RefusedBesideAJob", func(f fixture) table.Trial {
		f.oldJob(true)
		f.srv.Handle("RemoteRuns.Start", func(*sdktest.Request) sdktest.Reply {
			return paastatest.Failure(500, "Traceback (most recent call last):\nInvalidKubernetesConfig: both cmd and args")
		})
		trial := f.start(request)
		// If the refusal is lost, the old job is all that there is to find.
		trial.Call = func(ctx context.Context, opts ...sdk.Option) error {
			run, err := f.StartRemoteRun(ctx, request, opts...)
			if err == nil && run.Reused {
				return errors.New("reused")
			}
			return err
		}
		trial.WantErr, trial.Check = sdk.ErrInvalid, f.oldJobSpared
		return trial
	}),
	newCase("StartRemoteRun/EndsUnseen", func(f fixture) table.Trial { return f.startFated(paastatest.FateRemoved) }),
	newCase("StartRemoteRun/Crashes", func(f fixture) table.Trial {
		trial := f.startFated(paastatest.FateFinished)
		// Without the instance's status, only ReadyTimeout ends this wait.
		limited := request
		limited.ReadyTimeout = time.Second
		trial.Call = func(ctx context.Context, opts ...sdk.Option) error {
			_, err := f.StartRemoteRun(ctx, limited, opts...)
			return err
		}
		return trial
	}),
	newCase("RunRemote", func(f fixture) table.Trial { return f.run(nil) }),
	newCase("RunRemote/WorkFails", func(f fixture) table.Trial { return f.run(errors.New("the work failed")) }),
	newCase("StopRemoteRun", func(f fixture) table.Trial {
		f.oldJob(true)
		run := &paasta.RemoteRunResult{Service: "web", Instance: "main", User: "ada"}
		return table.Trial{
			Call:   func(ctx context.Context, opts ...sdk.Option) error { return f.StopRemoteRun(ctx, run, opts...) },
			Verify: func() error { return expect("the pod's status", f.poll(), 404) },
			Check: func(err error) error {
				return expect("a match with ErrNotFound", errors.Is(err, sdk.ErrNotFound), false)
			},
		}
	}),
}

func (f fixture) poll() int {
	params := &paastaapi.RemoteRunsPollParams{User: "ada", JobName: "remote-run-ada-web-main"}
	outcome, err := f.RemoteRuns.Poll(f.t.Context(), "web", "main", params)
	require.NoError(f.t, err)
	return outcome.Status
}

func (f fixture) oldJob(running bool) {
	_, err := f.RemoteRuns.Start(f.t.Context(), "web", "main", &paastaapi.RemoteRunStart{User: "ada", Command: "old"})
	require.NoError(f.t, err)
	if running {
		f.poll()
	}
}

func (f fixture) oldJobSpared(error) error {
	return errors.Join(expect("the number of jobs", len(f.srv.RemoteRuns()), 1), expect("new jobs", f.newJobs(), 0))
}

func (f fixture) newJobs() int {
	return len(slices.DeleteFunc(f.srv.RemoteCommands(), func(command string) bool { return command == "old" }))
}

// noneLeft asks for more than a name in the error, since no fault in the table defeats a clean-up.
func (f fixture) noneLeft() error {
	if f.newJobs() == 0 {
		return nil
	}
	return expect("the number of jobs left", len(f.srv.RemoteRuns()), 0)
}

func (f fixture) start(request paasta.RemoteRunRequest) table.Trial {
	var run *paasta.RemoteRunResult
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			run, err = f.StartRemoteRun(ctx, request, opts...)
			return err
		},
		Verify: func() error {
			return errors.Join(expect("new jobs", f.newJobs(), 1), expect("the pod's status", f.poll(), 200),
				expect("Reused", run.Reused, false), expect("has a token", run.Token != "", !request.Toolbox))
		},
		Runs: f.newJobs,
		Check: func(err error) error {
			if err == nil {
				return nil
			}
			return f.noneLeft()
		},
	}
}

func (f fixture) startFated(fate paastatest.Fate) table.Trial {
	f.srv.SetNextFates(fate)
	trial := f.start(request)
	trial.WantErr = paasta.ErrPodNotReady
	return trial
}

func (f fixture) run(result error) table.Trial {
	var (
		uses    int
		unready error
	)
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) error {
			_, err := f.RunRemote(ctx, request, func(context.Context, *paasta.RemoteRunResult) error {
				uses, unready = uses+1, expect("the pod's status", f.poll(), 200)
				return result
			}, opts...)
			return err
		},
		WantErr: result,
		Verify:  func() error { return expect("the number of uses", uses, 1) },
		Runs:    f.newJobs,
		Check:   func(error) error { return errors.Join(unready, f.noneLeft()) },
	}
}
