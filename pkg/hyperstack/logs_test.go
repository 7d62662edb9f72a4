package hyperstack_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestReadConsoleLogs(t *testing.T) {
	c, srv := fake(t)
	id := srv.AddVM(hyperstackapi.VM{})
	logs, err := c.ReadConsoleLogs(t.Context(), id, 0)
	require.NoError(t, err, "an empty log is complete")
	assert.Empty(t, logs)

	srv.SetConsoleLog(id, "one\ntwo\nthree\n")
	srv.Script("VMs.GetLogs", reply(200, `{"logs":null}`), sdktest.Text(202, ""))
	logs, err = c.ReadConsoleLogs(t.Context(), id, 2)
	require.NoError(t, err)
	assert.Equal(t, "two\nthree\n", logs)

	for _, refusal := range []sdktest.Reply{
		reply(200, `{"status":false,"message":"Broken."}`), reply(404, `{"status":false,"message":"Broken."}`),
	} {
		srv.Script("VMs.GetLogs", refusal)
		_, err = c.ReadConsoleLogs(t.Context(), id, 0)
		assert.ErrorContains(t, err, "Broken.")
	}
}

func TestReadConsoleLogsRepeatsItsRequest(t *testing.T) {
	c, srv := fake(t)
	srv.Script("VMs.RequestLogs", sdktest.LoseReply())
	_, err := c.ReadConsoleLogs(t.Context(), srv.AddVM(hyperstackapi.VM{}), 0)
	assert.NoError(t, err)
}

func TestReadConsoleLogsWaitsThroughEveryPendingReply(t *testing.T) {
	c, srv := fake(t)
	id := srv.AddVM(hyperstackapi.VM{})
	srv.SetConsoleLog(id, "booted")
	srv.Script("VMs.GetLogs", reply(202, `{}`), reply(202, `{"logs":""}`), reply(202, `{"status":false}`),
		reply(200, `{"status":true,"message":"later"}`), sdktest.Text(400, ""), reply(400, `{"message":"Not yet."}`))
	logs, err := c.ReadConsoleLogs(t.Context(), id, 0)
	require.NoError(t, err)
	assert.Equal(t, "booted", logs)

	srv.Script("VMs.GetLogs", slices.Repeat([]sdktest.Reply{reply(400, `{"message":"It is off."}`)}, 11)...)
	_, err = c.ReadConsoleLogs(t.Context(), id, 0)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, err, "It is off.")
}

func TestReadConsoleLogsEndsIfNothingIsCollected(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := inMemory(t, func() (int, string) { return 202, `{"request_id":7}` }).ReadConsoleLogs(t.Context(), 1, 0)
		require.ErrorContains(t, err, "not collected")
		assert.Less(t, time.Since(began), 6*time.Minute)
	})
}
