package generate

import (
	"regexp"
	"strings"

	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// typeMapping returns the Go types of docs/specs.md, with a config's own type-mapping laid over them.
func typeMapping(own *codegen.TypeMapping) *codegen.TypeMapping {
	defaults := codegen.DefaultTypeMapping
	mapping := codegen.TypeMapping{
		Integer: formatMapping(defaults.Integer, "int", map[string]string{"int64": "int64", "uint64": "uint64"}),
		Number:  formatMapping(defaults.Number, "float64", nil),
		String: formatMapping(defaults.String, "string", map[string]string{
			"date-time": "time.Time", "byte": "[]byte", "int32": "int", "int64": "int64", "uint64": "uint64",
			"double": "float64",
		}),
	}
	if own != nil {
		mapping = mapping.Merge(*own)
	}
	return &mapping
}

// formatMapping gives the plain type to each of oapi-codegen's formats that is not among ours.
func formatMapping(defaults codegen.FormatMapping, plain string, ours map[string]string) codegen.FormatMapping {
	mapping := codegen.FormatMapping{
		Default: codegen.SimpleTypeSpec{Type: plain}, Formats: map[string]codegen.SimpleTypeSpec{},
	}
	for format := range defaults.Formats {
		mapping.Formats[format] = mapping.Default
	}
	for format, name := range ours {
		mapping.Formats[format] = codegen.SimpleTypeSpec{Type: name}
	}
	return mapping
}

// goType asks oapi-codegen for a type that its model does not hold by itself, such as a member of an envelope.
func (v *views) goType(t *spec.Type) string {
	schema, err := codegen.GenerateGoSchema(lowerType(t), nil)
	if err != nil {
		v.err = err
	}
	return schema.TypeDecl()
}

var numberType = regexp.MustCompile(`^(u?int\d*|float\d+|time\.Duration)$`)

// zeroValue returns the zero of t, whose Go type is name.
func (v *views) zeroValue(t *spec.Type, name string) string {
	if t.IsStruct() {
		return name + "{}"
	}
	switch underlying := v.goType(t.Underlying()); {
	case underlying == "string", underlying == "sdk.Secret":
		return `""`
	case underlying == "bool":
		return "false"
	case numberType.MatchString(underlying):
		return "0"
	case underlying == "time.Time", underlying == "codec.Scalar":
		return name + "{}"
	case underlying == "any", underlying == "json.RawMessage", isCollection(underlying):
		return "nil"
	}
	return "*new(" + name + ")"
}

func isCollection(goType string) bool {
	return strings.HasPrefix(goType, "[]") || strings.HasPrefix(goType, "map[")
}

// needsAlias reports whether a defined type would lose the methods by which goType is encoded or redacted.
func needsAlias(goType string) bool {
	plain := goType == "string" || goType == "bool" || numberType.MatchString(goType) || isCollection(goType)
	return !plain || goType == "[]byte" || goType == "time.Duration"
}

// pathText returns the expression that gives a path parameter, whose Go type is name, as a string.
func (v *views) pathText(param *spec.Field, name string) string {
	as := func(plain string) string {
		if name == plain {
			return param.Name
		}
		return plain + "(" + param.Name + ")"
	}
	switch v.goType(param.Type.Underlying()) {
	case "string", "sdk.Secret":
		return as("string")
	case "int":
		return "strconv.Itoa(" + as("int") + ")"
	case "int64":
		return "strconv.FormatInt(" + as("int64") + ", 10)"
	case "uint64":
		return "strconv.FormatUint(" + as("uint64") + ", 10)"
	}
	return "transport.PathText(" + param.Name + ")"
}
