//go:build linux || darwin

package nomadjobs_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	os.Exit(m.Run())
}

func open(ctx context.Context, address string, opts ...sdk.Option) (*jobs.Target, error) {
	return jobs.Open(ctx, "nomad://default", append([]sdk.Option{
		sdk.WithBaseURL(address), sdk.WithToken(""), nomad.WithRegion(""), sdk.WithHeader("Authorization"),
		sdk.WithPollInterval(20 * time.Millisecond), sdk.Option(option.RetryDelay(10 * time.Millisecond)),
	}, opts...)...)
}

func TestConformance(t *testing.T) {
	fake := nomadtest.NewServer()
	defer fake.Close()
	fake.RunCommands()
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{
		Name: "nomad", Open: open, Config: fake.URL,
		Queue: func(spec *jobs.Spec) { spec.Memory = 1 << 40 },
	}))
	assert.NoError(t, fake.Err())
}
