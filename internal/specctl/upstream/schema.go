package upstream

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// normalizeSchemas respells each schema in OpenAPI 3.0's terms, so that two spellings of one fact are equal.
func normalizeSchemas(doc *Document, kubernetes bool) error {
	named, finished := map[*openapi3.Schema]bool{}, map[*openapi3.Schema]bool{}
	for _, name := range slices.Sorted(maps.Keys(doc.Components.Schemas)) {
		schema := doc.Components.Schemas[name].Value
		named[schema] = true
		if !composesFinitely(schema, finished, 0) {
			return fmt.Errorf("%s: the schema is composed of itself, or of more than %d levels, through allOf, oneOf or anyOf",
				printable(schemaPrefix+name), maxDepth)
		}
	}
	// A reference is not followed, as each component has its own turn. A schema comes after those inside it.
	var visit func(ref *openapi3.SchemaRef, isPart bool)
	visit = func(ref *openapi3.SchemaRef, isPart bool) {
		if ref == nil || ref.Ref != "" {
			return
		}
		schema := ref.Value
		for _, part := range parts(schema) {
			visit(part, true)
		}
		for _, member := range members(schema) {
			visit(member, false)
		}
		normalizeType(schema)
		normalizeValues(schema, kubernetes)
		if !isPart {
			dropUnknownRequired(schema)
		}
		absorbOnlyPart(schema)
		if !named[schema] {
			unwrap(ref)
		}
	}
	for _, ref := range doc.Components.Schemas {
		visit(ref, false)
	}
	for operation := range allOperations(doc) {
		for _, ref := range schemasOf(operation) {
			visit(ref, false)
		}
	}
	return nil
}

// parts lists the schemas that describe the same value as schema. Some may be nil.
func parts(s *openapi3.Schema) openapi3.SchemaRefs {
	return slices.Concat(s.AllOf, s.OneOf, s.AnyOf, slices.Collect(maps.Values(s.DependentSchemas)),
		openapi3.SchemaRefs{s.Not, s.If, s.Then, s.Else})
}

// members lists the schemas of what a value holds. Some may be nil.
func members(s *openapi3.Schema) openapi3.SchemaRefs {
	return slices.Concat(slices.Collect(maps.Values(s.Properties)), slices.Collect(maps.Values(s.PatternProperties)),
		s.PrefixItems, openapi3.SchemaRefs{
			s.Items, s.AdditionalProperties.Schema, s.Contains, s.PropertyNames, s.ContentSchema,
			s.UnevaluatedItems.Schema, s.UnevaluatedProperties.Schema,
		})
}

// composesFinitely reports whether a schema flattens without a loop. In finished, false marks a visit under way.
func composesFinitely(schema *openapi3.Schema, finished map[*openapi3.Schema]bool, depth int) bool {
	if done, seen := finished[schema]; seen || depth > maxDepth {
		return done
	}
	finished[schema] = false
	for _, part := range slices.Concat(schema.AllOf, schema.OneOf, schema.AnyOf) {
		if !composesFinitely(part.Value, finished, depth+1) {
			return false
		}
	}
	finished[schema] = true
	return true
}

func typed(name string) *openapi3.Schema { return &openapi3.Schema{Type: &openapi3.Types{name}} }

// takeFlag removes an x- key that states a standard fact, and reports whether it was true.
func takeFlag(s *openapi3.Schema, key string) bool {
	set := s.Extensions[key] == true
	delete(s.Extensions, key)
	if len(s.Extensions) == 0 {
		s.Extensions = nil
	}
	return set
}

func normalizeType(s *openapi3.Schema) {
	if s.Always != nil && !*s.Always {
		s.Not = openapi3.NewSchema().NewRef()
	}
	s.Always = nil
	s.Nullable = takeFlag(s, "x-nullable") || s.Nullable || s.Type.Includes(openapi3.TypeNull)
	s.OneOf, s.AnyOf = withoutNull(s, s.OneOf), withoutNull(s, s.AnyOf)
	names := slices.DeleteFunc(s.Type.Slice(), func(name string) bool { return name == openapi3.TypeNull })
	onlyNull := len(names) == 0 && len(s.Type.Slice()) > 0
	s.Type = nil
	if takeFlag(s, "x-kubernetes-int-or-string") || s.Format == "int-or-string" {
		names, s.Format, s.OneOf, s.AnyOf = []string{openapi3.TypeInteger, openapi3.TypeString}, "", nil, nil
	}
	switch {
	case onlyNull:
		s.Enum = []any{nil}
	case len(names) > 1 && s.OneOf == nil:
		splitTypes(s, names)
	case slices.Equal(names, []string{"file"}):
		s.Type, s.Format = &openapi3.Types{openapi3.TypeString}, "binary"
	case len(names) == 1:
		s.Type = &openapi3.Types{names[0]}
	case len(s.Properties) > 0 || s.AdditionalProperties != openapi3.AdditionalProperties{}:
		s.Type = &openapi3.Types{openapi3.TypeObject}
	case s.Items != nil || s.PrefixItems != nil:
		s.Type = &openapi3.Types{openapi3.TypeArray}
	}
	if s.Type.Is(openapi3.TypeArray) && s.Items == nil {
		s.Items = openapi3.NewSchema().NewRef()
	}
	switch {
	case s.ContentEncoding == "base64" && (s.Format == "" || s.Format == "byte"):
		s.Format, s.ContentEncoding = "byte", ""
	case s.ContentMediaType == "application/octet-stream" && (s.Format == "" || s.Format == "binary"):
		s.Type, s.Format, s.ContentMediaType = &openapi3.Types{openapi3.TypeString}, "binary", ""
	}
}

