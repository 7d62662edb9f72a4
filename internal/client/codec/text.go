package codec

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	recentBits  = 10
	maxInterned = 64
)

// slotOf picks a place in the decoder's recent strings from the length and the ends of a quoted string.
// A collision costs only a copy.
func slotOf(quoted []byte) uint64 {
	n := len(quoted)
	var ends uint64
	if n >= 8 {
		ends = binary.LittleEndian.Uint64(quoted) ^ binary.LittleEndian.Uint64(quoted[n-8:])<<1
	} else {
		ends = uint64(binary.LittleEndian.Uint16(quoted[1:])) ^ uint64(binary.LittleEndian.Uint16(quoted[n-3:]))<<16
	}
	const goldenRatio = 0x9e3779b97f4a7c15
	return (ends + uint64(n)) * goldenRatio >> (64 - recentBits)
}

// text returns the content of a JSON string.
func (d *decoder) text(quoted []byte) string {
	raw := quoted[1 : len(quoted)-1]
	if len(raw) == 0 {
		return ""
	}
	if len(raw) > maxInterned {
		return d.copyOf(unquote(quoted))
	}
	slot := &d.recent[slotOf(quoted)]
	if *slot == string(raw) {
		return *slot
	}
	if !verbatim(raw) {
		return d.copyOf(unquote(quoted))
	}
	*slot = d.copyOf(raw)
	return *slot
}

func (d *decoder) copyOf(text []byte) string {
	d.used += allocated(len(text))
	return string(text)
}

// unquote takes a JSON string that the library has checked. The result may share its memory.
func unquote(quoted []byte) []byte {
	if raw := quoted[1 : len(quoted)-1]; verbatim(raw) {
		return raw
	}
	text, _ := jsontext.AppendUnquote(nil, quoted) // fails only on invalid UTF-8, which it replaces
	return text
}

func verbatim(raw []byte) bool {
	return bytes.IndexByte(raw, '\\') < 0 && utf8.Valid(raw)
}
