package contract

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A Match is the route that a request calls.
type Match struct {
	Route *Route
	// PathValues holds the unescaped value of each placeholder.
	PathValues map[string]string
	// Err says how the request breaks the spec. It is nil for a valid request.
	Err error

	fit []int
}

// Find returns the route that fits a request best, or nil. The caller has read the request's body.
func Find(routes []*Route, r *http.Request, body []byte) *Match {
	segments, query := strings.Split(r.URL.EscapedPath(), "/"), r.URL.Query()
	var best *Match
	for _, route := range routes {
		if route.method != r.Method || !hasAll(query, route.fixedQuery) {
			continue
		}
		values, ok := route.path.match(segments)
		if !ok {
			continue
		}
		m := &Match{Route: route, PathValues: values, Err: route.check(r, values, body)}
		m.fit = route.fit(r, query, m.Err == nil)
		if best == nil || m.compare(best) > 0 {
			best = m
		}
	}
	return best
}

func (m *Match) compare(other *Match) int {
	return cmp.Or(slices.Compare(m.Route.path.specificity(), other.Route.path.specificity()),
		slices.Compare(m.fit, other.fit))
}

// fit tells the variants of one path apart, by the strongest sign first.
func (route *Route) fit(r *http.Request, query url.Values, valid bool) []int {
	return []int{
		len(route.fixedQuery),
		rank(route.isWebSocket() == strings.EqualFold(r.Header.Get("Upgrade"), "websocket")),
		rank(route.takes(r.Header.Get("Content-Type"))),
		rank(valid),
		route.countDeclared(query),
		rank(route.answersJSON() == strings.Contains(r.Header.Get("Accept"), "json")),
		rank(!route.labelled),
	}
}

func rank(fits bool) int {
	if fits {
		return 1
	}
	return 0
}

func hasAll(query, wanted url.Values) bool {
	for name, values := range wanted {
		for _, value := range values {
			if !slices.Contains(query[name], value) {
				return false
			}
		}
	}
	return true
}

func (route *Route) isWebSocket() bool {
	return route.Operation != nil && route.Operation.Extensions["x-stream"] == "websocket"
}

func (route *Route) takes(contentType string) bool {
	body := route.requestBody()
	if body == nil {
		return contentType == ""
	}
	return contentType == "" && !body.Required || body.Content.Get(contentType) != nil
}

func (route *Route) countDeclared(query url.Values) int {
	count := 0
	for _, parameter := range route.parameters {
		count += rank(parameter.In == openapi3.ParameterInQuery && query.Has(parameter.Name))
	}
	return count
}

// answersJSON reports whether no successful reply is text or binary.
func (route *Route) answersJSON() bool {
	if route.Operation == nil {
		return true
	}
	for status, response := range route.Operation.Responses.Map() {
		for mediaType, media := range response.Value.Content {
			if strings.HasPrefix(status, "2") && !isJSON(mediaType, media) {
				return false
			}
		}
	}
	return true
}

func (route *Route) requestBody() *openapi3.RequestBody {
	if route.Operation == nil || route.Operation.RequestBody == nil {
		return nil
	}
	return route.Operation.RequestBody.Value
}
