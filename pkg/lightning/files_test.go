package lightning_test

import (
	"context"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const (
	listRoute     = "GET /v1/projects/{teamspaceID}/artifacts/trees/{path...}"
	downloadRoute = "GET /v1/projects/{teamspaceID}/artifacts/blobs/{path...}"
)

var (
	drive       = lightning.Drive{TeamspaceID: teamspace}
	studioDrive = lightning.Drive{TeamspaceID: teamspace, StudioID: studio}
)

// contents returns every regular file below a folder.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, path))
		files[path] = string(data)
		return err
	}))
	return files
}

func list(t *testing.T, c *lightning.Client, drive lightning.Drive, folder string) []lightning.FileInfo {
	t.Helper()
	files, err := c.ListFiles(t.Context(), drive, folder)
	require.NoError(t, err)
	return files
}

func cutShort(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Length", "1000")
	_, _ = w.Write([]byte("the first bytes"))
}

func TestFoldersMakeTheRoundTrip(t *testing.T) {
	files := map[string]string{
		"empty": "", "a b/100% #1 é.txt": "odd", "a b/deep/large": "more than one part", "complete": "x",
	}
	source := t.TempDir()
	for path, content := range files {
		writeFile(t, filepath.Join(source, path), content)
	}
	require.NoError(t, os.Symlink("empty", filepath.Join(source, "link")))

	for _, drive := range []lightning.Drive{drive, studioDrive} {
		ctx, _, c := start(t)
		var response sdk.Response
		sent, err := c.UploadFolder(ctx, drive, source, "/data/", lightning.WithPartSize(4), sdk.WithResponse(&response))
		require.NoError(t, err)
		assert.Equal(t, &lightning.TransferResult{Files: 4, Bytes: 22, Skipped: []string{"link"}}, sent)

		assert.Equal(t, []lightning.FileInfo{{Path: "data", IsFolder: true}}, list(t, c, drive, ""))
		assert.Equal(t, []lightning.FileInfo{{Path: "100% #1 é.txt", Size: 3}, {Path: "deep", IsFolder: true}},
			list(t, c, drive, "data/a b"))

		target := filepath.Join(t.TempDir(), "new")
		var last sdk.Progress
		received, err := c.DownloadFolder(ctx, drive, "data", target, sdk.WithProgress(func(p sdk.Progress) { last = p }))
		require.NoError(t, err)
		assert.Equal(t, files, contents(t, target))
		assert.Equal(t, &lightning.TransferResult{Files: 4, Bytes: 22}, received)
		assert.Equal(t, `folder "data": done (22/22)`, last.String())

		require.NoError(t, c.DeleteFolder(ctx, drive, "data/a b"))
		require.NoError(t, c.DeleteFile(ctx, drive, "data/empty"))
		assert.Equal(t, []lightning.FileInfo{{Path: "data/complete", Size: 1}}, collect(t, c.WalkFiles(ctx, drive, "/")))
		content, err := c.OpenFile(ctx, drive, "data/complete")
		assert.Equal(t, "x", readAll(t, content, err))
	}
}

func TestListingsFollowTheCursor(t *testing.T) {
	_, srv, c := start(t)
	for _, name := range numbered(250) {
		srv.SetFile(drive, name, nil)
	}
	assert.Len(t, list(t, c, drive, ""), 250)
	assert.Len(t, srv.Calls(listRoute), 3)
}

func TestBadPathsAreRefusedBeforeAnyRequest(t *testing.T) {
	ctx, srv, c := start(t)
	folder := t.TempDir()
	file := writeFile(t, filepath.Join(folder, "file"), "x")
	_, folderErr := c.UploadFolder(ctx, drive, file, "data")
	for i, err := range []error{
		folderErr,
		c.DeleteFolder(ctx, drive, "/"),
		c.DeleteFile(ctx, drive, "a/../b"),
		c.UploadFile(ctx, drive, file, ""),
		c.UploadFile(ctx, drive, file, "data/"),
		c.UploadFile(ctx, drive, file, "../b"),
		c.UploadFile(ctx, drive, folder, "b"),
		c.UploadFile(ctx, lightning.Drive{}, file, "b"),
		c.UploadFile(ctx, drive, file, "b", lightning.WithPartSize(0)),
		c.DownloadFile(ctx, drive, "a", folder),
		c.DownloadFile(ctx, drive, "a", file, lightning.WithParallelTransfers(0)),
	} {
		assert.ErrorIs(t, err, sdk.ErrInvalid, "case %d", i)
	}
	assert.ErrorIs(t, c.UploadFile(ctx, drive, file+"-missing", "b"), fs.ErrNotExist)
	assert.Empty(t, srv.Calls())
}

