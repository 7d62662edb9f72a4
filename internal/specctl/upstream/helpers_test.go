package upstream

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// contents holds files by name.
type contents map[string]string

func testdata(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(data)
}

func readContents(t testing.TB, dir string) contents {
	files := contents{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func (c contents) folder(t testing.TB) string {
	dir := t.TempDir()
	for name, text := range c {
		require.NoError(t, writeFile(filepath.Join(dir, name), []byte(text)))
	}
	return dir
}

func (c contents) tar(t testing.TB) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(c)) {
		require.NoError(t, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(c[name]))}))
		_, err := archive.Write([]byte(c[name]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

func (c contents) zip(t testing.TB) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(c)) {
		entry, err := archive.Create(name)
		require.NoError(t, err)
		_, err = entry.Write([]byte(c[name]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

func gzipped(t testing.TB, text string) string {
	var out bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, err := compressor.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, compressor.Close())
	return out.String()
}

// before cuts text short at mark.
func before(text, mark string) string {
	start, _, _ := strings.Cut(text, mark)
	return start
}

func loadText(t testing.TB, text string) (*Document, error) {
	return Load(t.Context(), filepath.Join(contents{"spec": text}.folder(t), "spec"))
}

func mustLoadText(t testing.TB, text string) *Document {
	doc, err := loadText(t, text)
	require.NoError(t, err)
	return doc
}

func mustLoad(t testing.TB, location string) *Document {
	doc, err := Load(t.Context(), location)
	require.NoError(t, err)
	return doc
}

func asJSON(t testing.TB, value any) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func routes(doc *Document) []string {
	var all []string
	for route, item := range doc.Paths.Map() {
		for method := range item.Operations() {
			all = append(all, method+" "+route)
		}
	}
	slices.Sort(all)
	return all
}

// A host serves files on loopback, and records what it was asked for.
type host struct {
	*httptest.Server
	*http.ServeMux

	mu    sync.Mutex
	files contents
	asked []string
}

func newHost(t testing.TB, files contents) *host {
	h := &host{ServeMux: http.NewServeMux(), files: files}
	h.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.asked = append(h.asked, r.URL.Path)
		if text, ok := h.files[r.URL.Path[1:]]; ok {
			_, _ = w.Write([]byte(text))
		} else {
			http.NotFound(w, r)
		}
	})
	h.Server = httptest.NewServer(h.ServeMux)
	t.Cleanup(h.Close)
	return h
}

func (h *host) set(name, text string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files[name] = text
}

func (h *host) requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.asked)
}
