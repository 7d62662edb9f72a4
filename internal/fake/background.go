package fake

import (
	"context"
	"sync"
)

// Background holds the goroutines in which a fake runs jobs' commands, so that none outlives the fake.
type Background struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

// NewBackground returns a Background that runs nothing yet.
func NewBackground() *Background {
	ctx, cancel := context.WithCancel(context.Background())
	return &Background{ctx: ctx, cancel: cancel}
}

// Go runs f in a goroutine, unless b is closed. Its ctx ends when stop is called or b is closed.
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

// Close ends the goroutines, and waits for them. Call it once the fake serves no more requests.
func (b *Background) Close() {
	b.cancel()
	b.running.Wait()
}
