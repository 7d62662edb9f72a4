package upstream

import (
	"errors"
	"fmt"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// modelsOnly is what a document without paths cannot know.
const modelsOnly = Routes | Parameters | MediaTypes | Statuses | Security

// readOpenAPI reads Swagger 2, OpenAPI 3.0 or 3.1, or a bare collection of schemas.
func readOpenAPI(tree any, from origin, parser *treeParser) (*Document, error) {
	if _, ok := tree.(map[string]any); !ok {
		return nil, errNotADescription
	}
	b := newBuilder(newDocument(OpenAPI, 0), from, parser)
	root := b.addFile(from.name, tree).root()
	if err := b.readDialect(root); err != nil {
		return nil, err
	}
	components := b.follow(root.get("components"))
	for _, schemas := range []*node{root.get("definitions"), root.get("$defs"), components.get("schemas")} {
		schemas = b.follow(schemas)
		for name := range schemas.object() {
			b.kubernetes = b.kubernetes || strings.HasPrefix(name, "io.k8s.")
		}
		b.declare(schemas)
	}
	b.doc.Extensions = root.extensions()
	if version := root.get("info").get("version").text(); version != "" {
		b.doc.Info.Version = version
	}
	b.readServers(root)
	b.readSecuritySchemes(root.get("securityDefinitions"))
	b.readSecuritySchemes(components.get("securitySchemes"))
	b.doc.Security = b.requirements(root.get("security"))
	for route, item := range b.follow(root.get("paths")).members() {
		if !strings.HasPrefix(route, "x-") {
			b.readPath(root, route, item)
		}
	}
	doc, err := b.finish()
	if err != nil || doc.Paths.Len() > 0 {
		return doc, err
	}
	if len(doc.Components.Schemas) == 0 {
		return nil, errors.New("the document has no operations and no schemas (is the file cut short?)")
	}
	doc.Unknown = modelsOnly
	return doc, nil
}

var errNotADescription = errors.New(
	`not an API description: expected the key "openapi" or "swagger", or a CustomResourceDefinition`)

func (b *builder) readDialect(root *node) error {
	switch version := root.get("openapi").text() + "."; {
	case strings.HasPrefix(version, "3.0."), version == "3.":
	case strings.HasPrefix(version, "3.1."):
		b.jsonSchema = true
	case version != ".":
		return fmt.Errorf("OpenAPI %.20q is not supported: only Swagger 2, OpenAPI 3.0 and 3.1 are",
			root.get("openapi").text())
	case root.has("swagger"):
		b.swagger = strings.HasPrefix(root.get("swagger").text(), "2")
		if !b.swagger {
			return fmt.Errorf("version %.20q of Swagger is not supported: only 2 is", root.get("swagger").text())
		}
	case root.has("paths") || !root.has("components") && !root.has("definitions") && !root.has("$defs"):
		return errNotADescription
	}
	return nil
}

func (b *builder) readServers(root *node) {
	if b.swagger {
		b.doc.Servers = swaggerServers(root)
	}
	for _, server := range root.get("servers").items() {
		var defaults []string
		for name, variable := range server.get("variables").members() {
			if value := variable.get("default").text(); len(value) <= 255 {
				defaults = append(defaults, "{"+name+"}", value)
			}
		}
		address := strings.NewReplacer(defaults...).Replace(fmt.Sprintf("%.2048s", server.get("url").text()))
		b.spend(server, weight(address))
		b.doc.AddServer(&openapi3.Server{URL: address})
	}
}

func (b *builder) readSecuritySchemes(schemes *node) {
	for name, n := range schemes.members() {
		n = b.expand(n)
		scheme := &openapi3.SecurityScheme{
			Type: n.get("type").text(), Name: n.get("name").text(), In: n.get("in").text(),
			Scheme: strings.ToLower(n.get("scheme").text()), OpenIdConnectUrl: n.get("openIdConnectUrl").text(),
		}
		switch scheme.Type {
		case "basic":
			scheme.Type, scheme.Scheme = "http", "basic"
		case "oauth2":
			scheme.Flows = &openapi3.OAuthFlows{}
		}
		if b.doc.Components.SecuritySchemes == nil {
			b.doc.Components.SecuritySchemes = openapi3.SecuritySchemes{}
		}
		b.doc.Components.SecuritySchemes[name] = &openapi3.SecuritySchemeRef{Value: scheme}
	}
}

// requirements leaves out a scheme that the document never defines, as nobody could use it.
func (b *builder) requirements(list *node) openapi3.SecurityRequirements {
	var requirements openapi3.SecurityRequirements
	for _, item := range list.items() {
		requirement := openapi3.SecurityRequirement{}
		for name, scopes := range item.members() {
			if b.doc.Components.SecuritySchemes[name] != nil {
				requirement[name] = append([]string{}, scopes.texts()...)
			}
		}
		if len(requirement) > 0 || len(item.object()) == 0 {
			requirements = append(requirements, requirement)
		}
	}
	return requirements
}
