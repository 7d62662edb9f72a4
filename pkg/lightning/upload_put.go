package lightning

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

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
