package wire

import (
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Credentials is what a request must carry, all together: schemes such as "apiKey header api_key", and scopes
// such as "scope read". It is sorted, and empty for a request that carries nothing.
type Credentials []string

const scopePrefix = "scope "

// Schemes returns c without its scopes.
func (c Credentials) Schemes() []string {
	return slices.DeleteFunc(slices.Clone(c), func(item string) bool { return strings.HasPrefix(item, scopePrefix) })
}

// Accepts reports whether the credentials are enough for the operation.
func (o *Operation) Accepts(carried Credentials) bool {
	return slices.ContainsFunc(o.Security, func(needed Credentials) bool { return len(Missing(needed, carried)) == 0 })
}

// TakesCredentials reports whether the operation names a scheme.
func (o *Operation) TakesCredentials() bool {
	return slices.ContainsFunc(o.Security, func(needed Credentials) bool { return len(needed) > 0 })
}

// schemeOf describes a scheme by what travels, since its name in the document does not.
func schemeOf(s *openapi3.SecurityScheme) string {
	return strings.Join(strings.Fields(s.Type+" "+strings.ToLower(s.Scheme+" "+s.In+" "+s.Name)), " ")
}

func (r *reader) security(doc *upstream.Document, op *openapi3.Operation) []Credentials {
	requirements := doc.Security
	if op.Security != nil {
		requirements = *op.Security
	}
	var ways []Credentials
	for _, requirement := range requirements {
		var way Credentials
		for name, scopes := range requirement {
			way = append(way, schemeOf(doc.Components.SecuritySchemes[name].Value))
			for _, scope := range scopes {
				way = append(way, scopePrefix+scope)
			}
		}
		if !r.budget.Spend(1 + len(way)) {
			break
		}
		slices.Sort(way)
		ways = append(ways, slices.Compact(way))
	}
	if len(ways) == 0 {
		return []Credentials{nil}
	}
	return ways
}
