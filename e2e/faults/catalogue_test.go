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
	strike func(*hit)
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

// A hit is one request that a fault strikes.
type hit struct {
	http.ResponseWriter
	r    *http.Request
	call *trial
	// luck picks between a fault's forms.
	luck int
}

const proxyPage = "<!DOCTYPE html>\n<html><body>Sign in to the network</body></html>"

var healthy = fault{name: "none", effect: applied, strike: (*hit).answer}

var catalogue = []fault{
	{name: "request aborted before the commit", effect: dropped, strike: func(*hit) { panic(http.ErrAbortHandler) }},
	{name: "request aborted after the commit", effect: applied, strike: func(*hit) { panic(http.ErrAbortHandler) }},
	{name: "TCP reset before the commit", effect: dropped, strike: (*hit).reset},
	{name: "TCP reset after the commit", effect: applied, strike: (*hit).reset},
	{name: "cut body", effect: applied, strike: func(h *hit) { h.begin(); panic(http.ErrAbortHandler) }},
	{name: "stalled body", effect: applied, stalls: true, strike: func(h *hit) { h.begin(); h.stall() }},
	{name: "no reply", effect: applied, stalls: true, strike: (*hit).stall},
	{name: "429", effect: refused, strike: func(h *hit) { h.retryAfter(http.StatusTooManyRequests) }},
	{name: "5xx before the commit", effect: dropped, strike: (*hit).serverError},
	{name: "5xx after the commit", effect: applied, strike: (*hit).serverError},
	{name: "a proxy's page with 502", effect: applied, strike: func(h *hit) { h.page(http.StatusBadGateway) }},
	{name: "a proxy's page with 200", effect: dropped, strike: (*hit).loginPage},
	{name: "redirect on the origin", effect: dropped, strike: func(h *hit) {
		h.redirect(h.r.RequestURI, 301, 302, 303, 307, 308)
	}},
	{name: "redirect after the commit", effect: applied, strike: func(h *hit) { h.redirect(h.r.RequestURI, 302, 303) }},
	{name: "redirect to another origin", effect: dropped, strike: func(h *hit) {
		h.redirect(h.call.elsewhere+h.r.RequestURI, 301, 302, 303, 307, 308)
	}},
	{name: "broken gzip", effect: applied, strike: (*hit).brokenGzip},
	{name: "expired token", effect: refused, strike: func(h *hit) {
		h.call.tokens.Add(1)
		h.WriteHeader(http.StatusUnauthorized)
	}},
	{name: "cancellation after the commit", effect: applied, strike: func(h *hit) { h.call.cancel(); h.answer() }},
}

func pick[T any](h *hit, forms ...T) T { return forms[h.luck%len(forms)] }

func (h *hit) answer() {
	if h.luck%8 != 0 || !h.takesGzip() {
		h.call.answer.send(h.ResponseWriter, h.r, h.call.id)
		return
	}
	_, _ = h.Write(h.gzipped())
}

func (h *hit) reset() { resetConnection(h.r) }

func (h *hit) stall() {
	<-h.r.Context().Done()
	panic(http.ErrAbortHandler)
}

// begin sends part of the reply: up to any byte, or up to the end of an event.
func (h *hit) begin() {
	body := h.call.answer.body(h.Header(), h.r, h.call.id)
	end := h.luck / 4 % max(1, len(body))
	switch h.luck % 4 {
	case 0:
		h.Header().Set("Content-Length", strconv.Itoa(max(1, len(body))))
	case 1:
		end = bytes.IndexByte(body, '\n') + 1
	}
	_, _ = h.Write(body[:end])
	_ = http.NewResponseController(h.ResponseWriter).Flush()
}

// retryAfter asks for no noticeable pause, or else for one that is past the call's timeout.
func (h *hit) retryAfter(status int) {
	past := time.Now().Add(-time.Hour).UTC()
	h.Header().Set("Retry-After", pick(h, "", "0", "0.001", " 0 ", "-1", "NaN", "soon", "0, 0", "86400", "1e400",
		past.Format(http.TimeFormat), past.Format("Monday, 02-Jan-06 15:04:05 GMT"), past.Format(time.ANSIC),
		past.AddDate(1, 0, 0).Format(http.TimeFormat)))
	h.WriteHeader(status)
}

func (h *hit) serverError() { h.retryAfter(pick(h, 500, 502, 503, 504, 520)) }

func (h *hit) page(status int) {
	h.Header().Set("Content-Type", "text/html; charset=utf-8")
	h.WriteHeader(status)
	_, _ = io.WriteString(h, proxyPage)
}

func (h *hit) loginPage() {
	if h.call.answer.method.shape() == download {
		h.page(http.StatusNetworkAuthenticationRequired) // with a 200, the page could be the file
		return
	}
	h.page(http.StatusOK)
}

func (h *hit) redirect(to string, statuses ...int) {
	h.Header().Set("Location", to)
	h.WriteHeader(pick(h, statuses...))
}

func (h *hit) takesGzip() bool { return strings.Contains(h.r.Header.Get("Accept-Encoding"), "gzip") }

var compressors = sync.Pool{New: func() any { return must(gzip.NewWriterLevel(nil, gzip.HuffmanOnly)) }}

func (h *hit) gzipped() []byte {
	var packed bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(h.call.answer.body(h.Header(), h.r, h.call.id))
	_ = compressor.Close()
	h.Header().Set("Content-Encoding", "gzip")
	return packed.Bytes()
}

// brokenGzip ends the reply properly, so that only the compression shows the damage.
func (h *hit) brokenGzip() {
	if !h.takesGzip() {
		panic(http.ErrAbortHandler)
	}
	packed := h.gzipped()
	if at := 1 + h.luck/2%(len(packed)-1); h.luck%2 == 0 {
		packed = packed[:at]
	} else {
		packed[at] ^= 0x10
	}
	_, _ = h.Write(packed)
}
