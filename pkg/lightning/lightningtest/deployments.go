package lightningtest

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type deployment struct {
	lightningapi.Deployment
	replicas []*job
}

func (s *Server) serveDeployments() {
	lookUp := func(r *sdktest.Request) *deployment {
		return find(s.deployments, func(d *deployment) bool {
			return d.TeamspaceID == teamspaceOf(r) &&
				(d.ID == r.PathValue("deploymentID") || d.Name == r.PathValue("name"))
		})
	}
	read := func(_ *sdktest.Request, d *deployment) sdktest.Reply {
		defer s.advanceDeployment(d)
		return ok(d.Deployment)
	}
	s.handle("Deployments.Create", s.createDeployment)
	s.handle("Deployments.Get", on("deployment", lookUp, read))
	s.handle("Deployments.GetByName", on("deployment", lookUp, read))
	s.handle("Deployments.GetStatus", on("deployment", lookUp, func(_ *sdktest.Request, d *deployment) sdktest.Reply {
		defer s.advanceDeployment(d)
		return ok(d.Status)
	}))
	s.handle("Deployments.Update", on("deployment", lookUp, s.updateDeployment))
	s.handle("Deployments.Delete", on("deployment", lookUp, func(_ *sdktest.Request, d *deployment) sdktest.Reply {
		s.deployments = without(s.deployments, d)
		s.jobs = slices.DeleteFunc(s.jobs, func(j *job) bool { return j.DeploymentID == d.ID })
		return done()
	}))
	s.handle("Deployments.List", func(r *sdktest.Request) sdktest.Reply {
		var found lightningapi.DeploymentPage
		for _, d := range s.deployments {
			if d.TeamspaceID == teamspaceOf(r) && matches(r, "cloudspaceId", d.StudioID) &&
				matches(r, "userIds", d.UserID) && matchesFlag(r, "standalone", d.PipelineID == "") {
				found.Deployments = append(found.Deployments, d.Deployment)
			}
		}
		sortItems(r, found.Deployments, func(d lightningapi.Deployment) string { return d.Name })
		found.Deployments, found.NextPageToken = page(r, found.Deployments, "pageToken", "limit")
		return ok(found)
	}, "cloudspaceId", "userIds", "standalone", "sortBy", "sortOrder", "pageToken", "limit")
}

func (s *Server) createDeployment(r *sdktest.Request) sdktest.Reply {
	// The request is read as a deployment, so that members we do not know are stored too.
	d := &deployment{Deployment: *fake.Body[lightningapi.Deployment](r)}
	d.TeamspaceID = teamspaceOf(r)
	if err := s.checkSpec(d.GetSpec(), d.BYOMSpec != nil); err != nil {
		return invalid(err.Error())
	}
	if d.Name == "" {
		return invalid("a name is required")
	}
	sameName := func(other *deployment) bool { return other.TeamspaceID == d.TeamspaceID && other.Name == d.Name }
	if find(s.deployments, sameName) != nil {
		return taken(d.Name)
	}
	d.ID, d.ReleaseID, d.UserID, d.CreatedAt = s.newID("deployment"), s.newID("release"), userID, s.now()
	d.DesiredState, d.UpdatedAt = lightningapi.DeploymentStateRunning, d.CreatedAt
	s.deployments = append(s.deployments, d)
	s.scale(d)
	return ok(d.Deployment)
}

// updateDeployment replaces the deployment, so whatever the request leaves out is lost.
func (s *Server) updateDeployment(r *sdktest.Request, d *deployment) sdktest.Reply {
	next := fake.Body[lightningapi.Deployment](r)
	if err := s.checkSpec(next.GetSpec(), next.BYOMSpec != nil); err != nil {
		return invalid(err.Error())
	}
	next.ID, next.TeamspaceID, next.ReleaseID, next.UpdatedAt = d.ID, d.TeamspaceID, d.ReleaseID, s.now()
	next.UserID, next.CreatedAt = d.UserID, d.CreatedAt
	if !reflect.DeepEqual(next.Spec, d.Spec) {
		if next.Strategy == nil {
			return invalid("a new release needs a strategy")
		}
		next.ReleaseID = s.newID("release")
		s.keepReplicas(d, 0)
	}
	if limit := next.GetAutoscaling().MaxReplicas; limit != nil && *limit == 0 {
		next.DesiredState = lightningapi.DeploymentStateStopped
	}
	d.Deployment = *next
	s.scale(d)
	return ok(d.Deployment)
}

func (s *Server) scale(d *deployment) {
	if limits := d.GetAutoscaling(); limits.Enabled && limits.MaxReplicas != nil {
		d.Replicas = min(max(d.Replicas, limits.GetMinReplicas()), *limits.MaxReplicas)
	}
	d.Replicas = min(max(d.Replicas, 0), maxMachines)
	if d.DesiredState == lightningapi.DeploymentStateStopped && d.GetAutoscaling().Enabled {
		d.Replicas = 0
	}
	s.keepReplicas(d, int(d.Replicas))
	for len(d.replicas) < int(d.Replicas) {
		replica := s.addJob(d.TeamspaceID, fmt.Sprintf("%s-%d", d.Name, len(d.replicas)), d.Spec)
		replica.DeploymentID, replica.ReleaseID, replica.plan = d.ID, d.ReleaseID, s.plan(d.Name)
		d.replicas = append(d.replicas, replica)
	}
	d.summarize()
}

func (s *Server) keepReplicas(d *deployment, count int) {
	count = min(count, len(d.replicas))
	for _, replica := range d.replicas[count:] {
		s.end(replica, lightningapi.JobStateStopped, "")
	}
	d.replicas = d.replicas[:count]
}

func (s *Server) advanceDeployment(d *deployment) {
	for _, replica := range d.replicas {
		s.advanceJob(replica)
	}
	d.summarize()
}

func (d *deployment) summarize() {
	status := &lightningapi.DeploymentStatus{URLs: []string{"https://" + d.ID + ".example.com"}}
	for _, replica := range d.replicas {
		switch {
		case replica.State == lightningapi.JobStateFailed:
			status.FailingReplicas++
			status.Message = replica.Message
		case replica.State == lightningapi.JobStateRunning && replica.plan.failure == "":
			status.ReadyReplicas++
		default:
			status.PendingReplicas++
		}
	}
	d.Status = status
	switch limits := d.GetAutoscaling(); {
	case d.DesiredState == lightningapi.DeploymentStateStopped, limits.MaxReplicas != nil && *limits.MaxReplicas == 0:
		d.CurrentState = lightningapi.DeploymentStateStopped
	case len(d.replicas) == 0:
		d.CurrentState = lightningapi.DeploymentStateScaledToZero
	case status.FailingReplicas > 0:
		d.CurrentState = lightningapi.DeploymentStateFailed
	case status.ReadyReplicas > 0:
		d.CurrentState = lightningapi.DeploymentStateRunning
	default:
		d.CurrentState = lightningapi.DeploymentStatePending
	}
}
