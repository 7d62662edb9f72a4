// Package upstream reads the descriptions that platforms publish of their APIs, in whatever format, into one
// OpenAPI 3.0 view of their wire facts. It also reads upstream.yaml, which pins those descriptions, and fetches them.
package upstream

import (
	"net/url"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// Document is the wire facts of one description.
//
// Prose and examples are left out; x- keys are kept. Every reference is resolved, and only schemas are still
// references, always to "#/components/schemas/NAME". An allOf of one schema is unwrapped unless it adds a fact.
// Parameters of a path are moved to its operations. Paths, Components and Responses are never nil.
type Document struct {
	*openapi3.T
	// Format is the format that it was read from.
	Format Format
	// Unknown is the facts that the source has no way to state. Their absence is not drift.
	Unknown Facts
	// EmptyPaths is true if it says that it has no operations, and so was not cut short before them.
	EmptyPaths bool
	// Methods lists a Go module's client methods, as "Type.Method".
	Methods []string
	// Source is its entry in upstream.yaml, or the zero value if it was loaded by location.
	Source Source
}

// Format names a way to describe an API.
type Format string

// The formats that can be read.
const (
	OpenAPI      Format = "openapi"       // Swagger 2, OpenAPI 3.0 to 3.2, with or without paths
	CRD          Format = "crd"           // Kubernetes CustomResourceDefinitions
	PythonClient Format = "python-client" // a client written by swagger-codegen
	GoModule     Format = "go-module"     // a hand-written Go client
	RouteTable   Format = "route-table"   // tab-separated, with the columns "method" and "path"
)

// Facts is a set of kinds of wire fact.
type Facts uint

// The kinds of fact that a source may be unable to state.
const (
	Routes     Facts = 1 << iota // which operations exist
	Parameters                   // query and header parameters
	Bodies                       // the content of requests and replies
	MediaTypes                   // the media types of that content
	Statuses                     // status codes and error replies; the one success stands under "200"
	Security                     // security schemes and servers
	Formats                      // formats other than date-time
	Defaults                     // default values
	Limits                       // ranges, lengths and patterns
	Required                     // which properties are required or nullable
	Enums                        // the values of an enum that is not a named schema
)

// Has reports whether f holds every kind in facts.
func (f Facts) Has(facts Facts) bool { return f&facts == facts }

// opaqueKey marks a schema whose members the source does not list, such as a CRD's metadata.
const opaqueKey = "x-opaque"

// IsOpaque reports whether the source says nothing of what is inside schema, so that any shape agrees with it.
func IsOpaque(schema *openapi3.Schema) bool {
	return schema != nil && schema.Extensions[opaqueKey] == true
}

// DigestsKey is where a spec of ours records what upstream says that its format cannot hold.
const DigestsKey = "x-upstream-digests"

const schemaPrefix = "#/components/schemas/"

func schemaRef(name string) string {
	return schemaPrefix + (&url.URL{Fragment: pointerEscaper.Replace(name)}).EscapedFragment()
}

// SchemaName returns the name of the component that a reference in a [Document] leads to.
func SchemaName(ref string) string {
	name, _ := url.PathUnescape(strings.TrimPrefix(ref, schemaPrefix))
	return pointerUnescaper.Replace(name)
}

func newDocument(format Format, unknown Facts) *Document {
	return &Document{Format: format, Unknown: unknown, T: &openapi3.T{
		OpenAPI:    "3.0.3",
		Info:       &openapi3.Info{Title: "upstream", Version: "unversioned"},
		Paths:      openapi3.NewPaths(),
		Components: &openapi3.Components{Schemas: openapi3.Schemas{}},
	}}
}

// addSchema stores a component and returns a reference to it.
func (d *Document) addSchema(name string, schema *openapi3.Schema) *openapi3.SchemaRef {
	d.Components.Schemas[name] = schema.NewRef()
	return openapi3.NewSchemaRef(schemaRef(name), schema)
}

func opaque(schema *openapi3.Schema) *openapi3.Schema {
	if schema.Extensions == nil {
		schema.Extensions = map[string]any{}
	}
	schema.Extensions[opaqueKey] = true
	return schema
}

func arrayOf(items *openapi3.SchemaRef) *openapi3.SchemaRef {
	array := typed(openapi3.TypeArray)
	array.Items = items
	return array.NewRef()
}

func requiredBody(schema *openapi3.SchemaRef) *openapi3.RequestBodyRef {
	return &openapi3.RequestBodyRef{Value: &openapi3.RequestBody{Required: true, Content: contentOf(schema, nil)}}
}
