package spec

import "strings"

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
	for t.Kind == Named {
		if t.Schema.Type.Kind == Object {
			return t.Schema
		}
		t = t.Schema.Type
	}
	return nil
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
	Fields        []*Field   // of an Object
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
	Position   Position
	Name       string // with the type's name before it
	Value      string
	Deprecated bool // listed in x-enum-deprecated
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
	Pointer     bool   // x-go-pointer, or a nested object
	Comma       bool   // explode: false
	Late        bool   // x-late
	Default     string // a scalar default, as text
	SendDefault bool
	Retired     []*Field
}

// GetterName returns the name of the method that reads a pointer field.
func (f *Field) GetterName() string { return "Get" + f.Name }
