package faults

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/specs"
)

// constructors is the one thing that reflection cannot find. Every test fails while a spec has no entry.
var constructors = map[string]constructor{
	"hyperstack": untyped(hyperstack.NewClient),
	"lightning":  untyped(lightning.NewClient),
	"nomad":      untyped(nomad.NewClient),
	"paasta":     untyped(paasta.NewClient),
	"trainer":    untyped(trainer.NewClient),
}

type constructor func(...sdk.Option) (any, error)

func untyped[C any](newClient func(...sdk.Option) (C, error)) constructor {
	return func(opts ...sdk.Option) (any, error) { return newClient(opts...) }
}

// An api is a spec with its public client.
type api struct {
	name      string
	newClient constructor
	// methods has one entry for each operation, and a second for the iterator of a paginated one.
	methods []*method
}

var loadAPIs = sync.OnceValues(func() (apis []*api, err error) {
	for _, name := range must(spec.Names(specs.Files)) {
		a, err := loadAPI(name)
		if err != nil {
			return nil, err
		}
		apis = append(apis, a)
	}
	return apis, nil
})

func loadAPI(name string) (*api, error) {
	a := &api{name: name, newClient: constructors[name]}
	if a.newClient == nil {
		return nil, fmt.Errorf("add %s.NewClient to constructors", name)
	}
	described, err := spec.Load(specs.Files, name)
	if err != nil {
		return nil, err
	}
	for _, operation := range described.Operations {
		m := method{Operation: operation, api: a, item: described.Doc.Paths.Value(operation.Key)}
		a.methods = append(a.methods, &m)
		if iterator := m; operation.Pagination != nil {
			iterator.pages = true
			a.methods = append(a.methods, &iterator)
		}
	}
	return a, nil
}

func allAPIs(t testing.TB) []*api {
	apis, err := loadAPIs()
	require.NoError(t, err)
	return apis
}

// eachAPI runs test once for each API.
func eachAPI(t *testing.T, test func(*testing.T, *api)) {
	for _, a := range allAPIs(t) {
		t.Run(a.name, func(t *testing.T) { test(t, a) })
	}
}

// first returns the API's first method that fits, or nil.
func (a *api) first(fits func(*method) bool) *method {
	if i := slices.IndexFunc(a.methods, fits); i >= 0 {
		return a.methods[i]
	}
	return nil
}

// plainRead returns a GET that answers with one object.
func (a *api) plainRead() *method {
	return a.first(func(m *method) bool {
		return m.Safety == spec.Read && m.Method == http.MethodGet && m.shape() == document &&
			m.Result != nil && m.Result.Object() != nil
	})
}

const (
	token = "token-" + marker
	// pathPrefix stands before every route, so that each test checks that it is kept.
	pathPrefix = "/behind/a%20gateway"
)

// connect returns the API's client for a server. It neither pauses noticeably nor limits its rate.
func (a *api) connect(t testing.TB, s *server, opts ...sdk.Option) any {
	client, err := a.newClient(append([]sdk.Option{
		sdk.WithBaseURL(s.URL + pathPrefix), sdk.WithToken(token), sdk.WithHTTPClient(s.client),
		sdk.Option(option.RetryDelay(100 * time.Microsecond)), sdk.WithRateLimit(1e9, time.Second),
	}, opts...)...)
	require.NoError(t, err)
	return client
}
