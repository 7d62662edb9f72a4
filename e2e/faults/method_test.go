package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
)

// A method is one generated method of a client.
type method struct {
	*spec.Operation
	api  *api
	item *openapi3.PathItem
	// pages is set for the iterator of a paginated operation.
	pages     bool
	slashless *bool
}

// A shape is how a method hands over its reply.
type shape int

const (
	document shape = iota
	plainText
	download
	listing
	events
	webSocket
)

func (m *method) shape() shape {
	switch {
	case m.pages:
		return listing
	case m.Stream == spec.StreamJSON:
		return events
	case m.Stream == spec.StreamWebSocket:
		return webSocket
	case m.Result != nil && m.Result.Kind == spec.Binary:
		return download
	case m.Result != nil && m.Reply.IsText():
		return plainText
	}
	return document
}

func (m *method) goName() string {
	if m.pages {
		return m.Pagination.Method
	}
	return m.Name
}

func (m *method) String() string { return m.Service + "." + m.goName() }

func (m *method) of(client any) reflect.Value {
	return reflect.ValueOf(client).Elem().FieldByName(m.Service).MethodByName(m.goName())
}

// arguments are what a method is called with, and what the server must then see.
type arguments struct {
	values []reflect.Value
	path   map[string]string
	query  url.Values
	header http.Header
	// body is parsed JSON or a string. upload is set if it is passed as a reader, which each call needs anew.
	body   any
	upload bool
}

// arguments fills the required parameters and, unless the filling is shallow, the optional ones too.
func (m *method) arguments(client any, fill filling) *arguments {
	args := m.sampleArguments(client, fill)
	if m.refusesSlashes(client) {
		for i, field := range m.PathParams {
			if args.values[i].Kind() == reflect.String {
				args.path[field.WireName] = strings.ReplaceAll(args.path[field.WireName], "/", "|")
				args.values[i].SetString(args.path[field.WireName])
			}
		}
	}
	return args
}

// refusesSlashes is true where the server would take even an escaped one for part of the route.
func (m *method) refusesSlashes(client any) bool {
	if m.slashless == nil {
		ended, cancel := context.WithCancel(context.Background())
		cancel()
		_, err := m.call(ended, client, m.sampleArguments(client, filling{}))
		m.slashless = new(errors.Is(err, sdk.ErrInvalid))
	}
	return *m.slashless
}

func (m *method) sampleArguments(client any, fill filling) *arguments {
	signature := m.of(client).Type()
	args := &arguments{path: map[string]string{}, query: url.Values{}, header: http.Header{}}
	next := func() reflect.Value {
		value := reflect.New(signature.In(1 + len(args.values))).Elem()
		args.values = append(args.values, value)
		return value
	}
	for _, field := range m.PathParams {
		args.path[field.WireName] = m.setParameter(next(), field, filling{})[0]
	}
	if m.TakesBody() {
		m.setBody(next(), args, fill)
	}
	if len(m.ParamsFields()) == 0 {
		return args
	}
	params := next()
	params.Set(reflect.New(params.Type().Elem()))
	for _, field := range m.ParamsFields() {
		if !field.Required && fill.depth < everyLevel || m.pages && field.WireName == m.Pagination.Param {
			continue
		}
		texts := m.setParameter(params.Elem().FieldByName(field.Name), field, fill)
		if field.In == "header" {
			args.header[http.CanonicalHeaderKey(field.WireName)] = texts
		} else {
			args.query[field.WireName] = texts
		}
	}
	return args
}

func (m *method) setBody(target reflect.Value, args *arguments, fill filling) {
	switch {
	case m.Body.Type.Kind == spec.Binary:
		args.body, args.upload = "\x00\xff"+reserved, true
	case m.Body.IsText():
		args.body = reserved
		target.SetString(reserved)
	default:
		args.body = fill.sample(m.Source.RequestBody.Value.Content[m.Body.MediaType].Schema.Value, nil)
		if err := sdk.Unmarshal(must(json.Marshal(args.body)), target.Addr().Interface()); err != nil {
			panic(fmt.Sprintf("%v: the body's model cannot hold what the spec allows: %v", m, err))
		}
	}
}

