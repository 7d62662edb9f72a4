package codec

import (
	"fmt"
	"reflect"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// The values of the wire tag.
const (
	wireUnix         = "unix"
	wireUnixMilli    = "unix-milli"
	wireUnixNano     = "unix-nano"
	wireZoneless     = "zoneless"
	wireMicroTime    = "micro-time"
	wireSeconds      = "seconds"
	wireDurationText = "duration-text"
	wireQuoted       = "quoted"
)

// The JSON library picks what to write by type alone, so each wire tag needs a type to stand for it.
type (
	tag interface{ name() string }

	unixTag         struct{}
	unixMilliTag    struct{}
	unixNanoTag     struct{}
	zonelessTag     struct{}
	microTimeTag    struct{}
	secondsTag      struct{}
	durationTextTag struct{}
)

func (unixTag) name() string         { return wireUnix }
func (unixMilliTag) name() string    { return wireUnixMilli }
func (unixNanoTag) name() string     { return wireUnixNano }
func (zonelessTag) name() string     { return wireZoneless }
func (microTimeTag) name() string    { return wireMicroTime }
func (secondsTag) name() string      { return wireSeconds }
func (durationTextTag) name() string { return wireDurationText }

type tagged struct {
	goType reflect.Type
	wire   string
}

var (
	timeType     = reflect.TypeFor[time.Time]()
	durationType = reflect.TypeFor[time.Duration]()

	wireTypes = map[tagged]reflect.Type{
		{timeType, wireUnix}:                     reflect.TypeFor[timeAs[unixTag]](),
		{timeType, wireUnixMilli}:                reflect.TypeFor[timeAs[unixMilliTag]](),
		{timeType, wireUnixNano}:                 reflect.TypeFor[timeAs[unixNanoTag]](),
		{timeType, wireZoneless}:                 reflect.TypeFor[timeAs[zonelessTag]](),
		{timeType, wireMicroTime}:                reflect.TypeFor[timeAs[microTimeTag]](),
		{durationType, wireSeconds}:              reflect.TypeFor[durationAs[secondsTag]](),
		{durationType, wireDurationText}:         reflect.TypeFor[durationAs[durationTextTag]](),
		{reflect.TypeFor[int](), wireQuoted}:     reflect.TypeFor[quoted[int]](),
		{reflect.TypeFor[int64](), wireQuoted}:   reflect.TypeFor[quoted[int64]](),
		{reflect.TypeFor[uint64](), wireQuoted}:  reflect.TypeFor[quoted[uint64]](),
		{reflect.TypeFor[float64](), wireQuoted}: reflect.TypeFor[quoted[float64]](),
	}
)

// wireType returns a type with the memory layout of t that writes the tagged form.
func wireType(t reflect.Type, wire string) reflect.Type {
	if wire == "" {
		return t
	}
	switch t.Kind() {
	case reflect.Pointer:
		return reflect.PointerTo(wireType(t.Elem(), wire))
	case reflect.Slice:
		return reflect.SliceOf(wireType(t.Elem(), wire))
	case reflect.Map:
		return reflect.MapOf(t.Key(), wireType(t.Elem(), wire))
	}
	special, ok := wireTypes[tagged{t, wire}]
	if !ok {
		panic(fmt.Sprintf("codec: the wire tag %q does not apply to %v", wire, t))
	}
	return special
}

type timeAs[T tag] time.Time

func (t *timeAs[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	var wire T
	return writeScalar(enc, formatTime(time.Time(*t), wire.name()), unixUnit(wire.name()) == 0)
}

type durationAs[T tag] time.Duration

func (d *durationAs[T]) MarshalJSONTo(enc *jsontext.Encoder) error {
	var wire T
	return writeScalar(enc, formatDuration(time.Duration(*d), wire.name()), wire.name() == wireDurationText)
}

type quoted[N number] struct{ value N }

func (q *quoted[N]) MarshalJSONTo(enc *jsontext.Encoder) error {
	return writeScalar(enc, formatValue(reflect.ValueOf(q.value), ""), true)
}

func writeScalar(enc *jsontext.Encoder, text string, quote bool) error {
	if quote {
		return enc.WriteToken(jsontext.String(text))
	}
	return enc.WriteValue(append(enc.AvailableBuffer(), text...))
}
