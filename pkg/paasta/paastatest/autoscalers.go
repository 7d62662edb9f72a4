package paastatest

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func (s *Server) onAutoscaler(handler instanceHandler) sdktest.Handler {
	return s.onInstance(uncaught, func(r *sdktest.Request, in *instance) sdktest.Reply {
		if in.Adhoc {
			return Failure(http.StatusNotImplemented, in.id()+" is not on Kubernetes, so it cannot be autoscaled")
		}
		return handler(r, in)
	})
}

func getCount(_ *sdktest.Request, in *instance) sdktest.Reply {
	return ok(api.AutoscalerCount{DesiredInstances: in.Replicas, CalculatedInstances: in.Replicas})
}

// setCount clamps to the configured limits. The real server does not consult an override here either.
func setCount(r *sdktest.Request, in *instance) sdktest.Reply {
	if in.MaxReplicas == 0 {
		return Failure(http.StatusNotFound, in.id()+" has no autoscaling")
	}
	wanted := fake.Body[api.AutoscalerCount](r).DesiredInstances
	in.Replicas = max(in.MinReplicas, min(wanted, in.MaxReplicas))
	status := "SUCCESS"
	if in.Replicas != wanted {
		status = fmt.Sprintf("WARNING desired_instances is outside %d to %d", in.MinReplicas, in.MaxReplicas)
	}
	return sdktest.JSON(http.StatusAccepted, api.AutoscalerCount{DesiredInstances: in.Replicas, Status: status})
}

func setOverride(r *sdktest.Request, in *instance) sdktest.Reply {
	override := fake.Body[api.AutoscalingOverride](r)
	merged := api.AutoscalingOverride{
		MinInstances: cmp.Or(override.MinInstances, in.override.MinInstances),
		MaxInstances: cmp.Or(override.MaxInstances, in.override.MaxInstances),
	}
	lower := *cmp.Or(merged.MinInstances, new(max(in.MinReplicas, 1)))
	upper := *cmp.Or(merged.MaxInstances, &in.MaxReplicas)
	switch {
	case override.MinInstances == nil && override.MaxInstances == nil:
		return Failure(http.StatusBadRequest, "min_instances and max_instances are both null")
	case lower < 1 || upper < lower:
		return Failure(http.StatusBadRequest, fmt.Sprintf("the limits %d to %d must be positive and in order", lower, upper))
	}
	in.override, in.Replicas = merged, max(lower, min(in.Replicas, upper))
	return sdktest.JSON(http.StatusAccepted, api.AcceptedOverride{
		Service: in.Service, Instance: in.Name, Cluster: Cluster, Status: "SUCCESS",
		MinInstances: override.MinInstances, MaxInstances: override.MaxInstances, ExpireAfter: override.ExpireAfter,
	})
}

func (s *Server) getPause(*sdktest.Request) sdktest.Reply {
	if s.pausedUntil.IsZero() {
		return ok("0")
	}
	return ok(strconv.FormatFloat(float64(s.pausedUntil.UnixMicro())/1e6, 'f', -1, 64))
}

func (s *Server) pause(r *sdktest.Request) sdktest.Reply {
	s.pausedUntil = s.Now().Add(time.Duration(fake.Body[api.AutoscalerPause](r).Minutes) * time.Minute)
	return ok(nil)
}

func (s *Server) resume(*sdktest.Request) sdktest.Reply {
	s.pausedUntil = time.Time{}
	return ok(nil)
}
