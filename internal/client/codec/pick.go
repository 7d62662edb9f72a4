package codec

import (
	"cmp"
	"reflect"
	"strings"
)

// Member asks [Pick] for one part of a document.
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

// Pick decodes the given members in one pass, and skips the rest of data.
func Pick(data []byte, members ...*Member) error {
	return Document{Parts: [][]byte{data}}.Pick(members...)
}

// Pick is the function of that name, for a document in parts.
func (doc Document) Pick(members ...*Member) error {
	for _, member := range members {
		member.Found, member.Null = false, false
		reflect.ValueOf(member.Into).Elem().SetZero()
	}
	return doc.decode(func(d *decoder) error { return picker{d, members}.value("") })
}

type picker struct {
	*decoder
	members []*Member
}

func (p picker) value(path string) error {
	null := p.PeekKind() == 'n'
	for _, member := range p.members {
		rest, inside := strings.CutPrefix(member.Path, path)
		switch {
		case !inside || path != "" && rest != "" && rest[0] != '.' && rest[0] != '[':
		case null:
			member.Null = true
		case rest == "":
			return p.decode(member)
		case rest[0] == '[':
			member.Null = true
			return p.array(path)
		default:
			return p.object(path)
		}
	}
	return p.SkipValue()
}

func (p picker) array(path string) error {
	_, err := p.open('[')
	for err == nil {
		var more bool
		more, err = p.more()
		if !more {
			break
		}
		err = p.value(path + "[]")
	}
	return err
}

func (p picker) object(path string) error {
	if path != "" {
		path += "."
	}
	_, err := p.open('{')
	for err == nil {
		var name []byte
		name, err = p.name()
		if name == nil {
			break
		}
		if step, wanted := p.step(path, p.text(name)); wanted {
			err = p.value(path + step)
		} else {
			err = p.SkipValue()
		}
	}
	return err
}

// step returns how a member's path spells name, if any leads through it.
func (p picker) step(path, name string) (string, bool) {
	for _, member := range p.members {
		step, inside := strings.CutPrefix(member.Path, path)
		if end := strings.IndexAny(step, ".["); end >= 0 {
			step = step[:end]
		}
		prefix, wild := strings.CutSuffix(step, "*")
		if inside && step != "" && (name == step || wild && strings.HasPrefix(name, prefix)) {
			return step, true
		}
	}
	return "", false
}

func (p picker) decode(member *Member) error {
	repeated := member.Found
	member.Found = true
	if !strings.Contains(member.Path, "[]") {
		p.merging = p.merging || repeated
		return p.into(member.Into)
	}
	all := reflect.ValueOf(member.Into).Elem()
	part := reflect.New(all.Type())
	err := p.into(part.Interface())
	before := all.Cap()
	all.Set(reflect.AppendSlice(all, part.Elem()))
	return cmp.Or(err, p.charge(int64(all.Cap()-before)*int64(all.Type().Elem().Size())))
}
