package hyperstack

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// CreateVolume makes a volume and waits until it is available. Once the volume exists, it is returned with any error.
//
// The request is sent at most once. If its reply is lost, CreateVolume carries on with a volume that matches the
// request and was not listed before it. If there is none, the error is [sdk.ErrOutcomeUnknown].
func (c *Client) CreateVolume(
	ctx context.Context, request *hyperstackapi.CreateVolumeRequest, opts ...sdk.Option,
) (*hyperstackapi.Volume, error) {
	if request == nil {
		return nil, transport.Invalid("the request for the volume is nil")
	}
	created, err := namedCreation[hyperstackapi.Volume]{
		subject: fmt.Sprintf("volume %q in environment %q", request.Name, request.EnvironmentName),
		send: func(ctx context.Context) (*hyperstackapi.Volume, error) {
			return c.Volumes.Create(ctx, request, opts...)
		},
		list: func(ctx context.Context) iter.Seq2[hyperstackapi.Volume, error] {
			return c.Volumes.All(ctx, &hyperstackapi.VolumesListParams{Search: request.Name}, opts...)
		},
		id: func(volume *hyperstackapi.Volume) int { return volume.ID },
		matches: func(volume *hyperstackapi.Volume) bool {
			return volume.Name == request.Name && volume.GetEnvironment().Name == request.EnvironmentName &&
				volume.Size == request.Size && volume.Description == request.Description
		},
	}.create(ctx, c, opts)
	if err != nil {
		return nil, err
	}
	volume, err := c.WaitForVolume(ctx, created.ID, hyperstackapi.VolumeStatusAvailable, opts...)
	return cmp.Or(volume, created), err
}

// WaitForVolume waits until a volume has the given status, and returns the last state seen.
// A volume that breaks or is deleted instead gives [sdk.ErrFailed].
func (c *Client) WaitForVolume(
	ctx context.Context, volumeID int, want hyperstackapi.VolumeStatus, opts ...sdk.Option,
) (*hyperstackapi.Volume, error) {
	if want == "" {
		return nil, transport.Invalid("the volume status to wait for is empty")
	}
	w, get := c.volumeWaiter(volumeID, opts), getter(c.Volumes.Get, volumeID, opts)
	check := func(volume *hyperstackapi.Volume) (waiting.Status, error) {
		if volume.Status == want {
			return waiting.Status{Ready: true, State: string(want)}, nil
		}
		return waiting.Status{State: string(volume.Status)}, volumeFailure(volume)
	}
	if want != hyperstackapi.VolumeStatusDeleted {
		return waiting.Poll(ctx, w, get, check)
	}
	var last *hyperstackapi.Volume
	err := w.Remove(ctx, waiting.Removal{Send: sendNothing, Check: func(ctx context.Context) (waiting.Status, error) {
		volume, err := get(ctx)
		if err != nil {
			return waiting.Status{}, err
		}
		last = volume
		return check(volume)
	}})
	return last, err
}

func volumeFailure(volume *hyperstackapi.Volume) error {
	if volume.Status == hyperstackapi.VolumeStatusDeleted || isFailed(volume.Status) {
		return waiting.Failed("volume %d (%s) is in state %s", volume.ID, volume.Name, volume.Status)
	}
	return nil
}

func (c *Client) volumeWaiter(volumeID int, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("volume %d", volumeID), opts)
}
