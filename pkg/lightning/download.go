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

var errNoTarget = transport.Invalid("the target folder has no name")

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
	return t.finish(t.download(ctx, remotePath, c.driveSource(drive, remotePath, 0, t.opts), root, name))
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
		return nil, errNoTarget
	}
	var paths []string
	var sizes []int64
	var total int64
	for file, err := range c.WalkFiles(ctx, drive, remoteFolder, opts...) {
		if err != nil {
			return nil, err
		}
		paths, sizes, total = append(paths, file.Path), append(sizes, file.Size), total+file.Size
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("folder %q: %w, or it holds no files", remoteFolder, sdk.ErrNotFound)
	}
	return t.downloadAll(ctx, paths, total, localFolder, func(i int) source {
		return c.driveSource(drive, joinRemote(remoteFolder, paths[i]), sizes[i], t.opts)
	})
}

// A source opens a remote file, and returns the size that it should have, or 0 if that is not known.
type source func(context.Context) (_ *transport.Body, size int64, _ error)

// tryAgain marks an error of a source that another attempt may not meet.
type tryAgain struct{ error }

func (e tryAgain) Unwrap() error { return e.error }

// driveSource opens a file on a drive. listed is the size that a listing gave it, or 0.
func (c *Client) driveSource(drive Drive, path string, listed int64, opts []sdk.Option) source {
	return func(ctx context.Context) (*transport.Body, int64, error) {
		body, err := c.open(ctx, drive.download(path), opts)
		if err != nil || body.Response.ContentLength != 0 || body.Response.Header.Get("ETag") != "" || listed > 0 {
			return body, listed, err
		}
		// Storage tags even an empty file, so this reply may be a gateway's.
		file, found, err := c.stat(ctx, drive, path, opts)
		switch {
		case err == nil && !found:
			err = fmt.Errorf("file %q: %w", path, sdk.ErrNotFound)
		case err == nil && file.Size > 0:
			err = tryAgain{fmt.Errorf("no bytes arrived, but the listing says %d", file.Size)}
		case err == nil:
			return body, 0, nil
		}
		return nil, 0, errors.Join(err, body.Close())
	}
}

func (c *Client) open(ctx context.Context, call transport.Call, opts []sdk.Option) (*transport.Body, error) {
	request, err := c.transport.Prepare(call, opts)
	if err != nil {
		return nil, err
	}
	return request.Open(ctx)
}

// downloadAll fetches files in parallel, each to its path inside localFolder.
func (t *transfer) downloadAll(
	ctx context.Context, paths []string, total int64, localFolder string, sourceOf func(i int) source,
) (*TransferResult, error) {
	for _, path := range paths {
		if _, err := filepath.Localize(path); err != nil || path == "." {
			return nil, transport.Invalid("the remote name %q cannot be a path inside %s", path, localFolder)
		}
	}
	root, err := openTarget(localFolder)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // a handle on a folder has nothing to flush
	t.expect(total)
	return &t.result, t.finish(t.each(ctx, len(paths), func(ctx context.Context, i int) error {
		return t.download(ctx, paths[i], sourceOf(i), root, filepath.FromSlash(paths[i]))
	}))
}

func openTarget(folder string) (*os.Root, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	return os.OpenRoot(folder)
}

// download fetches one file to name inside root.
func (t *transfer) download(ctx context.Context, remotePath string, open source, root *os.Root, name string) error {
	reached := t.meter()
	err := t.retry(ctx, func() (again bool, err error) {
		body, listed, err := open(ctx)
		if err != nil {
			return errors.As(err, new(tryAgain)), err // otherwise the transport has made its own attempts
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
