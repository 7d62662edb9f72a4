package upstream

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A crdReader gathers CustomResourceDefinitions, and names their schemas and routes as an API server would.
type crdReader struct {
	*preparer
	resources []crdResource
}

func newCRDReader(parser *treeParser) *crdReader {
	p := newPreparer(origin{
		locate: locateInFolder,
		read: func(string) ([]byte, error) {
			return nil, errors.New("a CustomResourceDefinition cannot refer to a file")
		},
	}, parser)
	p.kubernetes = true
	return &crdReader{preparer: p}
}

func isKubernetesObject(tree any) bool {
	object, _ := tree.(map[string]any)
	return object["apiVersion"] != nil && object["kind"] != nil
}

// readCRDFolder reads every YAML and JSON file of a folder or archive.
func readCRDFolder(files *bundle) (*Document, error) {
	r := newCRDReader(&treeParser{})
	for _, name := range files.names {
		if !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name))) {
			continue
		}
		data, err := files.read(name)
		if err != nil {
			return nil, err
		}
		trees, err := r.parser.parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", printable(name), err)
		}
		r.add(name, trees)
	}
	if r.err == nil && len(r.resources) == 0 {
		return nil, errors.New("found no generated Python client, Go module or CustomResourceDefinition in it")
	}
	return r.result()
}

func (r *crdReader) add(name string, trees []any) {
	for _, tree := range trees {
		r.readObject(r.addFile(name, tree).root())
	}
}

func (r *crdReader) result() (*Document, error) {
	if r.err == nil && len(r.resources) == 0 {
		return nil, errors.New("none of its Kubernetes objects is a CustomResourceDefinition with a served version")
	}
	doc, err := r.load(r.newTree(""))
	if err != nil {
		return nil, err
	}
	doc.Format, doc.Unknown = CRD, Parameters|MediaTypes|Statuses|Security
	for _, resource := range r.resources {
		resource.addRoutes(doc)
	}
	return doc, nil
}

// readObject passes over objects of other kinds, which installation manifests mix in.
func (r *crdReader) readObject(n *node) {
	object, _ := n.value.(map[string]any)
	switch kind, _ := object["kind"].(string); kind {
	case "List", "CustomResourceDefinitionList":
		for _, item := range n.get("items").items() {
			r.readObject(item)
		}
	case "CustomResourceDefinition":
		spec := n.get("spec")
		versions := spec.get("versions").items()
		if len(versions) == 0 {
			spec.get("versions").expected("a list of versions")
		}
		for _, version := range versions {
			// A cut file loses "served", which is written after the schema.
			if !version.has("served") {
				version.get("served").expected("true or false")
			}
			if version.get("served").flag() {
				r.readVersion(spec, version)
			}
		}
	}
}

func requiredText(n *node) string {
	if n.text() == "" || len(n.text()) > 253 {
		n.expected("a name")
	}
	return n.text()
}

func (r *crdReader) readVersion(spec, version *node) {
	group, versionName := requiredText(spec.get("group")), requiredText(version.get("name"))
	kind, plural := requiredText(spec.get("names").get("kind")), requiredText(spec.get("names").get("plural"))
	domain := strings.Split(group, ".")
	slices.Reverse(domain)
	name := strings.Join(append(domain, versionName, kind), ".")
	if r.schemas[name] != nil {
		version.failf("%q is defined twice", name)
	}
	r.schemas[name] = r.inlineSchema(version.get("schema").get("openAPIV3Schema"))
	r.resources = append(r.resources, crdResource{
		schema: name, prefix: "/apis/" + group + "/" + versionName, plural: plural,
		namespaced: spec.get("scope").text() != "Cluster",
		status:     version.get("subresources").get("status").present,
		deprecated: version.get("deprecated").flag(),
	})
}

// addObjectFields adds what the API server gives every object.
func addObjectFields(schema *openapi3.Schema) {
	if schema.Properties == nil {
		schema.Properties = openapi3.Schemas{}
	}
	schema.Properties["apiVersion"] = typed(openapi3.TypeString).NewRef()
	schema.Properties["kind"] = typed(openapi3.TypeString).NewRef()
	schema.Properties["metadata"] = opaque(typed(openapi3.TypeObject)).NewRef()
}

// markOpaque marks embedded metadata, of which a definition lists few fields or none, and objects that keep any field.
func markOpaque(schema *openapi3.Schema) {
	if schema.Extensions["x-kubernetes-preserve-unknown-fields"] == true && schema.Properties == nil {
		opaque(schema)
	}
	nested := []*openapi3.SchemaRef{schema.Items, schema.AdditionalProperties.Schema}
	for name, property := range schema.Properties {
		if name == "metadata" && isObjectMetadata(property.Value) {
			schema.Properties[name] = opaque(typed(openapi3.TypeObject)).NewRef()
		} else {
			nested = append(nested, property)
		}
	}
	for _, child := range nested {
		if child != nil && child.Ref == "" {
			markOpaque(child.Value)
		}
	}
}

func isObjectMetadata(schema *openapi3.Schema) bool {
	for name := range schema.Properties {
		if !slices.Contains([]string{"name", "generateName", "namespace", "labels", "annotations", "finalizers"}, name) {
			return false
		}
	}
	return schema.Type.Is(openapi3.TypeObject) && schema.AdditionalProperties.Schema == nil
}

type crdResource struct {
	schema, prefix, plural         string
	namespaced, status, deprecated bool
}

// addSchemas completes the resource's schema, and adds that of its list.
func (c crdResource) addSchemas(doc *Document) (object, list *openapi3.SchemaRef) {
	schema := doc.Components.Schemas[c.schema].Value
	markOpaque(schema)
	object, list = doc.addSchema(c.schema, schema), doc.addSchema(c.schema+"List", typed(openapi3.TypeObject))
	list.Value.Required = []string{"items"}
	list.Value.Properties = openapi3.Schemas{"items": arrayOf(object)}
	addObjectFields(schema)
	addObjectFields(list.Value)
	return object, list
}

func (c crdResource) addRoutes(doc *Document) {
	object, list := c.addSchemas(doc)
	add := func(method, route string, body, result *openapi3.SchemaRef) {
		operation := &openapi3.Operation{Deprecated: c.deprecated, Responses: reply(result)}
		if body != nil {
			operation.RequestBody = requiredBody(body)
			operation.RequestBody.Value.Required = method != "DELETE"
		}
		addOperation(doc, method, route, operation)
	}
	// A patch, the options of a deletion and its result belong to Kubernetes, not to the definition.
	unstated := opaque(openapi3.NewSchema()).NewRef()

	collection := c.prefix + "/" + c.plural
	if c.namespaced {
		add("GET", collection, nil, list)
		collection = c.prefix + "/namespaces/{namespace}/" + c.plural
	}
	add("GET", collection, nil, list)
	add("POST", collection, object, object)
	add("DELETE", collection, unstated, unstated)
	add("DELETE", collection+"/{name}", unstated, unstated)
	routes := []string{collection + "/{name}"}
	if c.status {
		routes = append(routes, collection+"/{name}/status")
	}
	for _, route := range routes {
		add("GET", route, nil, object)
		add("PUT", route, object, object)
		add("PATCH", route, unstated, object)
	}
}
