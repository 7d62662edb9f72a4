package specsync

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/specctl/drift/wire"
	"github.com/computekit/computekit/internal/specctl/specsync/naming"
	"github.com/computekit/computekit/internal/specctl/yamltext"
)

// Config returns the text of the oapi-config file with which a new spec generates.
func Config(api string) []byte {
	return fmt.Appendf(nil,
		`# oapi-codegen's configuration for specs/%[1]s. The files in templates/ are its user templates.
package: %[1]sapi
output: gen/%[1]sapi
generate:
  models: true
  client: true
output-options:
  skip-prune: true
`, api)
}

// addServer writes upstream's base path into a spec that has none. The host is for the caller to choose.
func (e *editor) addServer() bool {
	if e.ours.BasePath != "" {
		return false
	}
	setBefore(e.file.Root, "servers", []any{yamltext.Flow("url", e.theirs.BasePath)}, "security", "tags", "paths")
	return true
}

// addScheme writes one of upstream's ways to authenticate into a spec that had none.
func (e *editor) addScheme(description string) bool {
	if e.schemeName(description) == "" {
		return false
	}
	scheme := e.theirs.Schemes[description]
	node := yamltext.Flow("type", scheme.Type)
	for _, entry := range [][2]string{
		{"scheme", scheme.Scheme}, {"in", scheme.In}, {"name", scheme.Name}, {"openIdConnectUrl", scheme.OpenIdConnectUrl},
	} {
		if entry[1] != "" {
			yamltext.Set(node, entry[0], entry[1])
		}
	}
	if scheme.Type == "oauth2" { // The caller brings the token.
		yamltext.Set(node, "flows", yamltext.Flow())
	}
	components := yamltext.Ensure(e.file.Root, "components", yamltext.Block())
	yamltext.Add(yamltext.Ensure(components, "securitySchemes", yamltext.Block()), e.schemeName(description), node)
	if description == e.mainScheme() {
		setBefore(e.file.Root, "security", []any{e.requirement(wire.Credentials{description})}, "tags", "paths")
	}
	return true
}

// schemeName returns what a spec without schemes calls one of upstream's, or "" if it cannot take it.
// Another scheme beside the spec's own would change how released programs authenticate.
func (e *editor) schemeName(description string) string {
	scheme := e.theirs.Schemes[description]
	if len(e.ours.Security) > 0 || scheme == nil || scheme.Type == "mutualTLS" {
		return ""
	}
	if scheme.Type != "oauth2" && scheme.Validate(context.Background()) != nil {
		return ""
	}
	return naming.Argument(description)
}

// mainScheme returns the way to authenticate that most of upstream's operations accept, which is how a token is sent.
func (e *editor) mainScheme() string {
	if e.scheme == nil {
		e.scheme = new("")
		most := -1
		for _, description := range e.theirs.Security {
			count := 0
			for _, op := range e.theirs.Operations {
				if takes(op, description) {
					count++
				}
			}
			if count > most && e.schemeName(description) != "" {
				*e.scheme, most = description, count
			}
		}
	}
	return *e.scheme
}

// takes reports whether one scheme is enough for an operation, whatever its scopes.
func takes(op *wire.Operation, scheme string) bool {
	return slices.ContainsFunc(op.Security, func(way wire.Credentials) bool {
		return len(wire.Missing(way.Schemes(), []string{scheme})) == 0
	})
}

func (e *editor) requirement(way wire.Credentials) *yaml.Node {
	node := yamltext.Flow()
	for _, scheme := range way.Schemes() {
		yamltext.Set(node, e.schemeName(scheme), []string{})
	}
	return node
}

// setSecurity records the credentials of an operation that does not take the one that the client sends.
func (e *editor) setSecurity(node *yaml.Node, op *wire.Operation) {
	way := op.Security[0]
	unnamed := func(scheme string) bool { return e.schemeName(scheme) == "" }
	if takes(op, e.mainScheme()) || slices.ContainsFunc(way.Schemes(), unnamed) {
		return
	}
	yamltext.Set(node, "security", []any{e.requirement(way)})
	e.cannotExpress(op.Place, "it needs %s, but the client's token is sent as %s",
		strings.Join(way.Schemes(), " and "), cmp.Or(e.mainScheme(), "a bearer token"))
}
