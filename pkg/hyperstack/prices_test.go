package hyperstack_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestAVMsPriceFollowsItsState(t *testing.T) {
	c, _ := fake(t)
	ctx := t.Context()
	vms, err := c.CreateVMs(ctx, vmRequest(1, true))
	require.NoError(t, err)
	id := vms[0].ID
	costs := func(want float64) {
		price, err := c.GetVMPrice(ctx, id)
		require.NoError(t, err)
		assert.InDelta(t, want, price, 1e-9)
	}
	costs(1.9 + 0.0067)
	_, err = c.StopVM(ctx, id)
	require.NoError(t, err)
	costs(1.9 + 0.0067)
	_, err = c.StartVM(ctx, id)
	require.NoError(t, err)
	_, err = c.HibernateVM(ctx, id, nil)
	require.NoError(t, err)
	costs(100 * 0.0001)

	_, err = c.GetClusterPrice(ctx, id)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestAClustersPriceCoversItsNodes(t *testing.T) {
	c, _ := fake(t)
	request := clusterRequest()
	request.NodeCount = new(3)
	result, err := c.CreateCluster(t.Context(), request)
	require.NoError(t, err)
	price, err := c.GetClusterPrice(t.Context(), result.Cluster.ID)
	require.NoError(t, err)
	assert.InDelta(t, 3*1.9+2*0.35, price, 1e-9)
}

func TestAMissingPriceIsNotZero(t *testing.T) {
	for quote, want := range map[string]error{
		`{}`:                                 hyperstack.ErrNoPrice,
		`{"resource":{"price":2}}`:           hyperstack.ErrNoPrice,
		`{"resource":{"actual_price":null}}`: hyperstack.ErrNoPrice,
		`{"resource":{"actual_price":0}}`:    nil,
	} {
		_, err := answering(t, 200, `{"calculated_resource_bills":`+quote+`}`).GetVMPrice(t.Context(), 1)
		assert.ErrorIs(t, err, want, quote)
	}
}
