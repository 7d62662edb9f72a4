package jobstest_test

import (
	"context"
	"os"
	"testing"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/jobs/localjobs"
	"github.com/computekit/computekit/pkg/sdk"
)

func open(_ context.Context, dir string, opts ...sdk.Option) (*jobs.Target, error) {
	return localjobs.New(dir, opts...)
}

// A driver's tests need these two functions, declared as TestMain and TestConformance.
func Example() {
	testMain := func(m *testing.M) {
		jobstest.RunChild(open)
		os.Exit(m.Run())
	}
	testConformance := func(t *testing.T) {
		t.Log(jobstest.Run(t, jobstest.Harness{Name: "local", Open: open, Config: t.TempDir()}))
	}
	_, _ = testMain, testConformance
}
