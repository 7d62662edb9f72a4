package inventory

import (
	"cmp"
	"context"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs/localjobs"
	"github.com/computekit/computekit/pkg/sdk"
)

var localPlatform = platform{
	name: Local,
	hint: "on Linux or macOS, set COMPUTEKIT_STATE_DIR to a folder for local jobs",
	source: func() string {
		if _, err := localjobs.New(""); err != nil {
			return ""
		}
		return cmp.Or(variable("COMPUTEKIT_STATE_DIR", "XDG_STATE_HOME"), "~/.local/state/computekit")
	},
	check: func(ctx context.Context, opts []sdk.Option) error {
		_, err := listLocal(ctx, scope{}, opts)
		return err
	},
	list: listLocal,
	stop: func(context.Context, Resource, []sdk.Option) error { return transport.Invalid("it has no handle") },
}

func listLocal(ctx context.Context, _ scope, _ []sdk.Option) (found []Resource, _ error) {
	target, err := localjobs.New("")
	if err != nil {
		return nil, err
	}
	runs, err := collect(target.List(ctx, nil))
	for _, run := range runs {
		if !run.State.Ended() {
			found = append(found, Resource{
				Kind: KindJob, Name: run.Name, ID: run.ID, State: string(run.State), Created: run.Created,
				Handle: run.Handle,
			})
		}
	}
	return found, err
}