func TestAFailedDownloadLeavesNoPartialFile(t *testing.T) {
	ctx, srv, c := start(t)
	folder := t.TempDir()
	target := writeFile(t, filepath.Join(folder, "model.bin"), "old")
	require.ErrorIs(t, c.DownloadFile(ctx, drive, "model.bin", target), sdk.ErrNotFound)

	srv.SetFile(drive, "model.bin", []byte("new"))
	srv.Script(downloadRoute, sdktest.Raw(cutShort), sdktest.Raw(cutShort))
	require.ErrorContains(t, c.DownloadFile(ctx, drive, "model.bin", target, sdk.WithAttempts(2)), "unexpected EOF")

	downloading, cancel := context.WithCancel(ctx)
	defer cancel()
	srv.Script(downloadRoute, sdktest.Raw(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(make([]byte, 2<<20))
		<-r.Context().Done()
	}))
	require.ErrorIs(t, c.DownloadFile(downloading, drive, "model.bin", target, sdk.WithProgress(func(sdk.Progress) {
		cancel()
	})), context.Canceled)

	srv.Script(listRoute, reply(`{"tree": [{"path": "model.bin", "type": "blob", "size": "99"}]}`))
	_, err := c.DownloadFolder(ctx, drive, "", folder)
	require.ErrorContains(t, err, "the listing says 99")
	assert.Equal(t, map[string]string{"model.bin": "old"}, contents(t, folder))

	srv.Script(downloadRoute, sdktest.Raw(cutShort))
	require.NoError(t, c.DownloadFile(ctx, drive, "model.bin", target))
	assert.Equal(t, map[string]string{"model.bin": "new"}, contents(t, folder))
}

func TestARemoteNameCannotLeaveTheTargetFolder(t *testing.T) {
	parent := t.TempDir()
	target := filepath.Join(parent, "target")
	for _, name := range []string{"../escaped", "a/../../escaped", "/../escaped", "."} {
		ctx, srv, c := start(t)
		srv.SetFile(drive, "data/fine", []byte("x"))
		srv.SetFile(drive, "data/"+name, []byte("x"))
		_, err := c.DownloadFolder(ctx, drive, "data", target)
		require.ErrorIs(t, err, sdk.ErrInvalid, name)
	}

	ctx, srv, c := start(t)
	require.NoError(t, os.Mkdir(target, 0o755))
	require.NoError(t, os.Symlink(parent, filepath.Join(target, "link")))
	srv.SetFile(drive, "data/link/escaped", []byte("x"))
	_, err := c.DownloadFolder(ctx, drive, "data", target)
	require.Error(t, err)
	assert.Empty(t, contents(t, parent))
}

func TestListingsAsObjectStoresGiveThem(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetFile(drive, "data/sub/a", []byte("x"))
	srv.Script(listRoute,
		reply(`{"tree": [{"path": "sub/", "type": "blob"}, {"path": "/sub/a", "type": "blob", "size": 1}]}`))
	target := t.TempDir()
	_, err := c.DownloadFolder(ctx, drive, "data", target)
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"sub/a": "x"}, contents(t, target))

	_, err = c.DownloadFolder(ctx, drive, "misspelt", filepath.Join(target, "new"))
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.NoDirExists(t, filepath.Join(target, "new"))
}

func TestADownloadReplacesOnlyARegularFile(t *testing.T) {
	ctx, srv, c := start(t)
	srv.SetFile(drive, "a", []byte("x"))
	t.Chdir(t.TempDir())
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", "socket")
	require.NoError(t, err)
	defer func() { assert.NoError(t, listener.Close()) }()
	assert.ErrorIs(t, c.DownloadFile(ctx, drive, "a", "socket"), sdk.ErrInvalid)
}
