package lightning

import (
	"context"
	"errors"
	"io"
	"iter"
	"net/http"
	"strings"

	"github.com/computekit/computekit/internal/client/paging"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// Drive is where files are kept: a teamspace's storage, or a Studio's. Paths in it have forward slashes.
type Drive struct {
	// TeamspaceID is required.
	TeamspaceID string
	// StudioID selects the files of a Studio in that teamspace.
	StudioID string
	// CloudAccountID keeps reads, uploads and deletions to one cloud account's storage. Without it, listings and
	// deletions cover every account, and an upload to a folder that demands one goes to the default.
	CloudAccountID string

	_ [0]func()
}

// FileInfo describes a file or folder on a [Drive].
type FileInfo struct {
	// Path is relative to the folder that was listed.
	Path string
	// Size is a file's length in bytes.
	Size int64
	// IsFolder is false for a file.
	IsFolder bool

	_ [0]func()
}

// ListFiles returns the files and folders directly inside a folder, which is "" for the top.
func (c *Client) ListFiles(ctx context.Context, drive Drive, folder string, opts ...sdk.Option) ([]FileInfo, error) {
	var files []FileInfo
	for file, err := range c.listTree(ctx, drive, folder, false, opts) {
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// WalkFiles yields every file below a folder, at any depth, and no folders.
func (c *Client) WalkFiles(
	ctx context.Context, drive Drive, folder string, opts ...sdk.Option,
) iter.Seq2[FileInfo, error] {
	return c.listTree(ctx, drive, folder, true, opts)
}

// OpenFile returns the content of a file, which the caller must close.
func (c *Client) OpenFile(ctx context.Context, drive Drive, path string, opts ...sdk.Option) (io.ReadCloser, error) {
	body, _, err := c.driveSource(drive, path, 0, opts)(ctx)
	if err != nil {
		return nil, err
	}
	return body, nil
}

// DeleteFile deletes one file, and lists its folder to confirm that. A missing file gives [sdk.ErrNotFound].
func (c *Client) DeleteFile(ctx context.Context, drive Drive, path string, opts ...sdk.Option) error {
	call := drive.call("Files.Delete", transport.Idempotent, http.MethodDelete, "/blobs/{path...}", trimSlashes(path))
	return c.deleteFiles(ctx, "file", path, drive.inAccount(call), opts, func(ctx context.Context) (bool, error) {
		_, found, err := c.stat(ctx, drive, path, opts)
		return found, err
	})
}

// DeleteFolder deletes a folder with everything in it, and lists it to confirm that. It refuses the top of the drive.
func (c *Client) DeleteFolder(ctx context.Context, drive Drive, folder string, opts ...sdk.Option) error {
	folder = trimSlashes(folder)
	call := drive.call("Files.DeleteFolder", transport.Idempotent, http.MethodDelete, "/trees/{folder...}", folder)
	return c.deleteFiles(ctx, "folder", folder, drive.inAccount(call), opts, func(ctx context.Context) (bool, error) {
		_, found, err := first(c.WalkFiles(ctx, drive, folder, opts...), func(*FileInfo) bool { return true })
		return found, err
	})
}

func (c *Client) deleteFiles(
	ctx context.Context, kind, path string, call transport.Call, opts []sdk.Option,
	exists func(context.Context) (bool, error),
) error {
	send := func(ctx context.Context) error {
		return acknowledged(opts, func(opts ...sdk.Option) error { return c.transport.Send(ctx, call, opts) })
	}
	// A refusal of the first request is the answer, even if there is nothing to delete.
	err := send(ctx)
	if err != nil && !transport.IsTransient(err) && !transport.IsForeign(err) && !errors.Is(err, sdk.ErrOutcomeUnknown) {
		return err
	}
	// A request that was accepted is not repeated, since it would delete what has been uploaded since.
	accepted, polls := err == nil, 0
	return c.waiter(kind, path, opts).Remove(ctx, waiting.Removal{
		Send: func(ctx context.Context) error {
			if accepted {
				return nil
			}
			err := send(ctx)
			accepted = err == nil || transport.IsGone(err) // an earlier request may have deleted it
			if accepted {
				return nil
			}
			return err
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			found, err := exists(ctx)
			if found && accepted {
				polls++
			}
			if polls == maxStalePolls {
				err = waiting.Unknown("the deletion was accepted, but the %s is still listed", kind)
			}
			return waiting.Status{State: "deleting", Ready: err == nil && !found}, err
		},
	})
}

// stat finds a file in its folder's listing.
func (c *Client) stat(
	ctx context.Context, drive Drive, path string, opts []sdk.Option,
) (_ *FileInfo, found bool, _ error) {
	path = trimSlashes(path)
	cut := strings.LastIndex(path, "/") + 1
	return first(c.listTree(ctx, drive, path[:cut], false, opts), func(file *FileInfo) bool {
		return !file.IsFolder && file.Path == path[cut:]
	})
}

func (c *Client) listTree(
	ctx context.Context, drive Drive, folder string, recursive bool, opts []sdk.Option,
) iter.Seq2[FileInfo, error] {
	type treeEntry struct {
		Path string `json:"path"`
		Type string `json:"type"`
		Size int64  `json:"size"`
	}
	call := drive.call("Files.List", transport.Read, http.MethodGet, "/trees/")
	folder = trimSlashes(folder)
	if folder != "" {
		call.Path, call.Args = call.Path+"{folder...}", append(call.Args, folder)
	}
	call.Params = &struct {
		Recursive      bool   `query:"recursive,required"`
		CloudAccountID string `query:"clusterId"`
	}{recursive, drive.CloudAccountID}
	entries := paging.All[treeEntry](ctx, c.transport, call,
		paging.Rule{Style: paging.Cursor, Param: "cursor", Items: "tree", Next: "nextCursor"}, opts)
	return func(yield func(FileInfo, error) bool) {
		for entry, err := range entries {
			// Object stores mark a folder with an empty object whose name ends in a slash.
			isFolder := err == nil && (entry.Type != "blob" || strings.HasSuffix(entry.Path, "/"))
			info := FileInfo{Path: trimSlashes(entry.Path), Size: entry.Size, IsFolder: isFolder}
			if (!recursive || !info.IsFolder) && !yield(info, err) {
				return
			}
		}
	}
}

// call describes a request to the file routes, which the spec lacks because upstream's generated client does.
func (d Drive) call(operation string, safety transport.Safety, method, route string, args ...string) transport.Call {
	scope, ids := "/v1/projects/{teamspaceID}/artifacts", []string{d.TeamspaceID}
	if d.StudioID != "" {
		scope, ids = scope+"/cloudspaces/{studioID}", append(ids, d.StudioID)
	}
	return transport.Call{
		Operation: operation, Safety: safety, Method: method, Path: scope + route, Args: append(ids, args...),
	}
}

func (d Drive) download(path string) transport.Call {
	call := d.call("Files.Download", transport.Read, http.MethodGet, "/blobs/{path...}", trimSlashes(path))
	call.Redirects, call.Accept = true, "*/*"
	return d.inAccount(call)
}

func (d Drive) inAccount(call transport.Call) transport.Call {
	call.Params = &struct {
		CloudAccountID string `query:"clusterId"`
	}{d.CloudAccountID}
	return call
}

func trimSlashes(path string) string { return strings.Trim(path, "/") }

// joinRemote does not clean the path, so that a ".." is refused instead of followed.
func joinRemote(folder, relative string) string {
	return trimSlashes(trimSlashes(folder) + "/" + relative)
}
