package pathtext_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

func TestSplit(t *testing.T) {
	path, query, label := pathtext.Split("/jobs/{id}/{name}?watch=true#a?b")
	assert.Equal(t, []string{"/jobs/{id}/{name}", "watch=true", "a?b"}, []string{path, query, label})
	assert.Equal(t, []string{"id", "name"}, pathtext.Placeholders(path))
	assert.Equal(t, "/jobs/{}/{}", pathtext.Blank(path))
}

func TestMatch(t *testing.T) {
	for pattern, want := range map[string]bool{
		"/jobs/{name}/logs": true, "/jobs*": true, "/*/{x}/*s": true, "*": true,
		"/jobs": false, "/jobs/*/log": false, "/jobs/{id}/logs*s": false, "": false,
	} {
		assert.Equal(t, want, pathtext.Compile([]string{pattern}).Match("/jobs/{id}/logs"), pattern)
	}
}
