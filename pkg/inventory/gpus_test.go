package inventory_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestFindGPUs(t *testing.T) {
	f := startFakes(t)
	f.hyperstack.AddFlavor(hyperstackapi.Flavor{Name: "unpriced", GPU: "B300", GPUCount: 1, StockAvailable: true})
	names := func(query inventory.GPUQuery) (names []string) {
		for _, offer := range must(f.FindGPUs(t.Context(), query)) {
			names = append(names, offer.Name)
			assert.Equal(t, offer.Name == "unpriced", offer.PricePerHour == nil)
		}
		return names
	}
	assert.Equal(t, []string{"lit-t4-1", "n3-A100x1", "n3-H100x1", "n3-H100x2", "unpriced"}, names(inventory.GPUQuery{}))
	assert.Equal(t, []string{"n3-H100x2"}, names(inventory.GPUQuery{Model: " h100", Count: 2}))
	assert.Empty(t, names(inventory.GPUQuery{Model: "H100", Count: 8}), "both are sold out")

	f.hyperstack.Script("Flavors.List", sdktest.Text(http.StatusNotFound, "<html>no route</html>"))
	offers, err := f.FindGPUs(t.Context(), inventory.GPUQuery{})
	require.ErrorContains(t, err, "hyperstack: ")
	assert.Len(t, offers, 1)
}

func TestFindGPUsNeedsAPlatform(t *testing.T) {
	_, err := new(inventory.Client).FindGPUs(t.Context(), inventory.GPUQuery{})
	require.ErrorIs(t, err, inventory.ErrNotConfigured)
}
