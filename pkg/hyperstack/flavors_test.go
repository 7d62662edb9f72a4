package hyperstack_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestFindFlavors(t *testing.T) {
	c, srv := fake(t)
	srv.AddEnvironment("north", "NORWAY-1")
	srv.AddEnvironment("north-west", "CANADA-1")
	for name, gpu := range map[string]string{
		"spot": "H100-80G-PCIe-spot", "nvlink": "H100-80G-PCIe-NVLink", "unpriced": "RTX-A1000",
	} {
		srv.AddFlavor(hyperstackapi.Flavor{Name: name, GPU: gpu, GPUCount: 1, RegionName: "NORWAY-1", StockAvailable: true})
	}
	srv.SetPrice("H100-80G-PCIe-spot", 1)
	srv.SetPrice("H100-80G-PCIe-NVLink", 1.95)

	for _, test := range []struct {
		query hyperstack.FlavorQuery
		want  []string
		err   error
	}{
		{want: []string{"n3-A100x1", "n3-H100x1", "nvlink", "n3-H100x2", "unpriced"}},
		{query: hyperstack.FlavorQuery{GPU: "h100", GPUCount: 1}, want: []string{"n3-H100x1", "nvlink"}},
		{query: hyperstack.FlavorQuery{GPU: "H100", GPUCount: 1, Spot: true}, want: []string{"spot", "n3-H100x1", "nvlink"}},
		{query: hyperstack.FlavorQuery{GPU: "H100-80G-PCIe"}, want: []string{"n3-H100x1", "n3-H100x2"}},
		{query: hyperstack.FlavorQuery{GPU: "H100-80G-PCIe", GPUCount: 1, Spot: true}, want: []string{"spot", "n3-H100x1"}},
		{query: hyperstack.FlavorQuery{GPU: "H100-80G-PCIe-spot"}, want: []string{"spot"}},
		{query: hyperstack.FlavorQuery{GPU: "A100"}, want: []string{"n3-A100x1"}},
		{query: hyperstack.FlavorQuery{Environment: "north"}, want: []string{"nvlink", "unpriced"}},
		{query: hyperstack.FlavorQuery{GPUCount: 8}, err: sdk.ErrNotFound},
		{query: hyperstack.FlavorQuery{Environment: "nor"}, err: sdk.ErrInvalid},
		{query: hyperstack.FlavorQuery{Environment: "north", Region: "CANADA-1"}, err: sdk.ErrInvalid},
	} {
		offers, err := c.FindFlavors(t.Context(), test.query)
		require.ErrorIs(t, err, test.err, "%+v", test.query)
		var names []string
		for _, offer := range offers {
			names = append(names, offer.Flavor.Name)
			assert.Equal(t, offer.Flavor.Name != "unpriced", offer.Priced)
		}
		assert.Equal(t, test.want, names, "%+v", test.query)
	}
}

func TestFindFlavorsPricesTheWholeMachine(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Prices.List", reply(200,
		`[{"name":"vCPU","value":"0.010000000"},{"name":"RAM","value":"0E-9"},{"name":"H100-80G-PCIe","value":"2.0"}]`))
	srv.Script("Stocks.List", reply(404, `{"status":false}`))
	offers, err := c.FindFlavors(t.Context(), hyperstack.FlavorQuery{GPUCount: 2})
	require.NoError(t, err)
	assert.InDelta(t, 2*2.0+60*0.01, offers[0].PricePerHour, 1e-9)
}

func TestFindFlavorsBelievesTheStockReport(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Stocks.List", reply(200,
		`{"stocks":[{"region":"CANADA-1","models":[{"model":"H100-80G-PCIe","configurations":{"1x":1,"2x":0}}]}]}`))
	offers, err := c.FindFlavors(t.Context(), hyperstack.FlavorQuery{GPU: "H100"})
	require.NoError(t, err)
	require.Len(t, offers, 1)
	assert.Equal(t, 1, offers[0].Flavor.GPUCount)
}

func TestFindFlavorsCanIncludeWhatIsSoldOut(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Prices.List", reply(200, `[{"name":"RTX-A4000","value":"0.15"},{"name":"H100-80G-PCIe","value":null}]`))
	offers, err := c.FindFlavors(t.Context(), hyperstack.FlavorQuery{GPUCount: 1, SoldOut: true})
	require.NoError(t, err)
	require.Len(t, offers, 3)
	assert.Equal(t, "n3-RTX-A4000x1", offers[0].Flavor.Name)
	assert.Equal(t, []bool{true, false}, []bool{offers[0].SoldOut, offers[1].SoldOut})
	assert.Equal(t, []bool{true, false, false}, []bool{offers[0].Priced, offers[1].Priced, offers[2].Priced})
}
