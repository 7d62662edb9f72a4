package paging_test

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/internal/client/paging"
	"github.com/computekit/computekit/internal/client/transport"
	tt "github.com/computekit/computekit/internal/dev/transporttest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type row struct {
	ID int `json:"id"`
}

var (
	plain    transport.Platform
	list     = transport.Call{Operation: "Rows.List", Safety: transport.Read, Method: "GET", Path: "/rows"}
	byCursor = paging.Rule{Param: "at", SizeParam: "size", Size: 2, Items: "rows", Next: "next", Key: []string{"id"}}
)

func number(r *http.Request, name string) int {
	n, _ := strconv.Atoi(r.URL.Query().Get(name))
	return n
}

// rows returns the ids after from, up to and including to.
func rows(from, to int) []row {
	all := []row{}
	for id := from + 1; id <= to; id++ {
		all = append(all, row{id})
	}
	return all
}

func writePage(w http.ResponseWriter, items []row, next string) {
	_ = json.NewEncoder(w).Encode(map[string]any{"rows": items, "next": next})
}

func cursorServer(total int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		at := number(r, "at")
		if end := at + number(r, "size"); end < total && end > at {
			writePage(w, rows(at, end), strconv.Itoa(end))
		} else {
			writePage(w, rows(at, total), "")
		}
	}
}

func listAll(t *testing.T, c *transport.Client, rule paging.Rule, opts ...sdk.Option) iter.Seq2[row, error] {
	return paging.All[row](t.Context(), c, list, rule, opts)
}

func collect(all iter.Seq2[row, error]) ([]row, error) {
	got := []row{}
	for item, err := range all {
		if err != nil {
			return got, err
		}
		got = append(got, item)
	}
	return got, nil
}

func TestIteratorIsLazyAndStartsAfresh(t *testing.T) {
	type params struct {
		At string `query:"at"`
	}
	server := tt.Serve(t, cursorServer(7))
	call, given := list, &params{At: "2"}
	call.Params = given
	all := paging.All[row](t.Context(), server.Connect(t, plain), call, byCursor, nil)
	assert.Zero(t, server.Requests())

	for range all {
		break
	}
	assert.Equal(t, 1, server.Requests(), "the first page is not followed by a prefetch")
	for range 2 {
		got, err := collect(all)
		require.NoError(t, err)
		assert.Equal(t, rows(2, 7), got)
	}
	assert.Equal(t, &params{At: "2"}, given)
}

func TestNextPageIsFetchedDuringTheCurrentOne(t *testing.T) {
	arrived, cancelled := make(chan struct{}), make(chan struct{})
	server := tt.Serve(t, cursorServer(99), cursorServer(99), func(w http.ResponseWriter, r *http.Request) {
		close(arrived)
		tt.Stall(w, r)
		close(cancelled)
	})
	for item, err := range listAll(t, server.Connect(t, plain), byCursor) {
		require.NoError(t, err)
		if item.ID == 3 {
			<-arrived
			break
		}
	}
	<-cancelled
}

func TestAtMostOnePageIsFetchedAhead(t *testing.T) {
	server := tt.Serve(t, cursorServer(40))
	var response sdk.Response
	for item, err := range listAll(t, server.Connect(t, plain), byCursor, sdk.WithResponse(&response)) {
		require.NoError(t, err)
		assert.LessOrEqual(t, server.Requests(), (item.ID+1)/2+1)
		assert.Contains(t, string(response.Body), fmt.Sprintf(`{"id":%d}`, item.ID))
	}
}

func TestCancellationIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range paging.All[row](ctx, tt.Serve(t, cursorServer(9)).Connect(t, plain), list, byCursor, nil) {
		cancel()
	}
	require.ErrorIs(t, last, context.Canceled)
}

// requireRows requires that a listing gives the ids from 1 to count.
func requireRows(t *testing.T, c *transport.Client, rule paging.Rule, count int) {
	t.Helper()
	got, err := collect(listAll(t, c, rule))
	require.NoError(t, err)
	require.Equal(t, rows(0, count), got)
}

func TestRepeatedCursor(t *testing.T) {
	looping := func(w http.ResponseWriter, r *http.Request) {
		if number(r, "at") == 4 {
			writePage(w, rows(0, 2), "2")
		} else {
			cursorServer(7)(w, r)
		}
	}
	server := tt.Serve(t, looping)
	_, err := collect(listAll(t, server.Connect(t, plain), byCursor))
	require.ErrorContains(t, err, "repeated a page's cursor")

	rewinding := transport.Platform{Rewinds: func(string, url.Values) bool { return true }}
	requireRows(t, server.Connect(t, rewinding), byCursor, 7)
}

func TestExpiredCursor(t *testing.T) {
	expiring := func() *tt.Server { return tt.Serve(t, cursorServer(5), tt.Reply(410, "02"), cursorServer(5)) }
	_, err := collect(listAll(t, expiring().Connect(t, plain), byCursor))
	require.ErrorIs(t, err, sdk.ErrExpired)

	resuming := transport.Platform{ResumeCursor: func(failure *sdk.Error) string { return failure.Message }}
	requireRows(t, expiring().Connect(t, resuming), byCursor, 5)
}

func TestFirstPageOnlyParameters(t *testing.T) {
	client := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.NotEqual(t, r.URL.Query().Has("at"), r.URL.Query().Has("version"))
		cursorServer(5)(w, r)
	}).Connect(t, transport.Platform{FirstPageOnly: []string{"version"}}, sdk.WithQuery("version", "7"))
	requireRows(t, client, byCursor, 5)
}

func TestEndlessEmptyPages(t *testing.T) {
	client := tt.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		writePage(w, nil, strconv.Itoa(number(r, "at")+1))
	}).Connect(t, plain)
	_, err := collect(listAll(t, client, byCursor))
	require.ErrorIs(t, err, sdk.ErrTooLarge)
}

func TestReplyCanEndTheListing(t *testing.T) {
	rule := byCursor
	rule.More = "more"
	numbered := paging.Rule{Style: paging.Numbered, Param: "at", Items: "rows", Pages: "pages"}
	offset := paging.Rule{Style: paging.Offset, Param: "at", Items: "rows", Total: "total"}
	for _, rule := range []paging.Rule{rule, numbered, offset} {
		server := tt.Serve(t, tt.Reply(200, `{"rows":[{"id":1}],"next":"x","more":false,"pages":1,"total":"1"}`))
		requireRows(t, server.Connect(t, plain), rule, 1)
		assert.Equal(t, 1, server.Requests())
	}
}
