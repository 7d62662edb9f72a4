package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// GPUQuery narrows [Client.FindGPUs]. Its zero value finds every GPU machine.
type GPUQuery struct {
	_ [0]func()

	// Model is a model such as "H100", in any case.
	Model string
	// Count is the exact number of GPUs in the machine. Zero allows any.
	Count int
}

// Offer is a type of machine that can be rented now.
type Offer struct {
	_ [0]func()

	// Platform is who rents it out.
	Platform Platform `json:"platform"`
	// Name is the Hyperstack flavor or the Lightning machine type to ask for.
	Name string `json:"name"`
	// Location is the Hyperstack region, or the ID of the Lightning cloud account.
	Location string `json:"location"`
	// GPUs is the number of GPUs in the machine.
	GPUs int `json:"gpus"`
	// GPUModel is their model, in the platform's words.
	GPUModel string `json:"gpuModel"`
	// PricePerHour is the price of the whole machine, in US dollars, or nil if it is unknown.
	PricePerHour *float64 `json:"pricePerHour"`
}

// FindGPUs returns the on-demand machines in stock on Hyperstack and Lightning, cheapest first and those without a
// price last. If none matches, the list is empty. Finding a machine does not reserve it.
//
// If a platform fails, the other's offers are returned with a [*PartialError].
// If neither is configured, the error is [ErrNotConfigured].
func (c *Client) FindGPUs(ctx context.Context, query GPUQuery, opts ...sdk.Option) ([]Offer, error) {
	if err := c.validate(opts); err != nil {
		return nil, err
	}
	if query.Count < 0 {
		return nil, transport.Invalid("the GPU count is negative")
	}
	query.Model = strings.TrimSpace(query.Model)
	asked := slices.DeleteFunc(c.inUse(), func(p *platform) bool { return p.offers == nil })
	if len(asked) == 0 {
		return nil, fmt.Errorf("%w: only Hyperstack and Lightning rent out GPUs: "+
			"set HYPERSTACK_API_KEY or LIGHTNING_API_KEY", ErrNotConfigured)
	}
	offers, err := gather(c, asked, opts, func(p *platform, opts []sdk.Option) ([]Offer, error) {
		return p.offers(ctx, query, opts)
	})
	price := func(o Offer) float64 { return *cmp.Or(o.PricePerHour, new(math.Inf(1))) }
	slices.SortStableFunc(offers, func(a, b Offer) int { return cmp.Compare(price(a), price(b)) })
	return offers, err
}

// unlessNoMatch drops the "not found" of a search that found nothing, but not that of a request.
func unlessNoMatch(err error) error {
	if _, replied := errors.AsType[*sdk.Error](err); !replied && errors.Is(err, sdk.ErrNotFound) {
		return nil
	}
	return err
}

func priceIf(known bool, price float64) *float64 {
	if !known {
		return nil
	}
	return &price
}
