package inventory

import (
	"context"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// cancel stops a job by its handle.
func cancel(ctx context.Context, r Resource, opts []sdk.Option) error {
	_, url, _ := strings.Cut(r.Handle, "@")
	if p, _, err := parseTarget(url); err != nil || p.name != r.Platform {
		return transport.Invalid("its handle is not one of this platform") // which is all that opts are for
	}
	target, err := jobs.Open(ctx, url, opts...)
	if err != nil {
		return err
	}
	job, err := target.Attach(ctx, r.Handle)
	if err == nil {
		_, err = job.Cancel(ctx)
	}
	return unlessGone(err)
}
