package transport

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/computekit/computekit/pkg/sdk"
)

const (
	maxPause      = 10 * time.Second
	maxRetryAfter = 30 * time.Second
)

// NewBackoff returns jittered pauses that start near first and double up to ten seconds,
// or up to 40 times first if that is less.
func NewBackoff(first time.Duration) *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{
		InitialInterval:     first,
		RandomizationFactor: 0.3,
		Multiplier:          2,
		MaxInterval:         max(first, min(maxPause, 40*first)),
	}
}

// Sleep pauses, and returns [ContextError] if ctx ends first.
func Sleep(ctx context.Context, pause time.Duration) error {
	timer := time.NewTimer(pause)
	defer timer.Stop()
	select {
	case <-timer.C:
	case <-ctx.Done():
	}
	return ContextError(ctx)
}

// SleepAfter pauses after a transient error, which may be nil, for longer if the server asked for that.
// If ctx ends first, the error says so and quotes that error.
func SleepAfter(ctx context.Context, pause time.Duration, fault error) error {
	if refusal, ok := errors.AsType[*sdk.Error](fault); ok {
		pause = max(pause, retryAfter(refusal.Header))
	}
	err := Sleep(ctx, pause)
	if err != nil && fault != nil {
		return fmt.Errorf("%w, after: %s", err, fault.Error())
	}
	return err
}

// retryAfter returns the pause that a reply asks for, capped, or 0.
func retryAfter(header http.Header) time.Duration {
	value := strings.TrimSpace(header.Get("Retry-After"))
	seconds, err := strconv.ParseFloat(value, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		until, err := http.ParseTime(value)
		if err != nil {
			return 0
		}
		// The server's own clock, where it shows it, is the one that the date refers to.
		now, err := http.ParseTime(header.Get("Date"))
		if err != nil {
			now = time.Now()
		}
		seconds = until.Sub(now).Seconds()
	}
	if math.IsNaN(seconds) {
		return 0
	}
	return time.Duration(min(max(seconds, 0), maxRetryAfter.Seconds()) * float64(time.Second))
}

// The budget is counted in tenths of a retry.
const (
	retryCost     = 10
	budgetReserve = 20 * retryCost
	callCredit    = 2
	successCredit = 8
)

// retryBudget stops retries from multiplying the load on a server that is down: past a reserve of
// 20, only every fifth call earns a retry. Successes refill the reserve.
type retryBudget struct {
	mu    sync.Mutex
	spent int
}

func (b *retryBudget) credit(amount int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.spent = max(0, b.spent-amount)
}

func (b *retryBudget) withdraw() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.spent+retryCost > budgetReserve {
		return false
	}
	b.spent += retryCost
	return true
}
