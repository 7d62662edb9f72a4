package codec

import (
	"reflect"
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

func scalarWriter(t reflect.Type, wire string) writer {
	var write writer
	switch zero := reflect.Zero(t); {
	case isSecret(t):
		return writeSecret
	case t.Kind() == reflect.String:
		return writeString
	case t.Kind() == reflect.Bool:
		return writeBool
	case zero.CanInt():
		write = writeInt
	case zero.CanUint():
		write = writeUint
	case t.Kind() == reflect.Float64 && wire == wireQuoted:
		return writeQuotedFloat
	case t.Kind() == reflect.Float64:
		return writeFloat
	default:
		return writeForeign
	}
	if wire != wireQuoted {
		return write
	}
	return func(e *encoder, v reflect.Value) error {
		e.out = append(e.out, '"')
		err := write(e, v)
		e.out = append(e.out, '"')
		return err
	}
}

func appendString(out []byte, text string) []byte {
	out, _ = jsontext.AppendQuote(out, text) // fails only on invalid UTF-8, which it replaces
	return out
}

func writeString(e *encoder, v reflect.Value) error {
	e.out = appendString(e.out, v.String())
	return nil
}

func writeSecret(e *encoder, v reflect.Value) error {
	text := v.String()
	if e.hide != nil {
		text = e.hide(text)
	}
	e.out = appendString(e.out, text)
	return nil
}

func writeBool(e *encoder, v reflect.Value) error {
	e.out = strconv.AppendBool(e.out, v.Bool())
	return nil
}

func writeInt(e *encoder, v reflect.Value) error {
	e.out = strconv.AppendInt(e.out, v.Int(), 10)
	return nil
}

func writeUint(e *encoder, v reflect.Value) error {
	e.out = strconv.AppendUint(e.out, v.Uint(), 10)
	return nil
}

// writeFloat uses proto3's spellings for the numbers that JSON lacks.
func writeFloat(e *encoder, v reflect.Value) error {
	number := v.Float()
	if !isFinite(number) {
		return writeQuotedFloat(e, v)
	}
	e.out = append(e.out, jsontext.Float(number).String()...)
	return nil
}

func writeQuotedFloat(e *encoder, v reflect.Value) error {
	e.out = appendString(e.out, formatFloat(v.Float()))
	return nil
}

func writeExactNumber(e *encoder, v reflect.Value) error {
	value := jsontext.Value(v.String())
	if len(value) == 0 {
		value = append(value, '0')
	}
	if value.Compact() != nil || value.Kind() != '0' {
		return &pathError{reason: mismatch("a json.Number holds no number")}
	}
	e.out = append(e.out, value...)
	return nil
}

func timeWriter(wire string) writer {
	return func(e *encoder, v reflect.Value) error {
		t, _ := reflect.TypeAssert[time.Time](v)
		if wire != "" {
			e.writeText(formatTime(t, wire), unixUnit(wire) == 0)
			return nil
		}
		out, err := t.AppendText(append(e.out, '"'))
		if err != nil {
			return &pathError{reason: mismatch("the year or the zone of the time is out of range")}
		}
		out = append(out, '"')
		e.out = out
		return nil
	}
}

func durationWriter(wire string) writer {
	if wire == "" {
		return writeInt
	}
	return func(e *encoder, v reflect.Value) error {
		e.writeText(formatDuration(time.Duration(v.Int()), wire), wire == wireDurationText)
		return nil
	}
}

func (e *encoder) writeText(text string, quote bool) {
	if quote {
		e.out = appendString(e.out, text)
	} else {
		e.out = append(e.out, text...)
	}
}
