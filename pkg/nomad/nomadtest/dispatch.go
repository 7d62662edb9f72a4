package nomadtest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/computekit/computekit/gen/nomadapi"
)

const maxPayload = 16 << 10

func (s *Server) dispatchJob(r *request, body *nomadapi.JobDispatchRequest) reply {
	parent := s.jobs[jobKey(r)]
	if problem := checkDispatch(parent, body); problem != "" {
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
	child.ID = fmt.Sprintf("%s/dispatch-%d-%s", parent.ID, s.Now().Unix(), s.newID()[:8])
	child.Name, child.ParentID, child.Dispatched = child.ID, parent.ID, true
	child.DispatchIdempotencyToken, child.Payload = token, body.Payload
	if child.Meta == nil {
		child.Meta = map[string]string{}
	}
	maps.Copy(child.Meta, body.Meta)
	receipt := s.submit(child)
	return ok(nomadapi.JobDispatchResponse{
		DispatchedJobID: child.ID, EvalID: receipt.EvalID, EvalCreateIndex: receipt.EvalCreateIndex,
		JobCreateIndex: child.CreateIndex, Index: s.index,
	})
}

func checkDispatch(parent *nomadapi.Job, body *nomadapi.JobDispatchRequest) (problem string) {
	switch {
	case parent == nil:
		return "parameterized job not found"
	case parent.ParameterizedJob == nil || parent.Dispatched:
		return fmt.Sprintf("Specified job %q is not a parameterized job", parent.ID)
	case parent.Stop:
		return fmt.Sprintf("Specified job %q is stopped", parent.ID)
	case len(body.Payload) > maxPayload:
		return fmt.Sprintf("Payload exceeds maximum size; %d > %d", len(body.Payload), maxPayload)
	}
	rules := parent.ParameterizedJob
	for name := range body.Meta {
		if !slices.Contains(rules.MetaRequired, name) && !slices.Contains(rules.MetaOptional, name) {
			return fmt.Sprintf("Dispatch request included unpermitted metadata keys: [%s]", name)
		}
	}
	for _, name := range rules.MetaRequired {
		if _, given := body.Meta[name]; !given {
			return fmt.Sprintf("Dispatch did not provide required meta keys: [%s]", name)
		}
	}
	return ""
}
