package generate

import "github.com/computekit/computekit/internal/specctl/spec"

var plainTypes = map[spec.Kind]string{
	spec.Any:      "any",
	spec.Raw:      "json.RawMessage",
	spec.String:   "string",
	spec.Secret:   "sdk.Secret",
	spec.Bool:     "bool",
	spec.Int:      "int",
	spec.Int64:    "int64",
	spec.Uint64:   "uint64",
	spec.Float:    "float64",
	spec.Time:     "time.Time",
	spec.Duration: "time.Duration",
	spec.Bytes:    "[]byte",
	spec.Binary:   "io.Reader",
}

func goType(t *spec.Type) string {
	switch t.Kind {
	case spec.Named:
		return t.Schema.Name
	case spec.Array:
		return "[]" + elementType(t.Elem)
	case spec.Map:
		return "map[string]" + elementType(t.Elem)
	default:
		return plainTypes[t.Kind]
	}
}

func elementType(t *spec.Type) string { return optional(t.Pointer, "*") + goType(t) }

// argumentType is how a method takes a value: an object by pointer, and anything else as it is.
func argumentType(t *spec.Type) string { return optional(t.Object() != nil, "*") + goType(t) }

func zeroValue(t *spec.Type) string {
	switch t.Underlying().Kind {
	case spec.String, spec.Secret:
		return `""`
	case spec.Bool:
		return "false"
	case spec.Int, spec.Int64, spec.Uint64, spec.Float, spec.Duration:
		return "0"
	case spec.Time, spec.Object, spec.Scalar:
		return goType(t) + "{}"
	default:
		return "nil"
	}
}

// pathText returns the expression that gives a path parameter as a string.
func pathText(param *spec.Field) string {
	as := func(name string) string {
		if goType(param.Type) == name {
			return param.Name
		}
		return name + "(" + param.Name + ")"
	}
	switch param.Type.Underlying().Kind {
	case spec.Int:
		return "strconv.Itoa(" + as("int") + ")"
	case spec.Int64:
		return "strconv.FormatInt(" + as("int64") + ", 10)"
	case spec.Uint64:
		return "strconv.FormatUint(" + as("uint64") + ", 10)"
	default:
		return as("string")
	}
}
