package transport_test

import (
	"encoding/json"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestLongRepliesArriveWhole(t *testing.T) {
	const part = 256<<10 - 512
	for _, size := range []int{part - 1, part, part + 1, 2 * part, 3*part + 7} {
		want := strings.Repeat("0123456", size)[:size-2]
		body, err := json.Marshal(want)
		require.NoError(t, err)
		for _, header := range [][]string{nil, {"Content-Length", strconv.Itoa(size)}} {
			runtime.GC()
			runtime.GC() // empties the pool, where a larger buffer would take the reply in one part
			client := tt.Serve(t, tt.Reply(200, string(body), header...)).Connect(t, plain)
			got, err := transport.Value[string](t.Context(), client, read, nil)
			require.NoError(t, err)
			require.True(t, got == want, "%d bytes, decoded", size)

			var response sdk.Response
			text, err := client.Text(t.Context(), read, []sdk.Option{sdk.WithResponse(&response)})
			require.NoError(t, err)
			require.True(t, text == string(body), "%d bytes, as text", size)
			require.True(t, text == string(response.Body), "%d bytes, as captured", size)
		}
	}
}
