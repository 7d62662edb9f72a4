package nomad

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

type placementTimeout time.Duration

// WithPlacementTimeout lets a job queue for a fitting node, as on a busy or autoscaled cluster, before
// the wait for it fails with a [*PlacementError]. The default is 0. Time counts only while none
// of the job's allocations is running. After one has ended, the scheduler gets at least 30 seconds to reuse its room.
func WithPlacementTimeout(timeout time.Duration) sdk.Option {
	if timeout < 0 {
		return invalidOption("the placement timeout is negative")
	}
	return sdk.Option(option.Value(placementTimeout(timeout)))
}

// PlacementError says why no node could take some of a job's allocations. It matches [sdk.ErrFailed].
type PlacementError struct {
	// Groups holds the scheduler's findings for each task group that it could not place.
	Groups map[string]nomadapi.AllocationMetric

	_ struct{}
}

// Error names each constraint and resource that ruled nodes out.
func (e *PlacementError) Error() string {
	var groups []string
	for _, name := range slices.Sorted(maps.Keys(e.Groups)) {
		reasons := strings.Join(placementReasons(e.Groups[name]), ", ")
		groups = append(groups, fmt.Sprintf("group %q cannot be placed: %s", name, reasons))
	}
	return strings.Join(groups, "; ")
}

// Unwrap returns [sdk.ErrFailed].
func (e *PlacementError) Unwrap() error { return sdk.ErrFailed }

func placementReasons(metric nomadapi.AllocationMetric) []string {
	var reasons []string
	add := func(format string, counts map[string]int) {
		for _, cause := range slices.Sorted(maps.Keys(counts)) {
			nodes := fmt.Sprintf("%d nodes", counts[cause])
			if counts[cause] == 1 {
				nodes = "1 node"
			}
			reasons = append(reasons, fmt.Sprintf(format, cause, nodes))
		}
	}
	add("constraint %q rules out %s", metric.ConstraintFiltered)
	add("resource %q is exhausted on %s", metric.DimensionExhausted)
	for _, limit := range metric.QuotaExhausted {
		reasons = append(reasons, fmt.Sprintf("quota limit %q is reached", limit))
	}
	switch {
	case len(reasons) > 0:
		return reasons
	case metric.NodesEvaluated > 0:
		return []string{fmt.Sprintf("none of %d nodes fits", metric.NodesEvaluated)}
	case metric.NodePool != "":
		return []string{fmt.Sprintf("no node is ready in its datacenters and node pool %q", metric.NodePool)}
	default:
		return []string{"no node is ready in its datacenters"}
	}
}
