package paasta

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// pollsPerStatus is high because the server reads the events of every pod of the instance for a status.
	pollsPerStatus = 5
	statusTimeout  = 30 * time.Second

	// Kubernetes names a job's pod from this much of the job's name and a hyphen, and then random characters.
	podPrefixLength = 58
	podSuffixLength = 5
)

// An exitDetector tells a pod that has ended from a pending one, which a poll does not. It reads the verbose status of
// the instance, which lists the pods of remote runs beside the instance's own.
type exitDetector struct {
	instances *paastaapi.InstancesService
	polls     int
	// disabled is set once it is clear that the status will not help, as with an adhoc instance.
	disabled bool
}

// check is called after each poll that says "not ready". It fails only if the job's pods have all ended.
func (d *exitDetector) check(ctx context.Context, run *RemoteRunResult, opts []sdk.Option) error {
	d.polls++
	if d.disabled || d.polls%pollsPerStatus != 0 {
		return nil
	}
	opts = option.With(opts, sdk.WithAttempts(1), sdk.WithTimeout(statusTimeout))
	status, err := d.instances.GetStatus(ctx, run.Service, run.Instance,
		&paastaapi.InstancesGetStatusParams{Verbose: 1, IncludeEnvoy: new(false)}, opts...)
	d.disabled = err != nil || status.Kubernetes == nil
	if d.disabled {
		return nil
	}
	var ended error
	for _, pod := range status.Kubernetes.Pods {
		switch {
		case !belongsTo(pod.Name, run.JobName) || !pod.DeletedAt.IsZero(): // one on its way out may be an earlier run's
		case pod.Phase != "Succeeded" && pod.Phase != "Failed":
			return nil
		default:
			ended = fmt.Errorf("%w: pod %s is in phase %s", ErrPodNotReady, pod.Name,
				strings.TrimSpace(pod.Phase+" "+pod.Reason))
		}
	}
	return ended
}

func belongsTo(pod, job string) bool {
	prefix := job + "-"
	suffix, found := strings.CutPrefix(pod, prefix[:min(len(prefix), podPrefixLength)])
	return found && len(suffix) == podSuffixLength
}
