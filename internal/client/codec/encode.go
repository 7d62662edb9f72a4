package codec

import (
	"bytes"
	"encoding/base64"
	stdjson "encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
)

// Marshal encodes value as JSON, with the keys of maps sorted.
func Marshal(value any) ([]byte, error) { return marshal(value, nil) }

func marshal(value any, hide func(secret string) string) ([]byte, error) {
	e := encoders.Get().(*encoder)
	e.out, e.depth, e.hide = e.out[:0], 0, hide
	err := e.write(reflect.ValueOf(value))
	var data []byte
	if err == nil {
		data = bytes.Clone(e.out)
	}
	if cap(e.out) <= maxPooledOutput {
		e.hide = nil
		encoders.Put(e)
	}
	return data, err
}

// encoder writes one document at a time.
type encoder struct {
	out   []byte
	depth int
	// hide returns what to write in place of a secret. It is nil where secrets are written.
	hide func(secret string) string
	// foreign holds the library's options, once they are needed.
	foreign json.Options
}

const (
	maxPooledOutput = 1 << 20
	// maxDepth counts pointers, slices and maps, of which a level of JSON may have two.
	maxDepth = 20_000
)

var (
	encoders = sync.Pool{New: func() any { return new(encoder) }}
	writers  sync.Map // from reflect.Type to writer

	errDepth = fmt.Errorf("%w: the value contains itself, or is nested more than 10000 levels deep", ErrLimit)
)

// A writer appends a value of one Go type to the encoder's output.
type writer func(*encoder, reflect.Value) error

func (e *encoder) write(v reflect.Value) error {
	if !v.IsValid() {
		e.out = append(e.out, "null"...)
		return nil
	}
	return writerAs(v.Type(), "")(e, v)
}

func writerAs(t reflect.Type, wire string) writer {
	if wire != "" {
		return newWriter(t, wire)
	}
	known, ok := writers.Load(t)
	if !ok {
		known, _ = writers.LoadOrStore(t, newWriter(t, ""))
	}
	return known.(writer)
}

func newWriter(t reflect.Type, wire string) writer {
	switch kind := t.Kind(); {
	case t == timeType:
		return timeWriter(wire)
	case t == durationType:
		return durationWriter(wire)
	case t == numberType:
		return writeExactNumber
	case isEncodedModel(t):
		return (&modelWriter{model: modelOf(t)}).write
	case kind == reflect.Interface:
		return func(e *encoder, v reflect.Value) error { return e.write(v.Elem()) }
	case isUnionType(t):
		return writeUnion
	case encodesItself(t):
		return writeForeign
	case t.Name() != "": // a defined slice, map or pointer could be its own element
		return scalarWriter(t, wire)
	case t == bytesType:
		return writeBytes
	case kind == reflect.Pointer:
		return nested(pointerWriter(writerAs(t.Elem(), wire)))
	case kind == reflect.Slice:
		return nested(sliceWriter(writerAs(t.Elem(), wire)))
	case kind == reflect.Map && t.Key() == stringType:
		return nested(mapWriter(writerAs(t.Elem(), wire)))
	}
	return writeForeign
}

func isEncodedModel(t reflect.Type) bool {
	return modelOf(t) != nil && reflect.PointerTo(t).Implements(reflect.TypeFor[stdjson.Marshaler]())
}

func nested(write writer) writer {
	return func(e *encoder, v reflect.Value) error {
		e.depth++
		if e.depth > maxDepth {
			return errDepth
		}
		err := write(e, v)
		e.depth--
		return err
	}
}

func writeBytes(e *encoder, v reflect.Value) error {
	e.out = append(base64.StdEncoding.AppendEncode(append(e.out, '"'), v.Bytes()), '"')
	return nil
}

func pointerWriter(elem writer) writer {
	return func(e *encoder, v reflect.Value) error {
		if v.IsNil() {
			return e.write(reflect.Value{})
		}
		return elem(e, v.Elem())
	}
}

func sliceWriter(elem writer) writer {
	return func(e *encoder, v reflect.Value) error {
		e.out = append(e.out, '[')
		for i := range v.Len() {
			if i > 0 {
				e.out = append(e.out, ',')
			}
			if err := elem(e, v.Index(i)); err != nil {
				return within(strconv.Itoa(i), err)
			}
		}
		e.out = append(e.out, ']')
		return nil
	}
}

func mapWriter(elem writer) writer {
	return func(e *encoder, v reflect.Value) error {
		start := len(e.out)
		for _, key := range sortedKeys(v) {
			if err := e.writeMember(key.String(), elem, v.MapIndex(key)); err != nil {
				return err
			}
		}
		e.closeObject(start)
		return nil
	}
}

func sortedKeys(v reflect.Value) []reflect.Value {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	return keys
}

// writeMember writes a comma first; see closeObject.
func (e *encoder) writeMember(name string, write writer, v reflect.Value) error {
	e.out = append(appendString(append(e.out, ','), name), ':')
	if err := write(e, v); err != nil {
		return within(name, err)
	}
	return nil
}

// closeObject makes an object of the members written since start, whose first comma becomes the brace.
func (e *encoder) closeObject(start int) {
	e.out = append(e.out, '}')
	if len(e.out) == start+1 {
		e.out = append(e.out, '}')
	}
	e.out[start] = '{'
}
