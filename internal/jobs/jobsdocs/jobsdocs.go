// Package jobsdocs holds the table in docs/jobs.md to what the conformance suite finds.
package jobsdocs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
)

// CheckRow fails the test unless the page has the row that jobstest.Run returned.
func CheckRow(t *testing.T, row string) {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "jobs.md"))
	require.NoError(t, err)
	require.True(t, strings.Contains(string(page), row), "docs/jobs.md lacks this row:\n%s", row)
}
