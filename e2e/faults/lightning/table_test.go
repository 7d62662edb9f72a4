package lightning_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"slices"
	"testing"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

const teamspace = lightningtest.TeamspaceID

func TestEveryWorkflowUnderEveryFault(t *testing.T) {
	table.Run(t, new(lightning.Client), slices.Concat(
		lookupCases(), jobCases(), logCases(), studioCases(), deploymentCases(), fileCases(), sandboxCases(),
	))
}

// world is one trial's fake, with a client that meets no faults unless a call is given them.
type world struct {
	*lightning.Client
	t   *testing.T
	ctx context.Context
	srv *lightningtest.Server
}

type (
	trial   = table.Trial
	options = []sdk.Option
)

func newCase(name string, setup func(*world) trial) table.Case {
	return table.Case{Name: name, Setup: func(t *testing.T) trial {
		srv := lightningtest.NewServer()
		t.Cleanup(srv.Close) // the table closes the API, but not its storage
		tr := setup(&world{must(lightning.NewClient(srv.Options()...)), t, t.Context(), srv})
		tr.Server = srv.Server
		return tr
	}}
}

// returning is a trial of a workflow whose result verify checks.
func returning[T any](call func(context.Context, options) (T, error), verify func(T) error) trial {
	var result T
	return trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			result, err = call(ctx, opts)
			return err
		},
		Verify: func() error { return verify(result) },
	}
}

// doing is a trial of a workflow that has only an effect.
func doing(call func(context.Context, options) error, verify func() error) trial {
	return trial{Call: func(ctx context.Context, opts ...sdk.Option) error { return call(ctx, opts) }, Verify: verify}
}

// cancelled makes a trial's caller leave at the first report of progress, with [sdk.WithStopOnCancel].
func cancelled(tr trial) trial {
	call := tr.Call
	tr.WantErr = context.Canceled
	tr.Call = func(ctx context.Context, opts ...sdk.Option) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		leave := sdk.WithProgress(func(sdk.Progress) { cancel() })
		return call(ctx, append(opts, sdk.WithStopOnCancel(), leave)...)
	}
	return tr
}

// must is for requests that meet no fault, and so cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal(got, want any) error {
	if !reflect.DeepEqual(got, want) {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

func collect[T any](items iter.Seq2[T, error]) (all []T, _ error) {
	for item, err := range items {
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, nil
}

func readAll(r io.ReadCloser, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer r.Close()
	text, err := io.ReadAll(r)
	return string(text), err
}

// present fails a trial whose error says that something which exists does not.
func present(tr trial) trial {
	tr.Check = func(err error) error {
		if errors.Is(err, sdk.ErrNotFound) {
			return errors.New("it is said not to exist")
		}
		return nil
	}
	return tr
}

func lookupCases() []table.Case {
	return []table.Case{
		newCase("ResolveTeamspace", func(w *world) trial {
			w.srv.AddTeamspace(lightningtest.Username, "research")
			return present(returning(func(ctx context.Context, o options) (*lightningapi.Teamspace, error) {
				return w.ResolveTeamspace(ctx, lightningtest.Teamspace, o...)
			}, func(found *lightningapi.Teamspace) error { return equal(found.ID, teamspace) }))
		}),
		newCase("ListCloudAccounts", func(w *world) trial {
			return returning(func(ctx context.Context, o options) ([]lightningapi.CloudAccount, error) {
				return w.ListCloudAccounts(ctx, teamspace, o...)
			}, func(found []lightningapi.CloudAccount) error { return equal(len(found), 1) })
		}),
		newCase("GetDefaultCloudAccount", func(w *world) trial {
			return returning(func(ctx context.Context, o options) (string, error) {
				return w.GetDefaultCloudAccount(ctx, teamspace, o...)
			}, func(id string) error { return equal(id, lightningtest.CloudAccountID) })
		}),
		newCase("ListAvailableMachines", func(w *world) trial {
			return returning(func(ctx context.Context, o options) ([]lightningapi.MachineType, error) {
				return w.ListAvailableMachines(ctx, teamspace, "", o...)
			}, func(found []lightningapi.MachineType) error { return equal(len(found), 2) })
		}),
		newCase("FindMachines", func(w *world) trial {
			w.addGPUAccount()
			return present(returning(func(ctx context.Context, o options) ([]lightning.Offer, error) {
				return w.FindMachines(ctx, teamspace, lightning.MachineQuery{}, o...)
			}, func(found []lightning.Offer) error { return equal(len(found), 2) }))
		}),
		newCase("SetSecret", func(w *world) trial { return w.setSecret() }),
		newCase("SetSecret/Existing", func(w *world) trial {
			must(w.SetSecret(w.ctx, teamspace, &lightningapi.CreateSecretRequest{Name: "TOKEN", Value: "old"}))
			return w.setSecret()
		}),
	}
}

func (w *world) addGPUAccount() {
	w.srv.AddCloudAccount(lightningapi.CloudAccount{ID: "ours"}, lightningapi.MachineType{
		Slug: "lit-h200x-1", Family: "H200", Enabled: true, Cost: 4, Resources: &lightningapi.Resources{GPU: 1},
	})
}

func (w *world) setSecret() trial {
	tr := returning(func(ctx context.Context, o options) (*lightningapi.Secret, error) {
		return w.SetSecret(ctx, teamspace, &lightningapi.CreateSecretRequest{Name: "TOKEN", Value: "new"}, o...)
	}, func(*lightningapi.Secret) error {
		value, _ := w.srv.SecretValue(teamspace, "TOKEN")
		return equal(value, "new")
	})
	tr.Runs = func() int { return len(must(w.Secrets.List(w.ctx, teamspace, nil))) }
	return tr
}
