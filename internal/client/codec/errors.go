package codec

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var (
	// ErrMalformed marks input that is not JSON, or is cut short.
	ErrMalformed = errors.New("malformed JSON")
	// ErrLimit marks input that is nested too deeply or too costly to hold, or a value of a stream that is too long.
	ErrLimit = errors.New("JSON past a limit")
)

// mismatch says why a value does not fit, without quoting it: it could be a secret.
type mismatch string

func (m mismatch) Error() string { return string(m) }

// pathError is a mismatch with the JSON path of its value.
type pathError struct {
	pointer jsontext.Pointer
	// offset is a position in or just after the value, when decoding.
	offset int64
	reason error
}

func (p *pathError) Error() string { return "at " + pathOf(p.pointer) + ": " + p.reason.Error() }
func (p *pathError) Unwrap() error { return p.reason }

// Offset returns the position in its document of the value that err refuses.
func Offset(err error) (int64, bool) {
	if located, ok := errors.AsType[*pathError](err); ok {
		return located.offset, true
	}
	return 0, false
}

// within puts a member's name or an item's index at the start of an error's path.
func within(step string, err error) error {
	if located, ok := errors.AsType[*pathError](err); ok {
		located.pointer = jsontext.Pointer("").AppendToken(step) + located.pointer
	}
	return err
}

const maxPathLength = 200

// describe replaces the library's errors, which quote values, with ones that give the path and the kinds.
func describe(err error) error {
	if located, ok := errors.AsType[*pathError](err); ok {
		return located
	}
	for _, limit := range []error{errMemory, errDepth} {
		if errors.Is(err, limit) {
			return limit
		}
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		switch {
		case syntax.Err != nil && strings.Contains(syntax.Err.Error(), "max depth"):
			return fmt.Errorf("%w: nested more than 10000 levels deep", ErrLimit)
		case errors.Is(syntax, io.ErrUnexpectedEOF):
			return fmt.Errorf("%w: %w at byte %d", ErrMalformed, io.ErrUnexpectedEOF, syntax.ByteOffset)
		}
		return fmt.Errorf("%w at byte %d", ErrMalformed, syntax.ByteOffset)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	for inner := semantic; ok; inner, ok = errors.AsType[*json.SemanticError](inner.Err) {
		semantic = inner
	}
	return &pathError{semantic.JSONPointer, semantic.ByteOffset, reason(semantic)}
}

func reason(e *json.SemanticError) error {
	if known, ok := errors.AsType[mismatch](e.Err); ok {
		return known
	}
	switch {
	case errors.Is(e.Err, strconv.ErrRange):
		return mismatch("the number is out of range")
	case e.JSONKind != 0 && e.GoType != nil:
		return mismatch("got " + kindName(e.JSONKind) + ", want " + typeName(e.GoType))
	case e.Err != nil:
		return e.Err
	}
	return mismatch(fmt.Sprintf("JSON cannot hold a Go %v", e.GoType))
}

func pathOf(pointer jsontext.Pointer) string {
	switch {
	case pointer == "":
		return "the top level"
	case len(pointer) > maxPathLength:
		return strings.ToValidUTF8(string(pointer[:maxPathLength]), "") + "..."
	}
	return string(pointer)
}

func kindName(kind jsontext.Kind) string {
	switch kind {
	case '{':
		return "an object"
	case '[':
		return "an array"
	case '"':
		return "a string"
	case '0':
		return "a number"
	case 't', 'f':
		return "a boolean"
	}
	return "null"
}

func typeName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 {
			return "base64"
		}
		return "an array"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "a boolean"
	}
	return t.String()
}
