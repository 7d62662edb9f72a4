package lightningjobs_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

const targetURL = "lightning://" + lightningtest.Teamspace

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	os.Exit(m.Run())
}

func open(ctx context.Context, address string, opts ...sdk.Option) (*jobs.Target, error) {
	return jobs.Open(ctx, targetURL, append([]sdk.Option{
		sdk.WithBaseURL(address), sdk.WithToken("key"), sdk.WithPollInterval(20 * time.Millisecond),
	}, opts...)...)
}

func machine(name, family string, gpus, cpus int64, memoryMB string, cost float64) lightningapi.MachineType {
	return lightningapi.MachineType{
		Slug: name, Family: family, Enabled: true, Cost: cost,
		Resources: &lightningapi.Resources{GPU: gpus, CPU: cpus, MemoryMB: memoryMB},
	}
}

// newServer returns a fake with a second cloud account.
func newServer(t *testing.T) *lightningtest.Server {
	srv := lightningtest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		require.NoError(t, srv.Err())
	})
	srv.AddCloudAccount(lightningapi.CloudAccount{ID: "other"},
		machine("cpu-16", "CPU", 0, 16, "65536", 1.2), machine("cpu-8", "CPU", 0, 8, "32768", 0.6),
		machine("lit-l4-1", "L4", 1, 8, "32768", 0.5), machine("lit-h100-1", "H100", 1, 24, "196608", 3))
	return srv
}

func TestConformance(t *testing.T) {
	srv := newServer(t)
	srv.RunCommands()
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{
		Name: "lightning", Open: open, Config: srv.URL, Base: jobs.Spec{Image: "alpine"},
		Queue: func(spec *jobs.Spec) { spec.GPUs = 8 },
	}))
}
