// Package paasta_test runs PaaSTA's workflows through the fault table.
package paasta_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestWorkflows(t *testing.T) {
	table.Run(t, new(paasta.Client), slices.Concat(instanceCases, remoteRunCases))
}

// A fixture is a fresh fake with a client.
type fixture struct {
	*paasta.Client
	srv *paastatest.Server
	t   *testing.T
}

func newCase(name string, setup func(f fixture) table.Trial) table.Case {
	return table.Case{Name: name, Setup: func(t *testing.T) table.Trial {
		srv := paastatest.NewServer()
		c, err := paasta.NewClient(srv.Options()...)
		require.NoError(t, err)
		trial := setup(fixture{c, srv, t})
		trial.Server = srv.Server
		return trial
	}}
}

func expect[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s is %v, not %v", what, got, want)
	}
	return nil
}

var instanceCases = []table.Case{
	newCase("ListInstances", func(f fixture) table.Trial {
		var refs []paasta.InstanceRef
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				refs, err = f.ListInstances(ctx, opts...)
				return err
			},
			Verify: func() error { return expect("the number of instances", len(refs), 3) },
		}
	}),
	newCase("GetAutoscalingPause", func(f fixture) table.Trial {
		require.NoError(f.t, f.Autoscalers.Pause(f.t.Context(), &paastaapi.AutoscalerPause{Minutes: 30}))
		var until time.Time
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				until, err = f.GetAutoscalingPause(ctx, opts...)
				return err
			},
			Verify: func() error { return expect("paused", until.After(f.srv.Now()), true) },
		}
	}),
	newCase("ScaleInstance", func(f fixture) table.Trial {
		var result *paasta.ScaleResult
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				result, err = f.ScaleInstance(ctx, "web", "worker", 9, opts...)
				return err
			},
			Verify: func() error {
				count, err := f.Autoscalers.GetCount(f.t.Context(), "web", "worker")
				require.NoError(f.t, err)
				return errors.Join(expect("the count", count.DesiredInstances, 5), expect("the result", result.Replicas, 5))
			},
		}
	}),
	newCase("WaitForDeployment", func(f fixture) table.Trial {
		request := paasta.DeploymentRequest{Service: "web", Instance: "main", GitSHA: "feedc0de"}
		f.srv.MarkForDeployment("web", "prod", request.GitSHA, "")
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				_, err := f.WaitForDeployment(ctx, request, opts...)
				return err
			},
			Verify: func() error {
				bounce, err := f.Instances.GetBounceStatus(f.t.Context(), "web", "main")
				require.NoError(f.t, err)
				return expect("the number of live versions", len(bounce.ActiveVersions), 1)
			},
		}
	}),
}
