package stream

import (
	"context"
	"errors"
	"io"

	"github.com/computekit/computekit/internal/client/transport"
)

// Reader runs produce in a goroutine, and returns a reader of what it writes. Its error becomes the
// reader's, and nil becomes [io.EOF]. Close cancels its context and waits for it to return.
func Reader(ctx context.Context, produce func(ctx context.Context, w io.Writer) error) io.ReadCloser {
	ctx, cancel := context.WithCancel(ctx)
	out, in := io.Pipe()
	done := make(chan struct{})
	// Without this, a producer would stay blocked in Write if the reader were dropped.
	stop := context.AfterFunc(ctx, func() { in.CloseWithError(transport.ContextError(ctx)) })
	go func() {
		defer close(done)
		defer cancel()
		err := produce(ctx, in)
		if errors.Is(err, io.ErrClosedPipe) && ctx.Err() != nil {
			err = transport.ContextError(ctx)
		}
		in.CloseWithError(err)
		stop()
	}()
	return &producedReader{out, cancel, done}
}

type producedReader struct {
	*io.PipeReader
	cancel context.CancelFunc
	done   <-chan struct{}
}

func (r *producedReader) Close() error {
	err := r.PipeReader.Close()
	r.cancel()
	<-r.done
	return err
}
