//go:build e2e

// Package jobs_test runs the conformance suite of package jobs on the real Trainer and JobSet controllers.
package jobs_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/computekit/computekit/e2e/trainer/cluster"
	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func open(ctx context.Context, kubeconfig string, opts ...sdk.Option) (*jobs.Target, error) {
	return jobs.Open(ctx, "trainer://default", append([]sdk.Option{
		trainer.WithKubeconfig(kubeconfig), sdk.WithPollInterval(200 * time.Millisecond),
	}, opts...)...)
}

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	os.Exit(m.Run())
}

func TestRealControllers(t *testing.T) {
	c := cluster.Start(t)
	t.Run("Conformance", func(t *testing.T) { conformance(t, c) })
	t.Run("Eviction", func(t *testing.T) { eviction(t, c) })
	t.Run("FailedNodeLog", func(t *testing.T) { failedNodeLog(t, c) })
}

func conformance(t *testing.T, c *cluster.Cluster) {
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{
		Name: "trainer", Open: open, Config: c.Kubeconfig,
		Queue: func(spec *jobs.Spec) {
			spec.Customize = func(request any) error {
				if request, ours := request.(*trainerjobs.Request); ours {
					nodes := request.Runtime.Spec.Template.Spec.ReplicatedJobs[0]
					nodes.Template.Spec.Template.Spec.NodeSelector = map[string]string{"pool": "none"}
				}
				return nil
			}
		},
	}))
}
