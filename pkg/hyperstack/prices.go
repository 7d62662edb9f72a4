package hyperstack

import (
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// ErrNoPrice means that Hyperstack's quote for a resource holds no price. It does not mean that the resource is free.
var ErrNoPrice = errors.New("no price")

// GetVMPrice returns what a VM costs an hour in its present state, in US dollars, after discounts.
// A quote without a price gives [ErrNoPrice], so a 0 with no error is Hyperstack's own figure.
func (c *Client) GetVMPrice(ctx context.Context, vmID int, opts ...sdk.Option) (float64, error) {
	return c.getPrice(ctx, "virtual-machine", vmID, opts)
}

// GetClusterPrice is [Client.GetVMPrice] for a cluster. A cluster's nodes can also be listed as VMs, with
// ClusterID set; leave those out of a sum that includes their cluster.
func (c *Client) GetClusterPrice(ctx context.Context, clusterID int, opts ...sdk.Option) (float64, error) {
	return c.getPrice(ctx, "cluster", clusterID, opts)
}

func (c *Client) getPrice(ctx context.Context, kind string, id int, opts []sdk.Option) (float64, error) {
	// The model reads an absent price as 0.
	var raw any
	quote, err := c.Prices.Calculate(ctx, kind, id, observing(opts, func(_ int, body []byte) {
		// A body that cannot be read fails the call itself.
		_ = codec.Pick(body, &codec.Member{Path: "calculated_resource_bills.resource.actual_price", Into: &raw})
	})...)
	if err != nil {
		return 0, err
	}
	if raw == nil {
		return 0, fmt.Errorf("%w: the quote for %s %d has none", ErrNoPrice, kind, id)
	}
	return quote.GetResource().ActualPrice, nil
}
