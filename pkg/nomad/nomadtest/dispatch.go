package nomadtest

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const largestPayload = 16 << 10

func (s *Server) dispatchJob(r *sdktest.Request, request *nomadapi.JobDispatchRequest) sdktest.Reply {
	parent := s.jobs[jobKey(r)]
	if problem := checkDispatch(parent, request); problem != "" {
		return refuse("%s", problem)
	}
	token := r.URL.Query().Get("idempotency_token")
	for _, job := range s.jobs {
		if token != "" && job.DispatchIdempotencyToken == token && (key{job.Namespace, job.ParentID}) == jobKey(r) {
			return ok(nomadapi.JobDispatchResponse{
				DispatchedJobID: job.ID, JobCreateIndex: job.CreateIndex, Index: job.ModifyIndex,
			})
		}
	}
	child := clone(parent)
	child.ID = fmt.Sprintf("%s/dispatch-%d-%s", parent.ID, time.Now().Unix(), s.newID()[:8])
	child.Name, child.ParentID, child.Dispatched = child.ID, parent.ID, true
	child.DispatchIdempotencyToken, child.Payload = token, request.Payload
	if child.Meta == nil {
		child.Meta = map[string]string{}
	}
	maps.Copy(child.Meta, request.Meta)
	receipt := s.submit(child)
	return ok(nomadapi.JobDispatchResponse{
		DispatchedJobID: child.ID, EvalID: receipt.EvalID, EvalCreateIndex: receipt.EvalCreateIndex,
		JobCreateIndex: child.CreateIndex, Index: s.index,
	})
}

func checkDispatch(parent *nomadapi.Job, request *nomadapi.JobDispatchRequest) (problem string) {
	switch {
	case parent == nil:
		return "parameterized job not found"
	case parent.ParameterizedJob == nil || parent.Dispatched:
		return fmt.Sprintf("Specified job %q is not a parameterized job", parent.ID)
	case parent.Stop:
		return fmt.Sprintf("Specified job %q is stopped", parent.ID)
	case len(request.Payload) > largestPayload:
		return fmt.Sprintf("Payload exceeds maximum size; %d > %d", len(request.Payload), largestPayload)
	}
	rules := parent.ParameterizedJob
	for name := range request.Meta {
		if !slices.Contains(rules.MetaRequired, name) && !slices.Contains(rules.MetaOptional, name) {
			return fmt.Sprintf("Dispatch request included unpermitted metadata keys: [%s]", name)
		}
	}
	for _, name := range rules.MetaRequired {
		if _, given := request.Meta[name]; !given {
			return fmt.Sprintf("Dispatch did not provide required meta keys: [%s]", name)
		}
	}
	return ""
}
