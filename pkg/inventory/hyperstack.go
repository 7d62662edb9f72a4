package inventory

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/sdk"
)

var hyperstackPlatform = platform{
	name: Hyperstack,
	hint: "set HYPERSTACK_API_KEY to an API key",
	source: func() string {
		return sources(variable("HYPERSTACK_API_KEY"), variable("HYPERSTACK_API_ADDRESS", "HYPERSTACK_API_URL"))
	},
	check: func(ctx context.Context, opts []sdk.Option) error {
		c, err := hyperstack.NewClient(opts...)
		if err == nil {
			_, err = c.Environments.List(ctx, nil)
		}
		return err
	},
	list:   listHyperstack,
	stop:   stopHyperstack,
	offers: hyperstackOffers,
}

func listHyperstack(ctx context.Context, in scope, opts []sdk.Option) ([]Resource, error) {
	c, err := hyperstack.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	vms, vmErr := collect(c.VMs.All(ctx, nil))
	if vmErr != nil && !errors.Is(vmErr, sdk.ErrForbidden) && len(vms) == 0 {
		return nil, vmErr
	}
	clusters, clusterErr := collect(c.Clusters.All(ctx, nil))

	var found []Resource
	for _, cluster := range clusters {
		found = append(found, clusterResource(&cluster))
	}
	for _, vm := range vms {
		// A node is listed itself only if its cluster, whose price includes it, is not.
		inCluster := slices.ContainsFunc(clusters, func(c hyperstackapi.Cluster) bool { return c.ID == vm.ClusterID })
		if !inCluster && vm.Status != hyperstackapi.VMStatusDeleted {
			found = append(found, vmResource(&vm))
		}
	}
	found = slices.DeleteFunc(found, func(r Resource) bool { return in.namespace != "" && r.Namespace != in.namespace })
	found, err = each(found, func(r Resource) ([]Resource, error) {
		getPrice := c.GetVMPrice
		if r.Kind == KindCluster {
			getPrice = c.GetClusterPrice
		}
		id, _ := strconv.Atoi(r.ID) // it was made from a number
		price, priceErr := getPrice(ctx, id)
		r.PricePerHour = priceIf(priceErr == nil, price)
		return []Resource{r}, nil
	})
	return found, errors.Join(vmErr, clusterErr, err)
}

func vmResource(vm *hyperstackapi.VM) Resource {
	r := Resource{
		Kind: KindVM, Namespace: vm.GetEnvironment().Name, Name: vm.Name, ID: strconv.Itoa(vm.ID),
		State: string(vm.Status), Created: vm.CreatedAt,
	}
	if vm.Status != hyperstackapi.VMStatusHibernated {
		r.addGPUs(vm.GetFlavor().GPUCount, vm.GetFlavor().GPU)
	}
	return r
}

func clusterResource(cluster *hyperstackapi.Cluster) Resource {
	r := Resource{
		Kind: KindCluster, Namespace: cluster.EnvironmentName, Name: cluster.Name, ID: strconv.Itoa(cluster.ID),
		State: string(cluster.Status), Created: cluster.CreatedAt,
	}
	for _, group := range cluster.NodeGroups {
		r.addGPUs(group.Count*group.GetFlavor().GPUCount, group.GetFlavor().GPU)
	}
	return r
}

// addGPUs counts more GPUs, and lists their models with commas if they differ.
func (r *Resource) addGPUs(count int, model string) {
	r.GPUs += count
	if count > 0 && model != "" && !slices.Contains(strings.Split(r.GPUModel, ","), model) {
		r.GPUModel = strings.TrimPrefix(r.GPUModel+","+model, ",")
	}
}

func stopHyperstack(ctx context.Context, r Resource, opts []sdk.Option) error {
	id, err := strconv.Atoi(r.ID)
	switch {
	case err != nil:
		return transport.Invalid("its ID %q is not a number", r.ID)
	case r.Kind == KindCluster:
		return fmt.Errorf("%w: a cluster can only be deleted, with hyperstack.Client.DeleteCluster", errors.ErrUnsupported)
	case r.Kind != KindVM:
		return unknownKind(r)
	}
	c, err := hyperstack.NewClient(opts...)
	if err != nil {
		return err
	}
	vm, err := c.VMs.Get(ctx, id)
	switch {
	case err != nil:
		return err
	case vm.Status == hyperstackapi.VMStatusHibernated, vm.Status == hyperstackapi.VMStatusDeleted:
		return nil
	case vm.GetFlavor().GetFeatures().NoHibernation:
		return fmt.Errorf("%w: its flavor cannot hibernate, so it is billed until hyperstack.Client.DeleteVM",
			errors.ErrUnsupported)
	case vm.Status == hyperstackapi.VMStatusShutoff:
		// Only an active VM can hibernate. Starting it costs nothing more.
		if _, err := c.StartVM(ctx, id); err != nil {
			return err
		}
	}
	_, err = c.HibernateVM(ctx, id, nil)
	return err
}

func hyperstackOffers(ctx context.Context, query GPUQuery, opts []sdk.Option) (offers []Offer, _ error) {
	c, err := hyperstack.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	flavors, err := c.FindFlavors(ctx, hyperstack.FlavorQuery{GPU: query.Model, GPUCount: query.Count})
	for _, o := range flavors {
		offers = append(offers, Offer{
			Platform: Hyperstack, Name: o.Flavor.Name, Location: o.Flavor.RegionName,
			GPUs: o.Flavor.GPUCount, GPUModel: o.Flavor.GPU, PricePerHour: priceIf(o.Priced, o.PricePerHour),
		})
	}
	return offers, unlessNoMatch(err)
}
