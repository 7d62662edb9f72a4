package paastatest

import (
	"net/http"
	"strconv"

	api "github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func getBounceStatus(_ *sdktest.Request, in *instance) sdktest.Reply {
	if in.Adhoc {
		return sdktest.Text(http.StatusNoContent, "")
	}
	reply := ok(in.bounceStatus())
	if in.previous != nil && !in.stuck {
		in.updated++
		if in.updated >= in.running() {
			in.previous = nil
		}
	}
	return reply
}

func (in *instance) bounceStatus() api.BounceStatus {
	status := api.BounceStatus{
		DesiredState:          api.DesiredStateStart,
		DeployStatus:          api.DeployStatusRunning,
		ExpectedInstanceCount: in.Replicas,
		RunningInstanceCount:  in.running(),
	}
	switch {
	case in.Stopped:
		status.DesiredState, status.DeployStatus = api.DesiredStateStop, api.DeployStatusStopped
	case in.previous != nil:
		status.DeployStatus = api.DeployStatusDeploying
	}
	for _, live := range in.versions() {
		status.AppCount++
		status.ActiveSHAs = append(status.ActiveSHAs, []string{live.GitSHA, live.ConfigSHA})
		status.ActiveVersions = append(status.ActiveVersions, []string{live.GitSHA, live.ImageVersion, live.ConfigSHA})
	}
	return status
}

// versions splits the replicas between the marked version and, during a bounce, the previous one.
func (in *instance) versions() []api.InstanceVersion {
	if in.previous == nil {
		return []api.InstanceVersion{in.replicaSet(in.marked, 0, in.running())}
	}
	updated := min(in.updated, in.running())
	return []api.InstanceVersion{
		in.replicaSet(in.marked, 0, updated), in.replicaSet(*in.previous, updated, in.running()),
	}
}

func (in *instance) replicaSet(v version, firstPod, endPod int) api.InstanceVersion {
	set := api.InstanceVersion{
		Name: in.appName() + "-" + short(v.gitSHA), Namespace: in.namespace(), Type: "ReplicaSet",
		GitSHA: v.gitSHA, ImageVersion: v.image, ConfigSHA: configSHA, CreatedAt: v.deployedAt,
		Replicas: endPod - firstPod, ReadyReplicas: endPod - firstPod,
	}
	for i := firstPod; i < endPod; i++ {
		set.Pods = append(set.Pods, api.Pod{
			Name: in.podName(i), Phase: "Running", Scheduled: true, Ready: true, CreatedAt: v.deployedAt,
		})
	}
	return set
}

func (s *Server) getStatus(r *sdktest.Request, in *instance) sdktest.Reply {
	for _, part := range []string{"include_envoy", "include_mesos"} {
		if r.URL.Query().Get(part) == "true" {
			fake.Unsupported(r, "%s=true", part)
		}
	}
	sha := short(in.marked.gitSHA)
	status := api.InstanceStatus{Service: in.Service, Instance: in.Name, GitSHA: sha, Version: sha}
	bounce := in.bounceStatus()
	switch {
	case in.Adhoc:
	case r.URL.Query().Get("new") == "true":
		status.KubernetesV2 = &api.KubernetesStatus{
			AppName: in.appName(), DesiredState: bounce.DesiredState, DesiredInstances: in.running(),
			BounceMethod: api.BounceMethodCrossover, Versions: in.versions(),
		}
	default:
		status.Kubernetes = &api.LegacyKubernetesStatus{
			AppID: in.appName(), Namespace: in.namespace(), BounceMethod: api.BounceMethodCrossover,
			DesiredState: bounce.DesiredState, DeployStatus: bounce.DeployStatus,
			AppCount: bounce.AppCount, ActiveSHAs: bounce.ActiveSHAs, ActiveVersions: bounce.ActiveVersions,
			ExpectedInstanceCount: bounce.ExpectedInstanceCount, RunningInstanceCount: bounce.RunningInstanceCount,
		}
		if verbose, _ := strconv.Atoi(r.URL.Query().Get("verbose")); verbose > 0 {
			for _, set := range in.versions() {
				for _, pod := range set.Pods {
					status.Kubernetes.Pods = append(status.Kubernetes.Pods,
						api.LegacyPod{Name: pod.Name, Phase: pod.Phase, Ready: pod.Ready, CreatedAt: pod.CreatedAt})
				}
			}
			status.Kubernetes.Pods = append(status.Kubernetes.Pods, s.remotePods(in)...)
		}
	}
	return ok(status)
}

func short(sha string) string { return sha[:min(len(sha), 8)] }
