package sdktest

import (
	"cmp"
	"encoding/json"
	"net/http"
)

// A Reply is a response or a fault. It can be used many times. The zero Reply is a 200 with no body.
type Reply struct {
	status      int
	header      http.Header
	body        []byte
	raw         http.HandlerFunc
	runsHandler bool
	lost        bool
}

// JSON replies with v, which is encoded at once: later changes to v do not show.
// A [json.RawMessage] gives literal JSON. It panics if v cannot be encoded.
func JSON(status int, v any) Reply {
	body, err := json.Marshal(v)
	if err != nil {
		panic("sdktest: " + err.Error())
	}
	return Reply{status: status, body: body}.WithHeader("Content-Type", "application/json")
}

// Text replies with exactly the given body, which may be empty.
// It is text/plain unless [Reply.WithHeader] says otherwise.
func Text(status int, body string) Reply {
	return Reply{status: status, body: []byte(body)}.WithHeader("Content-Type", "text/plain; charset=utf-8")
}

// Raw leaves the response to a function, for streams and WebSockets. It must return when the request's context ends.
func Raw(respond http.HandlerFunc) Reply { return Reply{raw: respond} }

// Proceed lets the operation's handler answer its turn in a script, so that a later reply can meet a later call.
func Proceed() Reply { return Reply{runsHandler: true} }

// Disconnect closes the connection with no response. In a script, the operation's handler does not run.
func Disconnect() Reply { return Reply{lost: true} }

// LoseReply runs the operation's handler at its turn in a script, and then closes the connection with no response.
// The server has acted, and the client cannot know.
func LoseReply() Reply { return Reply{runsHandler: true, lost: true} }

// Stall sends nothing until the client gives up or the server closes.
func Stall() Reply {
	return Raw(func(_ http.ResponseWriter, r *http.Request) {
		<-r.Context().Done()
		panic(http.ErrAbortHandler)
	})
}

// WithHeader returns a copy of the reply with a header set.
func (r Reply) WithHeader(name, value string) Reply {
	r.header = r.header.Clone()
	if r.header == nil {
		r.header = http.Header{}
	}
	r.header.Set(name, value)
	return r
}

func (r Reply) write(w http.ResponseWriter, request *http.Request) {
	r.writeHeader(w)
	switch {
	case r.lost:
		panic(http.ErrAbortHandler)
	case r.raw != nil:
		r.raw(w, request)
	default:
		w.WriteHeader(cmp.Or(r.status, http.StatusOK))
		_, _ = w.Write(r.body) // a client that has gone is no fault of the server
	}
}

func (r Reply) writeHeader(w http.ResponseWriter) {
	for name := range r.header {
		w.Header().Set(name, r.header.Get(name))
	}
}
