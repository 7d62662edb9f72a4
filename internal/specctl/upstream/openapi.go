package upstream

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// modelsOnly is what a document without paths cannot know.
const modelsOnly = Routes | Parameters | MediaTypes | Statuses | Security

var errNotADescription = errors.New(
	`not an API description: expected the key "openapi" or "swagger", or a CustomResourceDefinition`)

// readOpenAPI reads Swagger 2, OpenAPI 3.0 to 3.2, or a bare collection of schemas.
func readOpenAPI(tree any, from origin, parser *treeParser) (*Document, error) {
	if _, ok := tree.(map[string]any); !ok {
		return nil, errNotADescription
	}
	p := newPreparer(from, parser)
	root := p.addFile(from.name, tree).root()
	if err := p.readDialect(root); err != nil {
		return nil, err
	}
	doc, err := p.load(p.document(root))
	if err != nil || doc.Paths.Len() > 0 {
		return doc, err
	}
	doc.EmptyPaths = root.has("paths") || len(doc.Webhooks) > 0
	switch {
	case len(doc.Components.Schemas) > 0:
		doc.Unknown = modelsOnly
	case !doc.EmptyPaths:
		return nil, errors.New("the document has no operations and no schemas (is the file cut short?)")
	}
	return doc, nil
}

func (p *preparer) readDialect(root *node) error {
	switch version := root.get("openapi").text() + "."; {
	case strings.HasPrefix(version, "3.0."), version == "3.":
	case strings.HasPrefix(version, "3.1."), strings.HasPrefix(version, "3.2."):
		p.jsonSchema = true
	case version != ".":
		return fmt.Errorf("OpenAPI %.20q is not supported: only Swagger 2 and OpenAPI 3.0 to 3.2 are",
			root.get("openapi").text())
	case root.has("swagger"):
		p.swagger = strings.HasPrefix(root.get("swagger").text(), "2")
		if !p.swagger {
			return fmt.Errorf("version %.20q of Swagger is not supported: only 2 is", root.get("swagger").text())
		}
	case root.has("paths") || !root.has("components") && !root.has("definitions") && !root.has("$defs"):
		return errNotADescription
	}
	return nil
}

// load has kin-openapi read a prepared document. It does not validate, as few real descriptions would pass.
func (p *preparer) load(tree map[string]any) (*Document, error) {
	p.prepareQueued()
	if p.err != nil {
		return nil, p.err
	}
	if nestedValues(tree, 1) > maxNestedValues {
		return nil, errTooMuchTooDeep
	}
	data, err := json.Marshal(tree)
	if err == nil && p.swagger {
		data, err = convertSwagger(data)
	}
	doc := &Document{T: &openapi3.T{}, Format: OpenAPI}
	if err == nil {
		err = doc.UnmarshalJSON(data) // LoadFromData would parse it as YAML, in far more memory.
	}
	if err == nil {
		err = openapi3.NewLoader().ResolveRefsIn(doc.T, nil)
	}
	if err != nil {
		return nil, errors.New(printable(err.Error()))
	}
	if doc.Paths == nil {
		doc.Paths = openapi3.NewPaths()
	}
	if doc.Components == nil {
		doc.Components = &openapi3.Components{}
	}
	if doc.Components.Schemas == nil {
		doc.Components.Schemas = openapi3.Schemas{}
	}
	if err := normalizeSchemas(doc, p.kubernetes); err != nil {
		return nil, err
	}
	normalizeOperations(doc)
	return doc, nil
}

// normalizeServers puts each variable's default in its place.
func normalizeServers(servers openapi3.Servers) {
	for _, server := range servers {
		var defaults []string
		for name, variable := range server.Variables {
			if len(variable.Default) <= 255 {
				defaults = append(defaults, "{"+name+"}", variable.Default)
			}
		}
		server.URL = fmt.Sprintf("%.2048s", strings.NewReplacer(defaults...).Replace(fmt.Sprintf("%.2048s", server.URL)))
		server.Variables = nil
	}
}

// definedRequirements leaves out a scheme that the document never defines, as nobody could use it.
func definedRequirements(doc *Document, requirements openapi3.SecurityRequirements) openapi3.SecurityRequirements {
	return slices.DeleteFunc(requirements, func(requirement openapi3.SecurityRequirement) bool {
		named := len(requirement)
		for name := range requirement {
			if doc.Components.SecuritySchemes[name] == nil {
				delete(requirement, name)
			}
		}
		return named > 0 && len(requirement) == 0
	})
}
