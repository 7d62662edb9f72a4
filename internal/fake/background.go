package fake

import (
	"context"
	"sync"

	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// Background holds the goroutines in which a fake runs jobs' commands, so that none outlives the fake.
type Background struct {
	ctx     context.Context
	running sync.WaitGroup
}

// NewBackground returns a Background whose goroutines are ended, and waited for, when server is closed.
func NewBackground(server *sdktest.Server) *Background {
	ctx, cancel := context.WithCancel(context.Background())
	b := &Background{ctx: ctx}
	server.OnClose(func() {
		cancel()
		b.running.Wait()
	})
	return b
}

// Go runs f in a goroutine, unless the server is closed. Its ctx ends when stop is called or the server is closed.
func (b *Background) Go(f func(ctx context.Context)) (stop context.CancelFunc) {
	ctx, stop := context.WithCancel(b.ctx)
	if ctx.Err() == nil {
		b.running.Go(func() {
			defer stop()
			f(ctx)
		})
	}
	return stop
}
