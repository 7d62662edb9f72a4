package codec

import (
	stdencoding "encoding"
	"errors"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// readForeign leaves types that no spec produces, such as a caller's own structs, to the library.
func readForeign(d *decoder, v reflect.Value) error {
	if d.foreign == nil {
		d.foreign = json.JoinOptions(json.MatchCaseInsensitiveNames(true),
			json.WithUnmarshalers(json.UnmarshalFromFunc(d.readNested)))
	}
	return json.UnmarshalDecode(d.Decoder, v.Addr().Interface(), d.foreign)
}

// readNested is called by the library for each value. It takes back the models, times and numbers.
func (d *decoder) readNested(_ *jsontext.Decoder, out any) error {
	t := reflect.TypeOf(out).Elem()
	// The value may be an item of a slice that the library doubles, or an entry of a map.
	cost := 2 * int64(t.Size())
	if t.Kind() == reflect.Map {
		cost += mapHeaderSize + entryCost(0, int(t.Elem().Size()))
	}
	if err := d.charge(cost); err != nil {
		return err
	}
	if !boundTypes[t] && modelOf(t) == nil {
		return errors.ErrUnsupported
	}
	digitsAsText := d.digitsAsText
	d.digitsAsText, d.merging = false, true
	err := d.into(out)
	d.digitsAsText = digitsAsText
	return err
}

var boundTypes = map[reflect.Type]bool{
	timeType: true, durationType: true, numberType: true, reflect.TypeFor[any](): true,
	reflect.TypeFor[int](): true, reflect.TypeFor[int64](): true,
	reflect.TypeFor[uint64](): true, reflect.TypeFor[float64](): true,
}

func decodesItself(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return pointer.Implements(reflect.TypeFor[json.UnmarshalerFrom]()) ||
		pointer.Implements(reflect.TypeFor[stdencoding.TextUnmarshaler]())
}
