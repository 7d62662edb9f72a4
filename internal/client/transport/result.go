package transport

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// Object makes a call whose result is a struct. The result is nil only with an error.
func Object[T any](ctx context.Context, c *Client, call Call, opts []sdk.Option) (*T, error) {
	result := new(T)
	if err := c.fetch(ctx, call, result, opts); err != nil {
		return nil, err
	}
	return result, nil
}

// Value makes a call whose result is a slice, a map or a scalar.
func Value[T any](ctx context.Context, c *Client, call Call, opts []sdk.Option) (T, error) {
	var result, zero T
	if err := c.fetch(ctx, call, &result, opts); err != nil {
		return zero, err
	}
	return result, nil
}

// Send makes a call that has no result.
func (c *Client) Send(ctx context.Context, call Call, opts []sdk.Option) error {
	return c.read(ctx, call, opts, func(*Reply) error { return nil })
}

// Text makes a call whose result is text. It refuses a web page, unless the call names that in Accept.
func (c *Client) Text(ctx context.Context, call Call, opts []sdk.Option) (text string, err error) {
	err = c.read(ctx, call, opts, func(reply *Reply) error {
		isHTML := strings.Contains(reply.Header.Get("Content-Type"), "text/html")
		if isHTML && isWebPage(reply) && !strings.Contains(call.Accept, "text/html") {
			return errWebPage
		}
		text = string(bytes.Join(reply.Parts, nil))
		return nil
	})
	return text, err
}

// Do calls a route that the spec lacks. Nothing says what it does, so it counts as unsafe.
// in and out may be nil; an out of type *[]byte gets the body as it is.
func (c *Client) Do(ctx context.Context, method, path string, in, out any, opts []sdk.Option) error {
	call := Call{Operation: "Do", Method: strings.ToUpper(method), Body: in, OptionalBody: true}
	route, err := escapedRoute(path)
	call.Path = route
	switch {
	case err != nil:
	case method == "" || strings.ContainsFunc(call.Method, func(r rune) bool { return r < 'A' || r > 'Z' }):
		err = fmt.Errorf("%q is no HTTP method", method)
	case out != nil && (reflect.TypeOf(out).Kind() != reflect.Pointer || isNil(out)):
		err = fmt.Errorf("out must be nil or point to a value, but is a %T", out)
	}
	if err != nil {
		return &sdk.Error{Operation: call.Operation, Err: because(sdk.ErrInvalid, err)}
	}
	raw, wantsRaw := out.(*[]byte)
	if wantsRaw {
		call.Accept = "*/*"
	}
	return c.read(ctx, call, opts, func(reply *Reply) error {
		switch {
		case wantsRaw:
			*raw = bytes.Join(reply.Parts, nil)
		case out != nil && reply.StatusCode != http.StatusNoContent:
			return codec.Unmarshal(bytes.Join(reply.Parts, nil), out)
		}
		return nil
	})
}

func (c *Client) read(ctx context.Context, call Call, opts []sdk.Option, decode func(*Reply) error) error {
	request, err := c.Prepare(call, opts)
	if err != nil {
		return err
	}
	return request.Read(ctx, decode)
}

func (c *Client) fetch(ctx context.Context, call Call, result any, opts []sdk.Option) error {
	return c.read(ctx, call, opts, func(reply *Reply) error {
		if call.hasNoContent(reply) {
			return nil
		}
		member := codec.Member{Path: call.Unwrap, Into: result}
		if len(reply.Parts) > 1 || len(bytes.TrimSpace(reply.Body)) > 0 || call.Empty == 0 {
			if err := c.Pick(reply.Parts, &member); err != nil {
				return err
			}
		} else if call.Empty == EmptyNotFound && reply.StatusCode == http.StatusOK {
			return markedError{sdk.ErrNotFound, errForeign} // a gateway can send an empty 200 too
		}
		return c.CheckResult(&member, call.Empty)
	})
}

// HasNoContent reports whether a reply is empty, and has a status that is declared to be so.
func (r *Request) HasNoContent(reply *Reply) bool { return r.call.hasNoContent(reply) }

func (c *Call) hasNoContent(reply *Reply) bool {
	return slices.Contains(c.NoContent, reply.StatusCode) && len(reply.Parts) <= 1 && len(bytes.TrimSpace(reply.Body)) == 0
}

// Pick decodes members of a reply by the platform's rules.
func (c *Client) Pick(body [][]byte, members ...*codec.Member) error {
	return codec.Document{Parts: body, DigitsAsText: c.platform.NumbersInStrings}.Pick(members...)
}

// CheckResult keeps a result that is missing from its reply from being taken for a zero value.
func (c *Client) CheckResult(member *codec.Member, empty Empty) error {
	if member.Found || empty == EmptyZero {
		return nil
	}
	if empty == EmptyNotFound {
		return sdk.ErrNotFound
	}
	switch reflect.TypeOf(member.Into).Elem().Kind() {
	case reflect.Slice, reflect.Map, reflect.Interface:
		if member.Null || c.platform.OmitsEmpty {
			return nil
		}
	case reflect.Struct:
	default:
		if c.platform.OmitsEmpty {
			return nil
		}
	}
	if member.Path == "" {
		return fmt.Errorf("it is null, not a %v", reflect.TypeOf(member.Into).Elem())
	}
	return fmt.Errorf("it has no %q", member.Path)
}
