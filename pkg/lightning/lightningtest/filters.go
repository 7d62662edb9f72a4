package lightningtest

import (
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// matches reports whether a query parameter is absent, or has the given value among its own.
func matches(r *sdktest.Request, parameter, value string) bool {
	query := r.URL.Query()
	return query.Get(parameter) == "" || slices.Contains(query[parameter], value)
}

func matchesFlag(r *sdktest.Request, parameter string, value bool) bool {
	return matches(r, parameter, strconv.FormatBool(value))
}

// allows reports whether an item passes a parameter that keeps only those with a property.
func allows(r *sdktest.Request, parameter string, hasProperty bool) bool {
	return hasProperty || r.URL.Query().Get(parameter) != "true"
}

// sortItems applies sortBy and sortOrder to items that are in the order of their creation.
func sortItems[T any](r *sdktest.Request, items []T, nameOf func(T) string) {
	query := r.URL.Query()
	switch by := query.Get("sortBy"); {
	case strings.HasSuffix(by, "_BY_NAME"):
		slices.SortStableFunc(items, func(a, b T) int { return strings.Compare(nameOf(a), nameOf(b)) })
	case by != "" && !strings.HasSuffix(by, "_UNSPECIFIED") && !strings.HasSuffix(by, "_CREATED_AT"):
		fake.Unsupported(r, "the order %s", by)
	}
	if strings.Contains(query.Get("sortOrder"), "_DESC") {
		slices.Reverse(items)
	}
}

const defaultPageSize = 100

// page cuts out the page that a request asks for, and returns the token of the next.
func page[T any](r *sdktest.Request, items []T, tokenParameter, sizeParameter string) (_ []T, next string) {
	start, _ := strconv.Atoi(r.URL.Query().Get(tokenParameter))
	size, _ := strconv.Atoi(r.URL.Query().Get(sizeParameter))
	if size <= 0 {
		size = defaultPageSize
	}
	start = min(max(start, 0), len(items))
	if len(items)-start <= size {
		return items[start:], ""
	}
	return items[start : start+size], strconv.Itoa(start + size)
}
