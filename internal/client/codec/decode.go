// Package codec turns models into JSON, query strings and headers, and back.
// It is the only package that imports the JSON library.
//
// Models steer it with struct tags: wire (the spec's x-encoding, or "quoted"), default (sent when
// the field is zero), retired (the field that replaces one which can no longer be sent) and, on the
// blank field, names (the spec's x-member-names).
//
// The library does all the parsing, and the spelling of strings and floats. Models are filled from its
// tokens in bind.go and written in encode.go: through the library's hooks, both take far longer.
package codec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"reflect"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var lenient = json.JoinOptions(
	jsontext.AllowDuplicateNames(true),
	jsontext.AllowInvalidUTF8(true),
	jsonv1.FormatDurationAsNano(true),
)

// Unmarshal decodes data into out, which keeps no reference to it. In a model, names match as its
// server matches them. In another struct they match in any case, as in encoding/json.
func Unmarshal(data []byte, out any) error {
	if target := reflect.ValueOf(out); target.Kind() != reflect.Pointer || target.IsNil() {
		return fmt.Errorf("cannot decode into %T: it must point to a value", out)
	}
	return decodeDocument(data, func(d *decoder) error {
		d.merging = true
		return d.into(out)
	})
}

// UnmarshalJSON is the method of that name for a model that encoding/json would misread. It keeps
// that package's conventions: names match in any case, and null changes nothing.
func UnmarshalJSON(data []byte, model any) error {
	return decodeDocument(data, func(d *decoder) error {
		if d.PeekKind() == 'n' {
			return d.SkipValue()
		}
		d.merging, d.anyCase = true, true
		return d.into(model)
	})
}

// decoder reads one document at a time, and keeps what makes the next one cheaper.
type decoder struct {
	*jsontext.Decoder
	input bytes.Buffer
	// digitsAsText lets a string take a number.
	digitsAsText bool
	// anyCase matches names in any case, whatever the server does.
	anyCase bool
	// merging is set once a field may hold a value already. Until then, zeros need not be stored.
	merging bool
	// used is how many bytes the decoded values take; see charge.
	used int64

	// recent shares the strings that a list repeats, such as states and namespaces.
	recent [1 << recentBits]string
	// spares has an entry for each binding that needs one.
	spares []spare
	// foreign holds the library's options, once they are needed.
	foreign json.Options
}

var decoders = sync.Pool{New: func() any { return &decoder{Decoder: new(jsontext.Decoder)} }}

// Document is one JSON value, perhaps in several pieces.
type Document struct {
	Parts [][]byte
	// DigitsAsText lets a string field take a number, for a server whose 64-bit integers may be
	// typed as plain strings.
	DigitsAsText bool
}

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
	d.digitsAsText, d.anyCase, d.merging, d.used = doc.DigitsAsText, false, false, 0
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

// withPath adds the path of the value just read to a mismatch.
func (d *decoder) withPath(reason error) error {
	if _, ok := errors.AsType[mismatch](reason); !ok {
		return reason
	}
	return &pathError{d.StackPointer(), d.InputOffset(), reason}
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
	// In compact JSON the next byte tells, which saves a peek. The next read checks it all the same.
	var next byte
	if unread := d.UnreadBuffer(); len(unread) > 0 {
		next = unread[0]
	}
	if next != ',' && next != '}' && next != ']' {
		next = byte(d.PeekKind())
	}
	if next != '}' && next != ']' && next != 0 {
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
