package paasta

import (
	"context"
	"fmt"

	"github.com/computekit/computekit/pkg/sdk"
)

// InstanceRef names an instance.
type InstanceRef struct {
	// Service and Instance are the two names that most operations take.
	Service, Instance string

	_ struct{}
}

// String returns the name as PaaSTA writes it, "service.instance".
func (ref InstanceRef) String() string { return ref.Service + "." + ref.Instance }

// ListInstances returns every instance of every service in the cluster. It is Services.List, with the pairs named.
func (c *Client) ListInstances(ctx context.Context, opts ...sdk.Option) ([]InstanceRef, error) {
	pairs, err := c.Services.List(ctx, opts...)
	if err != nil {
		return nil, err
	}
	refs := make([]InstanceRef, len(pairs))
	for i, pair := range pairs {
		if len(pair) != 2 {
			return nil, &sdk.Error{
				Operation: "Services.List", Err: fmt.Errorf("entry %d is %q, not a service and an instance", i, pair),
			}
		}
		refs[i] = InstanceRef{Service: pair[0], Instance: pair[1]}
	}
	return refs, nil
}
