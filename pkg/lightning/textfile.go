package lightning

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	// A byte order mark may say UTF-16, which is what > writes in Windows PowerShell.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return option.Trim(string(data)), err
}
