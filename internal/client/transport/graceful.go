package transport

import (
	"context"
	"time"
)

type gracefulKey struct{}

// Graceful returns a context that ends only grace after ctx does. Once ctx has ended, a request in flight is
// awaited, and a call that changes something makes no new attempt. Such a call reports sdk.ErrOutcomeUnknown
// whenever it may have been applied, even if it is idempotent.
func Graceful(ctx context.Context, grace time.Duration) (context.Context, context.CancelFunc) {
	graceful, cancel := context.WithCancelCause(context.WithValue(context.WithoutCancel(ctx), gracefulKey{}, ctx))
	stop := context.AfterFunc(ctx, func() {
		if Sleep(graceful, grace) == nil {
			cancel(ContextError(ctx))
		}
	})
	return graceful, func() {
		stop()
		cancel(nil)
	}
}

// Detach is [context.WithoutCancel] for a clean-up. It also lets calls that change something go ahead, where ctx comes
// from [Graceful].
func Detach(ctx context.Context) context.Context {
	return context.WithValue(context.WithoutCancel(ctx), gracefulKey{}, nil)
}

// gracefulParent returns the context that was given to [Graceful], or nil.
func gracefulParent(ctx context.Context) context.Context {
	parent, _ := ctx.Value(gracefulKey{}).(context.Context)
	return parent
}

// pause sleeps before an attempt, and reports whether that attempt may still be made.
func (x *exchange) pause(pause time.Duration) bool {
	ctx, parent := x.ctx, gracefulParent(x.ctx)
	if parent != nil && x.call.Safety != Read {
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(parent, cancel)()
	}
	if pause > 0 {
		_ = Sleep(ctx, pause) // checked below
	}
	if parent != nil && x.call.Safety != Read && parent.Err() != nil {
		x.caller = parent // so that the error names the cancellation
		return false
	}
	return x.ctx.Err() == nil
}
