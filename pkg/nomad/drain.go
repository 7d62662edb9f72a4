package nomad

import (
	"context"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// defaultDrainDeadline is that of the nomad command.
const defaultDrainDeadline = time.Hour

// DrainNode moves a node's work elsewhere and waits until its tasks have stopped, which is later
// than Nomad calls the drain complete. With a nil spec, what remains after an hour is stopped.
// The node stays ineligible for new work until [nomadapi.NodesService.SetEligibility] says otherwise.
//
// If the drain is cancelled the error matches [sdk.ErrFailed]. When ctx ends, the drain goes on.
// It returns the node as last seen, also with an error.
func (c *Client) DrainNode(
	ctx context.Context, nodeID string, spec *nomadapi.DrainSpec, opts ...sdk.Option,
) (*nomadapi.Node, error) {
	if spec == nil {
		spec = &nomadapi.DrainSpec{Deadline: defaultDrainDeadline}
	}
	opts = option.With(opts, WithStale(false))
	request := &nomadapi.NodeDrainRequest{NodeID: nodeID, DrainSpec: spec}
	w := waiting.New(c.transport, "the drain of node "+nodeID, opts)
	drain := func(ctx context.Context, more ...sdk.Option) (*nomadapi.NodeUpdateResponse, error) {
		receipt, err := c.Nodes.Drain(ctx, nodeID, request, option.With(opts, more...)...)
		if err == nil && receipt.NodeModifyIndex == 0 {
			return nil, errNoReceipt
		}
		return receipt, err
	}
	_, err := waiting.Create(ctx, w, waiting.Creation[*nomadapi.NodeUpdateResponse]{
		Send: sendOnce(ctx, w, c.limits.requests, drain), LookFor: "a drain of node " + nodeID,
	})
	if err != nil {
		return nil, err
	}
	var most int64
	get := func(ctx context.Context) (*nomadapi.Node, error) {
		return inSlot(ctx, c.limits.requests, func() (*nomadapi.Node, error) { return c.Nodes.Get(ctx, nodeID, opts...) })
	}
	return waiting.Poll(ctx, w, get, func(node *nomadapi.Node) (waiting.Status, error) {
		draining := node.DrainStrategy != nil
		if !draining && node.GetLastDrain().Status == nomadapi.DrainStatusCanceled {
			return waiting.Status{State: "canceled"}, waiting.Failed("it was cancelled")
		}
		allocations, err := inSlot(ctx, c.limits.requests, func() ([]nomadapi.Allocation, error) {
			return c.Nodes.ListAllocations(ctx, nodeID, opts...)
		})
		if err != nil {
			return waiting.Status{}, err
		}
		left, example := leaving(allocations, draining, spec.IgnoreSystemJobs)
		most = max(most, left)
		status := waiting.Status{State: "draining", Done: most - left, Total: most}
		if left > 0 {
			status.Message = example + " has not stopped"
		} else if !draining {
			status.State, status.Ready = "complete", true
		}
		return status, nil
	})
}

// leaving counts the allocations that a drain has yet to stop, and names one of them.
func leaving(allocations []nomadapi.Allocation, draining, keepSystemJobs bool) (count int64, example string) {
	for i := range allocations {
		a := &allocations[i]
		told := a.DesiredStatus != nomadapi.AllocationDesiredStatusRun || a.GetDesiredTransition().Migrate
		kept := keepSystemJobs && a.GetJob().Type == nomadapi.JobTypeSystem
		if !hasEnded(a.ClientStatus) && (told || draining && !kept) {
			count++
			if example == "" || a.Name < example {
				example = a.Name
			}
		}
	}
	return count, example
}
