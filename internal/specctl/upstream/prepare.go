package upstream

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A preparer turns the files of a description into one document that kin-openapi can load within our limits.
// It drops the prose, and repairs what the loader would refuse or misread; loader_test.go shows each such case.
type preparer struct {
	origin origin
	parser *treeParser
	files  map[string]*file
	// schemas holds the components by name, and named holds them by file and pointer.
	schemas map[string]any
	named   map[string]*component
	// queue holds the components still to prepare, so a long chain of references needs no deep recursion.
	queue []*component
	// callbacks holds those being prepared, as one may refer to itself.
	callbacks map[string]bool
	// expanded counts the values that references repeat.
	expanded, schemaCount int
	err                   error

	swagger    bool // Swagger 2
	jsonSchema bool // OpenAPI 3.1 or later, where keys beside a $ref count
	kubernetes bool
}

func newPreparer(from origin, parser *treeParser) *preparer {
	return &preparer{
		origin: from, parser: parser, files: map[string]*file{},
		schemas: map[string]any{}, named: map[string]*component{}, callbacks: map[string]bool{},
	}
}

// The keys of OpenAPI's objects, by what their values must be.
var (
	proseKeys = strings.Fields(`description summary title example examples externalDocs links xml $comment
		x-example x-examples x-codeSamples x-code-samples x-kubernetes-v2-schema`)
	flagKeys = strings.Fields(`required deprecated explode allowEmptyValue allowReserved nullable x-nullable readOnly
		writeOnly uniqueItems x-kubernetes-int-or-string`)
	textKeys = strings.Fields(`name in type operationId style format pattern url host basePath scheme collectionFormat
		contentType contentMediaType contentEncoding`)
	numberKeys = strings.Fields(`minimum maximum multipleOf`)
	countKeys  = strings.Fields(
		`minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains`)

	httpMethods = []string{"GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE", "QUERY"}
	statusCode  = regexp.MustCompile(`^([1-5](\d\d|XX)|default)$`)
)

// newTree returns a document of the components alone.
func (p *preparer) newTree(version string) map[string]any {
	tree := map[string]any{"info": map[string]any{"title": "upstream", "version": cmp.Or(version, "unversioned")}}
	if p.swagger {
		tree["swagger"], tree["definitions"] = "2.0", p.schemas
	} else {
		tree["openapi"], tree["components"] = "3.0.3", map[string]any{"schemas": p.schemas}
	}
	return tree
}

func (p *preparer) document(root *node) map[string]any {
	components := p.follow(root.get("components"))
	for _, schemas := range []*node{root.get("definitions"), root.get("$defs"), components.get("schemas")} {
		p.declare(p.follow(schemas))
	}
	tree := p.newTree(p.follow(root.get("info")).get("version").text())
	for key, n := range root.members() {
		switch key {
		case "paths", "webhooks":
			tree[key] = p.paths(n, key == "paths")
		case "servers", "security", "securityDefinitions", "host", "basePath", "schemes", "consumes", "produces":
			p.member(tree, n)
		}
	}
	if ours, ok := tree["components"].(map[string]any); ok {
		ours["securitySchemes"] = eachMember(p.follow(components.get("securitySchemes")), p.object)
	}
	if digests := root.get(DigestsKey); digests.present {
		p.member(tree, digests)
	}
	return tree
}

func eachMember(n *node, prepare func(*node) any) map[string]any {
	prepared := map[string]any{}
	for name, member := range n.members() {
		prepared[name] = prepare(member)
	}
	return prepared
}

func eachItem(n *node, prepare func(*node) any) []any {
	prepared := []any{}
	for _, item := range n.items() {
		prepared = append(prepared, prepare(item))
	}
	return prepared
}

// paths prepares a map of path items. Their keys are routes, or else the names of webhooks or callbacks.
func (p *preparer) paths(n *node, routes bool) map[string]any {
	paths := map[string]any{}
	for route, item := range p.follow(n).members() {
		if strings.HasPrefix(route, "x-") {
			continue
		}
		if routes && !strings.HasPrefix(route, "/") {
			item.failf("a path must start with a slash")
		}
		prepared := map[string]any{}
		for key, member := range p.expand(item).members() {
			switch {
			case slices.Contains(httpMethods, strings.ToUpper(key)):
				prepared[strings.ToLower(key)] = p.operation(member)
			case key == "parameters", key == "servers", key == "additionalOperations":
				p.member(prepared, member)
			case !strings.HasPrefix(key, "x-") && !slices.Contains(proseKeys, key):
				member.failf("expected an HTTP method")
			}
		}
		paths[route] = prepared
	}
	return paths
}

