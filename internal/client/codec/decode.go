// Package codec turns models into JSON, query strings and headers, and back.
// It is the only package that imports the JSON library.
//
// Models steer it with struct tags: wire (the spec's x-encoding, or "quoted"), default (sent when
// the field is zero) and retired (the field that replaces one which can no longer be sent).
//
// The library does all the parsing and all the encoding. Filling a model from its tokens is done here,
// in bind.go: through the library's hooks, what servers really send cost a fifth of the time.
package codec

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"net"
	"reflect"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var lenient = json.JoinOptions(
	jsontext.AllowDuplicateNames(true),
	jsontext.AllowInvalidUTF8(true),
	jsonv1.FormatDurationAsNano(true),
)

// Unmarshal decodes data into out, which keeps no reference to it.
// In a struct that is not a model, names match in any case, as in encoding/json.
func Unmarshal(data []byte, out any) error {
	if target := reflect.ValueOf(out); target.Kind() != reflect.Pointer || target.IsNil() {
		return fmt.Errorf("cannot decode into %T: it must point to a value", out)
	}
	return decodeDocument(data, func(d *decoder) error { return d.into(out) })
}

// decoder reads one document at a time, and keeps what makes the next one cheaper.
type decoder struct {
	*jsontext.Decoder
	input bytes.Buffer
	// digitsAsText lets a string take a number.
	digitsAsText bool
	// allowance is how many more bytes the decoded values may take.
	allowance int64

	// recent shares the strings that a list repeats, such as states and namespaces.
	recent [256]string
	// spares holds a reusable value for each binding that needs one; see borrow.
	spares []reflect.Value
}

var decoders = sync.Pool{New: func() any { return &decoder{Decoder: new(jsontext.Decoder)} }}

// Document is one JSON value, perhaps in several pieces.
type Document struct {
	Parts [][]byte
	// DigitsAsText lets a string field take a number, for a server whose 64-bit integers may be
	// typed as plain strings.
	DigitsAsText bool
}

// Two bytes of JSON can stand for a struct of a kilobyte, so a limit on the reply alone would not bound memory.
const (
	baseAllowance    = 256 << 20
	allowancePerByte = 8
)

func decodeDocument(data []byte, decode func(*decoder) error) error {
	return Document{Parts: [][]byte{data}}.decode(decode)
}

func (doc Document) decode(decode func(*decoder) error) error {
	d := decoders.Get().(*decoder)
	defer func() {
		d.input = bytes.Buffer{}
		d.Reset(&d.input) // lets go of the document
		decoders.Put(d)
	}()
	d.digitsAsText, d.allowance = doc.DigitsAsText, baseAllowance
	for _, part := range doc.Parts {
		d.allowance += allowancePerByte * int64(len(part))
	}
	if len(doc.Parts) == 1 {
		d.input = *bytes.NewBuffer(doc.Parts[0]) // the library reads a bytes.Buffer in place
		d.Reset(&d.input, lenient)
	} else {
		parts := net.Buffers(slices.Clone(doc.Parts))
		d.Reset(&parts, lenient)
	}

	if d.PeekKind() == 0 {
		if _, err := d.ReadToken(); err == io.EOF { //nolint:errorlint // the library returns it bare
			return fmt.Errorf("%w: the document is empty", ErrMalformed)
		}
	}
	if err := decode(d); err != nil {
		return describe(err)
	}
	end := d.InputOffset()
	if _, err := d.ReadToken(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("%w: more follows the document at byte %d", ErrMalformed, end)
	}
	return nil
}

// into decodes the next value into what the pointer out points to.
func (d *decoder) into(out any) error {
	target := reflect.ValueOf(out).Elem()
	return bindingFor(target.Type()).read(d, target)
}

// charge accounts for one more item of a list or map.
func (d *decoder) charge(size int64) error {
	d.allowance -= size
	if d.allowance < 0 {
		return fmt.Errorf("%w: its items would take far more memory than its text", ErrLimit)
	}
	return nil
}

// withPath adds the path of the value just read to a mismatch.
func (d *decoder) withPath(reason error) error {
	if _, ok := errors.AsType[mismatch](reason); !ok {
		return reason
	}
	return &pathError{pathOf(d.StackPointer()), reason}
}

func (d *decoder) wrongKind(got jsontext.Kind, want string) error {
	return d.withPath(mismatch("got " + kindName(got) + ", want " + want))
}

// open reads the start of an object or array. It reports false for null.
func (d *decoder) open(want jsontext.Kind) (bool, error) {
	token, err := d.ReadToken()
	if kind := token.Kind(); err != nil || kind == want || kind == 'n' {
		return kind == want, err
	}
	return false, d.wrongKind(token.Kind(), kindName(want))
}

// more reports whether the open object or array has another entry, and otherwise reads its end.
func (d *decoder) more() (bool, error) {
	if kind := d.PeekKind(); kind != '}' && kind != ']' && kind != 0 {
		return true, nil
	}
	_, err := d.ReadToken()
	return false, err
}

// name reads the name of the open object's next member, valid until the next read.
// After the last member it reads the object's end and returns nil.
func (d *decoder) name() ([]byte, error) {
	if more, err := d.more(); !more {
		return nil, err
	}
	return d.ReadValue()
}

var recentSeed = maphash.MakeSeed()

const maxInterned = 64

// text returns the content of a JSON string.
func (d *decoder) text(quoted []byte) string {
	raw := quoted[1 : len(quoted)-1]
	if len(raw) == 0 {
		return ""
	}
	if len(raw) > maxInterned {
		return string(unquote(quoted))
	}
	slot := &d.recent[maphash.Bytes(recentSeed, raw)%uint64(len(d.recent))]
	if *slot == string(raw) {
		return *slot
	}
	if !verbatim(raw) {
		return string(unquote(quoted))
	}
	*slot = string(raw)
	return *slot
}

// unquote takes a JSON string that the library has checked. The result may share its memory.
func unquote(quoted []byte) []byte {
	if raw := quoted[1 : len(quoted)-1]; verbatim(raw) {
		return raw
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // fails only on invalid UTF-8, which it replaces
	return text
}

func verbatim(raw []byte) bool {
	return bytes.IndexByte(raw, '\\') < 0 && utf8.Valid(raw)
}

// readScalar returns the text of a number or string, valid until the next read. It is nil for null.
func readScalar(dec *jsontext.Decoder) ([]byte, error) {
	value, err := dec.ReadValue()
	if err != nil {
		return nil, err
	}
	switch value[0] {
	case 'n':
		return nil, nil
	case '"':
		return unquote(value), nil
	case '{', '[', 't', 'f':
		return nil, mismatch("got " + kindName(value.Kind()) + ", want a string or a number")
	}
	return value, nil
}
