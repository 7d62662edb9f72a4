package codec

import (
	stdjson "encoding/json"
	"errors"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

var (
	writers = json.JoinMarshalers(
		json.MarshalToFunc(writeModel),
		json.MarshalToFunc(writeExactNumber),
		json.MarshalToFunc(writeNonFinite),
	)
	encoding = json.JoinOptions(
		lenient,
		json.Deterministic(true),
		jsonv1.OmitEmptyWithLegacySemantics(true), // for callers' own structs
		json.WithMarshalers(writers),
	)
)

// Marshal encodes value as JSON, with the keys of maps sorted.
func Marshal(value any) ([]byte, error) {
	data, err := json.Marshal(value, encoding)
	if err != nil {
		return nil, describe(err)
	}
	return data, nil
}

func writeExactNumber(enc *jsontext.Encoder, number stdjson.Number) error {
	if number == "" {
		number = "0"
	}
	value := jsontext.Value(number)
	if value.Kind() != '0' {
		return mismatch("a json.Number holds no number")
	}
	return enc.WriteValue(value)
}

// writeNonFinite uses proto3's spellings, as JSON has none.
func writeNonFinite(enc *jsontext.Encoder, number float64) error {
	if !math.IsNaN(number) && !math.IsInf(number, 0) {
		return errors.ErrUnsupported
	}
	return enc.WriteToken(jsontext.String(formatFloat(number)))
}
