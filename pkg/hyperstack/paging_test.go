package hyperstack_test

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// pageBody wraps items as the operation's reply does, without totals: those cannot be trusted.
func pageBody(rule *spec.Pagination, from, to int) string {
	var items []string
	for id := from + 1; id <= to; id++ {
		items = append(items, fmt.Sprintf(`{"id":%d}`, id))
	}
	body := "[" + strings.Join(items, ",") + "]"
	segments := strings.Split(strings.Replace(rule.Items, "*", "_any", 1), ".")
	for i := len(segments) - 1; i >= 0; i-- {
		name, grouped := strings.CutSuffix(segments[i], "[]")
		if grouped {
			body = "[" + body + "]"
		}
		body = fmt.Sprintf(`{%q:%s}`, name, body)
	}
	return body
}

func TestEveryIteratorEndsWhateverTheServerMakesOfThePageSize(t *testing.T) {
	const total = 230
	servers := map[string]func(page, size int) (from, to int){
		"obeys":            func(page, size int) (int, int) { return (page - 1) * size, page * size },
		"caps the size":    func(page, _ int) (int, int) { return (page - 1) * 40, page * 40 },
		"ignores paging":   func(int, int) (int, int) { return 0, total },
		"repeats the last": func(page, size int) (int, int) { return (min(page, 3) - 1) * size, page * size },
	}
	spellings := map[string]int{}
	for _, op := range operations(t) {
		if op.Pagination == nil {
			continue
		}
		spellings[op.Pagination.SizeParam]++
		service, _, _ := strings.Cut(op.ID, ".")
		for name, window := range servers {
			c := serve(t, func(w http.ResponseWriter, r *http.Request) {
				page, _ := strconv.Atoi(r.FormValue("page"))
				size, _ := strconv.Atoi(r.FormValue(op.Pagination.SizeParam))
				assert.Equal(t, 100, size, op.ID)
				from, to := window(cmp.Or(page, 1), size)
				fmt.Fprint(w, pageBody(op.Pagination, from, min(to, total)))
			})
			seen := 0
			for _, err := range invoke(t, c, service+"."+op.Pagination.Method)[0].Seq2() {
				require.Nil(t, err.Interface(), "%s, server %s", op.ID, name)
				seen++
			}
			assert.Equal(t, total, seen, "%s, server %s", op.ID, name)
		}
	}
	assert.Equal(t, map[string]int{"pageSize": 8, "per_page": 12, "page_size": 1}, spellings)
}
