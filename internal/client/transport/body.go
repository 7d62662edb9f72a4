package transport

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"
	"sync"

	"github.com/computekit/computekit/internal/client/codec"
)

// requestBody gives each attempt the same bytes. At most one of data, section and once is set.
type requestBody struct {
	contentType string
	// model is what data was encoded from, kept to find its secrets after a failure.
	model   any
	data    []byte
	section *io.SectionReader
	// once cannot be rewound, so it allows a single attempt.
	once io.Reader
}

func newRequestBody(call *Call, late any, overrides []*codec.Override) (requestBody, error) {
	value := call.Body
	if late != nil {
		if _, empty := value.(struct{}); !empty && !isNil(value) {
			return requestBody{}, errors.New("sdk.WithBody was given to a call that has a body")
		}
		value = late
	}
	switch {
	case value == nil, isNil(value) && call.OptionalBody:
		return requestBody{}, nil
	case isNil(value) && reflect.TypeOf(value).Kind() == reflect.Pointer:
		return requestBody{}, errors.New("the body is nil")
	}

	if reader, ok := value.(io.Reader); ok {
		body := readerBody(reader)
		if call.ContentType != "-" {
			body.contentType = cmp.Or(call.ContentType, "application/octet-stream")
		}
		return body, nil
	}
	if text, ok := value.(string); ok && strings.HasPrefix(call.ContentType, "text/") {
		return requestBody{contentType: call.ContentType, data: []byte(text)}, nil
	}
	body, err := encodeBody(call, value, overrides)
	if err != nil {
		return requestBody{}, fmt.Errorf("the body cannot be encoded: %w", err)
	}
	return body, nil
}

func encodeBody(call *Call, model any, overrides []*codec.Override) (requestBody, error) {
	data, err := codec.MarshalBody(model, overrides)
	if err != nil || call.Form == nil {
		return requestBody{contentType: cmp.Or(call.ContentType, jsonType), model: model, data: data}, err
	}
	var members map[string]any
	if err := codec.Unmarshal(data, &members); err != nil {
		return requestBody{}, err
	}
	return call.Form(model, members)
}

func isNil(value any) bool {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Invalid:
		return true
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return v.IsNil()
	}
	return false
}

// readerBody reads by position where it can: net/http may still be reading for one attempt when the next starts.
func readerBody(reader io.Reader) requestBody {
	if buffer, ok := reader.(*bytes.Buffer); ok {
		reader = bytes.NewReader(buffer.Bytes())
	}
	if file, ok := reader.(interface {
		io.ReaderAt
		io.Seeker
	}); ok {
		if start, err := file.Seek(0, io.SeekCurrent); err == nil {
			if end, err := file.Seek(0, io.SeekEnd); err == nil {
				_, _ = file.Seek(start, io.SeekStart) // the section does not depend on the position
				return requestBody{section: io.NewSectionReader(file, start, end-start)}
			}
		}
	}
	return requestBody{once: reader}
}

// attach gives one attempt its body. It never sets GetBody, with which net/http would resend on its own.
func (b *requestBody) attach(ctx context.Context, request *http.Request, watch *watchdog) {
	switch {
	case len(b.data) > 0:
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(b.data)), int64(len(b.data))
	case b.section != nil && b.section.Size() > 0:
		request.Body = upload{io.NewSectionReader(b.section, 0, b.section.Size()), watch}
		request.ContentLength = b.section.Size()
	case b.once != nil:
		request.Body = interruptible(ctx, upload{b.once, watch})
	}
}

// upload turns the call's timeout into a limit on silence, and leaves closing the source to its owner.
type upload struct {
	source io.Reader
	watch  *watchdog
}

func (u upload) Read(p []byte) (int, error) {
	n, err := u.source.Read(p)
	u.watch.extend()
	return n, err
}

func (upload) Close() error { return nil }

// interruptible reads source in a goroutine. net/http waits for a Read in progress even after a
// cancellation, and a pipe or a terminal can keep it waiting for ever.
func interruptible(ctx context.Context, source io.Reader) io.ReadCloser {
	out, in := io.Pipe()
	context.AfterFunc(ctx, func() { _ = out.Close() })
	return &lazyPipe{out, sync.OnceFunc(func() {
		go func() {
			_, err := io.Copy(in, source)
			in.CloseWithError(err)
		}()
	})}
}

// lazyPipe takes nothing from a source until there is a connection to send it on.
type lazyPipe struct {
	io.ReadCloser
	start func()
}

func (l *lazyPipe) Read(p []byte) (int, error) {
	l.start()
	return l.ReadCloser.Read(p)
}
