package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/go-json-experiment/json/jsontext"
)

// A request is made with bare net/http, to show how much of a row's cost no client can avoid.
type request struct {
	method, url string
	body        []byte
	// short asks for the reply uncompressed, as computekit does for one that it expects to be short.
	short bool
}

func (c *clients) get(path string) request { return request{method: http.MethodGet, url: c.url + path} }

// fetch is the floor: it fetches and decompresses the reply, and drops it.
func (r request) fetch(ctx context.Context) (any, error) {
	return nil, r.send(ctx, func(body io.Reader) error {
		_, err := io.Copy(io.Discard, body)
		return err
	})
}

var tokens = new(jsontext.Decoder)

// tokenize also reads each token with the JSON library that computekit uses, and stores none.
func (r request) tokenize(ctx context.Context) (any, error) {
	return nil, r.send(ctx, func(body io.Reader) error {
		tokens.Reset(body, jsontext.AllowDuplicateNames(true))
		for {
			_, err := tokens.ReadToken()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return err
			}
		}
	})
}

func (r request) send(ctx context.Context, read func(io.Reader) error) error {
	request, err := http.NewRequestWithContext(ctx, r.method, r.url, bytes.NewReader(r.body))
	if err != nil {
		return err
	}
	if r.short {
		request.Header.Set("Accept-Encoding", "identity")
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the floor's request got %s", response.Status)
	}
	return read(response.Body)
}
