package lightning

import (
	"context"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/waiting"
)

// HasEnded reports whether the state of a job or a multi-machine job is final: completed, failed, stopped or deleted.
func HasEnded[S lightningapi.JobState | lightningapi.MultiMachineJobState](state S) bool {
	return hasEnded(stateWord(state))
}

// workload is one job or multi-machine job. The two have different routes, and the same words for their states.
type workload[T any] struct {
	waiter      *waiting.Waiter
	read        func(context.Context) (*T, error)
	requestStop func(context.Context) error
	// status sets Underway once a stop would add nothing.
	status func(*T) waiting.Status
}

// goal is how far to wait for a workload.
type goal int

const (
	untilRunning goal = iota
	untilCompleted
)

// await waits for a goal, and honours [sdk.WithStopOnCancel].
func (w workload[T]) await(ctx context.Context, until goal) (*T, error) {
	last, err := waiting.Poll(ctx, w.waiter, w.read, func(object *T) (waiting.Status, error) {
		status := w.status(object)
		ended := hasEnded(status.State)
		if ended && status.State != "completed" {
			return status, failed(status.State, status.Message)
		}
		status.Ready = ended || until == untilRunning && status.State == "running"
		return status, nil
	})
	s := &stopper[T]{workload: w}
	stopErr := w.waiter.UndoIfCancelled(ctx, err, s.removal())
	if s.last == nil {
		return last, stopErr
	}
	// One that ended before the stop reached it keeps its result.
	switch status := w.status(s.last); status.State {
	case "completed":
		return s.last, nil
	case "failed":
		return s.last, fmt.Errorf("%w; %w", err, failed(status.State, status.Message))
	}
	return s.last, stopErr
}

func (w workload[T]) stop(ctx context.Context) (*T, error) {
	object, err := w.read(ctx)
	if err != nil || hasEnded(w.status(object).State) {
		return object, waiting.HideForeign(err)
	}
	s := &stopper[T]{workload: w, last: object}
	err = w.waiter.Remove(ctx, s.removal())
	return s.last, err
}

// stopper holds the last state read while a workload is being stopped.
type stopper[T any] struct {
	workload[T]
	last *T
}

func (s *stopper[T]) removal() waiting.Removal {
	return waiting.Removal{Send: s.send, Check: s.check}
}

// send spares a workload that is known to be ending, since a stop could replace its result.
func (s *stopper[T]) send(ctx context.Context) error {
	if s.last == nil {
		s.last, _ = s.read(ctx) // if its state is unknown, it may be running
	}
	if s.last != nil && s.status(s.last).Underway {
		return nil
	}
	return s.requestStop(ctx)
}

func (s *stopper[T]) check(ctx context.Context) (waiting.Status, error) {
	object, err := s.read(ctx)
	if err != nil {
		return waiting.Status{}, err
	}
	s.last = object
	status := s.status(object)
	status.Ready = hasEnded(status.State)
	return status, nil
}

func hasEnded(state string) bool {
	return state == "completed" || state == "failed" || state == "stopped" || state == "deleted"
}

// isEnding includes the actions that the state shows between a request and its effect.
func isEnding(state string) bool {
	return hasEnded(state) || slices.Contains([]string{"stopping", "stop", "delete", "complete", "fail"}, state)
}