// setParameter returns the texts that must arrive.
func (m *method) setParameter(target reflect.Value, field *spec.Field, fill filling) (texts []string) {
	parameter := m.Source.Parameters.GetByInAndName(field.In, field.WireName)
	if parameter == nil {
		parameter = m.item.Parameters.GetByInAndName(field.In, field.WireName)
	}
	sample := fill.sample(parameter.Schema.Value, parameter.Extensions)
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	if items, isArray := sample.([]any); isArray {
		target.Set(reflect.MakeSlice(target.Type(), 2, 2))
		texts = []string{setScalar(target.Index(0), items[0], field), setScalar(target.Index(1), items[0], field)}
		if field.Comma {
			texts = []string{strings.Join(texts, ",")}
		}
		return texts
	}
	return []string{setScalar(target, sample, field)}
}

func setScalar(target reflect.Value, sample any, field *spec.Field) string {
	text := fmt.Sprint(sample)
	if field.In == "header" {
		text = strings.TrimSuffix(text, injection)
	}
	switch target.Interface().(type) {
	case time.Time:
		target.Set(reflect.ValueOf(sampleTime))
	case time.Duration:
		target.SetInt(int64(sampleSpan))
	case []byte:
		must(0, json.Unmarshal(must(json.Marshal(text)), target.Addr().Interface()))
	default:
		if target.Kind() == reflect.String {
			target.SetString(text)
		} else {
			must(0, json.Unmarshal([]byte(text), target.Addr().Interface()))
		}
	}
	return text
}

// start calls the method and returns what it returned, without reading from it.
func (m *method) start(ctx context.Context, client any, args *arguments, opts ...sdk.Option) []reflect.Value {
	in := append([]reflect.Value{reflect.ValueOf(ctx)}, args.values...)
	if args.upload {
		in[1+len(m.PathParams)] = reflect.ValueOf(bytes.NewReader([]byte(args.body.(string))))
	}
	return m.of(client).CallSlice(append(in, reflect.ValueOf(opts)))
}

// call returns the method's result, or each item, event or message that came before its end or its error.
func (m *method) call(ctx context.Context, client any, args *arguments, opts ...sdk.Option) (results []any, err error) {
	out := m.start(ctx, client, args, opts...)
	if m.shape() == listing || m.shape() == events {
		return drain(out[0], -1)
	}
	if err := errorIn(out[len(out)-1]); err != nil || len(out) == 1 {
		return nil, err
	}
	switch m.shape() {
	case download:
		reader := out[0].Interface().(io.ReadCloser)
		defer reader.Close()
		content, err := io.ReadAll(reader)
		if err != nil {
			return nil, err
		}
		return []any{string(content)}, nil
	case webSocket:
		return receiveAll(ctx, out[0])
	}
	return []any{out[0].Interface()}, nil
}

// try calls the method with its required arguments.
func (m *method) try(t *testing.T, client any, opts ...sdk.Option) ([]any, error) {
	return m.call(t.Context(), client, m.arguments(client, shallow), opts...)
}

// drain ranges over an iterator, and breaks after limit items unless that is negative.
func drain(iterator reflect.Value, limit int) (items []any, err error) {
	for item, failure := range iterator.Seq2() {
		if err != nil {
			panic("an iterator went on after its error")
		}
		if err = errorIn(failure); err == nil {
			items = append(items, item.Interface())
		}
		if len(items) == limit {
			break
		}
	}
	return items, err
}

func receiveAll(ctx context.Context, socket reflect.Value) (messages []any, err error) {
	defer socket.Interface().(io.Closer).Close()
	for {
		out := socket.MethodByName("Receive").Call([]reflect.Value{reflect.ValueOf(ctx)})
		if err := errorIn(out[1]); errors.Is(err, io.EOF) && !errors.As(err, new(*sdk.Error)) {
			return messages, nil
		} else if err != nil {
			return messages, err
		}
		messages = append(messages, out[0].Interface())
	}
}

func errorIn(value reflect.Value) error {
	err, _ := value.Interface().(error)
	return err
}
