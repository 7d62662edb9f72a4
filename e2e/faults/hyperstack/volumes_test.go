package hyperstack_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	available = hyperstackapi.VolumeStatusAvailable
	inUse     = hyperstackapi.VolumeStatusInUse
)

var volumeRequest = &hyperstackapi.CreateVolumeRequest{
	Name: "data", EnvironmentName: hyperstacktest.Environment, Size: 10, VolumeType: "Cloud-SSD",
}

var volumeCases = []table.Case{
	newCase("CreateVolume/BesideANamesake", func(f fixture) table.Trial {
		f.availableVolume()
		var made *hyperstackapi.Volume
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				made, err = f.CreateVolume(ctx, volumeRequest, opts...)
				return err
			},
			Verify: func() error {
				all := f.srv.Volumes()
				newest := all[len(all)-1]
				return errors.Join(expect("the number of volumes", len(all), 2),
					expect("the id", made.ID, newest.ID), expect("the volume", newest.Status, available))
			},
			Runs: f.count("Volumes.Create"),
			Left: func() [][]string { return leftIf(made == nil && len(f.srv.Volumes()) > 1, `volume "data"`) },
		}
	}),
	newCase("WaitForVolume", func(f fixture) table.Trial {
		volume, err := f.Volumes.Create(f.t.Context(), volumeRequest)
		require.NoError(f.t, err)
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				_, err := f.WaitForVolume(ctx, volume.ID, available, opts...)
				return err
			},
			Verify: func() error { return expect("the volume", f.srv.Volumes()[0].Status, available) },
		}
	}),
	newCase("WaitForVolume/NeverDeleted", func(f fixture) table.Trial {
		id := f.availableVolume()
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				ctx, cancel := context.WithCancel(ctx)
				defer cancel()
				giveUp := sdk.WithProgress(func(sdk.Progress) { cancel() })
				_, err := f.WaitForVolume(ctx, id, hyperstackapi.VolumeStatusDeleted, append(opts, giveUp)...)
				return err
			},
			WantErr: context.Canceled,
			Check:   notNotFound,
		}
	}),
	newCase("AttachVolume", func(f fixture) table.Trial {
		vmID, id := f.srv.AddVM(hyperstackapi.VM{}), f.availableVolume()
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) error {
				_, err := f.AttachVolume(ctx, vmID, id, opts...)
				return err
			},
			Verify: func() error { return expect("the volume", f.srv.Volumes()[0].Status, inUse) },
			Runs:   f.count("VMs.AttachVolumes"),
		}
	}),
	newCase("DetachVolume", func(f fixture) table.Trial { return f.detachVolume(false) }),
	newCase("DetachVolume/Protected", func(f fixture) table.Trial { return f.detachVolume(true) }),
}

func (f fixture) availableVolume() int {
	volume, err := f.CreateVolume(f.t.Context(), volumeRequest)
	require.NoError(f.t, err)
	return volume.ID
}

func (f fixture) detachVolume(protected bool) table.Trial {
	vmID, id := f.srv.AddVM(hyperstackapi.VM{}), f.availableVolume()
	request := &hyperstackapi.AttachVolumesRequest{VolumeIDs: []int{id}, Protected: protected}
	_, err := f.VMs.AttachVolumes(f.t.Context(), vmID, request)
	require.NoError(f.t, err)
	_, err = f.WaitForVolume(f.t.Context(), id, inUse)
	require.NoError(f.t, err)
	return table.Trial{
		Call:   func(ctx context.Context, opts ...sdk.Option) error { return f.DetachVolume(ctx, vmID, id, opts...) },
		Verify: func() error { return expect("the volume", f.srv.Volumes()[0].Status, available) },
		Runs:   f.count("VMs.DetachVolumes"),
		Left: func() [][]string {
			now := f.srv.Volumes()[0].Attachments[0]
			exposed := now.Status == hyperstackapi.AttachmentStatusAttached && now.Protected != protected
			return leftIf(exposed, fmt.Sprintf("volume %d may be attached without its protection", id))
		},
	}
}
