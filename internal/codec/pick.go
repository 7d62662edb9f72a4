package codec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Member asks Pick for one part of a document.
type Member struct {
	// Path is dotted, as in "data.items"; "" is the whole document. In "groups[].items" the arrays
	// of all groups are joined, and "history*" is any member with that prefix. No path may lie inside another.
	Path string
	// Into points to where the part is decoded.
	Into any
	// Found is set if the part was present and not null.
	Found bool
	// Null is set if the part, or something around it, was null or an empty array.
	Null bool
}

type picker struct {
	input   bytes.Buffer
	dec     jsontext.Decoder
	members []*Member
}

var pickers = sync.Pool{New: func() any { return new(picker) }}

// Pick decodes the given members in one pass, and skips the rest of data.
func Pick(data []byte, members ...*Member) error {
	return pick(secondPass, data, members)
}

// PickLoosely is Pick for a server whose 64-bit integers may be typed as plain strings:
// a string field takes a number, and keeps its digits.
func PickLoosely(data []byte, members ...*Member) error {
	return pick(textPass, data, members)
}

func pick(second json.Options, data []byte, members []*Member) error {
	p := pickers.Get().(*picker)
	defer func() {
		p.input, p.members = bytes.Buffer{}, nil
		p.dec.Reset(&p.input) // lets go of data
		pickers.Put(p)
	}()
	p.members = members
	return inPasses(second, func(pass json.Options) error {
		for _, member := range members {
			member.Found, member.Null = false, false
			reflect.ValueOf(member.Into).Elem().SetZero()
		}
		p.input = *bytes.NewBuffer(data) // the decoder reads a bytes.Buffer in place
		p.dec.Reset(&p.input, pass)
		return p.document()
	})
}

func (p *picker) document() error {
	if len(bytes.TrimSpace(p.input.Bytes())) == 0 {
		return fmt.Errorf("%w: the document is empty", ErrMalformed)
	}
	if err := p.value(""); err != nil {
		return err
	}
	end := p.dec.InputOffset()
	if _, err := p.dec.ReadToken(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("%w: more follows the document at byte %d", ErrMalformed, end)
	}
	return nil
}

func (p *picker) value(path string) error {
	kind := p.dec.PeekKind()
	for _, member := range p.members {
		rest, inside := strings.CutPrefix(member.Path, path)
		switch {
		case !inside || path != "" && rest != "" && rest[0] != '.' && rest[0] != '[':
		case kind == 'n':
			member.Null = true
		case rest == "":
			return p.decode(member)
		case rest[0] == '[':
			member.Null = true
			return p.container(kind, '[', path)
		default:
			return p.container(kind, '{', path)
		}
	}
	return p.dec.SkipValue()
}

func (p *picker) container(kind, want jsontext.Kind, path string) error {
	if _, err := p.dec.ReadToken(); err != nil {
		return err
	}
	if kind != want {
		return fmt.Errorf("at %s: got %s, want %s", place(p.dec.StackPointer()), kindName(kind), kindName(want))
	}
	for next := p.dec.PeekKind(); next != ']' && next != '}'; next = p.dec.PeekKind() {
		if err := p.child(kind, path); err != nil {
			return err
		}
	}
	_, err := p.dec.ReadToken()
	return err
}

func (p *picker) child(parent jsontext.Kind, path string) error {
	if parent == '[' {
		return p.value(path + "[]")
	}
	token, err := p.dec.ReadToken()
	if err != nil {
		return err
	}
	name := token.String()
	if path != "" {
		path += "."
	}
	for _, member := range p.members {
		rest, inside := strings.CutPrefix(member.Path, path)
		wanted := rest[:strings.IndexAny(rest+".", ".[")]
		if prefix, wild := strings.CutSuffix(wanted, "*"); inside && wanted != "" && (name == wanted || wild && strings.HasPrefix(name, prefix)) {
			return p.value(path + wanted)
		}
	}
	return p.dec.SkipValue()
}

func (p *picker) decode(member *Member) error {
	member.Found = true
	if !strings.Contains(member.Path, "[]") {
		return json.UnmarshalDecode(&p.dec, member.Into)
	}
	all := reflect.ValueOf(member.Into).Elem()
	part := reflect.New(all.Type())
	err := json.UnmarshalDecode(&p.dec, part.Interface())
	all.Set(reflect.AppendSlice(all, part.Elem()))
	return err
}
