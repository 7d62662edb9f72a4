package hyperstack

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// FlavorQuery narrows [Client.FindFlavors]. Its zero value finds every GPU flavor in stock.
type FlavorQuery struct {
	_ [0]func()

	// GPU is a model, in any case. A whole name such as "H100-80G-PCIe" finds only that model.
	// Some of its hyphenated parts, such as "H100" or "A100-80G", find every model that has them.
	GPU string
	// GPUCount is the exact number of GPUs in the machine. Zero allows any.
	GPUCount int
	// Region keeps the flavors of one region, such as "CANADA-1".
	Region string
	// Environment keeps the flavors that can be built in the environment with this name.
	Environment string
	// Spot includes the cheaper models that Hyperstack can take back at any time. Naming one in GPU does too.
	Spot bool
	// SoldOut includes the flavors that are not in stock.
	SoldOut bool
}

// An Offer is a flavor with its price.
type Offer struct {
	// Flavor is the machine size. Its Name goes into a request for VMs.
	Flavor hyperstackapi.Flavor
	// PricePerHour is the price in US dollars of the GPUs, CPUs and memory, after discounts.
	// A public IP and volumes cost extra.
	PricePerHour float64
	// Priced is false if the pricebook has no price for the GPU model. PricePerHour is then 0, and means nothing.
	Priced bool
	// SoldOut says that no such machine can be built now. It is set only if the query asked for those.
	SoldOut bool

	_ [0]func()
}

// FindFlavors returns the GPU flavors in stock that match the query, cheapest first and those without a price last.
// If there is none the error is [sdk.ErrNotFound], so a result is never empty. Finding a flavor does not reserve it.
func (c *Client) FindFlavors(ctx context.Context, query FlavorQuery, opts ...sdk.Option) ([]Offer, error) {
	offers, err := c.findFlavors(ctx, query, opts)
	return offers, waiting.HideForeign(err)
}

func (c *Client) findFlavors(ctx context.Context, query FlavorQuery, opts []sdk.Option) ([]Offer, error) {
	if query.GPUCount < 0 {
		return nil, transport.Invalid("the GPU count is negative")
	}
	region, err := c.regionOf(ctx, query.Region, query.Environment, opts)
	if err != nil {
		return nil, err
	}
	groups, err := c.Flavors.List(ctx, &hyperstackapi.FlavorsListParams{Region: region}, opts...)
	if err != nil {
		return nil, err
	}
	stocks, err := c.Stocks.List(ctx, opts...)
	if err != nil && !transport.IsGone(err) { // 404 is how an empty stock report comes
		return nil, err
	}
	prices, err := c.Prices.List(ctx, opts...)
	if err != nil {
		return nil, err
	}

	var offers []Offer
	for _, flavor := range query.matching(ungroup(groups)) {
		inRegion := region == "" || strings.EqualFold(flavor.RegionName, region)
		offer := price(&flavor, prices)
		offer.SoldOut = !flavor.StockAvailable || soldOut(&flavor, stocks)
		if inRegion && (!offer.SoldOut || query.SoldOut) {
			offers = append(offers, offer)
		}
	}
	if len(offers) == 0 {
		state := "in stock"
		if query.SoldOut {
			state = "sold"
		}
		return nil, fmt.Errorf("%w: no flavor with %s is %s in %s", sdk.ErrNotFound,
			query.hardware(), state, cmp.Or(region, "any region"))
	}
	slices.SortFunc(offers, cheapestFirst)
	return offers, nil
}

// regionOf returns the region of the named environment, which must agree with region. Either may be empty.
func (c *Client) regionOf(ctx context.Context, region, name string, opts []sdk.Option) (string, error) {
	if name == "" {
		return region, nil
	}
	params := &hyperstackapi.EnvironmentsListParams{Search: name}
	for environment, err := range c.Environments.All(ctx, params, opts...) {
		switch {
		case err != nil:
			return "", err
		case environment.Name != name:
		case region != "" && !strings.EqualFold(region, environment.Region):
			return "", transport.Invalid("environment %q is in %s, not in %s", name, environment.Region, region)
		default:
			return environment.Region, nil
		}
	}
	return "", transport.Invalid("there is no environment %q", name)
}

