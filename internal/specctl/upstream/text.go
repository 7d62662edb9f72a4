package upstream

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var (
	errEmpty = errors.New("the file is empty")
	htmlPage = regexp.MustCompile(
		`(?is)^(<\?xml.*?>\s*)?(<!--.*?-->\s*)*<(!doctype html|html|head|body|title|meta|h1|div|script)\b`)
)

// decodeText gives UTF-8 with LF line ends, however the text was saved.
func decodeText(data []byte) ([]byte, error) {
	if len(data) > maxDocumentBytes {
		return nil, errTooLarge(maxDocumentBytes)
	}
	if enc := detectEncoding(data); enc != nil {
		var err error
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return nil, fmt.Errorf("decoding the text: %w", err)
		}
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	switch start := bytes.TrimSpace(data); {
	case bytes.IndexByte(data, 0) >= 0:
		return nil, errors.New("the file is binary, not text")
	case htmlPage.Match(start[:min(len(start), 4096)]):
		return nil, errors.New("this is an HTML page, not an API description: use the address of the raw file")
	case bytes.HasPrefix(start, []byte("version https://git-lfs.")):
		return nil, errors.New("this is a Git LFS pointer, not the file itself")
	}
	return data, nil
}

// detectEncoding returns nil for UTF-8. Without a byte order mark, the zeros around the first ASCII character tell.
func detectEncoding(data []byte) encoding.Encoding {
	head := string(data[:min(len(data), 4)])
	switch {
	case len(head) < 4:
	case head == "\xff\xfe\x00\x00", head[0] != 0 && head[1:] == "\x00\x00\x00":
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case head[:2] == "\x00\x00":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case head[:2] == "\xff\xfe", head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case head[:2] == "\xfe\xff", head[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	if !utf8.Valid(data) {
		return charmap.Windows1252
	}
	return nil
}
