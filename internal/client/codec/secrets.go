package codec

import (
	"cmp"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
)

// Redacted stands in for a secret.
const Redacted = "[redacted]"

// Secrets returns the secrets in a model or Params struct, so that they can be cut from a server's message.
func Secrets(model any) []string {
	var secrets []string
	_, _ = marshal(model, func(secret string) string { // a model that cannot be encoded was not sent
		secrets = append(secrets, secret)
		return ""
	})
	return secrets
}

// isSecret recognizes sdk.Secret, which this package cannot import, as the string type that logs itself.
func isSecret(t reflect.Type) bool {
	return t.Kind() == reflect.String && t.Implements(reflect.TypeFor[slog.LogValuer]())
}

func isUnionType(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	unknown, ok := t.FieldByName("Unknown")
	return ok && len(unknown.Index) == 1 && unknown.Tag.Get("union") != ""
}

// writeUnion bypasses a union's MarshalJSON while secrets are hidden, and writes the variant that is set.
func writeUnion(e *encoder, v reflect.Value) error {
	if e.hide == nil {
		return writeForeign(e, v)
	}
	for field, variant := range v.Fields() {
		if field.IsExported() && !variant.IsZero() {
			return e.write(variant)
		}
	}
	return e.write(reflect.Value{})
}

// LogValue returns a value with its secrets redacted, at any depth. Without it, slog's JSON handler
// would call MarshalJSON, which must write them. It leaves out functions and the fields tagged
// json:"-", except for errors.
func LogValue(value any) slog.Value {
	data, err := marshal(loggable(reflect.ValueOf(value), 0), func(string) string { return Redacted })
	if err != nil {
		return slog.StringValue(Redacted)
	}
	return slog.AnyValue(redactedJSON(data))
}

// redactedJSON is an object to slog's JSON handler and a string to its text handler.
type redactedJSON string

func (r redactedJSON) MarshalJSON() ([]byte, error) { return []byte(r), nil }

// maxLogDepth cuts off a value that contains itself.
const maxLogDepth = 16

// loggable copies a value into maps and slices, down to the models and scalars. The copy has no
// MarshalJSON that would hide a secret from the encoder, such as that of an embedded model.
func loggable(v reflect.Value, depth int) any {
	for range maxLogDepth {
		if kind := v.Kind(); kind != reflect.Pointer && kind != reflect.Interface {
			break
		}
		if err, ok := reflect.TypeAssert[error](v); ok && !v.IsNil() {
			return fmt.Sprint(err)
		}
		v = v.Elem()
	}
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, kind == reflect.Func, kind == reflect.Chan:
		return nil
	case depth > maxLogDepth:
		return "..."
	case isEncodedModel(v.Type()), isUnionType(v.Type()), isSecret(v.Type()):
		return v.Interface()
	}
	if valuer, ok := reflect.TypeAssert[slog.LogValuer](v); ok && depth > 0 {
		return loggableValue(slog.AnyValue(valuer), depth)
	}
	return loggableParts(v, depth+1)
}

// loggableValue takes what a nested type says about itself.
func loggableValue(value slog.Value, depth int) any {
	value = value.Resolve()
	if value.Kind() != slog.KindGroup {
		return loggable(reflect.ValueOf(value.Any()), depth+1)
	}
	members := map[string]any{}
	for _, attr := range value.Group() {
		members[attr.Key] = loggableValue(attr.Value, depth+1)
	}
	return members
}

func loggableParts(v reflect.Value, depth int) any {
	switch v.Kind() {
	case reflect.Struct:
		return loggableFields(v, depth)
	case reflect.Map:
		members := map[string]any{}
		for key, member := range v.Seq2() {
			members[fmt.Sprint(key.Interface())] = loggable(member, depth)
		}
		return members
	case reflect.Slice, reflect.Array:
		if v.Type().Elem().Kind() != reflect.Uint8 {
			items := make([]any, v.Len())
			for i := range items {
				items[i] = loggable(v.Index(i), depth)
			}
			return items
		}
	}
	return v.Interface()
}

func loggableFields(v reflect.Value, depth int) any {
	members, opaque := map[string]any{}, true
	for field, member := range v.Fields() {
		tag := field.Tag.Get("json")
		name, _, _ := strings.Cut(tag, ",")
		opaque = opaque && !field.IsExported() && !field.Anonymous
		switch {
		case !field.IsExported(), member.Kind() == reflect.Func:
		case tag != "-":
			members[cmp.Or(name, field.Name)] = loggable(member, depth)
		case field.Type == reflect.TypeFor[error]():
			members[field.Name] = loggable(member, depth)
		}
	}
	if opaque && encodesItself(v.Type()) {
		return v.Interface() // such as a time
	}
	return members
}
