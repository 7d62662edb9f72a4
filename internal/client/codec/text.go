package codec

import (
	"bytes"
	"hash/maphash"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

var recentSeed = maphash.MakeSeed()

const maxInterned = 64

// text returns the content of a JSON string.
func (d *decoder) text(quoted []byte) string {
	raw := quoted[1 : len(quoted)-1]
	if len(raw) == 0 {
		return ""
	}
	if len(raw) > maxInterned {
		return d.copyOf(unquote(quoted))
	}
	slot := &d.recent[maphash.Bytes(recentSeed, raw)%uint64(len(d.recent))]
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
