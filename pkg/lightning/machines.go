package lightning

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// MachineQuery narrows [Client.FindMachines]. Its zero value finds every GPU machine that is available on demand.
type MachineQuery struct {
	_ [0]func()

	// GPU is a model such as "H100", in any case. "A100-80GB" also chooses its memory.
	GPU string
	// GPUCount is the exact number of GPUs in the machine. Zero allows any.
	GPUCount int
	// CloudAccountID keeps the machines of one cloud account.
	CloudAccountID string
	// Spot includes interruptible machines, as offers of their own. They are not always cheaper.
	Spot bool
	// CPU includes the machines without a GPU, unless GPU or GPUCount is set.
	CPU bool
	// SoldOut includes the types that are out of capacity or disabled, to price what is running.
	SoldOut bool
}

// An Offer is a machine type in a cloud account, with its price.
type Offer struct {
	// Name goes into [lightningapi.JobSpec.InstanceName] or [lightningapi.ComputeConfig.Name].
	Name string
	// CloudAccountID is the account that sells it, which a request must name too.
	CloudAccountID string
	// MachineType is the catalogue's entry.
	MachineType lightningapi.MachineType
	// Spot is set if Lightning can take the machine back at any time. A request must set Spot to get this price.
	Spot bool
	// PricePerHour is the price in US dollars of the whole machine.
	PricePerHour float64
	// Priced is false if the catalogue gives no price. PricePerHour is then 0.
	Priced bool
	// SoldOut is set if the machine cannot be had now.
	SoldOut bool
	// Wait is Lightning's estimate of the time in the queue, or 0 without one. It can be days.
	Wait time.Duration

	_ [0]func()
}

// HasName reports whether name, as a job or Studio gives it, stands for this offer's machine type. That is so for the
// portable slug, the provider's names, and a short slug with the same GPUs, such as lit-h100-1 for lit-h100-80gb-1.
func (o Offer) HasName(name string) bool {
	wanted, _ := parseSlug(name)
	return hasName(&o.MachineType, name) || wanted.matches(gpusOf(&o.MachineType))
}

// FindMachines returns the machines that match the query in all of a teamspace's cloud accounts, cheapest first, then
// those without a price, then those sold out. If there is none the error is [sdk.ErrNotFound], so a result is never
// empty. Finding a machine does not reserve it.
func (c *Client) FindMachines(
	ctx context.Context, teamspaceID string, query MachineQuery, opts ...sdk.Option,
) ([]Offer, error) {
	if query.GPUCount < 0 {
		return nil, transport.Invalid("the GPU count is negative")
	}
	offers, err := c.listOffers(ctx, teamspaceID, query.CloudAccountID, opts)
	if err != nil {
		return nil, waiting.HideForeign(err)
	}
	offers = slices.DeleteFunc(offers, func(o Offer) bool { return !query.Matches(o) })
	if len(offers) == 0 {
		return nil, fmt.Errorf("%w: no machine with %s is available in %s", sdk.ErrNotFound,
			query.hardware(), cmp.Or(query.CloudAccountID, "any cloud account"))
	}
	slices.SortStableFunc(offers, func(a, b Offer) int {
		return cmp.Or(falseFirst(a.SoldOut, b.SoldOut), falseFirst(!a.Priced, !b.Priced),
			cmp.Compare(a.PricePerHour, b.PricePerHour), cmp.Compare(a.Wait, b.Wait))
	})
	return offers, nil
}

// listOffers reads the catalogue of one cloud account, or with "" of all, in parallel.
func (c *Client) listOffers(ctx context.Context, teamspaceID, only string, opts []sdk.Option) ([]Offer, error) {
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	accounts, err := c.ListCloudAccounts(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	if only != "" && accountIndex(accounts, only) < 0 {
		return nil, noSuchAccount(only, teamspace)
	}
	catalogues := make([]catalogue, len(accounts))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(defaultParallelism)
	for i, account := range accounts {
		if account.ID != only && (only != "" || !sellsMachines(account.GetSpec())) {
			continue
		}
		group.Go(func() (err error) {
			catalogues[i], err = c.readCatalogue(ctx, teamspaceID, teamspace, &account, opts)
			if only == "" && errors.Is(err, sdk.ErrForbidden) {
				return nil // the caller could not use it either
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	var offers []Offer
	seen := map[[3]string]bool{}
	for i, types := range catalogues {
		for _, t := range types {
			// Accounts on one provider share its catalogue, whose entries say which account is theirs.
			seller := accounts[i].ID
			if only == "" && accountIndex(accounts, t.CloudAccountID) >= 0 {
				seller = t.CloudAccountID
			}
			if key := [3]string{seller, t.Slug, launchName(&t)}; !seen[key] {
				seen[key] = true
				offers = append(offers, offersOf(t, seller)...)
			}
		}
	}
	return offers, nil
}

func offersOf(t lightningapi.MachineType, cloudAccountID string) []Offer {
	offer := func(spot bool, price float64, seconds string) Offer {
		wait, _ := strconv.ParseFloat(seconds, 64) // absent is no estimate
		return Offer{
			Name: launchName(&t), CloudAccountID: cloudAccountID, MachineType: t, Spot: spot,
			PricePerHour: price, Priced: price > 0, SoldOut: t.OutOfCapacity || !t.Enabled,
			Wait: time.Duration(wait * float64(time.Second)),
		}
	}
	offers := []Offer{offer(false, t.Cost, t.AvailableInSeconds)}
	if t.SpotPrice > 0 && !t.NonSpot { // a price of 0 means that there is no spot
		offers = append(offers, offer(true, t.SpotPrice, t.AvailableInSecondsSpot))
	}
	return offers
}

// Matches reports whether [Client.FindMachines] keeps an offer for this query, so that one result can serve several.
func (q MachineQuery) Matches(o Offer) bool {
	hardware, model, memory := gpusOf(&o.MachineType), strings.ToLower(strings.TrimSpace(q.GPU)), ""
	if parts := gpuMemory.FindStringSubmatch(model); parts != nil {
		model, memory = strings.TrimSuffix(model, parts[0]), strings.TrimSuffix(parts[1], "b")+"b"
	}
	switch {
	case o.Spot && !q.Spot, o.SoldOut && !q.SoldOut, q.CloudAccountID != "" && q.CloudAccountID != o.CloudAccountID:
		return false
	case hardware.count == 0:
		return q.CPU && q.GPU == "" && q.GPUCount == 0
	}
	return (model == "" || modelOf(model) == hardware.model) && (memory == "" || memory == hardware.memory) &&
		(q.GPUCount == 0 || int64(q.GPUCount) == hardware.count)
}

func (q MachineQuery) hardware() string {
	if q.GPUCount == 0 {
		return cmp.Or(q.GPU, "a GPU")
	}
	return fmt.Sprintf("%d x %s", q.GPUCount, cmp.Or(q.GPU, "GPU"))
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
