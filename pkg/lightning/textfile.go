package lightning

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf16"

	"github.com/computekit/computekit/internal/client/option"
)

const maxSettingsSize = 1 << 20

// readText reads a small file of settings, trimmed. The path may start with ~/.
func readText(path string) (string, error) {
	if rest, inHome := strings.CutPrefix(path, "~/"); inHome {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fs.ErrNotExist
		}
		path = filepath.Join(home, rest)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	data, err := io.ReadAll(io.LimitReader(file, maxSettingsSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxSettingsSize {
		return "", fmt.Errorf("%s is longer than %d bytes", path, maxSettingsSize)
	}
	return option.Trim(decodeText(data)), nil
}

// decodeText also reads UTF-16, which is what > writes in Windows PowerShell.
func decodeText(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
