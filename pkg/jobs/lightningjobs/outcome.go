package lightningjobs

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// tailLines leaves room for what the command's children and Lightning print after the script's trailer.
	tailLines = 100

	// Lightning saves a job's last lines after its end. These bound that delay, in retry delays. By default, a missing
	// trailer is awaited for 5 seconds, and a log is taken to be complete after a minute.
	trailerTimeout = 20
	logTimeout     = 240
)

// outcome returns what the script wrote at the end of a failed job's log, and does not wait for it. It is nil if the
// script was killed, if the log is gone or closed to the caller, or if it is pending, so that a later read may find it.
func (d *driver) outcome(
	ctx context.Context, job *lightningapi.Job, tag string, opts []sdk.Option,
) (_ *shell.Outcome, pending bool, _ error) {
	pending = d.endedWithin(trailerTimeout, job) // before the read, which may be slow
	tail, err := d.client.TailLogs(ctx, d.teamspaceID, lightning.LogQuery{JobID: job.ID}, tailLines, noPauses(opts)...)
	if transport.IsGone(err) || errors.Is(err, sdk.ErrForbidden) {
		return nil, false, nil
	}
	for _, entry := range slices.Backward(tail) {
		if _, outcome := shell.CutTrailer(entry.Message, tag); outcome != nil {
			return outcome, false, nil
		}
	}
	return nil, pending, err
}

// noPauses keeps a read of an ended job's log from waiting for late lines, which takes seconds if the log is empty.
func noPauses(opts []sdk.Option) []sdk.Option {
	return option.With(opts, sdk.WithPollInterval(time.Millisecond))
}

// endedWithin reports whether a job that has ended did so in the last few retry delays, by Lightning's clock.
func (d *driver) endedWithin(delays time.Duration, job *lightningapi.Job) bool {
	now := time.Now().Add(time.Duration(d.clockSkew.Load()))
	return now.Sub(cmp.Or(job.StoppedAt, job.UpdatedAt)).Abs() < delays*d.retryDelay
}

// noteClock records how far Lightning's clock is ahead of this machine's. A Date is up to a second old.
func (d *driver) noteClock(_ int, header http.Header) {
	if date, err := http.ParseTime(header.Get("Date")); err == nil {
		d.clockSkew.Store(int64(time.Until(date) + time.Second))
	}
}
