// Package fake holds what the platforms' fake servers share. Only users' tests link it.
package fake

import (
	"fmt"
	"sync"

	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// Locked returns a handler that holds mu while handler runs.
func Locked(mu sync.Locker, handler sdktest.Handler) sdktest.Handler {
	return func(r *sdktest.Request) sdktest.Reply {
		mu.Lock()
		defer mu.Unlock()
		return handler(r)
	}
}

// Body decodes a request's body. It panics if that fails, since the body has passed the spec already.
func Body[T any](r *sdktest.Request) *T {
	body := new(T)
	if err := r.Decode(body); err != nil {
		panic(fmt.Errorf("decoding the request: %w", err))
	}
	return body
}
