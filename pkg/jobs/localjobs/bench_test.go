//go:build linux || darwin

package localjobs_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkFollowLogs compares the live heap while following two nodes that write 2 MiB each, and 128 MiB each.
func BenchmarkFollowLogs(b *testing.B) {
	const small, large = 2 << 20, 128 << 20
	var smallHeap, largeHeap uint64
	for b.Loop() {
		smallHeap, largeHeap = peakHeap(b, small), peakHeap(b, large)
	}
	ratio := float64(largeHeap) / float64(smallHeap)
	b.ReportMetric(float64(largeHeap)/1024, "heap-KiB")
	b.ReportMetric(ratio, "large/small")
	require.Less(b, ratio, 1.5, "a log 64 times as long takes more memory")
}

func peakHeap(b *testing.B, size int) (peak uint64) {
	const samples = 16
	spec := script(fmt.Sprintf("yes %s | head -c %d", strings.Repeat("x", 127), size))
	spec.Nodes = 2
	read, next := 0, 0
	for line, err := range submit(b, b.TempDir(), spec).Logs(b.Context()) {
		if err != nil {
			b.Fatal(err)
		}
		if strings.HasPrefix(line.Text, "x") {
			read += len(line.Text)
		}
		if read >= next {
			next += spec.Nodes * size / samples
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			peak = max(peak, stats.HeapAlloc)
		}
	}
	require.Equal(b, spec.Nodes*size, read)
	return peak
}
