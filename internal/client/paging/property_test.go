package paging_test

import (
	"math/rand/v2"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/paging"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
)

// quirks are the ways in which a server that pages by position may differ from what it was asked.
type quirks struct {
	style                 paging.Style
	total, size, cap      int
	ignores, clamps, lost bool
	keyed                 bool
}

func (q quirks) serve(w http.ResponseWriter, r *http.Request) {
	size, from := min(number(r, "size"), q.cap), number(r, "at")
	if q.style == paging.Numbered {
		from = (from - 1) * size
	}
	switch {
	case q.ignores:
		from, size = 0, q.total
	case from >= q.total && q.clamps && q.style == paging.Numbered:
		from = max(0, q.total-1) / size * size
	case from >= q.total && q.lost && q.total%q.size != 0 && q.cap >= q.size:
		http.NotFound(w, r)
		return
	}
	writePage(w, rows(from, min(from+size, q.total)), "")
}

func TestEveryRowComesOnceWhateverTheServerDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	coin := func() bool { return random.IntN(3) == 0 }
	for range 200 {
		q := quirks{
			style: paging.Numbered + paging.Style(random.IntN(2)),
			total: random.IntN(20), size: 1 + random.IntN(8), cap: 1 + random.IntN(8),
			ignores: coin(), clamps: coin(), lost: coin(), keyed: coin(),
		}
		rule := paging.Rule{Style: q.style, Param: "at", SizeParam: "size", Size: q.size, Items: "rows"}
		if q.keyed {
			rule.Key = []string{"id"}
		}
		server := tt.Serve(t, q.serve, tt.Begin(`{"rows":[{"id":99},`, tt.Drop), q.serve, tt.Reply(503, ""), q.serve)
		got, err := collect(listAll(t, server.Connect(t, plain), rule))
		server.Close()
		require.NoError(t, err, "%+v", q)
		require.Equal(t, rows(0, q.total), got, "%+v", q)
	}
}
