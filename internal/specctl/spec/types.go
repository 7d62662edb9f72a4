package spec

import (
	"slices"
	"strings"
)

// Kind is the class of Go type that a schema becomes.
type Kind int

// The kinds of Type.
const (
	Any      Kind = iota // any
	Raw                  // json.RawMessage
	String               // string
	Secret               // sdk.Secret
	Bool                 // bool
	Int                  // int
	Int64                // int64
	Uint64               // uint64
	Float                // float64
	Time                 // time.Time
	Duration             // time.Duration
	Bytes                // []byte
	Binary               // io.Reader or io.ReadCloser
	Array                // a slice of Elem
	Map                  // a map from string to Elem
	Named                // the component in Schema
	Object               // a struct; only as a component's own type
	Scalar               // a string or a number; only as a component's own type
	Union                // a struct with one of its fields set; only as a component's own type
	File                 // sdk.File, in a multipart body
)

// Type is a schema where it is used.
type Type struct {
	Kind     Kind
	Schema   *Schema  // for Named
	Elem     *Type    // for Array and Map
	Pointer  bool     // x-go-pointer on array items or map values
	Encoding string   // x-encoding, for Time and Duration
	Quoted   bool     // a number that travels in a string
	Base64   bool     // format: byte, for Bytes and Secret
	Enum     []string // the listed values, as text
	Format   string   // as written, for oapi-codegen's type-mapping
	Custom   *GoType  // x-go-type, which replaces the Go type of Kind
}

// GoType is x-go-type with its x-go-type-import.
type GoType struct {
	Position               Position
	Name                   string
	ImportPath, ImportName string
}

// Underlying follows references to the type that a component declares.
func (t *Type) Underlying() *Type {
	for t.Kind == Named {
		t = t.Schema.Type
	}
	return t
}

// Object returns the component with properties that t refers to, or nil.
func (t *Type) Object() *Schema {
	if t.Underlying().Kind != Object {
		return nil
	}
	return t.component()
}

// component returns the last component on the way from t to its underlying type, or nil.
func (t *Type) component() (schema *Schema) {
	for ; t.Kind == Named; t = t.Schema.Type {
		schema = t.Schema
	}
	return schema
}

// JSONType returns "object", "array", "string", "number" or "boolean", or "" if t allows several of them.
func (t *Type) JSONType() string {
	t = t.Underlying()
	switch t.Kind {
	case Object, Map:
		return "object"
	case Array:
		return "array"
	case Bool:
		return "boolean"
	case Any, Raw, Scalar, Union:
		return ""
	}
	isNumber := slices.Contains([]Kind{Int, Int64, Uint64, Float}, t.Kind) && !t.Quoted
	if isNumber || strings.HasPrefix(t.Encoding, "unix") || strings.HasSuffix(t.Encoding, "seconds") {
		return "number"
	}
	return "string"
}

// IsStruct reports whether t refers to an object or a union, which fields and methods hold by pointer.
func (t *Type) IsStruct() bool {
	kind := t.Underlying().Kind
	return kind == Object || kind == Union
}

// IsEnvelope reports whether t refers to a wrapper that has no Go type.
func (t *Type) IsEnvelope() bool { return t.Kind == Named && t.Schema.Envelope }

// Leaf returns what is left of t without its references, arrays and maps.
func (t *Type) Leaf() *Type {
	t = t.Underlying()
	for t.Elem != nil {
		t = t.Elem.Underlying()
	}
	return t
}

// Schema is a named component.
type Schema struct {
	Position      Position
	Name          string
	Description   string
	Deprecation   Deprecation
	UpstreamNames []string
	Topic         string // x-topic; empty if not written
	Envelope      bool
	Type          *Type
	Fields        []*Field   // the properties of an Object, or the variants of a Union
	Variants      []Variant  // of a Union
	Constants     []Constant // of an enum
}

// Field returns the property with that wire name, or nil. A name that ends in * finds the first with that prefix.
func (s *Schema) Field(wireName string) *Field {
	prefix, isPattern := strings.CutSuffix(wireName, "*")
	for _, field := range s.Fields {
		if field.WireName == wireName || isPattern && strings.HasPrefix(field.WireName, prefix) {
			return field
		}
	}
	return nil
}

// Constant is one value of an enum.
type Constant struct {
	Position    Position
	Name        string // with the type's name before it
	Value       string
	Description string
	Deprecated  bool // listed in x-enum-deprecated
}

// Field is a property or a parameter.
type Field struct {
	Position    Position
	Name        string // in Go
	WireName    string
	In          string // "path", "query" or "header"; empty for a property
	Description string
	Deprecation Deprecation
	Type        *Type
	Required    bool
	Nullable    bool
	Pointer     bool // x-go-pointer, or a nested object
	Comma       bool // Style is [CommaDelimited]
	Style       Style
	Late        bool   // x-late
	Default     string // a scalar default, as text
	SendDefault bool
	Retired     []*Field
	ExtraTags   map[string]string // x-oapi-codegen-extra-tags
}

// GetterName returns the name of the method that reads a pointer field.
func (f *Field) GetterName() string { return "Get" + f.Name }
