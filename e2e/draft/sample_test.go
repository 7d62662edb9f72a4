//go:build e2e

package draft

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// A sampler makes values that a schema allows.
type sampler struct {
	// round chooses among variants and enum values. Round 0 leaves out all that is optional, and takes null where it can.
	round int
	// sent leaves out what is read-only.
	sent bool
}

// maxSampleDepth is where optional members stop, as a schema may hold itself.
const maxSampleDepth = 5

func (s sampler) value(schema *openapi3.Schema, depth int) any {
	choices := slices.Concat(schema.OneOf, schema.AnyOf)
	switch {
	case len(schema.Enum) > 0:
		return schema.Enum[s.round%len(schema.Enum)]
	case len(schema.AllOf)+len(choices)+len(schema.Properties) > 0:
		return s.composed(schema, choices, depth)
	case schema.Type.Is(openapi3.TypeArray):
		items := []any{}
		for i := 0; i < int(schema.MinItems) || i == 0 && s.round > 0 && depth < maxSampleDepth; i++ {
			items = append(items, sampler{s.round + i, s.sent}.value(schema.Items.Value, depth+1))
		}
		return items
	case schema.Type.Is(openapi3.TypeObject):
		if values := schema.AdditionalProperties.Schema; values != nil && depth < maxSampleDepth {
			return map[string]any{"key": s.value(values.Value, depth+1)}
		}
		return map[string]any{}
	case schema.Type.Is(openapi3.TypeBoolean):
		return false
	case schema.Type.Is(openapi3.TypeInteger), schema.Type.Is(openapi3.TypeNumber):
		if schema.ExclusiveMin.IsTrue() {
			return *schema.Min + 1
		}
		return max(0, *cmp.Or(schema.Min, new(0.0)))
	}
	return text(schema)
}

func (s sampler) composed(schema *openapi3.Schema, choices openapi3.SchemaRefs, depth int) any {
	parts := slices.Clone(schema.AllOf)
	if len(choices) > 0 {
		parts = append(parts, choices[s.round%len(choices)])
	}
	object := map[string]any{}
	for _, part := range parts {
		// The next round of a nested union comes when this one has gone through all its variants.
		inner := s
		if len(choices) > 0 && s.round > 0 {
			inner.round = 1 + s.round/len(choices)
		}
		if part.Value.Type == nil && len(part.Value.AllOf)+len(part.Value.OneOf)+len(part.Value.Enum) == 0 &&
			len(part.Value.AnyOf) == 0 {
			continue // It only adds a limit.
		}
		value := inner.value(part.Value, depth)
		members, isObject := value.(map[string]any)
		if !isObject {
			return value
		}
		maps.Copy(object, members)
	}
	for name, property := range schema.Properties {
		required := slices.Contains(schema.Required, name)
		switch {
		case s.sent && property.Value.ReadOnly:
		case required && property.Value.Nullable && s.round == 0:
			object[name] = nil
		case required || s.round > 0 && depth < maxSampleDepth:
			object[name] = s.value(property.Value, depth+1)
		}
	}
	return object
}

var (
	formatted = map[string]string{
		"date-time": "2030-01-02T03:04:05Z", "date": "2030-01-02", "uuid": "6f1c1f0e-8a54-4b7e-9d0c-3b1f6f0a2c11",
		"ip": "192.0.2.1", "ipv4": "192.0.2.1", "ipv6": "2001:db8::1", "byte": "AQID", "int64": "1", "uint64": "1",
	}
	// candidates are tried in turn against a pattern.
	candidates = strings.Fields(`abc a:b 80 1.2.3 192.0.2.0/24 fd00::/64 02:00:00:00:00:01 ABC a/b a.example`)
)

func text(schema *openapi3.Schema) string {
	if value := formatted[schema.Format]; value != "" {
		return value
	}
	pattern := regexp.MustCompile(schema.Pattern)
	example, _ := schema.Example.(string)
	for _, value := range append(slices.Clone(candidates), example, strings.Repeat("a", int(schema.MinLength))) {
		length := uint64(len(value))
		if pattern.MatchString(value) && length >= max(1, schema.MinLength) && length <= *cmp.Or(schema.MaxLength, &length) {
			return value
		}
	}
	return candidates[0]
}

var lookaround = regexp.MustCompile(`\(\?<?[!=][^()]*\)`)

// dropLookarounds leaves out of a pattern what Go cannot compile, or else all of it.
func dropLookarounds(_ string, ref *openapi3.SchemaRef) error {
	ref.Value.Pattern = lookaround.ReplaceAllString(ref.Value.Pattern, "")
	if _, err := regexp.Compile(ref.Value.Pattern); err != nil {
		ref.Value.Pattern = ""
	}
	return nil
}

// Without these formats, a value would match every variant of a oneOf that they tell apart.
func init() {
	openapi3.DefineIPv4Format()
	openapi3.DefineIPv6Format()
	openapi3.DefineStringFormatValidator("uuid",
		openapi3.NewRegexpFormatValidator(openapi3.FormatOfStringForUUIDOfRFC4122))
}
