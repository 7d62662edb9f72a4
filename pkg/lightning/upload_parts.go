package lightning

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const maxParts = 10_000

// The upload routes spell their keys in snake case, unlike the rest of the API.
type (
	blobBatch[B any] struct {
		CloudAccountID string `json:"cluster_id,omitzero"`
		Blobs          []B    `json:"blobs"`
	}
	blobToSign struct {
		Path        string `json:"path"`
		Parts       int    `json:"parts,omitzero"`
		PartSize    int64  `json:"part_size,omitzero"`
		UploadID    string `json:"upload_id,omitzero"`
		PartNumbers []int  `json:"part_numbers,omitzero"`
	}
	signedBlob struct {
		UploadID         string       `json:"upload_id"`
		CompleteRequired bool         `json:"complete_required"`
		URLs             []signedPart `json:"urls"`
	}
	signedPart struct {
		URL     string            `json:"url"`
		Headers map[string]string `json:"headers"`
		Number  int               `json:"part_number"`
	}
	blobToComplete struct {
		Path     string     `json:"path"`
		UploadID string     `json:"upload_id,omitzero"`
		Parts    []sentPart `json:"parts,omitzero"`
	}
	sentPart struct {
		Number int    `json:"part_number"`
		ETag   string `json:"etag"`
	}
)

// upload is one file on its way: sign, put the bytes, complete.
type upload struct {
	*transfer
	source         io.ReaderAt
	size           int64
	path           string
	cloudAccountID string
}

var (
	errNoUploadID = errors.New("the server gave the upload no ID")
	errNoURL      = errors.New("the server signed no URL")
)

func (u *upload) run(ctx context.Context) error {
	if u.size <= u.partSize {
		return u.sendWhole(ctx)
	}
	size, count := u.layout()
	signed, err := u.begin(ctx, blobToSign{Path: u.path, Parts: count, PartSize: size})
	if err != nil {
		return err
	}
	if signed.UploadID == "" {
		return errNoUploadID
	}
	slices.SortFunc(signed.URLs, func(a, b signedPart) int { return a.Number - b.Number })
	parts, err := u.sendParts(ctx, signed.URLs, func(ctx context.Context, number int) (*signedBlob, error) {
		return u.sign(ctx, blobToSign{Path: u.path, UploadID: signed.UploadID, PartNumbers: []int{number}})
	})
	if err != nil {
		return err
	}
	return u.complete(ctx, blobToComplete{Path: u.path, UploadID: signed.UploadID, Parts: parts})
}

// layout returns the size and number of parts. An empty file has one.
func (u *upload) layout() (size int64, count int) {
	size = max(u.partSize, (u.size+maxParts-1)/maxParts)
	return size, max(int((u.size+size-1)/size), 1)
}

// sendParts puts every part at its URL in targets, or else at one from sign.
func (u *upload) sendParts(
	ctx context.Context, targets []signedPart, sign func(ctx context.Context, number int) (*signedBlob, error),
) ([]sentPart, error) {
	size, count := u.layout()
	parts := make([]sentPart, count)
	return parts, u.each(ctx, count, func(ctx context.Context, i int) (err error) {
		var target signedPart
		if i < len(targets) && targets[i].Number == i+1 {
			target = targets[i]
		}
		offset := int64(i) * size
		parts[i].Number = i + 1
		parts[i].ETag, err = u.send(ctx, offset, min(size, u.size-offset), target, func() (*signedBlob, error) {
			return sign(ctx, i+1)
		})
		if err != nil {
			return fmt.Errorf("part %d of %d: %w", i+1, count, err)
		}
		return nil
	})
}

func (u *upload) sendWhole(ctx context.Context) error {
	var signed *signedBlob
	etag, err := u.send(ctx, 0, u.size, signedPart{}, func() (_ *signedBlob, err error) {
		signed, err = u.begin(ctx, blobToSign{Path: u.path})
		return signed, err
	})
	if err == nil && signed.CompleteRequired {
		err = u.complete(ctx, blobToComplete{Path: u.path})
	}
	if err != nil || etag != "" {
		return err
	}
	// Storage tags what it has stored, so this reply may be a gateway's.
	stored, err := u.isStored(ctx)
	if !stored {
		return waiting.Unknown("storage did not confirm %s: %w", u.path, cmp.Or(err, errors.New("it holds other bytes")))
	}
	return nil
}

// isStored compares the remote file with the local one, since an older file may have the same size.
func (u *upload) isStored(ctx context.Context) (bool, error) {
	drive := u.drive
	drive.CloudAccountID = u.cloudAccountID
	file, err := u.client.OpenFile(ctx, drive, u.path, u.opts...)
	if err != nil {
		return false, err
	}
	defer file.Close()
	remote, local := sha256.New(), sha256.New()
	if _, err := io.Copy(remote, file); err != nil {
		return false, err
	}
	_, err = io.Copy(local, io.NewSectionReader(u.source, 0, u.size))
	return err == nil && bytes.Equal(remote.Sum(nil), local.Sum(nil)), err
}

// begin names the default cloud account only once it is demanded, because other folders refuse any but their own.
func (u *upload) begin(ctx context.Context, blob blobToSign) (*signedBlob, error) {
	signed, err := u.sign(ctx, blob)
	refusal, _ := errors.AsType[*sdk.Error](err)
	if u.cloudAccountID != "" || !errors.Is(err, sdk.ErrInvalid) || refusal == nil ||
		!strings.Contains(strings.ToLower(refusal.Message), "cluster") {
		return signed, err
	}
	id, lookUpErr := u.client.storageAccountOr(ctx, u.drive.TeamspaceID, "", u.opts)
	if id == "" {
		return nil, cmp.Or(lookUpErr, fmt.Errorf("set Drive.CloudAccountID: %w", err))
	}
	u.cloudAccountID = id
	return u.sign(ctx, blob)
}

func (u *upload) sign(ctx context.Context, blob blobToSign) (*signedBlob, error) {
	// Signing stores nothing, so a repeat costs at most an upload ID that is never used.
	call := u.drive.call("Files.SignUpload", transport.Idempotent, http.MethodPost, "/blobs")
	call.Body, call.Unwrap = &blobBatch[blobToSign]{u.cloudAccountID, []blobToSign{blob}}, "results"
	results, err := transport.Value[[]signedBlob](ctx, u.client.transport, call, u.opts)
	if err != nil {
		return nil, err
	}
	if len(results) != 1 || len(results[0].URLs) == 0 || results[0].URLs[0].URL == "" {
		return nil, errNoURL
	}
	return &results[0], nil
}

func (u *upload) complete(ctx context.Context, blob blobToComplete) error {
	call := u.drive.call("Files.CompleteUpload", transport.Idempotent, http.MethodPost, "/blobs/complete")
	call.Body = &blobBatch[blobToComplete]{u.cloudAccountID, []blobToComplete{blob}}
	return u.client.waiter("file", u.path, u.opts).Settle(ctx, "the file "+u.path, func(ctx context.Context) error {
		return acknowledged(u.opts, func(opts ...sdk.Option) error { return u.client.transport.Send(ctx, call, opts) })
	}, u.isStored)
}
