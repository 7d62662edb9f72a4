package codec

import (
	stdencoding "encoding"
	"errors"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// writeForeign leaves a caller's own structs, and types that encode themselves, to the library.
func writeForeign(e *encoder, v reflect.Value) error {
	if e.foreign == nil {
		e.foreign = json.JoinOptions(lenient, json.Deterministic(true), jsonv1.OmitEmptyWithLegacySemantics(true),
			json.WithMarshalers(json.MarshalToFunc(e.writeNested)))
	}
	if v.CanAddr() {
		v = v.Addr()
	}
	data, err := json.Marshal(v.Interface(), e.foreign)
	if err != nil {
		return describeEncoding(err)
	}
	e.out = append(e.out, data...)
	return nil
}

// writeNested is called by the library for each value. It takes back the models, the secrets, and the
// numbers that the library would write otherwise.
func (e *encoder) writeNested(enc *jsontext.Encoder, pointer any) error {
	v := reflect.ValueOf(pointer).Elem()
	switch t := v.Type(); {
	case t == numberType, isEncodedModel(t), isSecret(t) && !encodesItself(t), e.hide != nil && isUnionType(t):
	case t.Kind() == reflect.Float64 && !encodesItself(t) && !isFinite(v.Float()):
	default:
		return errors.ErrUnsupported
	}
	start := len(e.out)
	e.depth++ // a cycle may pass through the library
	err := errDepth
	if e.depth <= maxDepth {
		err = e.write(v)
	}
	e.depth--
	if err == nil {
		err = enc.WriteValue(e.out[start:])
	}
	e.out = e.out[:start]
	return err
}

var encodingMethods = []reflect.Type{
	reflect.TypeFor[json.Marshaler](), reflect.TypeFor[json.MarshalerTo](),
	reflect.TypeFor[stdencoding.TextMarshaler](), reflect.TypeFor[stdencoding.TextAppender](),
}

func encodesItself(t reflect.Type) bool {
	return slices.ContainsFunc(encodingMethods, reflect.PointerTo(t).Implements)
}

// describeEncoding joins the library's part of an error's path with ours, which lies inside it.
func describeEncoding(err error) error {
	outer, inLibrary := errors.AsType[*json.SemanticError](err)
	if inner, ok := errors.AsType[*pathError](err); ok && inLibrary {
		return &pathError{pointer: outer.JSONPointer + inner.pointer, reason: inner.reason}
	}
	return describe(err)
}
