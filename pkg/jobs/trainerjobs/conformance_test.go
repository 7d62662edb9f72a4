//go:build linux || darwin

package trainerjobs_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func open(ctx context.Context, address string, opts ...sdk.Option) (*jobs.Target, error) {
	return jobs.Open(ctx, "trainer://research", append([]sdk.Option{
		sdk.WithBaseURL(address), sdk.WithToken(sdktest.Token), sdk.WithPollInterval(20 * time.Millisecond),
	}, opts...)...)
}

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	os.Exit(m.Run())
}

func TestConformance(t *testing.T) {
	t.Parallel()
	srv := trainertest.NewServer()
	defer srv.Close()
	srv.RunCommands()
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{
		Name: "trainer", Open: open, Config: srv.URL,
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
	require.NoError(t, srv.Err())
}
