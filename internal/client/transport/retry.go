package transport

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// exchange is one sending of a request, through all of its attempts.
type exchange struct {
	*Request
	// caller is the context that the call was given; ctx also ends when the watchdog fires.
	caller, ctx context.Context
	watch       *watchdog
	streaming   bool

	token, rejectedToken string
	// renewed is set once a 401 has had its second chance; tokenReady, while token is yet to be tried.
	renewed, tokenReady bool
	// unconfirmed is set once an attempt may have made its change unseen.
	unconfirmed bool
	pauses      *backoff.ExponentialBackOff
	// namedPause is the last pause that came from a [Fault.Pause].
	namedPause time.Duration
}

// accept takes over a 2xx reply, and must close its body or hand it on.
type accept func(*http.Response) *failure

func (r *Request) start(ctx context.Context) *exchange {
	x := &exchange{Request: r, caller: ctx}
	x.ctx, x.watch = newWatchdog(option.WithOperation(ctx, r.call.Operation))
	return x
}

// run makes attempts until one succeeds or no other is safe or worthwhile.
func (x *exchange) run(take accept) error {
	// Queueing behind the client's own rate limit does not count against the timeout.
	if failed := x.awaitTurn(); failed != nil {
		return x.finish(failed)
	}
	x.watch.arm(x.timeout())
	x.client.budget.credit(callCredit)

	for attempt := 1; ; attempt++ {
		began := time.Now()
		status, failed := x.attempt(take)
		x.log(slog.LevelDebug, "request", attempt, failed, slog.Int("status", status),
			slog.Duration("took", time.Since(began)))
		if failed == nil {
			x.client.budget.credit(successCredit)
			return nil
		}
		if x.renewCredentials(failed) {
			attempt--
			continue
		}
		pause, again := x.nextPause(attempt, failed)
		if !again {
			return x.finish(failed)
		}
		x.unconfirmed = x.unconfirmed || failed.maybeApplied
		x.log(slog.LevelInfo, "retrying", attempt, failed, slog.Duration("pause", pause))
		if !x.pause(pause) || x.awaitTurn() != nil {
			return x.finish(x.interrupted(failed))
		}
	}
}

func (x *exchange) timeout() time.Duration {
	if hold := x.client.platform.Hold; hold != nil {
		return max(x.Settings.Timeout, x.Settings.Timeout+hold(x.call.Operation, x.Query))
	}
	return x.Settings.Timeout
}

func (x *exchange) awaitTurn() *failure {
	if x.ctx.Err() == nil && x.Settings.Limiter != nil && x.trusts(&x.target) {
		turn := x.Settings.Limiter.Reserve()
		if pause := turn.Delay(); pause > 0 && !x.pause(pause) {
			turn.Cancel()
		}
	}
	if !x.pause(0) {
		return x.interrupted(new(failure))
	}
	return nil
}

// nextPause decides whether a failed attempt is followed by another.
func (x *exchange) nextPause(attempt int, failed *failure) (time.Duration, bool) {
	if !failed.Transient || attempt >= x.Settings.Attempts || x.ctx.Err() != nil || x.body.once != nil {
		return 0, false
	}
	if x.call.Safety == Unsafe && !failed.untouched {
		return 0, false
	}
	pause := x.backoff(failed)
	if pause >= x.watch.remaining() {
		return 0, false
	}
	// A server that answers 429 is up, and has said how to treat it.
	return pause, failed.status == http.StatusTooManyRequests || x.client.budget.withdraw()
}

// backoff returns the pause after a transient failure.
func (x *exchange) backoff(failed *failure) time.Duration {
	if x.pauses == nil {
		x.pauses = NewBackoff(x.Settings.RetryDelay)
	}
	usual := x.pauses.NextBackOff()
	if failed.Pause == 0 || failed.header.Get("Retry-After") != "" {
		return max(usual, retryAfter(failed.header))
	}
	// A fake shortens the retry delay, and so this pause too.
	scale := float64(x.Settings.RetryDelay) / float64(defaults.RetryDelay)
	x.namedPause = max(time.Duration(float64(failed.Pause)*scale), 2*x.namedPause)
	return x.namedPause + rand.N(x.namedPause/32+1)
}

// renewCredentials reports whether a rejected request should go once more, with a new credential.
// That is safe for any operation, since the server did not act on it.
func (x *exchange) renewCredentials(failed *failure) bool {
	if failed.status != http.StatusUnauthorized || x.renewed || x.body.once != nil || !x.trusts(&x.target) {
		return false
	}
	x.renewed = true
	if x.token != "" {
		x.rejectedToken = x.token
		if err := x.fetchToken(); err != nil {
			failed.cause = fmt.Errorf("renewing the token: %w", err)
			failed.Transient = transientTokenFault(err)
			return false
		}
		x.tokenReady = x.token != x.rejectedToken
	}
	return (x.tokenReady || x.client.platform.RenewsCredentials) && x.awaitTurn() == nil
}

// finish turns the last failure into the call's error.
func (x *exchange) finish(failed *failure) error {
	if failed.status != 0 {
		x.observe(failed.status, failed.header, failed.body)
	}
	switch {
	case x.call.Safety == Unsafe && failed.maybeApplied:
		failed.unknown = true
	case x.call.Safety == Idempotent && gracefulParent(x.ctx) != nil:
		failed.unknown = failed.maybeApplied || x.unconfirmed
	case x.call.Safety == Idempotent && x.unconfirmed:
		// The refusal may be the echo of this call's own earlier attempt.
		//nolint:errorlint // Kind is a bare sentinel
		failed.unknown = failed.Kind == sdk.ErrConflict || failed.Kind == sdk.ErrNotFound
	}
	return x.describe(failed)
}

func (x *exchange) observe(status int, header http.Header, body []byte) {
	if x.Settings.OnHeader != nil {
		x.Settings.OnHeader(status, header)
	}
	if x.Settings.Capture != nil {
		x.Settings.Capture(status, header, body)
	}
}

// log writes only what is listed here: arguments, queries and headers can all hold secrets.
func (x *exchange) log(level slog.Level, message string, attempt int, failed *failure, more ...slog.Attr) {
	logger := x.Settings.Logger
	if logger == nil || !logger.Enabled(x.ctx, level) {
		return
	}
	attrs := append([]slog.Attr{
		slog.String("operation", x.call.Operation),
		slog.String("method", x.call.Method),
		slog.Int("attempt", attempt),
	}, more...)
	if failed != nil {
		attrs = append(attrs, slog.String("error", x.describe(failed).Error()))
	}
	logger.LogAttrs(x.ctx, level, message, attrs...)
}
