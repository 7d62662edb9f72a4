package fake

import (
	"fmt"
	"maps"
	"slices"

	"github.com/computekit/computekit/internal/fake/contract"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// Unsupported has [sdktest.Server.Err] report a part of a request that the fake cannot honour.
func Unsupported(r *sdktest.Request, format string, args ...any) {
	contract.Report(r.Context(), fmt.Errorf("sdktest: %s: the fake cannot apply %s: use Handle for this operation",
		r.Operation, fmt.Sprintf(format, args...)))
}

// Filters returns a handler that reports each query parameter but the named ones as [Unsupported],
// so that no filter is ignored in silence. The request is answered all the same.
func Filters(handler sdktest.Handler, applied ...string) sdktest.Handler {
	return func(r *sdktest.Request) sdktest.Reply {
		for _, name := range slices.Sorted(maps.Keys(r.URL.Query())) {
			if !slices.Contains(applied, name) {
				Unsupported(r, "the query parameter %q", name)
			}
		}
		return handler(r)
	}
}
