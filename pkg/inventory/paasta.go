package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
)

var paastaPlatform = platform{
	name:   PaaSTA,
	hint:   `set PAASTA_SYSTEM_CONFIG_DIR to a folder whose JSON files give "cluster" and "api_endpoints"`,
	source: func() string { return cmp.Or(variable("PAASTA_SYSTEM_CONFIG_DIR"), existing("/etc/paasta")) },
	check: func(ctx context.Context, opts []sdk.Option) error {
		c, err := paasta.NewClient(opts...)
		if err == nil {
			_, err = c.System.GetVersion(ctx)
		}
		return err
	},
	list: listPaaSTA,
	stop: func(context.Context, Resource, []sdk.Option) error {
		return fmt.Errorf("%w: PaaSTA's API cannot stop it: run `paasta stop`", errors.ErrUnsupported)
	},
}

func listPaaSTA(ctx context.Context, _ scope, opts []sdk.Option) ([]Resource, error) {
	c, err := paasta.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	eks, _ := paasta.NewClient(append([]sdk.Option{paasta.WithEKS()}, opts...)...) // nil if the cluster has no EKS
	refs, err := c.ListInstances(ctx)
	if err != nil {
		return nil, err
	}
	return each(refs, func(ref paasta.InstanceRef) ([]Resource, error) {
		found, err := readInstance(ctx, c, ref)
		if transport.IsGone(err) && eks != nil {
			found, err = readInstance(ctx, eks, ref)
		}
		if err := unlessGone(err); err != nil { // one that was never deployed is not found
			return nil, fmt.Errorf("%s: %w", ref, err)
		}
		return found, nil
	})
}

// readInstance returns an instance if it has replicas or should have some.
func readInstance(ctx context.Context, c *paasta.Client, ref paasta.InstanceRef) ([]Resource, error) {
	bounce, err := c.Instances.GetBounceStatus(ctx, ref.Service, ref.Instance)
	if err != nil {
		return nil, err
	}
	unwanted := bounce.ExpectedInstanceCount == 0 || bounce.DesiredState == paastaapi.DesiredStateStop
	if unwanted && bounce.RunningInstanceCount == 0 {
		return nil, nil
	}
	return []Resource{{
		Kind: KindInstance, Name: ref.String(), State: string(bounce.DeployStatus), Created: deployedAt(ctx, c, ref),
	}}, nil
}

// deployedAt returns when an instance's oldest live version was deployed, or zero if that cannot be read.
func deployedAt(ctx context.Context, c *paasta.Client, ref paasta.InstanceRef) (oldest time.Time) {
	status, err := c.Instances.GetStatus(ctx, ref.Service, ref.Instance, &paastaapi.InstancesGetStatusParams{New: true})
	if err != nil {
		return oldest
	}
	for _, version := range status.GetKubernetesV2().Versions {
		if oldest.IsZero() || version.CreatedAt.Before(oldest) {
			oldest = version.CreatedAt
		}
	}
	return oldest
}
