package docs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	goBlock  = regexp.MustCompile("(?ms)^ *```go\n(.*?)^ *```")
	anyBlock = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	link     = regexp.MustCompile(`\]\(([^):]+)\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInID  = regexp.MustCompile(`[^a-z0-9_ -]`)
)

func pages(t *testing.T) map[string]string {
	top, err := filepath.Glob("../*.md")
	require.NoError(t, err)
	own, err := filepath.Glob("*.md")
	require.NoError(t, err)
	texts := map[string]string{}
	for _, path := range append(top, own...) {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = string(data)
	}
	return texts
}

// squeeze drops the differences in indentation and blank lines between a page and its source.
func squeeze(code string) string { return strings.Join(strings.Fields(code), " ") }

// Code in the docs compiles because it is copied from the examples, which do.
func TestGoBlocksComeFromExamples(t *testing.T) {
	var examples strings.Builder
	require.NoError(t, filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != ".." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return filepath.SkipDir
		case strings.HasSuffix(path, ".go") && strings.Contains(path, "example"):
			data, err := os.ReadFile(path)
			examples.WriteString(squeeze(string(data)))
			return err
		}
		return nil
	}))
	for path, text := range pages(t) {
		for _, block := range goBlock.FindAllStringSubmatch(text, -1) {
			// The generator's tests follow that page's walkthrough, and compile this block.
			if strings.Contains(block[1], "package acme") {
				continue
			}
			assert.True(t, strings.Contains(examples.String(), squeeze(block[1])),
				"%s has code that is in no example:\n%s", path, block[1])
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for path, text := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(anyBlock.ReplaceAllString(text, ""), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			target := filepath.Join(filepath.Dir(path), file)
			if file == "" {
				target = path
			}
			if _, err := os.Stat(target); assert.NoError(t, err, path) && anchor != "" {
				assert.Contains(t, anchors(t, target), anchor, "%s links to %s", path, match[1])
			}
		}
	}
}

func anchors(t *testing.T, path string) (ids []string) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	for _, match := range heading.FindAllStringSubmatch(string(data), -1) {
		ids = append(ids, strings.ReplaceAll(notInID.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return ids
}

func TestReadmeListsEveryPage(t *testing.T) {
	all := pages(t)
	for path := range all {
		if filepath.Dir(path) == "." {
			assert.True(t, strings.Contains(all["../README.md"], "(docs/"+path+")"), path)
		}
	}
}
