package paasta

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	defaultMarginFactor = 0.95
	bounceTimeout       = 3 * time.Hour
	fullSHALength       = 40
	minSHALength        = 7
)

// DeploymentRequest names the version that an instance should come to run.
type DeploymentRequest struct {
	// Service and Instance name the instance.
	Service, Instance string
	// GitSHA is the commit, in full or by its first 7 digits or more.
	GitSHA string
	// ImageVersion tells builds of one commit apart. It must be empty for a service that has none.
	ImageVersion string
	// MarginFactor is the share of replicas that must be ready, up to 1. The API does not tell it, so give the
	// service's bounce_margin_factor if that is not the default of 0.95.
	MarginFactor float64

	_ [0]func()
}

// WaitForDeployment waits until an instance runs only the wanted version, with enough replicas ready. It returns the
// last status seen, with any error. An instance that is stopped, has no replicas or cannot bounce counts as deployed.
//
// Every HTTP error but a denial means "not yet", since a new instance is unknown for a while. So a misspelt name
// waits until ctx ends, or for 3 hours if ctx has no deadline. Only 30 unexplained 500s in a row end it sooner.
// An EKS instance needs a client made [WithEKS].
func (c *Client) WaitForDeployment(
	ctx context.Context, request DeploymentRequest, opts ...sdk.Option,
) (*paastaapi.BounceStatus, error) {
	request.GitSHA = strings.TrimSpace(request.GitSHA)
	if request.GitSHA == "" {
		return nil, transport.Invalid("the deployment has no GitSHA")
	}
	if request.MarginFactor < 0 || request.MarginFactor > 1 || math.IsNaN(request.MarginFactor) {
		return nil, transport.Invalid("MarginFactor must be from 0 to 1, not %v", request.MarginFactor)
	}
	if _, limited := ctx.Deadline(); !limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, bounceTimeout)
		defer cancel()
	}
	var httpStatus int
	watched := option.With(opts, sdk.Option(option.OnHeader(func(status int, _ http.Header) { httpStatus = status })))

	w := waiting.New(c.transport, fmt.Sprintf("deployment of %s.%s", request.Service, request.Instance), opts)
	return waiting.Until(ctx, w, func(ctx context.Context) (*paastaapi.BounceStatus, waiting.Status, error) {
		bounce, err := c.Instances.GetBounceStatus(ctx, request.Service, request.Instance, watched...)
		switch failure, _ := errors.AsType[*sdk.Error](err); {
		case err == nil && httpStatus == http.StatusNoContent:
			return bounce, waiting.Status{Ready: true, State: "nothing to bounce"}, nil
		case err == nil:
			return bounce, request.status(bounce), nil
		case ctx.Err() == nil && meansNotYet(failure):
			return nil, waiting.Status{State: "no status", Message: failure.Message}, transport.MarkTransient(err)
		default:
			return nil, waiting.Status{}, err
		}
	})
}

func meansNotYet(failure *sdk.Error) bool {
	return failure != nil && failure.StatusCode >= http.StatusBadRequest &&
		!errors.Is(failure, sdk.ErrForbidden) && !errors.Is(failure, sdk.ErrUnauthorized)
}

// status applies the rule of PaaSTA's own wait-for-deployment.
func (request DeploymentRequest) status(bounce *paastaapi.BounceStatus) waiting.Status {
	noState := bounce.DesiredState == "" && bounce.DeployStatus == ""
	if noState && bounce.ExpectedInstanceCount == 0 && bounce.ActiveVersions == nil {
		// Its missing count must not pass for an instance without replicas.
		return waiting.Status{State: "no status", Message: "the reply was empty"}
	}
	if bounce.ExpectedInstanceCount == 0 || bounce.DesiredState == paastaapi.DesiredStateStop {
		return waiting.Status{Ready: true, State: "stopped"}
	}
	required := int(math.Ceil(cmp.Or(request.MarginFactor, defaultMarginFactor) * float64(bounce.ExpectedInstanceCount)))
	status := waiting.Status{
		State: string(bounce.DeployStatus),
		Done:  int64(bounce.RunningInstanceCount),
		Total: int64(bounce.ExpectedInstanceCount),
	}
	switch live, others := request.findIn(bounce.ActiveVersions); {
	case !live:
		status.Message = "the bounce has not begun; running " + cmp.Or(strings.Join(others, ", "), "nothing")
	case len(others) > 0:
		status.Message = "still bouncing from " + strings.Join(others, ", ")
	case !isUp(bounce.DeployStatus):
		status.Message = "not running yet"
	case bounce.RunningInstanceCount < required:
		status.Message = fmt.Sprintf("%d replicas must be ready", required)
	default:
		status.Ready = true
	}
	return status
}

func isUp(status paastaapi.DeployStatus) bool {
	return status == paastaapi.DeployStatusRunning || status == paastaapi.DeployStatusDeploying ||
		status == paastaapi.DeployStatusWaiting
}

// findIn reports whether the wanted version is among the triples, and names the others. The config SHA does not count.
func (request DeploymentRequest) findIn(triples [][]string) (live bool, others []string) {
	for _, triple := range triples {
		var version [2]string
		copy(version[:], triple)
		sha, image := version[0], version[1]
		if request.isCommit(sha) && image == request.ImageVersion {
			live = true
		} else {
			others = append(others, strings.TrimSpace(sha[:min(len(sha), 8)]+" "+image))
		}
	}
	slices.Sort(others)
	return live, slices.Compact(others)
}

func (request DeploymentRequest) isCommit(sha string) bool {
	if len(sha) == fullSHALength && len(request.GitSHA) >= minSHALength {
		sha = sha[:min(len(request.GitSHA), fullSHALength)]
	}
	return strings.EqualFold(sha, request.GitSHA)
}
