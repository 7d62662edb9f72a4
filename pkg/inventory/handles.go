package inventory

import (
	"context"
	"errors"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// addHandles gives each resource the handle of the run that has its ID. It returns the IDs of the runs that have ended.
// The IDs tell a run from a later one of its name, which the two listings could otherwise confuse.
func addHandles(
	ctx context.Context, target *jobs.Target, found []Resource, idOf func(*jobs.Status) string,
) (ended map[string]bool, _ error) {
	runs, err := collect(target.List(ctx, nil))
	handles, ended := map[[2]string]string{}, map[string]bool{}
	for _, run := range runs {
		handles[[2]string{run.Name, idOf(run)}], ended[idOf(run)] = run.Handle, run.State.Ended()
	}
	for i, r := range found {
		found[i].Handle = handles[[2]string{r.Name, r.ID}]
	}
	if errors.Is(err, sdk.ErrForbidden) {
		return ended, nil // the caller could not attach to them either
	}
	return ended, err
}

func runID(run *jobs.Status) string { return run.ID }

// hasOwnKey reports whether labels or metadata show that a job may have come from package jobs.
// A listing without such a job needs no second one for handles.
func hasOwnKey(labels map[string]string) bool {
	for key := range labels {
		if strings.HasPrefix(key, "computekit") {
			return true
		}
	}
	return false
}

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
