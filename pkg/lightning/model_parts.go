package lightning

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// modelUpload is one model version on its way.
type modelUpload struct {
	*transfer
	teamspaceID, modelID, version string
}

// sendFile uploads one file. The registry takes every file in parts, even if there is only one.
func (m *modelUpload) sendFile(ctx context.Context, localPath, remotePath string) error {
	file, err := os.Open(localPath)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// Starting stores nothing, so a repeat costs at most an upload ID that is never used.
	uploadID, err := m.client.ModelFiles.StartUpload(ctx, m.teamspaceID, m.modelID, m.version,
		&lightningapi.StartModelFileUploadRequest{FilePath: remotePath},
		option.With(m.opts, sdk.Option(option.Repeatable()))...)
	if err != nil {
		return err
	}
	if uploadID == "" {
		return errNoUploadID
	}
	u := &upload{transfer: m.transfer, source: file, size: info.Size(), path: remotePath}
	parts, err := u.sendParts(ctx, nil, func(ctx context.Context, number int) (*signedBlob, error) {
		request := &lightningapi.SignModelFileUploadPartsRequest{FilePath: remotePath, Parts: []string{strconv.Itoa(number)}}
		urls, err := m.client.ModelFiles.SignUploadParts(
			ctx, m.teamspaceID, m.modelID, m.version, uploadID, request, m.opts...)
		if err != nil {
			return nil, err
		}
		if len(urls) != 1 || urls[0].URL == "" {
			return nil, errNoURL
		}
		return &signedBlob{URLs: []signedPart{{URL: string(urls[0].URL)}}}, nil
	})
	if err == nil {
		err = m.completeFile(ctx, u, uploadID, parts)
	}
	if err == nil {
		m.countFile(u.size)
	}
	return err
}

func (m *modelUpload) completeFile(ctx context.Context, u *upload, uploadID string, parts []sentPart) error {
	request := &lightningapi.CompleteModelFileUploadRequest{FilePath: u.path}
	for _, part := range parts {
		request.Parts = append(request.Parts, lightningapi.CompletedPart{PartNumber: int64(part.Number), ETag: part.ETag})
	}
	files := m.client.ModelFiles
	return m.client.waiter("file", u.path, m.opts).Settle(ctx, "the file "+u.path, func(ctx context.Context) error {
		return acknowledged(option.With(m.opts, sdk.Option(option.Repeatable())), func(opts ...sdk.Option) error {
			return files.CompleteUpload(ctx, m.teamspaceID, m.modelID, m.version, uploadID, request, opts...)
		})
	}, func(ctx context.Context) (bool, error) {
		// The version is new, so no older file can be taken for this one.
		params := &lightningapi.ModelFilesGetURLParams{FilePath: u.path}
		stored, err := files.GetURL(ctx, m.teamspaceID, m.modelID, m.version, params, m.opts...)
		return err == nil && stored.URL != "" && stored.Size == u.size, err
	})
}

// complete marks the version as whole, and returns it once a read shows that.
func (m *modelUpload) complete(ctx context.Context, name string) (*lightningapi.ModelVersion, error) {
	read := func(ctx context.Context) (*lightningapi.ModelVersion, bool, error) {
		version, err := m.client.ModelVersions.Get(ctx, m.teamspaceID, m.modelID, m.version, m.opts...)
		return version, err == nil && version.UploadComplete, err
	}
	return waiting.Create(ctx, m.client.waiter("model", name, m.opts), waiting.Creation[*lightningapi.ModelVersion]{
		Send: func(ctx context.Context) (*lightningapi.ModelVersion, error) {
			repeatable := option.With(m.opts, sdk.Option(option.Repeatable()))
			if err := m.client.ModelVersions.Complete(ctx, m.teamspaceID, m.modelID, m.version, repeatable...); err != nil {
				return nil, err
			}
			if version, whole, _ := read(ctx); whole {
				return version, nil
			}
			return nil, waiting.Unknown("the version is not shown as complete")
		},
		Find: read, LookFor: fmt.Sprintf("UploadComplete in the model version %s:%s", name, m.version),
	})
}

// rename names a model's first version, since the request that creates a model takes no version.
func (m *modelUpload) rename(
	ctx context.Context, version *lightningapi.ModelVersion, label string,
) (*lightningapi.ModelVersion, error) {
	request := &lightningapi.UpdateModelVersionRequest{Name: label}
	_, err := m.client.ModelVersions.Update(ctx, m.teamspaceID, m.modelID, m.version, request, m.opts...)
	renamed, readErr := m.client.ModelVersions.Get(ctx, m.teamspaceID, m.modelID, label, m.opts...)
	if readErr == nil && renamed.Version == label && renamed.Metadata[markerKey] == version.Metadata[markerKey] {
		return renamed, nil
	}
	return version, fmt.Errorf("the model was uploaded as version %q, and naming that %q was not confirmed: %w",
		m.version, label, cmp.Or(err, readErr, sdk.ErrConflict))
}

func (m *modelUpload) removal() waiting.Removal {
	return waiting.Removal{
		Send: func(ctx context.Context) error {
			return m.client.ModelVersions.Delete(ctx, m.teamspaceID, m.modelID, m.version, m.opts...)
		},
		Check: func(ctx context.Context) (waiting.Status, error) {
			_, err := m.client.ModelVersions.Get(ctx, m.teamspaceID, m.modelID, m.version, m.opts...)
			return waiting.Status{State: "deleting"}, err
		},
		Risk: "may still be stored",
	}
}
