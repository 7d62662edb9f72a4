package lightning

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// DownloadFile copies a file to localPath, making its folder if need be. The file appears only when it is whole: a
// download that fails leaves nothing behind, and what was there stays. Progress counts bytes.
func (c *Client) DownloadFile(
	ctx context.Context, drive Drive, remotePath, localPath string, opts ...sdk.Option,
) error {
	t, err := c.newTransfer(drive, "file", remotePath, "downloading", opts)
	if err != nil {
		return err
	}
	folder, name := filepath.Split(localPath)
	if info, err := os.Stat(localPath); name == "" || err == nil && !info.Mode().IsRegular() {
		return transport.Invalid("the target %q is not the name of a regular file", localPath)
	}
	root, err := openTarget(cmp.Or(folder, "."))
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // a handle on a folder has nothing to flush
	return t.finish(t.download(ctx, remotePath, root, name, 0))
}

// DownloadFolder copies every file below remoteFolder into localFolder, in parallel, each as [Client.DownloadFile]
// does. It stops at the first failure. Nothing is written outside localFolder, whatever a remote name or a local
// symbolic link says; a name that leads outside fails the download before it begins. A folder without any file gives
// [sdk.ErrNotFound], since storage cannot tell it from a wrong name.
func (c *Client) DownloadFolder(
	ctx context.Context, drive Drive, remoteFolder, localFolder string, opts ...sdk.Option,
) (*TransferResult, error) {
	t, err := c.newTransfer(drive, "folder", remoteFolder, "downloading", opts)
	if err != nil {
		return nil, err
	}
	if localFolder == "" {
		return nil, transport.Invalid("the target folder has no name")
	}
	var files []FileInfo
	var total int64
	for file, err := range c.WalkFiles(ctx, drive, remoteFolder, opts...) {
		if err != nil {
			return nil, err
		}
		if _, err := filepath.Localize(file.Path); err != nil || file.Path == "." {
			return nil, transport.Invalid("the remote name %q cannot be a path inside %s", file.Path, localFolder)
		}
		files, total = append(files, file), total+file.Size
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("folder %q: %w, or it holds no files", remoteFolder, sdk.ErrNotFound)
	}
	root, err := openTarget(localFolder)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // a handle on a folder has nothing to flush
	t.expect(total)
	return &t.result, t.finish(t.each(ctx, len(files), func(ctx context.Context, i int) error {
		return t.download(ctx, joinRemote(remoteFolder, files[i].Path), root,
			filepath.FromSlash(files[i].Path), files[i].Size)
	}))
}

func openTarget(folder string) (*os.Root, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	return os.OpenRoot(folder)
}

// download fetches one file. listed is the size that a listing gave it, or 0.
func (t *transfer) download(ctx context.Context, remotePath string, root *os.Root, name string, listed int64) error {
	request, err := t.client.transport.Prepare(t.drive.download(remotePath), t.opts)
	if err != nil {
		return err
	}
	reached := t.meter()
	err = t.retry(ctx, func() (again bool, err error) {
		body, err := request.Open(ctx)
		if err != nil {
			return false, err // the transport has made its own attempts
		}
		defer body.Close()
		t.expect(body.Response.ContentLength)
		var size int64
		err = writeWhole(root, name, func(file io.Writer) error {
			size, err = io.Copy(&meteredWriter{to: file, reached: reached}, body)
			if err == nil && listed > 0 && size != listed {
				err = fmt.Errorf("%d bytes arrived, but the listing says %d", size, listed)
			}
			return err
		})
		if err == nil {
			t.countFile(size)
		}
		return transport.IsTransient(err), err
	})
	if err != nil {
		return fmt.Errorf("downloading %s: %w", remotePath, err)
	}
	return nil
}

// writeWhole gives a file its name only once write has succeeded.
func writeWhole(root *os.Root, name string, write func(io.Writer) error) error {
	folder := filepath.Dir(name)
	if err := root.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	// A file that is replaced must not become readable by more users than it was.
	mode := os.FileMode(0o666)
	if old, err := root.Lstat(name); err == nil && old.Mode().IsRegular() {
		mode = old.Mode().Perm()
	}
	partial := filepath.Join(folder, "."+rand.Text()+".partial")
	file, err := root.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err = errors.Join(write(file), file.Close()); err == nil {
		err = root.Rename(partial, name)
	}
	if err != nil {
		return errors.Join(err, root.Remove(partial))
	}
	return nil
}

type meteredWriter struct {
	to      io.Writer
	reached func(int64)
	written int64
}

func (w *meteredWriter) Write(p []byte) (int, error) {
	n, err := w.to.Write(p)
	w.written += int64(n)
	w.reached(w.written)
	return n, err
}
