package lightning

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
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

func (u *upload) run(ctx context.Context) error {
	if u.size <= u.partSize {
		return u.sendWhole(ctx)
	}
	partSize := max(u.partSize, (u.size+maxParts-1)/maxParts)
	count := int((u.size + partSize - 1) / partSize)
	signed, err := u.begin(ctx, blobToSign{Path: u.path, Parts: count, PartSize: partSize})
	if err != nil {
		return err
	}
	if signed.UploadID == "" {
		return errors.New("the server gave the upload no ID")
	}
	slices.SortFunc(signed.URLs, func(a, b signedPart) int { return a.Number - b.Number })

	parts := make([]sentPart, count)
	err = u.each(ctx, count, func(ctx context.Context, i int) (err error) {
		var target signedPart
		if i < len(signed.URLs) && signed.URLs[i].Number == i+1 {
			target = signed.URLs[i]
		}
		offset := int64(i) * partSize
		parts[i].Number = i + 1
		parts[i].ETag, err = u.send(ctx, offset, min(partSize, u.size-offset), target, func() (*signedBlob, error) {
			return u.sign(ctx, blobToSign{Path: u.path, UploadID: signed.UploadID, PartNumbers: []int{i + 1}})
		})
		if err != nil {
			return fmt.Errorf("part %d of %d: %w", i+1, count, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return u.complete(ctx, blobToComplete{Path: u.path, UploadID: signed.UploadID, Parts: parts})
}

func (u *upload) sendWhole(ctx context.Context) error {
	var signed *signedBlob
	_, err := u.send(ctx, 0, u.size, signedPart{}, func() (_ *signedBlob, err error) {
		signed, err = u.begin(ctx, blobToSign{Path: u.path})
		return signed, err
	})
	if err != nil || !signed.CompleteRequired {
		return err
	}
	return u.complete(ctx, blobToComplete{Path: u.path})
}

// begin names the default cloud account only once it is demanded, because other folders refuse any but their own.
func (u *upload) begin(ctx context.Context, blob blobToSign) (*signedBlob, error) {
	signed, err := u.sign(ctx, blob)
	refusal, _ := errors.AsType[*sdk.Error](err)
	if u.cloudAccountID != "" || !errors.Is(err, sdk.ErrInvalid) || refusal == nil ||
		!strings.Contains(strings.ToLower(refusal.Message), "cluster") {
		return signed, err
	}
	id, lookUpErr := u.client.cloudAccountOr(ctx, u.drive.TeamspaceID, "", u.opts)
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
		return nil, errors.New("the server signed no URL")
	}
	return &results[0], nil
}

func (u *upload) complete(ctx context.Context, blob blobToComplete) error {
	call := u.drive.call("Files.CompleteUpload", transport.Idempotent, http.MethodPost, "/blobs/complete")
	call.Body = &blobBatch[blobToComplete]{u.cloudAccountID, []blobToComplete{blob}}
	return u.client.transport.Send(ctx, call, u.opts)
}

// send puts a range of the file at target. For each later attempt, or if target is empty, it gets a URL from sign.
func (u *upload) send(
	ctx context.Context, offset, length int64, target signedPart, sign func() (*signedBlob, error),
) (etag string, err error) {
	select {
	case u.slots <- struct{}{}:
		defer func() { <-u.slots }()
	case <-ctx.Done():
		return "", transport.ContextError(ctx)
	}
	content := meteredReader{io.NewSectionReader(u.source, offset, length), u.meter()}
	err = u.retry(ctx, func() (again bool, err error) {
		if target.URL == "" {
			signed, err := sign()
			if err != nil {
				return false, err
			}
			target = signed.URLs[0]
		}
		etag, err = u.put(ctx, target, io.NewSectionReader(content, 0, length))
		target = signedPart{}
		return needsNewURL(err), err
	})
	return etag, err
}

func (u *upload) put(ctx context.Context, target signedPart, content *io.SectionReader) (etag string, err error) {
	header := http.Header{}
	for name, value := range target.Headers {
		header.Set(name, value)
	}
	keepETag := option.OnHeader(func(_ int, header http.Header) { etag = header.Get("ETag") })
	// The signature can cover the content type, so none is sent but the one that came with it.
	err = u.client.transport.Send(ctx, transport.Call{
		Operation: "Files.Upload", Safety: transport.Idempotent, Method: http.MethodPut,
		URL: target.URL, Anonymous: true, Header: header, Body: content, ContentType: "-", Accept: "*/*",
	}, option.With(u.opts, sdk.WithAttempts(1), sdk.Option(keepETag)))
	return etag, err
}

// needsNewURL recognises a transient error or an expired signature, which some stores answer with a 400.
func needsNewURL(err error) bool {
	refusal, _ := errors.AsType[*sdk.Error](err)
	return transport.IsTransient(err) || errors.Is(err, sdk.ErrUnauthorized) || errors.Is(err, sdk.ErrForbidden) ||
		refusal != nil && bytes.Contains(refusal.Body, []byte("Expired"))
}

type meteredReader struct {
	from    io.ReaderAt
	reached func(int64)
}

func (r meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.from.ReadAt(p, offset)
	r.reached(offset + int64(n))
	return n, err
}
