package nomad

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// A source is a log or a file on a node.
type source interface {
	// copyMore copies what one connection brings, from where the last left off. With follow the agent
	// keeps that connection open for more.
	copyMore(ctx context.Context, follow bool) (advanced bool, err error)
	// isWhole reports whether all has been copied, given whether the last connection brought anything.
	// A clean end of that connection proves nothing: a server that loses the node ends its reply as if all were well.
	isWhole(ctx context.Context, advanced bool) (bool, error)
}

// getAllocation reads an allocation, for the start of a stream.
func (c *Client) getAllocation(ctx context.Context, allocID string, opts []sdk.Option) (*nomadapi.Allocation, error) {
	return inSlot(ctx, c.limits.requests, func() (*nomadapi.Allocation, error) {
		return c.Allocations.Get(ctx, allocID, opts...)
	})
}

// allocationWait is short, so that a blocking query soon gives its connection up to a stream that needs it.
const allocationWait = 15 * time.Second

// awaitAllocation returns the allocation once reached holds for it.
func (c *Client) awaitAllocation(
	ctx context.Context, allocID string, reached func(*nomadapi.Allocation) bool, opts []sdk.Option,
) (*nomadapi.Allocation, error) {
	read := func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Allocation, error) {
		return c.Allocations.Get(ctx, allocID, opts...)
	}
	for change, err := range Watch(ctx, c, read, option.With(opts, WithWait(0, allocationWait))...) {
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
	from source, opts []sdk.Option,
) error {
	if !ended(allocation) {
		var err error
		allocation, err = c.followLive(ctx, allocation.ID, ended, from, opts)
		if err != nil {
			return err
		}
	}
	if allocation.ClientStatus == nomadapi.AllocationClientStatusLost {
		// Its node is down, so a fault is not worth retrying.
		if _, err := copyToEnd(ctx, from, 0); err != nil {
			return fmt.Errorf("%w: allocation %s was lost with its node: %s", sdk.ErrExpired, allocation.ID, err.Error())
		}
		return nil
	}
	return c.copyRest(ctx, time.Since(allocation.ModifyTime) < time.Minute, from, opts)
}

func (c *Client) followLive(
	ctx context.Context, allocID string, ended func(*nomadapi.Allocation) bool, from source, opts []sdk.Option,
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
		advanced, err := from.copyMore(live, true)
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

// maxNodeFaults spans two to three minutes of backoff. Unlike a server, a node may never come back.
const maxNodeFaults = 20

// copyRest copies what is there now, through outages. A task's last output reaches the disk a moment
// after its end is reported, so if that was recent, it pauses before it checks for the end.
func (c *Client) copyRest(ctx context.Context, recent bool, from source, opts []sdk.Option) error {
	settings, err := c.transport.Settings(opts)
	if err != nil {
		return err
	}
	var pause time.Duration
	if recent {
		pause = settings.RetryDelay
	}
	faults := 0
	return stream.Keep(ctx, c.transport, opts, func() (bool, error) {
		advanced, err := copyToEnd(ctx, from, pause)
		refusal, _ := errors.AsType[*sdk.Error](err)
		switch {
		case advanced:
			faults = 0
		case errors.Is(err, stream.ErrReconnect), refusal != nil && isUnreachable(refusal.Message):
			faults++
		}
		if faults == maxNodeFaults {
			return false, fmt.Errorf("the node stays out of reach, so the rest cannot be read: %s", err.Error())
		}
		return advanced, err
	})
}

// copyToEnd copies until the source is whole. It returns [stream.ErrReconnect] if it gets no further.
func copyToEnd(ctx context.Context, from source, pause time.Duration) (advanced bool, err error) {
	for empties := 0; empties < maxEmptyReads; {
		more, err := from.copyMore(ctx, false)
		advanced = advanced || more
		if err != nil {
			return advanced, err
		}
		if pause > 0 {
			if err := transport.Sleep(ctx, pause); err != nil {
				return advanced, err
			}
			pause = 0
			continue
		}
		if whole, err := from.isWhole(ctx, more); whole || err != nil {
			return advanced, err
		}
		empties++
		if more {
			empties = 0
		}
	}
	return advanced, stream.ErrReconnect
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
