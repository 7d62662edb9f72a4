package codec

import (
	stdencoding "encoding"
	stdjson "encoding/json"
	"errors"
	"reflect"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// foreign leaves types that no spec produces, such as a caller's own structs, to the library.
// The models, times and numbers inside them come back to their bindings.
var foreign json.Options

func init() { // a plain initializer would refer to itself, through readForeign
	foreign = json.JoinOptions(json.MatchCaseInsensitiveNames(true), json.WithUnmarshalers(json.JoinUnmarshalers(
		useBinding[time.Time](), useBinding[time.Duration](), useBinding[any](), useBinding[stdjson.Number](),
		useBinding[int](), useBinding[int64](), useBinding[uint64](), useBinding[float64](),
		json.UnmarshalFromFunc(func(dec *jsontext.Decoder, candidate json.Marshaler) error {
			if modelOf(reflect.TypeOf(candidate)) == nil {
				return errors.ErrUnsupported
			}
			return readNested(dec, candidate)
		}),
	)))
}

func useBinding[T any]() *json.Unmarshalers {
	return json.UnmarshalFromFunc(func(dec *jsontext.Decoder, out *T) error { return readNested(dec, out) })
}

func readNested(dec *jsontext.Decoder, out any) error {
	d := decoders.Get().(*decoder)
	own := d.Decoder
	d.Decoder, d.digitsAsText, d.allowance = dec, false, baseAllowance
	defer func() {
		d.Decoder = own
		decoders.Put(d)
	}()
	return d.into(out)
}

func readForeign(d *decoder, v reflect.Value) error {
	return json.UnmarshalDecode(d.Decoder, v.Addr().Interface(), foreign)
}

func decodesItself(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return pointer.Implements(reflect.TypeFor[json.UnmarshalerFrom]()) ||
		pointer.Implements(reflect.TypeFor[stdencoding.TextUnmarshaler]())
}
