package main

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFetchCommand(t *testing.T) {
	const pinned, latest = "openapi: 3.0.0\npaths: {/a: {get: {}}}", "openapi: 3.0.0\npaths: {/b: {get: {}}}"
	server := httptest.NewServer(
		http.FileServerFS(fstest.MapFS{"kilns/v1": {Data: []byte(pinned)}, "kilns/live": {Data: []byte(latest)}}))
	defer server.Close()
	manifest := func(api string) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil,
			"version: 1\ndocuments:\n- {file: spec.yaml, format: openapi, revision: v1,\n"+
				"   url: %s/v1, latest-url: %[1]s/live, sha256: %x}\n", server.URL+"/"+api, sha256.Sum256([]byte(pinned)))}
	}
	root := t.TempDir()
	require.NoError(t, os.CopyFS(root,
		fstest.MapFS{"specs/kilns/upstream.yaml": manifest("kilns"), "specs/gone/upstream.yaml": manifest("gone")}))
	t.Setenv("COMPUTEKIT_UPSTREAM", "")
	fetch := func(wantCode int, wantFile string, args ...string) string {
		code, stdout, stderr := runCaptured(t, append([]string{"fetch", "--root", root}, args...)...)
		require.Equal(t, wantCode, code, stderr)
		file, err := os.ReadFile(filepath.Join(root, ".upstream", "kilns", "spec.yaml"))
		require.NoError(t, err)
		assert.Equal(t, wantFile, string(file))
		return stdout + stderr
	}

	assert.Contains(t, fetch(exitError, pinned), "gone: spec.yaml: "+server.URL+"/gone/v1: the server answered 404")
	assert.Contains(t, fetch(exitOK, pinned, "kilns"), "already there")
	assert.Contains(t, fetch(exitOK, latest, "kilns", "--latest"), "differs from the pinned v1")
	assert.Contains(t, fetch(exitOK, pinned, "kilns"), "downloaded, and matches the pin")
	assert.Contains(t, fetch(exitError, pinned, "kilns", "--pin"), "--pin needs --latest")
	assert.Contains(t, fetch(exitOK, latest, "kilns", "--latest", "--pin"), "pins moved")
	assert.Contains(t, fetch(exitOK, latest, "kilns"), "already there")
}
