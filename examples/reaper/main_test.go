package main

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/inventory"
)

func TestReapStopsOnlyWhenTold(t *testing.T) {
	var c inventory.Client
	srv := startFake(&c)
	defer srv.Close()
	run := func(stop bool) string {
		var out strings.Builder
		require.NoError(t, reap(t.Context(), &c, inventory.Query{OlderThan: 24 * time.Hour}, stop, &out))
		return out.String()
	}
	const vm = ` the hyperstack vm "forgotten" (GPUs: 8, age: 72h)` + "\n"

	assert.Equal(t, "would stop"+vm, run(false))
	assert.Empty(t, srv.Calls("VMs.Hibernate"))
	assert.Equal(t, "stopped"+vm, run(true))
	assert.Empty(t, run(true))
	assert.Len(t, srv.Calls("VMs.Hibernate"), 1)
}
