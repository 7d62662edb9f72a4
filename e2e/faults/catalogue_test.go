package faults

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A fault is one way in which a request goes wrong.
type fault struct {
	name   string
	effect effect
	inject func(*exchange)
	// stalls is set if only the call's timeout ends it.
	stalls bool
}

// An effect is what a fault leaves on the server.
type effect int

const (
	// refused means that the server said that it did nothing, so any operation may come again.
	refused effect = iota
	// dropped means that it did nothing, though the client cannot know.
	dropped
	// applied means that it acted.
	applied
)

// An exchange is one request that gets a fault.
type exchange struct {
	http.ResponseWriter
	r    *http.Request
	call *trial
	// variant picks between a fault's forms.
	variant int
}

const proxyPage = "<!DOCTYPE html>\n<html><body>Sign in to the network</body></html>"

var healthy = fault{name: "none", effect: applied, inject: (*exchange).answer}

var catalogue = []fault{
	{name: "request aborted before the commit", effect: dropped, inject: (*exchange).abort},
	{name: "request aborted after the commit", effect: applied, inject: (*exchange).abort},
	{name: "TCP reset before the commit", effect: dropped, inject: (*exchange).reset},
	{name: "TCP reset after the commit", effect: applied, inject: (*exchange).reset},
	{name: "cut body", effect: applied, inject: func(x *exchange) { x.begin(); x.abort() }},
	{name: "stalled body", effect: applied, stalls: true, inject: func(x *exchange) { x.begin(); x.stall() }},
	{name: "no reply", effect: applied, stalls: true, inject: (*exchange).stall},
	{name: "429", effect: refused, inject: func(x *exchange) { x.retryAfter(http.StatusTooManyRequests) }},
	{name: "5xx before the commit", effect: dropped, inject: (*exchange).serverError},
	{name: "5xx after the commit", effect: applied, inject: (*exchange).serverError},
	{name: "a proxy's page with 502", effect: applied, inject: func(x *exchange) { x.page(http.StatusBadGateway) }},
	{name: "a proxy's page with 200", effect: dropped, inject: (*exchange).loginPage},
	{name: "redirect on the origin", effect: dropped, inject: func(x *exchange) {
		x.redirect(x.r.RequestURI, 301, 302, 303, 307, 308)
	}},
	{name: "redirect after the commit", effect: applied, inject: func(x *exchange) {
		x.redirect(x.r.RequestURI, 302, 303)
	}},
	{name: "redirect to another origin", effect: dropped, inject: func(x *exchange) {
		x.redirect(x.call.elsewhere+x.r.RequestURI, 301, 302, 303, 307, 308)
	}},
	{name: "broken gzip", effect: applied, inject: (*exchange).brokenGzip},
	{name: "expired token", effect: refused, inject: func(x *exchange) {
		x.call.tokens.Add(1)
		x.WriteHeader(http.StatusUnauthorized)
	}},
	{name: "cancellation after the commit", effect: applied, inject: func(x *exchange) { x.call.cancel(); x.answer() }},
}

func pick[T any](x *exchange, forms ...T) T { return forms[x.variant%len(forms)] }

func (x *exchange) answer() {
	if x.variant%8 != 0 || !x.takesGzip() {
		x.call.answer.send(x.ResponseWriter, x.r, x.call.id)
		return
	}
	_, _ = x.Write(x.gzipped())
}

func (*exchange) abort() { panic(http.ErrAbortHandler) }

func (x *exchange) reset() { resetConnection(x.r) }

func (x *exchange) stall() {
	<-x.r.Context().Done()
	x.abort()
}

// begin sends part of the reply: up to any byte, or up to the end of an event.
func (x *exchange) begin() {
	body := x.call.answer.body(x.Header(), x.r, x.call.id)
	end := x.variant / 4 % max(1, len(body))
	switch x.variant % 4 {
	case 0:
		x.Header().Set("Content-Length", strconv.Itoa(max(1, len(body))))
	case 1:
		end = bytes.IndexByte(body, '\n') + 1
	}
	_, _ = x.Write(body[:end])
	_ = http.NewResponseController(x.ResponseWriter).Flush()
}

// retryAfter asks for no noticeable pause, or else for one that is past the call's timeout.
func (x *exchange) retryAfter(status int) {
	past := time.Now().Add(-time.Hour).UTC()
	x.Header().Set("Retry-After", pick(x, "", "0", "0.001", " 0 ", "-1", "NaN", "soon", "0, 0", "86400", "1e400",
		past.Format(http.TimeFormat), past.Format("Monday, 02-Jan-06 15:04:05 GMT"), past.Format(time.ANSIC),
		past.AddDate(1, 0, 0).Format(http.TimeFormat)))
	x.WriteHeader(status)
}

func (x *exchange) serverError() { x.retryAfter(pick(x, 500, 502, 503, 504, 520)) }

func (x *exchange) page(status int) {
	x.Header().Set("Content-Type", "text/html; charset=utf-8")
	x.WriteHeader(status)
	_, _ = io.WriteString(x, proxyPage)
}

func (x *exchange) loginPage() {
	if x.call.answer.method.shape() == download {
		x.page(http.StatusNetworkAuthenticationRequired) // with a 200, the page could be the file
		return
	}
	x.page(http.StatusOK)
}

func (x *exchange) redirect(to string, statuses ...int) {
	x.Header().Set("Location", to)
	x.WriteHeader(pick(x, statuses...))
}

func (x *exchange) takesGzip() bool {
	return strings.Contains(x.r.Header.Get("Accept-Encoding"), "gzip")
}

var compressors = sync.Pool{New: func() any { return must(gzip.NewWriterLevel(nil, gzip.HuffmanOnly)) }}

func (x *exchange) gzipped() []byte {
	var packed bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(x.call.answer.body(x.Header(), x.r, x.call.id))
	_ = compressor.Close()
	x.Header().Set("Content-Encoding", "gzip")
	return packed.Bytes()
}

// brokenGzip ends the reply properly, so that only the compression shows the damage.
func (x *exchange) brokenGzip() {
	if !x.takesGzip() {
		x.abort()
	}
	packed := x.gzipped()
	if at := 1 + x.variant/2%(len(packed)-1); x.variant%2 == 0 {
		packed = packed[:at]
	} else {
		packed[at] ^= 0x10
	}
	_, _ = x.Write(packed)
}
