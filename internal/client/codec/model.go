package codec

import (
	"bytes"
	"cmp"
	"reflect"
	"strings"
	"sync"
	"unicode"
)

// The values of the names tag, which says what other spellings of a member's name the server reads.
const (
	namesAnyCase  = "any-case"
	namesProtobuf = "protobuf"
)

// model describes one generated struct.
type model struct {
	fields []field
	// byName gives the positions in fields.
	byName  map[string]int
	names   string
	extra   int
	retired []reflect.StructField
}

// field is a struct field that stands for a member.
type field struct {
	reflect.StructField
	name     string
	omitZero bool
}

var models sync.Map // from a reflect.Type to its *model, which is nil for other types

func modelOf(t reflect.Type) *model {
	known, ok := models.Load(t)
	if !ok {
		known, _ = models.LoadOrStore(t, inspect(t))
	}
	return known.(*model)
}

func inspect(t reflect.Type) *model {
	if t.Kind() != reflect.Struct {
		return nil
	}
	// A struct that merely embeds a model has Extra at a deeper level.
	extra, ok := t.FieldByName("Extra")
	if !ok || len(extra.Index) != 1 || !strings.HasPrefix(extra.Tag.Get("json"), ",embed") {
		return nil
	}
	m := &model{byName: map[string]int{}, extra: extra.Index[0]}
	for f := range t.Fields() {
		tag := f.Tag.Get("json")
		name, options, _ := strings.Cut(tag, ",")
		switch {
		case !f.IsExported() && f.Type.Size() != 0:
			return nil
		case !f.IsExported():
			m.names = cmp.Or(f.Tag.Get("names"), m.names)
		case f.Tag.Get("retired") != "":
			m.retired = append(m.retired, f)
		case tag != "-" && f.Name != "Extra":
			name = cmp.Or(name, f.Name)
			m.byName[name] = len(m.fields)
			m.fields = append(m.fields, field{f, name, strings.Contains(options, "omitzero")})
		}
	}
	return m
}

// find returns the position of the field that the server would read the named member into.
func (m *model) find(name []byte, anyCase bool) (int, bool) {
	if at, ok := m.byName[string(name)]; ok {
		return at, true
	}
	if anyCase || m.names == namesAnyCase {
		for at := range m.fields {
			if strings.EqualFold(m.fields[at].name, string(name)) {
				return at, true
			}
		}
	}
	if m.names == namesProtobuf && bytes.IndexByte(name, '_') > 0 {
		at, ok := m.byName[lowerCamel(name)]
		return at, ok
	}
	return 0, false
}

// lowerCamel returns the JSON name of a protobuf field: clusterId for cluster_id.
func lowerCamel(name []byte) string {
	var camel strings.Builder
	upper := false
	for _, r := range string(name) {
		if upper {
			r = unicode.ToUpper(r)
		}
		upper = r == '_'
		if !upper {
			camel.WriteRune(r)
		}
	}
	return camel.String()
}
