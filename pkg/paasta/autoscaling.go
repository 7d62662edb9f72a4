package paasta

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// ScaleResult says what the autoscaler made of a requested number of replicas.
type ScaleResult struct {
	// Replicas is the number that the server kept.
	Replicas int
	// Clamped says that the request was outside the instance's limits, so Replicas differs from it.
	Clamped bool
	// Status is "SUCCESS", or the server's warning about the limit.
	Status string

	_ [0]func()
}

// ScaleInstance asks for a number of replicas of an autoscaled instance. The server clamps it to the instance's limits
// without failing; the result says so. To move the limits, use [paastaapi.AutoscalersService.SetOverride].
func (c *Client) ScaleInstance(
	ctx context.Context, service, instance string, replicas int, opts ...sdk.Option,
) (*ScaleResult, error) {
	if replicas < 0 {
		return nil, transport.Invalid("the number of replicas must not be negative, but is %d", replicas)
	}
	kept, err := c.Autoscalers.SetCount(ctx, service, instance,
		&paastaapi.AutoscalerCount{DesiredInstances: replicas}, opts...)
	if err != nil {
		return nil, err
	}
	if kept.Status == "" && kept.DesiredInstances != replicas {
		return nil, waiting.Unknown("the reply to Autoscalers.SetCount does not say what was kept")
	}
	return &ScaleResult{
		Replicas: kept.DesiredInstances, Clamped: kept.DesiredInstances != replicas, Status: kept.Status,
	}, nil
}

// GetAutoscalingPause returns when the cluster's pause ends, or the zero time if it has none.
// A pause that has run out stays on record, so the time may be past.
func (c *Client) GetAutoscalingPause(ctx context.Context, opts ...sdk.Option) (time.Time, error) {
	text, err := c.Autoscalers.GetPause(ctx, opts...)
	// The text is empty between the creation of the server's record and its first value.
	if err != nil || text == "" {
		return time.Time{}, err
	}
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(seconds) || math.Abs(seconds) > math.MaxInt64/1e6 {
		return time.Time{}, &sdk.Error{
			Operation: "Autoscalers.GetPause", Err: fmt.Errorf("the reply %q is not a Unix time", text),
		}
	}
	if seconds == 0 {
		return time.Time{}, nil
	}
	return time.UnixMicro(int64(math.Round(seconds * 1e6))).UTC(), nil
}
