package lightning_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestModelVersions(t *testing.T) {
	ctx, srv, c := start(t, lightning.WithPartSize(4))
	files, source := map[string]string{"weights/0.bin": "0123456789", "empty": ""}, t.TempDir()
	for path, content := range files {
		writeFile(t, filepath.Join(source, path), content)
	}
	var last sdk.Progress
	version, err := c.UploadModel(ctx, teamspace, lightning.ModelRequest{Name: "llm:base", Path: source},
		sdk.WithProgress(func(p sdk.Progress) { last = p }))
	require.NoError(t, err)
	assert.Equal(t, []any{"base", int64(10), int64(10)}, []any{version.Version, last.Done, last.Total})

	srv.Script("ModelFiles.CompleteUpload", forbidden)
	_, err = c.UploadModel(ctx, teamspace, lightning.ModelRequest{Name: "llm", Path: filepath.Join(source, "empty")})
	require.ErrorIs(t, err, sdk.ErrForbidden)

	target := t.TempDir()
	_, err = c.DownloadModel(ctx, teamspace, "llm", target)
	require.NoError(t, err, "the unfinished version was deleted")
	for path, content := range files {
		got, err := os.ReadFile(filepath.Join(target, path))
		require.NoError(t, err)
		assert.Equal(t, content, string(got))
	}

	_, err = c.ModelVersions.Create(ctx, teamspace, version.ModelID, &lightningapi.CreateModelVersionRequest{Version: "b"})
	require.NoError(t, err)
	for name, want := range map[string]error{
		"llm:b": sdk.ErrConflict, "llm:c": sdk.ErrNotFound, "other": sdk.ErrNotFound, "a/b": sdk.ErrInvalid,
	} {
		_, err = c.DownloadModel(ctx, teamspace, name, target)
		assert.ErrorIs(t, err, want, name)
	}
}

// BenchmarkModel shows that memory does not grow with a model's size. Storage discards and invents the bytes.
func BenchmarkModel(b *testing.B) {
	for _, size := range []int64{16 << 20, 256 << 20} {
		ctx, srv, c := start(b, lightning.WithPartSize(size/8))
		path := writeFile(b, filepath.Join(b.TempDir(), "weights"), "")
		require.NoError(b, os.Truncate(path, size))
		storage := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodGet {
				http.ServeFile(w, r, path)
			}
			_, _ = io.Copy(io.Discard, r.Body)
		}))
		b.Cleanup(storage.Close)
		srv.Handle("ModelFiles.SignUploadParts", always(reply(`{"urls": [{"url": "`+storage.URL+`"}]}`)))
		srv.Handle("ModelFiles.CompleteUpload", always(reply(`{}`)))
		srv.Handle("ModelFiles.GetURL", always(reply(`{"url": "`+storage.URL+`"}`)))
		srv.Handle("ModelFiles.Lookup", always(reply(`{"modelId": "model-1", "version": "v1", "filepaths": ["w"]}`)))
		b.Run(fmt.Sprintf("%dMiB", size>>20), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := c.UploadModel(ctx, teamspace, lightning.ModelRequest{Name: "llm", Path: path})
				require.NoError(b, err)
				_, err = c.DownloadModel(ctx, teamspace, "llm:v1", filepath.Dir(path))
				require.NoError(b, err)
			}
		})
	}
}
