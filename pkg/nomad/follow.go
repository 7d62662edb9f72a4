package nomad

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// copyOnce copies what one connection brings, from where the last left off. With follow the agent
// keeps that connection open for more.
type copyOnce func(ctx context.Context, follow bool) (advanced bool, err error)

// awaitAllocation returns the allocation once reached holds for it.
func (c *Client) awaitAllocation(
	ctx context.Context, allocID string, reached func(*nomadapi.Allocation) bool, opts []sdk.Option,
) (*nomadapi.Allocation, error) {
	read := func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Allocation, error) {
		return c.Allocations.Get(ctx, allocID, opts...)
	}
	for change, err := range Watch(ctx, c, read, opts...) {
		if err != nil || change.Exists && reached(change.Value) {
			return change.Value, err
		}
		if !change.Exists {
			break
		}
	}
	return nil, fmt.Errorf("%w: allocation %s has been garbage collected", sdk.ErrExpired, allocID)
}

// followUntil copies until ended holds for the allocation, and then copies the rest. The agent itself
// never ends a stream that follows.
func (c *Client) followUntil(
	ctx context.Context, allocation *nomadapi.Allocation, ended func(*nomadapi.Allocation) bool,
	copyMore copyOnce, opts []sdk.Option,
) error {
	if !ended(allocation) {
		var err error
		allocation, err = c.followLive(ctx, allocation.ID, ended, copyMore, opts)
		if err != nil {
			return err
		}
	}
	if allocation.ClientStatus == nomadapi.AllocationClientStatusLost {
		// Its node is down, so a fault is not worth retrying.
		if _, err := copyMore(ctx, false); err != nil {
			return fmt.Errorf("%w: allocation %s was lost with its node: %s", sdk.ErrExpired, allocation.ID, err.Error())
		}
		return nil
	}
	return c.copyRest(ctx, time.Since(allocation.ModifyTime) < time.Minute, copyMore, opts)
}

func (c *Client) followLive(
	ctx context.Context, allocID string, ended func(*nomadapi.Allocation) bool, copyMore copyOnce, opts []sdk.Option,
) (*nomadapi.Allocation, error) {
	live, stop := context.WithCancel(ctx)
	defer stop()
	var last *nomadapi.Allocation
	watched := make(chan error, 1)
	go func() {
		var err error
		last, err = c.awaitAllocation(live, allocID, ended, opts)
		watched <- err
		stop()
	}()
	err := stream.Keep(live, c.transport, opts, func() (bool, error) {
		advanced, err := copyMore(live, true)
		if err == nil {
			err = stream.ErrReconnect
		}
		return advanced, err
	})
	interrupted := live.Err() != nil && errors.Is(err, live.Err())
	stop()
	if watchErr := <-watched; interrupted {
		return last, watchErr
	}
	return nil, err
}

// copyRest copies until a read brings nothing. A task's last output reaches the disk a moment
// after its end is reported, so if that was recent, it takes two such reads with a pause between.
func (c *Client) copyRest(ctx context.Context, recent bool, copyMore copyOnce, opts []sdk.Option) error {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return err
	}
	return stream.Keep(ctx, c.transport, opts, func() (bool, error) {
		advanced, err := copyMore(ctx, false)
		if err == nil && !advanced && recent {
			if err = transport.Sleep(ctx, settings.RetryDelay); err == nil {
				advanced, err = copyMore(ctx, false)
			}
		}
		if err == nil && advanced {
			err = stream.ErrReconnect
		}
		return advanced, err
	})
}

// hasEnded reports whether nothing of an allocation runs any more, or ever will.
func hasEnded(status nomadapi.AllocationClientStatus) bool {
	return status == nomadapi.AllocationClientStatusComplete || status == nomadapi.AllocationClientStatusFailed ||
		status == nomadapi.AllocationClientStatusLost
}

// The FileEvent of a frame.
const (
	fileDeleted   = "file deleted"
	fileTruncated = "file truncated"
)

// A sink receives the frames of a file.
type sink struct {
	to     io.Writer
	gaps   gapHandler
	copied int64
}

func (s *sink) write(frame nomadapi.StreamFrame, name func() string) error {
	if frame.FileEvent == fileTruncated {
		if err := s.startOver(name()); err != nil {
			return err
		}
	}
	if len(frame.Data) > 0 {
		if _, err := s.to.Write(frame.Data); err != nil {
			return err
		}
		s.copied += int64(len(frame.Data))
	}
	return nil
}

func (s *sink) startOver(name string) error {
	err := s.gaps.report("%s was truncated after %d bytes had been read", name, s.copied)
	s.copied = 0
	return err
}
