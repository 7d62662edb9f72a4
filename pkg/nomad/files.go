package nomad

import (
	"context"
	"fmt"
	"io"
	"strconv"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// OpenFile returns the content of a file in an allocation's directory, such as "alloc/data/result.json".
// A missing file is [sdk.ErrNotFound], and a broken download is resumed. The caller must close the reader.
// [nomadapi.FilesService.List] and [nomadapi.FilesService.Stat] describe files.
func (c *Client) OpenFile(ctx context.Context, allocID, path string, opts ...sdk.Option) (io.ReadCloser, error) {
	file, err := c.findFile(ctx, allocID, path, opts)
	if err != nil {
		return nil, err
	}
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		file.to = w
		return c.streaming(ctx, opts, func() error { return c.copyRest(ctx, false, file, opts) })
	}), nil
}

// FollowFile is [Client.OpenFile] for a file that grows: the reader gives [io.EOF] only once the allocation
// has ended. If the file is deleted the error matches [sdk.ErrNotFound], and if it is truncated,
// [sdk.ErrExpired]; with [WithGapHandler] it is then read from its start again.
func (c *Client) FollowFile(ctx context.Context, allocID, path string, opts ...sdk.Option) (io.ReadCloser, error) {
	allocation, err := c.getAllocation(ctx, allocID, opts)
	if err != nil {
		return nil, err
	}
	file, err := c.findFile(ctx, allocID, path, opts)
	if err != nil {
		return nil, err
	}
	ended := func(a *nomadapi.Allocation) bool { return hasEnded(a.ClientStatus) }
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		file.to = w
		return c.streaming(ctx, opts, func() error { return c.followUntil(ctx, allocation, ended, file, file.opts) })
	}), nil
}

// remoteFile keeps a place in a file. It reads frames, because in a plain reply the agent's errors pass for content.
type remoteFile struct {
	client        *Client
	opts          []sdk.Option
	allocID, path string
	sink

	size int64
	// stale is set once size has been used for a connection.
	stale bool
}

func (c *Client) findFile(ctx context.Context, allocID, path string, opts []sdk.Option) (*remoteFile, error) {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return nil, err
	}
	if path == "" {
		return nil, transport.Invalid("the file's path is empty")
	}
	file := &remoteFile{client: c, opts: option.With(opts), allocID: allocID, path: path}
	file.gaps = gapHandlerOf(settings)
	return file, c.streaming(ctx, opts, func() error { return file.stat(ctx) })
}

func (f *remoteFile) stat(ctx context.Context) error {
	info, err := f.client.Files.Stat(ctx, f.allocID, &nomadapi.FilesStatParams{Path: f.path}, f.opts...)
	switch {
	case err != nil:
		return err
	case info.IsDir:
		return transport.Invalid("%q is a directory", f.path)
	}
	f.size = info.Size
	if f.size < f.copied {
		return f.startOver(strconv.Quote(f.path))
	}
	return nil
}

func (f *remoteFile) copyMore(ctx context.Context, follow bool) (advanced bool, err error) {
	if f.stale {
		if err := f.stat(ctx); err != nil {
			return false, err
		}
	}
	f.stale = true
	params := &nomadapi.FilesStreamParams{
		Path: f.path, Offset: f.copied, Origin: nomadapi.FileOriginStart, Follow: &follow,
	}
	for frame, err := range f.client.Files.Stream(ctx, f.allocID, params, f.opts...) {
		if err == nil {
			err = f.take(frame)
		}
		if err != nil {
			return advanced, err
		}
		advanced = advanced || len(frame.Data) > 0
	}
	return advanced, nil
}

func (f *remoteFile) isWhole(context.Context, bool) (bool, error) { return f.copied >= f.size, nil }

func (f *remoteFile) take(frame nomadapi.StreamFrame) error {
	if err := f.write(frame, func() string { return strconv.Quote(f.path) }); err != nil {
		return err
	}
	if frame.FileEvent == fileDeleted {
		return fmt.Errorf("%w: %q was deleted", sdk.ErrNotFound, f.path)
	}
	return nil
}
