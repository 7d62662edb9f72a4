package lightning

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// UploadFile copies a local file to remotePath, replacing what is there. A large file goes in parallel parts, which
// are read from the disk as they are sent; see [WithPartSize]. The bytes go straight to storage, without credentials,
// and a URL that has expired is signed again. Progress counts bytes.
func (c *Client) UploadFile(ctx context.Context, drive Drive, localPath, remotePath string, opts ...sdk.Option) error {
	t, err := c.newTransfer(drive, "file", remotePath, "uploading", opts)
	if err != nil {
		return err
	}
	if strings.HasSuffix(remotePath, "/") {
		return transport.Invalid("the remote path %q names a folder: add the file's name", remotePath)
	}
	if err := checkRemotePath(trimSlashes(remotePath)); err != nil {
		return err
	}
	info, err := os.Stat(localPath)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return transport.Invalid("%s is not a regular file; for a folder, use UploadFolder", localPath)
	}
	t.expect(info.Size())
	return t.finish(t.upload(ctx, localPath, trimSlashes(remotePath)))
}

// UploadFolder copies every regular file below localFolder into remoteFolder, in parallel, each as
// [Client.UploadFile] does. It stops at the first failure. Symbolic links inside the folder are not followed; the
// result lists them. Empty folders are left out, since storage has none.
func (c *Client) UploadFolder(
	ctx context.Context, drive Drive, localFolder, remoteFolder string, opts ...sdk.Option,
) (*TransferResult, error) {
	t, err := c.newTransfer(drive, "folder", remoteFolder, "uploading", opts)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(localFolder); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, transport.Invalid("%s is not a folder; for a file, use UploadFile", localFolder)
	}
	var files []string
	var total int64
	err = fs.WalkDir(os.DirFS(localFolder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if !entry.Type().IsRegular() {
			t.result.Skipped = append(t.result.Skipped, path)
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		files, total = append(files, path), total+info.Size()
		return checkRemotePath(joinRemote(remoteFolder, path))
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", localFolder, err)
	}
	t.expect(total)
	return &t.result, t.finish(t.each(ctx, len(files), func(ctx context.Context, i int) error {
		return t.upload(ctx, filepath.Join(localFolder, filepath.FromSlash(files[i])), joinRemote(remoteFolder, files[i]))
	}))
}

// checkRemotePath refuses a path that could be written but never read back.
func checkRemotePath(path string) error {
	unusable := func(segment string) bool { return segment == "" || segment == "." || segment == ".." }
	if slices.ContainsFunc(strings.Split(path, "/"), unusable) || !utf8.ValidString(path) {
		return transport.Invalid(`the remote path %q is not UTF-8, or has a segment that is empty, "." or ".."`, path)
	}
	return nil
}

func (t *transfer) upload(ctx context.Context, localPath, remotePath string) error {
	file, err := os.Open(localPath)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	u := &upload{transfer: t, source: file, size: info.Size(), path: remotePath, cloudAccountID: t.drive.CloudAccountID}
	if err := u.run(ctx); err != nil {
		return fmt.Errorf("uploading %s: %w", localPath, err)
	}
	t.countFile(u.size)
	return nil
}
