package lightning

import (
	"context"
	"fmt"
	"net/http"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// DownloadModel copies the files of a model version into localFolder, as [Client.DownloadFolder] does. name is
// "NAME:VERSION", or "NAME" for the default version. A version whose upload has not finished gives [sdk.ErrConflict].
func (c *Client) DownloadModel(
	ctx context.Context, teamspaceID, name, localFolder string, opts ...sdk.Option,
) (*TransferResult, error) {
	t, err := c.newTransfer(Drive{TeamspaceID: teamspaceID}, "model", name, "downloading", opts)
	if err != nil {
		return nil, err
	}
	if localFolder == "" {
		return nil, errNoTarget
	}
	list, err := c.listModelFiles(ctx, teamspaceID, name, opts)
	if err != nil {
		return nil, waiting.HideForeign(err)
	}
	return t.downloadAll(ctx, list.FilePaths, list.SizeBytes, localFolder, func(i int) source {
		return func(ctx context.Context) (*transport.Body, int64, error) {
			params := &lightningapi.ModelFilesGetURLParams{FilePath: list.FilePaths[i]}
			signed, err := c.ModelFiles.GetURL(ctx, teamspaceID, list.ModelID, list.Version, params, t.opts...)
			if err != nil {
				return nil, 0, err
			}
			if signed.URL == "" {
				return nil, 0, errNoURL
			}
			body, err := c.open(ctx, transport.Call{
				Operation: "ModelFiles.Download", Safety: transport.Read, Method: http.MethodGet,
				URL: string(signed.URL), Anonymous: true, Redirects: true, Accept: "*/*",
			}, option.With(t.opts, sdk.WithAttempts(1)))
			if needsNewURL(err) {
				err = tryAgain{err}
			}
			return body, signed.Size, err
		}
	})
}

// listModelFiles returns the files of one finished version, which a later change of the default does not affect.
func (c *Client) listModelFiles(
	ctx context.Context, teamspaceID, given string, opts []sdk.Option,
) (*lightningapi.ModelFileList, error) {
	name, label, err := splitModelName(given)
	if err != nil {
		return nil, err
	}
	model, found, err := c.modelNamed(ctx, teamspaceID, name, opts)
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, fmt.Errorf("model %q: %w", name, sdk.ErrNotFound)
	}
	version := model.DefaultVersion
	if label != "" && label != "default" {
		if version, err = c.ModelVersions.Get(ctx, teamspaceID, model.ID, label, opts...); err != nil {
			return nil, err
		}
	}
	switch {
	case version == nil:
		return nil, fmt.Errorf("model %q: %w: it has no default version", name, sdk.ErrNotFound)
	case !version.UploadComplete:
		return nil, fmt.Errorf("%w: the upload of %s:%s has not finished", sdk.ErrConflict, name, version.Version)
	}

	params := &lightningapi.ModelFilesLookupParams{TeamspaceID: teamspaceID, Name: name, Version: version.Version}
	if params.TeamspaceOwnerName, params.TeamspaceName, err = c.fullName(ctx, teamspaceID, opts); err != nil {
		return nil, err
	}
	list, err := c.ModelFiles.Lookup(ctx, params, opts...)
	switch {
	case err != nil:
		return nil, err
	case list.ModelID != model.ID || list.Version != version.Version || len(list.FilePaths) == 0:
		return nil, fmt.Errorf("the server listed no files of %s:%s", name, version.Version)
	}
	return list, nil
}

// fullName returns the names of a teamspace's owner and of the teamspace, or "" for both if the owner's is hidden.
func (c *Client) fullName(ctx context.Context, teamspaceID string, opts []sdk.Option) (owner, name string, err error) {
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	if err != nil {
		return "", "", err
	}
	if organizationOf(teamspace) != "" {
		organization, err := c.Organizations.Get(ctx, teamspace.OwnerID, nil, opts...)
		if err != nil {
			return "", "", optional(err)
		}
		return organization.Name, teamspace.Name, nil
	}
	caller, err := c.Auth.WhoAmI(ctx, opts...)
	if err != nil || caller.UserID != teamspace.OwnerID {
		return "", "", optional(err)
	}
	return caller.Username, teamspace.Name, nil
}
