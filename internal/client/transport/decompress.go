package transport

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// negotiateEncoding takes decompression over from net/http, whose gzip reader is slower, and reports
// whether it did. It leaves a user's own RoundTripper alone, which expects to see plain bodies.
func (x *exchange) negotiateEncoding(request *http.Request, via http.RoundTripper) bool {
	plain, ok := via.(*http.Transport)
	if !ok || plain.DisableCompression || x.streaming || request.Method == http.MethodHead ||
		request.Header["Accept-Encoding"] != nil || request.Header["Range"] != nil {
		return false
	}
	encoding := "gzip"
	if x.expectsShortReply() {
		encoding = "identity" // Nomad would compress it all the same
	}
	request.Header["Accept-Encoding"] = []string{encoding}
	return true
}

// A reply of up to shortReply bytes fits TCP's first window, so compressing it costs CPU and saves no round trip.
const shortReply = 8 << 10

// expectsShortReply is true for a change, and for a read by id whose replies have all been short.
func (x *exchange) expectsShortReply() bool {
	if x.call.Safety != Read && x.call.Method != http.MethodGet {
		return true
	}
	short, _ := x.client.shortReplies.Load(x.call.Operation)
	return short == true
}

// recordLength leaves out a path that does not end in an id: a list's next reply may be a thousand times as long.
func (x *exchange) recordLength(length int64) {
	switch {
	case !strings.HasSuffix(x.call.Path, "}"):
	case length > shortReply:
		x.client.shortReplies.Store(x.call.Operation, false)
	default:
		x.client.shortReplies.LoadOrStore(x.call.Operation, true)
	}
}

// decompress changes a compressed response as net/http does.
func decompress(response *http.Response) {
	if response.Body == http.NoBody || !strings.EqualFold(response.Header.Get("Content-Encoding"), "gzip") {
		return
	}
	response.Header.Del("Content-Encoding")
	response.Header.Del("Content-Length")
	response.ContentLength, response.Uncompressed = -1, true
	response.Body = &gzipBody{body: response.Body}
}

type gunzipper struct {
	source bufio.Reader
	gzip.Reader
}

var gunzippers = sync.Pool{New: func() any { return new(gunzipper) }}

// gzipBody must be read and closed by one goroutine, so it does not suit a stream.
type gzipBody struct {
	body   io.ReadCloser
	reader *gunzipper
	err    error
}

func (b *gzipBody) Read(p []byte) (int, error) {
	if b.reader == nil && b.err == nil {
		b.reader = gunzippers.Get().(*gunzipper)
		b.reader.source.Reset(b.body)
		b.err = b.reader.Reset(&b.reader.source)
	}
	if b.err != nil {
		return 0, b.err
	}
	return b.reader.Read(p)
}

func (b *gzipBody) Close() error {
	if b.reader != nil {
		b.reader.source.Reset(nil)
		gunzippers.Put(b.reader)
	}
	b.reader, b.err = nil, http.ErrBodyReadAfterClose
	return b.body.Close()
}
