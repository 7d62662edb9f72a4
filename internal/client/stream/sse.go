package stream

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"net/http"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// JSONEvents yields the server-sent events of one connection, whose data are JSON. Like [Events], it connects anew
// for each range, and ends with the reply or after yielding an error.
func JSONEvents[T any](
	ctx context.Context, c *transport.Client, call transport.Call, opts []sdk.Option,
) iter.Seq2[sdk.Event[T], error] {
	return serverEvents(ctx, c, call, opts, func(body *transport.Body, data string, into *T) error {
		if data == "" {
			return errNoData
		}
		return body.DecodeEvent([]byte(data), into)
	})
}

// TextEvents is [JSONEvents] for events whose data are plain text.
func TextEvents[T ~string](
	ctx context.Context, c *transport.Client, call transport.Call, opts []sdk.Option,
) iter.Seq2[sdk.Event[T], error] {
	return serverEvents(ctx, c, call, opts, func(_ *transport.Body, data string, into *T) error {
		*into = T(data)
		return nil
	})
}

// errNoData marks an event that only keeps the connection open.
var errNoData = errors.New("the event has no data")

type dataDecoder[T any] func(body *transport.Body, data string, into *T) error

func serverEvents[T any](
	ctx context.Context, c *transport.Client, call transport.Call, opts []sdk.Option, decode dataDecoder[T],
) iter.Seq2[sdk.Event[T], error] {
	request, invalid := c.Prepare(call, opts)
	return func(yield func(sdk.Event[T], error) bool) {
		err := invalid
		if err == nil {
			err = readServerEvents(ctx, request, decode, yield)
		}
		if err != nil {
			yield(sdk.Event[T]{}, err)
		}
	}
}

func readServerEvents[T any](
	ctx context.Context, request *transport.Request, decode dataDecoder[T], yield func(sdk.Event[T], error) bool,
) error {
	body, err := request.Open(ctx)
	if err != nil {
		return err
	}
	defer body.Close()
	if body.Response.StatusCode == http.StatusNoContent {
		return nil
	}
	// Anything else, such as a login page, would read as a stream without events.
	if kind := body.Response.Header.Get("Content-Type"); !strings.HasPrefix(strings.ToLower(kind), "text/event-stream") {
		return body.Unreadable(fmt.Errorf("%w: it is %q, not an event stream", codec.ErrMalformed, kind))
	}
	for raw, err := range parseEvents(body, request.Settings.MaxResponseSize) {
		switch {
		case errors.Is(err, errCutShort):
			return body.Broken(err)
		case err != nil:
			return body.Unreadable(err)
		case ctx.Err() != nil:
			return body.Broken(ctx.Err())
		}
		event := sdk.Event[T]{ID: raw.ID, Type: raw.Type}
		switch err := decode(body, raw.Data, &event.Data); {
		case errors.Is(err, errNoData):
		case err != nil || !yield(event, nil):
			return err
		}
	}
	return nil
}

var errCutShort = fmt.Errorf("the stream ended inside an event: %w", io.ErrUnexpectedEOF)

// parseEvents reads the format of the HTML standard. That drops an unfinished last event; here it is an error.
func parseEvents(r io.Reader, limit int64) iter.Seq2[sdk.Event[string], error] {
	return func(yield func(sdk.Event[string], error) bool) {
		tooLarge := fmt.Errorf("%w: an event is longer than %d bytes; see sdk.WithMaxResponseSize", codec.ErrLimit, limit)
		lines := bufio.NewScanner(r)
		lines.Buffer(nil, int(min(limit, math.MaxInt32-64))+64) // with room for the name of a field
		lines.Split(newLineSplitter())
		var id, kind string
		var data []byte
		for first := true; lines.Scan(); first = false {
			line := lines.Text()
			if first {
				line = strings.TrimPrefix(line, "\uFEFF")
			}
			name, value, _ := strings.Cut(line, ":")
			value = strings.TrimPrefix(value, " ")
			switch {
			case line == "":
				if len(data) > 0 && !yield(sdk.Event[string]{ID: id, Type: kind, Data: string(data[:len(data)-1])}, nil) {
					return
				}
				kind, data = "", data[:0]
			case name == "data" && int64(len(data)+len(value)) > limit:
				yield(sdk.Event[string]{}, tooLarge)
				return
			case name == "data":
				data = append(append(data, value...), '\n')
			case name == "event":
				kind = value
			case name == "id" && !strings.Contains(value, "\x00"):
				id = value
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(sdk.Event[string]{}, tooLarge)
		case err != nil:
			yield(sdk.Event[string]{}, err)
		case len(data) > 0:
			yield(sdk.Event[string]{}, errCutShort)
		}
	}
}

// newLineSplitter ends a line at CR, LF or both. It does not wait to see what follows a CR, which would hold an
// event back.
func newLineSplitter() bufio.SplitFunc {
	afterCR, searched := false, 0
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		from := max(start, searched)
		if i := bytes.IndexAny(data[from:], "\r\n"); i >= 0 {
			afterCR, searched = data[from+i] == '\r', 0
			return from + i + 1, data[start : from+i], nil
		}
		if atEOF && len(data) > start {
			return 0, nil, errCutShort
		}
		searched = len(data)
		return 0, nil, nil
	}
}
