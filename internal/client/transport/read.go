package transport

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"net/http"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// Read sends the request and gives the reply to decode, which may be called once per attempt.
// The reply's Body may be only the start of a long one: decode gets all of it from Parts.
func (r *Request) Read(ctx context.Context, decode func(*Reply) error) error {
	x := r.start(ctx)
	defer x.watch.release()
	return x.run(func(response *http.Response) *failure {
		defer response.Body.Close()
		buffer := replyBuffers.Get().(*replyBuffer)
		defer buffer.recycle()

		failed := x.readBody(response, buffer)
		if failed == nil && len(buffer.parts) > 1 && (x.client.platform.Inspect != nil || x.Settings.Capture != nil) {
			buffer.join()
		}
		reply := x.reply(response, buffer.first.Bytes())
		reply.Parts = buffer.parts
		if failed == nil {
			failed = x.decodeReply(reply, decode)
		}
		if failed != nil {
			return failed.in(reply)
		}
		x.observe(reply.StatusCode, reply.Header, reply.Body)
		return nil
	})
}

func (x *exchange) readBody(response *http.Response, buffer *replyBuffer) *failure {
	limit := min(x.Settings.MaxResponseSize, math.MaxInt64-1)
	if x.call.Method == http.MethodHead {
		return nil
	}
	if response.ContentLength <= limit {
		if err := buffer.fill(io.LimitReader(response.Body, limit+1), response.ContentLength); err != nil {
			failed := x.broken(fmt.Errorf("reading the reply: %w", err))
			failed.maybeApplied = true
			return failed
		}
		if buffer.size <= limit {
			x.recordLength(buffer.size)
			return nil
		}
	}
	return &failure{
		Fault:        Fault{Kind: sdk.ErrTooLarge},
		cause:        fmt.Errorf("the reply is longer than %d bytes; see sdk.WithMaxResponseSize", limit),
		maybeApplied: true,
	}
}

func (x *exchange) decodeReply(reply *Reply, decode func(*Reply) error) *failure {
	if x.call.Accept == "" && isWebPage(reply) {
		return unreadable(errWebPage)
	}
	if inspect := x.client.platform.Inspect; inspect != nil {
		if fault := inspect(reply); fault != nil {
			return &failure{Fault: *fault, maybeApplied: fault.Transient}
		}
	}
	if err := decode(reply); err != nil {
		return unreadable(err)
	}
	return nil
}

var errWebPage = fmt.Errorf("%w: it is a web page, perhaps from a proxy or a login screen", codec.ErrMalformed)

// isWebPage catches a 200 that is not the server's own, even where no result is expected.
func isWebPage(reply *Reply) bool {
	return bytes.HasPrefix(bytes.TrimSpace(reply.Body), []byte("<")) &&
		!strings.Contains(reply.Header.Get("Content-Type"), "text/plain")
}
