// Package contract finds the operation that an HTTP request calls, and checks the request against our spec.
package contract

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/specs"
)

// A Contract holds the routes of one API. It is safe for concurrent use.
type Contract struct {
	// BasePath is the path of the spec's server, such as "/v1". It precedes every route.
	BasePath string
	// Routes holds one route for each operation, sorted by ID.
	Routes []*Route
}

// loaders maps an API's name to the func() (*Contract, error) that parses its spec once.
var loaders sync.Map

// Load returns the contract of an embedded spec, which is parsed on first use.
func Load(api string) (*Contract, error) {
	load, _ := loaders.LoadOrStore(api, sync.OnceValues(func() (*Contract, error) {
		document, err := specs.Files.ReadFile(api + "/openapi.yaml")
		if err != nil {
			return nil, fmt.Errorf("no API is named %q", api)
		}
		return Parse(document)
	}))
	return load.(func() (*Contract, error))()
}

// Parse returns the contract of an OpenAPI document.
func Parse(document []byte) (*Contract, error) {
	doc, err := openapi3.NewLoader().LoadFromData(document)
	if err != nil {
		return nil, fmt.Errorf("loading the spec: %w", err)
	}
	basePath, err := doc.Servers.BasePath()
	if err != nil {
		return nil, fmt.Errorf("reading the spec's server: %w", err)
	}
	c := &Contract{BasePath: strings.TrimSuffix(basePath, "/")}
	for path, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			route, err := NewRoute(method + " " + c.BasePath + path)
			if err != nil {
				return nil, err
			}
			route.ID, route.Operation = operation.OperationID, operation
			route.parameters = parametersOf(item, operation)
			c.Routes = append(c.Routes, route)
		}
	}
	slices.SortFunc(c.Routes, func(a, b *Route) int { return cmp.Compare(a.ID, b.ID) })
	allowZonelessTimes(doc, c.Routes)
	dropForeignPatterns(doc)
	return c, nil
}

// Route returns the route of an operation id such as "Jobs.Get", or nil.
func (c *Contract) Route(id string) *Route {
	i, found := slices.BinarySearchFunc(c.Routes, id, func(r *Route, id string) int { return cmp.Compare(r.ID, id) })
	if !found {
		return nil
	}
	return c.Routes[i]
}

// A Route is one way to call a server.
type Route struct {
	// ID is the operation id, or the pattern of a route outside the spec.
	ID string
	// Operation is nil for a route outside the spec.
	Operation *openapi3.Operation

	method     string
	path       template
	fixedQuery url.Values
	labelled   bool
	parameters []*openapi3.Parameter
}

// NewRoute returns the route for a pattern such as "GET /files/{path...}". No request to it is invalid.
func NewRoute(pattern string) (*Route, error) {
	method, target, _ := strings.Cut(pattern, " ")
	if method == "" || !strings.HasPrefix(target, "/") {
		return nil, fmt.Errorf(`route %q is not of the form "METHOD /path"`, pattern)
	}
	target, _, labelled := strings.Cut(target, "#")
	path, query, _ := strings.Cut(target, "?")
	fixedQuery, err := url.ParseQuery(query)
	if err != nil {
		return nil, fmt.Errorf("route %q: %w", pattern, err)
	}
	return &Route{ID: pattern, method: method, path: parseTemplate(path), fixedQuery: fixedQuery, labelled: labelled}, nil
}

// parametersOf merges a path's parameters with the operation's own, which win.
func parametersOf(item *openapi3.PathItem, operation *openapi3.Operation) []*openapi3.Parameter {
	byName := map[string]*openapi3.Parameter{}
	for _, ref := range slices.Concat(item.Parameters, operation.Parameters) {
		byName[ref.Value.In+" "+ref.Value.Name] = ref.Value
	}
	var parameters []*openapi3.Parameter
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		parameters = append(parameters, byName[name])
	}
	return parameters
}

// allowZonelessTimes drops the date-time format, which demands a zone, from times that are sent without one.
func allowZonelessTimes(doc *openapi3.T, routes []*Route) {
	relax := func(extensions map[string]any, schema *openapi3.SchemaRef) {
		for ; schema != nil && extensions["x-encoding"] == "zoneless"; schema = schema.Value.Items {
			schema.Value.Format = ""
		}
	}
	for _, route := range routes {
		for _, parameter := range route.parameters {
			relax(parameter.Extensions, parameter.Schema)
		}
	}
	if doc.Components == nil {
		return
	}
	for _, schema := range doc.Components.Schemas {
		for _, property := range schema.Value.Properties {
			relax(property.Value.Extensions, property)
		}
	}
}

// dropForeignPatterns removes the patterns that Go cannot compile, which would fail every request.
func dropForeignPatterns(doc *openapi3.T) {
	_ = doc.WalkSchemas(func(_ string, ref *openapi3.SchemaRef) error { // which fails only if this does
		if _, err := regexp.Compile(ref.Value.Pattern); err != nil {
			ref.Value.Pattern = ""
		}
		return nil
	})
}
