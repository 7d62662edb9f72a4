//go:build unix

package agent

import (
	"context"
	"fmt"
	"os"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
)

// marker is in the environment of the agent and of every process that it starts.
func (a *Agent) marker() string { return "COMPUTEKIT_TEST_AGENT=" + a.Dir }

// close leaves nothing behind. Tasks, their helper processes and their mounts outlive an agent, so it
// is first asked to remove them. If it is dead or slow, as for half a minute after a restart, sweep does.
func (a *Agent) close() error {
	var stopErr error
	if a.NodeID != "" {
		stopErr = a.awaitWithin(stopTimeout, "the tasks to stop", a.stopTasks)
	}
	a.Kill()
	if err := a.sweep(stopErr); err != nil {
		return err
	}
	return os.RemoveAll(a.Dir)
}

func (a *Agent) stopTasks(ctx context.Context) error {
	allocations, err := a.client.Allocations.List(ctx, &nomadapi.AllocationsListParams{TaskStates: new(false)},
		nomad.WithNamespace(nomad.AllNamespaces))
	if err != nil {
		return err
	}
	live := 0
	for _, allocation := range allocations {
		if allocation.ClientStatus != nomadapi.AllocationClientStatusPending &&
			allocation.ClientStatus != nomadapi.AllocationClientStatusRunning {
			continue
		}
		live++
		if allocation.DesiredStatus == nomadapi.AllocationDesiredStatusRun {
			stop := &nomadapi.JobsDeleteParams{NoShutdownDelay: true}
			_, err := a.client.Jobs.Delete(ctx, allocation.JobID, stop, nomad.WithNamespace(allocation.Namespace))
			if err != nil {
				return err
			}
		}
	}
	if live > 0 {
		return fmt.Errorf("%d allocations are still live", live)
	}
	return a.client.Nodes.GarbageCollect(ctx, nil)
}