// splitTypes turns a list of types into a oneOf. The keywords of an array or an object move to its alternative.
func splitTypes(s *openapi3.Schema, names []string) {
	for _, name := range names {
		choice := typed(name)
		switch name {
		case openapi3.TypeArray:
			choice.Items, s.Items = s.Items, nil
		case openapi3.TypeObject:
			choice.Properties, choice.Required, choice.AdditionalProperties = s.Properties, s.Required, s.AdditionalProperties
			s.Properties, s.Required, s.AdditionalProperties = nil, nil, openapi3.AdditionalProperties{}
		}
		normalizeType(choice)
		s.OneOf = append(s.OneOf, choice.NewRef())
	}
}

// withoutNull returns the alternatives of s but null. "X or null" is how OpenAPI 3.1 writes a nullable X.
func withoutNull(s *openapi3.Schema, choices openapi3.SchemaRefs) openapi3.SchemaRefs {
	count := len(choices)
	choices = slices.DeleteFunc(choices, func(choice *openapi3.SchemaRef) bool {
		return choice.Ref == "" && len(choice.Value.Enum) == 1 && choice.Value.Enum[0] == nil
	})
	s.Nullable = s.Nullable || len(choices) < count
	if len(choices) < count && len(choices) == 1 {
		s.AllOf = append(s.AllOf, choices[0])
		return nil
	}
	if len(choices) == 0 {
		return nil
	}
	return choices
}

func normalizeValues(s *openapi3.Schema, kubernetes bool) {
	if s.Const != nil {
		s.Enum, s.Const = []any{s.Const}, nil
	}
	if s.Nullable && len(s.Enum) > 1 {
		s.Enum = slices.DeleteFunc(s.Enum, func(value any) bool { return value == nil })
	}
	// Kubernetes writes Go's zero values as defaults, which say nothing of the wire.
	if object, isObject := s.Default.(map[string]any); kubernetes &&
		(s.Default == "" || s.Default == 0.0 || isObject && len(object) == 0) {
		s.Default = nil
	}
	s.Min, s.ExclusiveMin = flaggedBound(s.Min, s.ExclusiveMin, -1)
	s.Max, s.ExclusiveMax = flaggedBound(s.Max, s.ExclusiveMax, 1)
}

// flaggedBound returns the tighter of two bounds, as a number and a flag. Sign is 1 for a maximum and -1 for a minimum.
func flaggedBound(bound *float64, exclusive openapi3.ExclusiveBound, sign float64) (*float64, openapi3.ExclusiveBound) {
	switch {
	case exclusive.Value != nil && (bound == nil || sign**exclusive.Value <= sign**bound):
		bound = exclusive.Value
	case exclusive.Bool == nil || !*exclusive.Bool:
		return bound, openapi3.ExclusiveBound{}
	}
	return bound, openapi3.ExclusiveBound{Bool: new(true)}
}

// dropUnknownRequired repairs an object that lists all its properties, and requires another.
func dropUnknownRequired(s *openapi3.Schema) {
	if len(s.Properties) > 0 && s.AdditionalProperties == (openapi3.AdditionalProperties{}) &&
		len(s.AllOf)+len(s.OneOf)+len(s.AnyOf) == 0 {
		s.Required = slices.DeleteFunc(s.Required, func(name string) bool { return s.Properties[name] == nil })
	}
}

// absorbOnlyPart merges an allOf of one inline schema into a wrapper that says no more than nullable and default.
func absorbOnlyPart(s *openapi3.Schema) {
	if len(s.AllOf) != 1 || s.AllOf[0].Ref != "" {
		return
	}
	rest := *s
	rest.AllOf, rest.Extensions, rest.Nullable, rest.Default = nil, nil, false, nil
	if !reflect.ValueOf(rest).IsZero() {
		return
	}
	part := *s.AllOf[0].Value
	part.Nullable = part.Nullable || s.Nullable
	if s.Default != nil {
		part.Default = s.Default
	}
	if s.Extensions != nil {
		maps.Copy(s.Extensions, part.Extensions)
		part.Extensions = s.Extensions
	}
	*s = part
}

// unwrap replaces an allOf of one reference by that reference, unless it adds a fact.
func unwrap(ref *openapi3.SchemaRef) {
	rest := *ref.Value
	if len(rest.AllOf) != 1 || rest.AllOf[0].Ref == "" || rest.Extensions[DigestsKey] != nil {
		return
	}
	only := rest.AllOf[0]
	rest.AllOf, rest.Extensions = nil, nil
	if rest.Type.Is(openapi3.TypeObject) {
		rest.Type = nil
	}
	if reflect.ValueOf(rest).IsZero() {
		*ref = *only
	}
}

// keepReferred adds to kept the components that ref reaches.
func keepReferred(ref *openapi3.SchemaRef, kept openapi3.Schemas) {
	if ref == nil {
		return
	}
	if strings.HasPrefix(ref.Ref, schemaPrefix) {
		name := SchemaName(ref.Ref)
		if kept[name] != nil {
			return
		}
		kept[name] = ref.Value.NewRef()
	}
	for _, child := range slices.Concat(parts(ref.Value), members(ref.Value)) {
		keepReferred(child, kept)
	}
}