// ungroup lists the groups' flavors, with the members that only a group may have given.
func ungroup(groups []hyperstackapi.FlavorGroup) []hyperstackapi.Flavor {
	var flavors []hyperstackapi.Flavor
	for _, group := range groups {
		for _, flavor := range group.Flavors {
			flavor.GPU, flavor.RegionName = cmp.Or(flavor.GPU, group.GPU), cmp.Or(flavor.RegionName, group.RegionName)
			flavors = append(flavors, flavor)
		}
	}
	return flavors
}

func (q FlavorQuery) matching(flavors []hyperstackapi.Flavor) []hyperstackapi.Flavor {
	named := func(flavor hyperstackapi.Flavor) bool { return strings.EqualFold(flavor.GPU, q.GPU) }
	exact := q.GPU != "" && slices.ContainsFunc(flavors, named)
	return slices.DeleteFunc(flavors, func(flavor hyperstackapi.Flavor) bool {
		switch {
		case flavor.GPUCount == 0, q.GPUCount != 0 && flavor.GPUCount != q.GPUCount:
			return true
		case exact:
			return !named(flavor) && (!q.Spot || !strings.EqualFold(flavor.GPU, q.GPU+"-spot"))
		case hasParts(flavor.GPU, "spot") && !q.Spot && !hasParts(q.GPU, "spot"):
			return true
		default:
			return q.GPU != "" && !hasParts(flavor.GPU, q.GPU)
		}
	})
}

// hasParts matches whole hyphenated parts, so that "A100" does not find "RTX-A1000".
func hasParts(model, parts string) bool {
	return strings.Contains("-"+strings.ToLower(model)+"-", "-"+strings.ToLower(parts)+"-")
}

func (q FlavorQuery) hardware() string {
	if q.GPUCount == 0 {
		return cmp.Or(q.GPU, "a GPU")
	}
	return fmt.Sprintf("%d x %s", q.GPUCount, cmp.Or(q.GPU, "any GPU"))
}

// soldOut reports whether the stock report contradicts the flavor's own flag. It covers only some models and sizes.
func soldOut(flavor *hyperstackapi.Flavor, stocks []hyperstackapi.Stock) bool {
	for _, stock := range stocks {
		for _, model := range stock.Models {
			if sizes := model.Configurations; sizes != nil && stock.Region == flavor.RegionName && model.Model == flavor.GPU {
				machines, counted := map[int]int{
					1: sizes.With1GPU, 2: sizes.With2GPUs, 4: sizes.With4GPUs, 8: sizes.With8GPUs, 10: sizes.With10GPUs,
				}[flavor.GPUCount]
				return counted && machines == 0
			}
		}
	}
	return false
}

func price(flavor *hyperstackapi.Flavor, prices []hyperstackapi.Price) Offer {
	unitPrice := func(resource string) (float64, bool) {
		for _, entry := range prices {
			if strings.EqualFold(entry.Name, resource) {
				return entry.Value, entry.Value > 0 || entry.OriginalValue > 0 // a null price reads as 0
			}
		}
		return 0, false
	}
	gpu, priced := unitPrice(flavor.GPU)
	if !priced {
		return Offer{Flavor: *flavor}
	}
	cpu, _ := unitPrice("vCPU")
	ram, _ := unitPrice("RAM")
	return Offer{
		Flavor: *flavor, Priced: true, PricePerHour: gpu*float64(flavor.GPUCount) + cpu*float64(flavor.CPU) + ram*flavor.RAM,
	}
}

func cheapestFirst(a, b Offer) int {
	switch {
	case a.Priced && !b.Priced:
		return -1
	case b.Priced && !a.Priced:
		return 1
	}
	return cmp.Or(
		cmp.Compare(a.PricePerHour, b.PricePerHour),
		cmp.Compare(a.Flavor.Name, b.Flavor.Name),
		cmp.Compare(a.Flavor.RegionName, b.Flavor.RegionName),
	)
}
