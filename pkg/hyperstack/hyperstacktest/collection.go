package hyperstacktest

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// steps are the changes that a resource still has to go through, one for each read.
type steps []func()

func (s *steps) advance() {
	if len(*s) > 0 {
		next := (*s)[0]
		*s = (*s)[1:]
		next()
	}
}

// pause is a step that changes nothing, so that the present state is seen once.
func pause() {}

// read advances a resource and then looks it up again, since its last step may have removed it.
func read[T interface{ advance() }](all map[int]T, kind string, id int) (T, error) {
	if item, found := all[id]; found {
		item.advance()
	}
	return find(all, kind, id)
}

func find[T any](all map[int]T, kind string, id int) (T, error) {
	item, found := all[id]
	if !found {
		return item, notFound(kind, id)
	}
	return item, nil
}

func oldestFirst[T any](all map[int]T) []T {
	items := make([]T, 0, len(all))
	for _, id := range slices.Sorted(maps.Keys(all)) {
		items = append(items, all[id])
	}
	return items
}

// readPage answers a list request, and advances the resources on the page for their next read.
func readPage[T interface{ advance() }, V any](
	r *sdktest.Request, member string, matching []T, view func(T) V,
) payload {
	reply := payload{"count": len(matching)}
	views := []V{}
	for _, item := range page(r, matching) {
		views = append(views, view(item))
		item.advance()
	}
	reply[member] = views
	return reply
}

// page returns everything unless the request gives a page size.
func page[T any](r *sdktest.Request, items []T) []T {
	size, _ := strconv.Atoi(cmp.Or(r.FormValue("pageSize"), r.FormValue("per_page")))
	number, _ := strconv.Atoi(r.FormValue("page"))
	if size <= 0 {
		return items
	}
	size = min(size, len(items))
	start := min(min(max(number-1, 0), len(items))*size, len(items))
	return items[start:min(start+size, len(items))]
}

// selected applies the search and environment filters of a list request.
func (s *Server) selected(r *sdktest.Request, name, environment string) bool {
	wanted := r.FormValue("environment")
	if e, err := s.environment(environment); err == nil && wanted == strconv.Itoa(e.ID) {
		wanted = environment
	}
	if r.FormValue("exact_environment_match") == "true" && wanted != "" && wanted != environment {
		return false
	}
	return containsFold(name, r.FormValue("search")) && containsFold(environment, wanted)
}

func containsFold(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}
