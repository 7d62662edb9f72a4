package lightning

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// markerKey is the metadata that tells one upload's version from every other.
const markerKey = "computekit-request-id"

// ModelRequest describes a model version for [Client.UploadModel].
type ModelRequest struct {
	// Name is "NAME" or "NAME:VERSION". Without a version, Lightning chooses the next.
	Name string
	// Path is the local file, or the folder of files, to upload.
	Path string
	// CloudAccountID is where the files are stored. Without it, they go to the default account.
	CloudAccountID string
	// Metadata is stored with the version.
	Metadata map[string]string

	_ [0]func()
}

// UploadModel uploads a file or folder as a new version of a model in the teamspace's registry. A model that does not
// exist is created, private. Files go in parallel parts, which are read from the disk as they are sent; see
// [WithPartSize]. Progress counts bytes. Anything but regular files in the folder gives [sdk.ErrInvalid], since the
// model would lack it; a symbolic link to a file is followed.
//
// If a file cannot be uploaded or ctx ends, the unfinished version is deleted. A version that remains is returned
// with any error.
func (c *Client) UploadModel(
	ctx context.Context, teamspaceID string, request ModelRequest, opts ...sdk.Option,
) (*lightningapi.ModelVersion, error) {
	name, label, err := splitModelName(request.Name)
	if err != nil {
		return nil, err
	}
	t, err := c.newTransfer(Drive{TeamspaceID: teamspaceID}, "model", request.Name, "uploading", opts)
	if err != nil {
		return nil, err
	}
	folder, files, total, err := modelFiles(request.Path)
	if err != nil {
		return nil, err
	}
	version, err := c.createModelVersion(ctx, teamspaceID, name, label, request, opts)
	if err != nil {
		return nil, err
	}
	u := &modelUpload{transfer: t, teamspaceID: teamspaceID, modelID: version.ModelID, version: version.Version}
	w := c.waiter("the unfinished model version", name+":"+version.Version, opts)
	t.expect(total)
	err = t.each(ctx, len(files), func(ctx context.Context, i int) error {
		if err := u.sendFile(ctx, filepath.Join(folder, filepath.FromSlash(files[i])), files[i]); err != nil {
			return fmt.Errorf("uploading %s: %w", files[i], err)
		}
		return nil
	})
	complete := version
	if err == nil {
		complete, err = u.complete(ctx, name)
		if errors.Is(err, sdk.ErrOutcomeUnknown) {
			return version, t.finish(err) // it may be whole, and in use
		}
	}
	if t.finish(err) != nil {
		if failure := w.Undo(ctx, u.removal()); failure != nil {
			return version, errors.Join(err, failure)
		}
		return nil, err
	}
	if label == "" || complete.Version == label {
		return complete, nil
	}
	return u.rename(ctx, complete, label)
}

func splitModelName(given string) (name, version string, err error) {
	name, version, labelled := strings.Cut(strings.TrimSpace(given), ":")
	if name == "" || labelled && version == "" || strings.ContainsAny(name+version, ":/") {
		return "", "", transport.Invalid("the model %q is not of the form NAME or NAME:VERSION", given)
	}
	return name, version, nil
}

// modelFiles returns the files at path, relative to folder, and their total size.
func modelFiles(path string) (folder string, files []string, total int64, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", nil, 0, err
	}
	folder, start := path, "."
	if !info.IsDir() {
		folder, start = filepath.Dir(path), filepath.Base(path)
	}
	tree := os.DirFS(folder)
	err = fs.WalkDir(tree, start, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := fs.Stat(tree, name)
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			return transport.Invalid("%s is not a regular file", name)
		}
		files, total = append(files, name), total+info.Size()
		return checkRemotePath(name)
	})
	if err == nil && len(files) == 0 {
		err = transport.Invalid("it holds no files")
	}
	if err != nil {
		return "", nil, 0, fmt.Errorf("reading %s: %w", path, err)
	}
	return folder, files, total, nil
}

func (c *Client) modelNamed(
	ctx context.Context, teamspaceID, name string, opts []sdk.Option,
) (_ *lightningapi.Model, found bool, _ error) {
	models := c.Models.All(ctx, teamspaceID, &lightningapi.ModelsListParams{Name: name}, opts...)
	return first(models, func(model *lightningapi.Model) bool { return model.Name == name })
}

func (c *Client) createModelVersion(
	ctx context.Context, teamspaceID, name, label string, request ModelRequest, opts []sdk.Option,
) (*lightningapi.ModelVersion, error) {
	account, err := c.storageAccountOr(ctx, teamspaceID, request.CloudAccountID, opts)
	if err != nil {
		return nil, err
	}
	model, exists, err := c.modelNamed(ctx, teamspaceID, name, opts)
	if err != nil {
		return nil, err
	}
	metadata := map[string]string{}
	maps.Copy(metadata, request.Metadata)
	metadata[markerKey] = rand.Text()
	return waiting.Create(ctx, c.waiter("model", name, opts), waiting.Creation[*lightningapi.ModelVersion]{
		Send: func(ctx context.Context) (version *lightningapi.ModelVersion, err error) {
			if exists {
				body := &lightningapi.CreateModelVersionRequest{Version: label, CloudAccountID: account, Metadata: metadata}
				version, err = c.ModelVersions.Create(ctx, teamspaceID, model.ID, body, opts...)
			} else {
				body := &lightningapi.CreateModelRequest{Name: name, Private: true, CloudAccountID: account, Metadata: metadata}
				version, err = c.Models.Create(ctx, teamspaceID, body, opts...)
			}
			if err == nil && (version.ModelID == "" || version.Version == "") {
				return nil, errNoID
			}
			return version, err
		},
		Find: func(ctx context.Context) (*lightningapi.ModelVersion, bool, error) {
			model, found, err := c.modelNamed(ctx, teamspaceID, name, opts)
			if !found {
				return nil, false, err
			}
			versions, err := c.ModelVersions.List(ctx, teamspaceID, model.ID, opts...)
			for _, version := range versions {
				if version.Metadata[markerKey] == metadata[markerKey] {
					return &version, true, nil
				}
			}
			return nil, false, err
		},
		LookFor: fmt.Sprintf("an unfinished version of the model %q, with ModelVersions.List", name),
	})
}
