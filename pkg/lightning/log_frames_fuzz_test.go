package lightning

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

// No frame is a fault, and a message comes out as it went in, even one that looks like a frame itself.
func FuzzLogFrame(f *testing.F) {
	for _, seed := range []string{
		`[{"message":"a","line":1,"timestamp":{"seconds":1,"nanos":5}},"b\r\nc",7]`, `{"timestamp":"2026-01-02T03:04:05Z"}`,
		"plain\ntext", "{}", "[2026-01-02T03:04:05Z] from a file", "[INFO] kept",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries := parseFrame([]byte(text))
		if !json.Valid([]byte(text)) && utf8.ValidString(text) && strings.TrimSpace(text) == text && text != "" {
			require.NotEmpty(t, entries, "plain text was dropped")
		}
		require.True(t, strings.HasSuffix(strings.TrimRight(text, "\r\n"), parseFileLine(text, 1).Message))

		if utf8.ValidString(text) {
			frame, err := json.Marshal([]map[string]string{{"message": text}})
			require.NoError(t, err)
			entries = parseFrame(frame)
			require.Len(t, entries, 1)
			require.Equal(t, text, entries[0].Message)
		}
	})
}
