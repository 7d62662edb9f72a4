package generate_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// testdata/released holds a spec, a config and the templates as the first release had them, and what they declared.
func TestStoredFilesKeepTheirNamesAndTypes(t *testing.T) {
	released := readTree(t, "testdata/released")
	withOldTemplates := checkout{t, t.TempDir()}
	require.NoError(t, os.CopyFS(withOldTemplates.root, os.DirFS("testdata/released")))
	withNewTemplates := newCheckout(t)
	for _, file := range []string{"specs/sample/openapi.yaml", "oapi-config/sample.yaml"} {
		withNewTemplates.write(file, released[file])
	}
	for _, c := range []checkout{withOldTemplates, withNewTemplates} {
		code := c.code()
		assert.Contains(t, code, `"github.com/computekit/computekit/internal/client/transport"`)
		for declaration := range strings.Lines(released["declarations.txt"]) {
			assert.True(t, strings.Contains(code, strings.TrimSpace(declaration)), "lost: %s", declaration)
		}
	}
}
