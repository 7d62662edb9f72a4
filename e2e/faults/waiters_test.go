package faults

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// Each waiter starts something on its platform's fake, and waits for it with opts.
var waiters = map[string]func(context.Context, *testing.T, ...sdk.Option) error{
	"hyperstack": func(ctx context.Context, t *testing.T, opts ...sdk.Option) error {
		fake, c := onFake(t, hyperstacktest.NewServer, hyperstack.NewClient)
		id := fake.AddVM(hyperstackapi.VM{Name: "vm", Status: hyperstackapi.VMStatusActive})
		_, err := c.WaitForVM(ctx, id, hyperstackapi.VMStatusActive, opts...)
		return err
	},
	"lightning": func(ctx context.Context, t *testing.T, opts ...sdk.Option) error {
		_, c := onFake(t, lightningtest.NewServer, lightning.NewClient)
		job := must(c.StartJob(ctx, lightningtest.TeamspaceID, lightningJob()))
		_, err := c.WaitForJob(ctx, lightningtest.TeamspaceID, job.ID, opts...)
		return err
	},
	"nomad": func(ctx context.Context, t *testing.T, opts ...sdk.Option) error {
		_, c := onFake(t, nomadtest.NewServer, nomad.NewClient)
		must(c.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: batchJob("job")}))
		_, err := c.WaitForJob(ctx, "job", opts...)
		return err
	},
	"paasta": func(ctx context.Context, t *testing.T, opts ...sdk.Option) error {
		const commit = "feedc0de0000000000000000000000000000beef"
		fake, c := onFake(t, paastatest.NewServer, paasta.NewClient)
		fake.MarkForDeployment("web", "prod", commit, "")
		request := paasta.DeploymentRequest{Service: "web", Instance: "main", GitSHA: commit}
		_, err := c.WaitForDeployment(ctx, request, opts...)
		return err
	},
	"trainer": func(ctx context.Context, t *testing.T, opts ...sdk.Option) error {
		_, c := onFake(t, trainertest.NewServer, trainer.NewClient)
		must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: "job"}))
		_, err := c.WaitForTrainJob(ctx, "job", opts...)
		return err
	},
}

// The outage begins at each of a wait's first requests in turn, and is longer than one call's attempts.
func TestWaitersSurviveAnOutage(t *testing.T) {
	const outage = 5
	for name, wait := range waiters {
		t.Run(name, func(t *testing.T) {
			for start := range sized[int64](3, 12) {
				var requests atomic.Int64
				down := sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
					return roundTripper(func(r *http.Request) (*http.Response, error) {
						if n := requests.Add(1); n <= start || n > start+outage {
							return next.RoundTrip(r)
						}
						page := io.NopCloser(strings.NewReader(proxyPage))
						return &http.Response{StatusCode: http.StatusServiceUnavailable, Body: page}, nil
					})
				})
				ctx, cancel := context.WithTimeout(t.Context(), 3*callTimeout)
				err := wait(ctx, t, down, sdk.WithAttempts(2))
				cancel()
				require.NoError(t, err, "with an outage after %d requests", start)
			}
		})
	}
}
