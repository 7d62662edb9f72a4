package codec

import (
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Scalar is a string or a number that keeps the form it came in. The zero Scalar is unset.
type Scalar struct {
	text string
	kind jsontext.Kind
}

// StringScalar returns a Scalar that is sent as a string.
func StringScalar(text string) Scalar { return Scalar{text, '"'} }

// IntScalar returns a Scalar that is sent as a number.
func IntScalar(number int64) Scalar { return Scalar{strconv.FormatInt(number, 10), '0'} }

// String returns the string, or the number's digits.
func (s Scalar) String() string { return s.text }

// Int returns the value if it is a whole number, in either form.
func (s Scalar) Int() (int64, bool) {
	number, err := strconv.ParseInt(wholeDigits([]byte(s.text)), 10, 64)
	if err != nil {
		return 0, false
	}
	return number, true
}

// IsNumber reports whether the value is sent as a number.
func (s Scalar) IsNumber() bool { return s.kind == '0' }

// IsZero reports whether the value is unset.
func (s Scalar) IsZero() bool { return s.kind == 0 }

// MarshalJSON writes the value in its form, or null if it is unset.
func (s Scalar) MarshalJSON() ([]byte, error) {
	switch s.kind {
	case '"':
		return json.Marshal(s.text, lenient)
	case '0':
		return []byte(s.text), nil
	}
	return []byte("null"), nil
}

// UnmarshalJSON reads a string, a number or null.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	switch kind := jsontext.Value(data).Kind(); {
	case kind == 'n':
		*s = Scalar{}
	case kind == '0':
		*s = Scalar{string(data), kind}
	case kind == '"' && len(data) >= 2:
		*s = Scalar{string(unquote(data)), kind}
	default:
		return mismatch("got " + kindName(kind) + ", want a string or a number")
	}
	return nil
}
