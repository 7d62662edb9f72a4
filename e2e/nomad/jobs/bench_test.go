//go:build e2e

package jobs_test

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/jobs"
)

// BenchmarkSubmitToResult runs the same request through Target.Run and through Client.RunJob, in turns.
func BenchmarkSubmitToResult(b *testing.B) {
	const (
		maxRatio = 1.1
		// minRounds keeps one slow start of a task from deciding the ratio.
		minRounds = 20
	)
	_, target := newTarget(b)
	ctx, client := b.Context(), shared.Get(b).Client(b)
	newSpec := func() jobs.Spec {
		return jobs.Spec{Name: "bench-" + strings.ToLower(rand.Text()), Command: []string{"/bin/true"}, Memory: 32 << 20}
	}
	var portable, native time.Duration
	for b.Loop() {
		request, err := target.DryRun(ctx, newSpec())
		require.NoError(b, err)
		began := time.Now()
		_, err = client.RunJob(ctx, request.(*nomadapi.Job))
		require.NoError(b, err)
		native += time.Since(began)

		began = time.Now()
		_, err = target.Run(ctx, newSpec())
		require.NoError(b, err)
		portable += time.Since(began)
	}
	ratio := portable.Seconds() / native.Seconds()
	b.ReportMetric(portable.Seconds()*1000/float64(b.N), "jobs-ms/op")
	b.ReportMetric(native.Seconds()*1000/float64(b.N), "native-ms/op")
	b.ReportMetric(ratio, "jobs/native")
	if b.N >= minRounds {
		require.LessOrEqual(b, ratio, maxRatio)
	}
}
