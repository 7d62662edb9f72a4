//go:build unix

package daemon

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
)

// marker is in the environment of the agent and of every process that it starts.
func (d *Daemon) marker() string { return "COMPUTEKIT_TEST_AGENT=" + d.Dir }

// Close leaves nothing behind. Tasks, their helper processes and their mounts outlive an agent, so stopTasks,
// which may be nil, first asks it to remove them. If it is dead or slow, as after a restart, sweep does.
func (d *Daemon) Close(stopTasks func(context.Context) error) error {
	var stopErr error
	if stopTasks != nil {
		stopErr = d.awaitWithin(stopTimeout, "the tasks to stop", stopTasks)
	}
	d.Kill()
	if err := d.sweep(stopErr); err != nil {
		return err
	}
	return os.RemoveAll(d.Dir)
}

// StopJobs stops every job that has a live allocation. It returns an error until none has.
func StopJobs(ctx context.Context, client *nomad.Client) error {
	allocations, err := client.Allocations.List(ctx, &nomadapi.AllocationsListParams{TaskStates: new(false)},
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
			_, err := client.Jobs.Delete(ctx, allocation.JobID, stop, nomad.WithNamespace(allocation.Namespace))
			if err != nil {
				return err
			}
		}
	}
	if live > 0 {
		return fmt.Errorf("%d allocations are still live", live)
	}
	return nil
}

var shared struct {
	sync.Mutex
	closers []func() error
}

// Share has [CloseShared] end a server that outlives the test that started it.
func Share(closer func() error) {
	shared.Lock()
	defer shared.Unlock()
	shared.closers = append(shared.closers, closer)
}

// CloseShared ends the servers that were given to [Share].
func CloseShared() (err error) {
	shared.Lock()
	defer shared.Unlock()
	for _, closer := range shared.closers {
		err = errors.Join(err, closer())
	}
	shared.closers = nil
	return err
}
