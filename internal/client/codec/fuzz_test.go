package codec_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/codec"
)

// Whatever decodes must encode to something that decodes and encodes to the same.
func FuzzModel(f *testing.F) {
	f.Add([]byte(whole))
	f.Add([]byte(`{"unix":-1.5,"limit":"-0.25","created":"2026-01-02 03:04:05+01"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second task
		if codec.Unmarshal(data, &first) != nil {
			return
		}
		encoded, err := codec.Marshal(first)
		if err != nil {
			return // such as a year past 9999
		}
		require.NoError(t, codec.Unmarshal(encoded, &second))
		require.Equal(t, first.Limit, second.Limit)
		require.Equal(t, first.Size, second.Size)
		require.True(t, first.Created.Equal(second.Created))
	})
}

// Free-form values decode exactly as in encoding/json.
func FuzzFreeForm(f *testing.F) {
	f.Add([]byte(whole))
	f.Add([]byte("[{\"a\":{\"b\":1},\"a\":{\"\\u0063\":[]}},\"\xff\\ud800\",[1,]]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var got, want any
		err := codec.Unmarshal(data, &got)
		require.Equal(t, json.Valid(data), err == nil, err)
		if err == nil {
			reference := json.NewDecoder(bytes.NewReader(data))
			reference.UseNumber()
			require.NoError(t, reference.Decode(&want))
			require.Equal(t, want, got)
		}
	})
}

func FuzzWholeNumber(f *testing.F) {
	for _, seed := range []string{"0", "-12", "1.50e1", "120e-1", "9223372036854775808", "1e-3", "0x10"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, ok := codec.StringScalar(text).Int()
		_, exponent, _ := strings.Cut(strings.ToLower(text), "e")
		if len(exponent) > 2 {
			return // too costly for the reference
		}
		want, valid := new(big.Rat).SetString(text)
		valid = valid && json.Valid([]byte(text)) && want.IsInt() && want.Num().IsInt64()
		require.Equal(t, valid, ok)
		if ok {
			require.Equal(t, want.Num().Int64(), got)
		}
	})
}

func FuzzTime(f *testing.F) {
	for _, seed := range []string{"2026-01-02T03:04:05", "2026-01-02", "1767323045.25", "-0.5", "1e9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		data, err := json.Marshal(map[string]string{"unix": text})
		require.NoError(t, err)
		var first, second task
		if codec.Unmarshal(data, &first) != nil || first.Unix.Unix() == 0 {
			return
		}
		encoded, err := codec.Marshal(first)
		require.NoError(t, err)
		require.NoError(t, codec.Unmarshal(encoded, &second))
		require.True(t, first.Unix.Equal(*second.Unix), "%v became %v", first.Unix, second.Unix)
	})
}

// A stream splits into the same values however its bytes arrive.
func FuzzSequence(f *testing.F) {
	f.Add([]byte("{}{\"Data\":\"aGk=\"}\n[1] {\"a\":"))
	f.Fuzz(func(t *testing.T, data []byte) {
		split := func(r io.Reader) (values []string) {
			for sequence := codec.NewSequence(r, 1<<20); ; {
				value, err := sequence.Next()
				if err != nil {
					return values
				}
				values = append(values, string(value))
			}
		}
		require.Equal(t, split(bytes.NewReader(data)), split(iotest.OneByteReader(bytes.NewReader(data))))
	})
}

// The decoder predicts the next name in what it has buffered, and skips zeros in a new value.
// Parts of one byte turn off the first, and Unmarshal the second.
func FuzzShortcuts(f *testing.F) {
	f.Add([]byte(whole))
	f.Add([]byte(`{"name":"a","index":1,"name":"","index":0,"child":{"delay":1},"child":{"delay":null}}`))
	f.Add([]byte(`{"name":"a","count":0,"index"`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var quick, plain, slow task
		quickErr := codec.Pick(data, &codec.Member{Into: &quick})
		plainErr := codec.Unmarshal(data, &plain)
		slowErr := codec.Document{Parts: slices.Collect(slices.Chunk(data, 1))}.Pick(&codec.Member{Into: &slow})
		require.Equal(t, fmt.Sprint(plainErr), fmt.Sprint(quickErr))
		require.Equal(t, plainErr == nil, slowErr == nil)
		if plainErr == nil {
			want, _ := codec.Marshal(plain)
			for _, other := range []task{quick, slow} {
				got, _ := codec.Marshal(other)
				require.Equal(t, string(want), string(got))
			}
		}
	})
}

// Free-form values encode exactly as the library encodes them.
func FuzzEncodeFreeForm(f *testing.F) {
	f.Add([]byte(`{"b":[1e21,1e-7,-0,{},[],null,true],"a\u2028<":"\u0000\"\\"}`), "\xff")
	f.Fuzz(func(t *testing.T, data []byte, text string) {
		var value any
		if json.Unmarshal(data, &value) != nil {
			return
		}
		value = map[string]any{text: value, "text": text, "bytes": data}
		want, err := jsonv2.Marshal(value,
			jsonv2.Deterministic(true), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
		if err != nil {
			return // too deep
		}
		got, err := codec.Marshal(value)
		require.NoError(t, err)
		require.Equal(t, string(want), string(got))
	})
}
