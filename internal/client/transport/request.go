package transport

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

const jsonType = "application/json"

// Request is a call with its options applied. It keeps no reference that the caller could change,
// except a body that is a reader.
type Request struct {
	// Settings are those of the client and the call together.
	Settings option.Settings
	// Query may be changed before the request is sent.
	Query url.Values

	client *Client
	call   Call
	target url.URL
	// header goes to the configured origin; ownHeader, the part that no option gave, goes elsewhere.
	header, ownHeader http.Header
	body              requestBody
}

// Prepare checks a call and builds its request. Its errors match [sdk.ErrInvalid].
func (c *Client) Prepare(call Call, opts []sdk.Option) (*Request, error) {
	r := &Request{client: c, call: call, Settings: c.settings, Query: url.Values{}, header: http.Header{}}
	if err := r.build(opts); err != nil {
		if !errors.Is(err, sdk.ErrInvalid) {
			err = Invalid("%w", err)
		}
		return nil, &sdk.Error{Operation: call.Operation, Err: err}
	}
	return r, nil
}

// Clone returns a request whose Settings and Query can be changed on their own.
func (r *Request) Clone() *Request {
	clone := *r
	clone.Query = maps.Clone(r.Query)
	return &clone
}

func (r *Request) build(opts []sdk.Option) (err error) {
	if err = option.Apply(&r.Settings, opts); err != nil {
		return err
	}
	r.sendKeyInQuery()
	if err = wrapTransport(&r.Settings); err != nil {
		return err
	}
	if r.Settings.Repeatable && r.call.Safety == Unsafe {
		r.call.Safety = Idempotent
	}
	r.body, err = newRequestBody(&r.call, r.Settings.Body, r.overrides())
	if err != nil {
		return err
	}
	fixedQuery, err := r.locate()
	if err != nil {
		return err
	}
	if err = r.setFields(); err != nil {
		return err
	}
	maps.Copy(r.Query, fixedQuery)
	return r.checkOverrides()
}

// setFields layers the query and headers: defaults, the client's options, params, the call's options.
func (r *Request) setFields() error {
	client, all := &r.client.settings, &r.Settings
	callQuery, callHeader := all.Query[len(client.Query):], all.Header[len(client.Header):]

	r.header["User-Agent"] = []string{userAgent(all.Application)}
	r.header["Accept"] = []string{cmp.Or(r.call.Accept, jsonType)}
	if r.body.contentType != "" {
		r.header["Content-Type"] = []string{r.body.contentType}
	}
	for name, values := range r.call.Header {
		r.header[http.CanonicalHeaderKey(name)] = values
	}
	if r.call.URL != "" || r.call.Redirects || r.call.Anonymous {
		r.ownHeader = r.header.Clone()
	}
	if r.call.URL == "" {
		set(r.Query, all.Query)
	}
	set(r.header, all.Header)
	if err := codec.Params(r.call.Params, r.Query, r.header, r.overrides()...); err != nil {
		return err
	}
	if r.call.URL == "" {
		set(r.Query, callQuery)
	}
	set(r.header, callHeader)

	for name, values := range r.header {
		for _, value := range values {
			if !option.ValidHeaderValue(value) {
				return fmt.Errorf("header %s holds a line break or another control character", name)
			}
		}
	}
	return nil
}

func set(target map[string][]string, fields []option.Field) {
	for _, field := range fields {
		if len(field.Values) == 0 {
			delete(target, field.Name)
		} else {
			target[field.Name] = field.Values
		}
	}
}

// address returns the URL to send to.
func (r *Request) address() *url.URL {
	address := r.target
	address.RawQuery = joinQueries(address.RawQuery, r.Query.Encode())
	return &address
}

func joinQueries(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + "&" + b
}
