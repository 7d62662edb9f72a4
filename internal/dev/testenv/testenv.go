// Package testenv gives tests what lies outside the repository: upstream's documents and real servers.
// Where one is missing, a test is skipped; in CI it fails.
package testenv

import (
	"os"
	"path/filepath"
	"testing"
)

// Upstream returns the path of a file or folder under $COMPUTEKIT_UPSTREAM.
func Upstream(t testing.TB, elements ...string) string {
	t.Helper()
	root := os.Getenv("COMPUTEKIT_UPSTREAM")
	if root == "" {
		Missing(t, "COMPUTEKIT_UPSTREAM does not name a folder of upstream documents; see CONTRIBUTING.md")
	}
	if !filepath.IsAbs(root) {
		root = filepath.Join(Root(t), root)
	}
	path := filepath.Join(append([]string{root}, elements...)...)
	if _, err := os.Stat(path); err != nil {
		// specctl fetch gets only what upstream publishes, which leaves out recordings and derived files.
		if os.Getenv("COMPUTEKIT_UPSTREAM_FETCHED") == "true" {
			t.Skipf("not among the published documents: %v", err)
		}
		Missing(t, "an upstream document is missing: %v", err)
	}
	return path
}

// Missing ends a test that lacks something it needs.
func Missing(t testing.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// Root returns the repository's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "specs", "specs.go")); err == nil {
			return dir
		}
	}
	t.Fatal("the test does not run inside the repository")
	return ""
}
