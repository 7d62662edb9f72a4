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

	// Kubernetes names a job's pod with so much of the job's name and a hyphen, and then random characters.
	podPrefixLength = 58
	podSuffixLength = 5
)

// An endingWatch tells a pod that has ended from a pending one, which a poll does not. It goes by the verbose status of
// the instance, which lists the pods of remote runs beside the instance's own.
type endingWatch struct {
	instances *paastaapi.InstancesService
	polls     int
	// blind is set once it is clear that the status will not help, as with an adhoc instance.
	blind bool
}

// look is called after each poll that says "not ready". It fails only if the job's pods have all ended.
func (e *endingWatch) look(ctx context.Context, run *RemoteRunResult, opts []sdk.Option) error {
	if e.polls++; e.blind || e.polls%pollsPerStatus != 0 {
		return nil
	}
	opts = option.With(opts, sdk.WithAttempts(1), sdk.WithTimeout(statusTimeout))
	status, err := e.instances.GetStatus(ctx, run.Service, run.Instance,
		&paastaapi.InstancesGetStatusParams{Verbose: 1, IncludeEnvoy: new(false)}, opts...)
	if e.blind = err != nil || status.Kubernetes == nil; e.blind {
		return nil
	}
	var ending error
	for _, pod := range status.Kubernetes.Pods {
		switch {
		case !belongsTo(pod.Name, run.JobName) || !pod.DeletedAt.IsZero(): // one on its way out may be an earlier run's
		case pod.Phase != "Succeeded" && pod.Phase != "Failed":
			return nil
		default:
			ending = fmt.Errorf("%w: pod %s is in phase %s", ErrPodNotReady, pod.Name,
				strings.TrimSpace(pod.Phase+" "+pod.Reason))
		}
	}
	return ending
}

func belongsTo(pod, job string) bool {
	prefix := job + "-"
	suffix, found := strings.CutPrefix(pod, prefix[:min(len(prefix), podPrefixLength)])
	return found && len(suffix) == podSuffixLength
}
