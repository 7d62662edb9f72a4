package hyperstack

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// collectTimeout is how long Hyperstack may take to collect a log.
	collectTimeout = 5 * time.Minute
	// pendingRefusals is how many bad requests may only mean "not yet": about a minute of polls.
	pendingRefusals = 10
)

// ReadConsoleLogs returns the last lines that an active VM has printed to its console; 0 leaves their number to the
// server. It waits up to five minutes until Hyperstack has collected them. They can hold whatever secrets the VM
// printed.
func (c *Client) ReadConsoleLogs(ctx context.Context, vmID, lines int, opts ...sdk.Option) (string, error) {
	if lines < 0 {
		return "", transport.Invalid("the number of log lines is negative")
	}
	// A repeat only collects the same output under another id.
	repeatable := option.With(opts, sdk.Option(option.Repeatable()))
	requestID, err := c.VMs.RequestLogs(ctx, vmID, &hyperstackapi.LogsRequest{Length: lines}, repeatable...)
	if err != nil {
		return "", err
	}
	params := &hyperstackapi.VMsGetLogsParams{RequestID: requestID}
	began, refusals := time.Now(), 0
	w := waiting.New(c.transport, fmt.Sprintf("console log of VM %d", vmID), opts)
	return waiting.Until(ctx, w, func(ctx context.Context) (string, waiting.Status, error) {
		var code int
		logs, err := c.VMs.GetLogs(ctx, vmID, params, observing(opts, func(status int, _ []byte) { code = status })...)
		switch {
		case code == http.StatusAccepted && logs == "", stillCollecting(err):
		case code == http.StatusBadRequest && refusals < pendingRefusals:
			refusals++ // a pending request can be refused in any wording, but so is a VM that has stopped
		default:
			return logs, waiting.Status{Ready: true}, err
		}
		if time.Since(began) > collectTimeout {
			return "", waiting.Status{}, fmt.Errorf("it was not collected within %v", collectTimeout)
		}
		return "", waiting.Status{State: "collecting"}, nil
	})
}

// stillCollecting recognizes a reply that says it is still processing, and a success that has no logs in it yet.
func stillCollecting(err error) bool {
	failure, ok := errors.AsType[*sdk.Error](err)
	if !ok {
		return false
	}
	succeeded := failure.StatusCode >= http.StatusOK && failure.StatusCode < http.StatusMultipleChoices
	return mentions(failure.Message, "still processing") ||
		succeeded && failure.Code == "" && errors.Is(err, sdk.ErrNotFound)
}
