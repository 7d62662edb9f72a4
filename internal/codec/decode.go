// Package codec turns models into JSON, query strings and headers, and back.
// It is the only package that imports the JSON library.
//
// Models steer it with struct tags: wire (the spec's x-encoding, or "quoted"), default (sent when
// the field is zero) and retired (the field that replaces one which can no longer be sent).
package codec

import (
	stdjson "encoding/json"
	"errors"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var (
	tolerance = json.JoinOptions(
		jsontext.AllowDuplicateNames(true),
		jsontext.AllowInvalidUTF8(true),
		jsonv1.FormatDurationAsNano(true),
	)
	usualForms = json.JoinUnmarshalers(
		json.UnmarshalFromFunc(func(dec *jsontext.Decoder, t *time.Time) error { return readTime(dec, t, "") }),
		json.UnmarshalFromFunc(readFreeForm),
		json.UnmarshalFromFunc(readModel),
	)
	// A hook on every number is slow, so numbers in unexpected forms are left to a second pass.
	firstPass  = json.JoinOptions(tolerance, json.WithUnmarshalers(usualForms))
	secondPass = json.JoinOptions(tolerance, json.WithUnmarshalers(rareForms))
	textPass   = json.JoinOptions(tolerance, json.WithUnmarshalers(json.JoinUnmarshalers(rareForms, json.UnmarshalFromFunc(readDigits))))
	rareForms  = json.JoinUnmarshalers(
		usualForms,
		json.UnmarshalFromFunc(readNumber[int]),
		json.UnmarshalFromFunc(readNumber[int64]),
		json.UnmarshalFromFunc(readNumber[uint64]),
		json.UnmarshalFromFunc(readNumber[float64]),
		json.UnmarshalFromFunc(func(dec *jsontext.Decoder, d *time.Duration) error { return readDuration(dec, d, "") }),
	)
)

// Unmarshal decodes data into out, which keeps no reference to it.
func Unmarshal(data []byte, out any) error {
	return inPasses(secondPass, func(pass json.Options) error { return json.Unmarshal(data, out, pass) })
}

// UnmarshalAnyCase is Unmarshal for a caller's own structs, whose names match in any case, as in encoding/json.
func UnmarshalAnyCase(data []byte, out any) error {
	return inPasses(secondPass, func(pass json.Options) error {
		return json.Unmarshal(data, out, pass, json.MatchCaseInsensitiveNames(true))
	})
}

func inPasses(second json.Options, decode func(pass json.Options) error) error {
	err := decode(firstPass)
	if err == nil {
		return nil
	}
	if _, mismatch := errors.AsType[*json.SemanticError](err); mismatch {
		err = decode(second)
	}
	return describe(err)
}

// readDigits lets a string take a number.
func readDigits(dec *jsontext.Decoder, out *string) error {
	if dec.PeekKind() != '0' {
		return errors.ErrUnsupported
	}
	digits, err := dec.ReadValue()
	*out = string(digits)
	return err
}

// readFreeForm decodes like encoding/json with UseNumber, so that no digit is lost.
func readFreeForm(dec *jsontext.Decoder, out *any) error {
	if *out != nil && isPointer(*out) {
		return errors.ErrUnsupported
	}
	value, err := freeForm(dec)
	*out = value
	return err
}

func freeForm(dec *jsontext.Decoder) (any, error) {
	token, err := dec.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case '"':
		return token.String(), nil
	case '0':
		return stdjson.Number(token.String()), nil
	case 't', 'f':
		return token.Bool(), nil
	case '[':
		return freeFormArray(dec)
	case '{':
		return freeFormObject(dec)
	}
	return nil, nil
}

func freeFormArray(dec *jsontext.Decoder) (any, error) {
	items := []any{}
	for dec.PeekKind() != ']' {
		item, err := freeForm(dec)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := dec.ReadToken()
	return items, err
}

func freeFormObject(dec *jsontext.Decoder) (any, error) {
	members := map[string]any{}
	for dec.PeekKind() != '}' {
		token, err := dec.ReadToken()
		if err != nil {
			return nil, err
		}
		name := token.String()
		if members[name], err = freeForm(dec); err != nil {
			return nil, err
		}
	}
	_, err := dec.ReadToken()
	return members, err
}

// readScalar returns the text of a number or string, valid until the next read. It is nil for null.
func readScalar(dec *jsontext.Decoder) ([]byte, error) {
	value, err := dec.ReadValue()
	if err != nil {
		return nil, err
	}
	switch value.Kind() {
	case 'n':
		return nil, nil
	case '0':
		return value, nil
	case '"':
		return unquote(value), nil
	}
	return nil, mismatch("got " + kindName(value.Kind()) + ", want a string or a number")
}

// unquote takes a JSON string that the decoder has checked.
func unquote(value []byte) []byte {
	for _, b := range value {
		if b == '\\' {
			text, _ := jsontext.AppendUnquote(nil, value) // fails only on invalid UTF-8, which it replaces
			return text
		}
	}
	return value[1 : len(value)-1]
}