func (p *preparer) operation(n *node) any {
	if responses := p.follow(n).get("responses"); responses.present {
		responses.mustBeObject()
	}
	return p.object(n)
}

// object prepares a parameter, a response or any other object but a schema.
func (p *preparer) object(n *node) any {
	object := map[string]any{}
	for _, member := range p.expand(n).members() {
		p.member(object, member)
	}
	return object
}

// member prepares n and adds it to object.
func (p *preparer) member(object map[string]any, n *node) {
	switch key := n.key; {
	case key == "schema", key == "itemSchema", key == "items":
		object[key] = p.schema(n)
	case n.value == nil:
	case key == "responses":
		object[key] = p.responses(n)
	case key == "requestBody":
		object[key] = p.object(n)
	case key == "parameters":
		object[key] = eachItem(n, p.parameter)
	case key == "servers":
		object[key] = eachItem(n, p.object)
	case key == "headers", key == "encoding", key == "additionalOperations", key == "securityDefinitions":
		object[key] = eachMember(p.follow(n), p.object)
	case key == "content":
		object[key] = eachMember(p.follow(n), p.mediaType)
	case key == "callbacks":
		object[key] = eachMember(n, p.callback)
	case key == "variables":
		object[key] = eachMember(n, func(v *node) any { return map[string]any{"default": v.get("default").text()} })
	case key == "security":
		object[key] = eachItem(n, func(requirement *node) any {
			return eachMember(requirement, func(scopes *node) any { return append([]string{}, scopes.texts()...) })
		})
	case key == "tags", key == "consumes", key == "produces", key == "schemes":
		object[key] = n.texts()
	default:
		copyValue(object, n)
	}
}

// copyValue adds n to object, as the type that its key calls for. YAML leaves the type of an unquoted value open.
func copyValue(object map[string]any, n *node) {
	switch key := n.key; {
	case n.value == nil, slices.Contains(proseKeys, key):
	case slices.Contains(flagKeys, key):
		object[key] = n.flag()
	case slices.Contains(textKeys, key):
		object[key] = n.text()
	case slices.Contains(numberKeys, key):
		object[key] = n.number()
	case slices.Contains(countKeys, key):
		object[key] = n.count()
	case key == "default", key == "const":
		object[key] = valueOf(n, n.parent)
	case key == "enum":
		object[key] = eachItem(n, func(item *node) any { return valueOf(item, n.parent) })
	default:
		object[key] = plain(n.value)
	}
}

func (p *preparer) parameter(n *node) any {
	target := p.follow(n)
	target.mustBeObject()
	if target.get("name").text() == "" && target.get("in").text() != "body" {
		target.get("name").expected("a name")
	}
	places := []string{"path", "query", "header", "cookie", "querystring"}
	if p.swagger {
		places = append(places, "body", "formData")
	}
	if !slices.Contains(places, target.get("in").text()) {
		target.get("in").expected("path, query, header or cookie")
	}
	return p.object(n)
}

func (p *preparer) mediaType(n *node) any {
	if n.value == nil {
		return map[string]any{}
	}
	return p.object(n)
}

func (p *preparer) callback(n *node) any {
	target := p.expand(n)
	key := target.file.name + target.pointer()
	if p.callbacks[key] {
		return map[string]any{}
	}
	p.callbacks[key] = true
	defer delete(p.callbacks, key)
	return p.paths(target, false)
}

func (p *preparer) responses(n *node) any {
	responses := map[string]any{}
	for status, response := range p.follow(n).members() {
		if strings.HasPrefix(status, "x-") {
			continue
		}
		status = strings.Replace(status, "xx", "XX", 1)
		if !statusCode.MatchString(status) {
			response.failf("expected a status code")
		}
		responses[status] = p.object(response)
	}
	return responses
}
