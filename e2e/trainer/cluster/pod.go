//go:build e2e

package cluster

import (
	"context"
	"net/http"
	"os/exec"
	"slices"
	"syscall"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
)

// restartDelay stands in for the kubelet's backoff, which starts at ten seconds.
const restartDelay = 500 * time.Millisecond

// A pod is the life of one pod on the node.
type pod struct {
	*api.Pod
	kubelet   *kubelet
	container *api.Container
	// deleted ends when the pod's deletion begins.
	deleted context.Context
	delete  context.CancelFunc

	logs   logs
	status api.ContainerStatus
}

func newPod(k *kubelet, object *api.Pod) *pod {
	p := &pod{Pod: object, kubelet: k, container: &object.Spec.Containers[0]}
	p.deleted, p.delete = context.WithCancel(context.Background())
	p.status = api.ContainerStatus{Name: p.container.Name, Image: p.container.Image}
	return p
}

func (p *pod) run(ctx context.Context) {
	defer context.AfterFunc(ctx, p.delete)()
	client, meta := p.kubelet.client, p.Metadata
	if len(p.Spec.NodeSelector) > 0 {
		p.patch(ctx, &api.PodStatus{Conditions: []api.PodCondition{{
			Type: "PodScheduled", Status: api.ConditionStatusFalse, Reason: "Unschedulable",
		}}})
		return
	}
	retry(ctx, func() error {
		return client.Do(ctx, http.MethodPost, "/api/v1/namespaces/"+meta.Namespace+"/pods/"+meta.Name+"/binding",
			object{"metadata": object{"name": meta.Name}, "target": object{"name": nodeName}}, nil)
	})
	p.report(ctx, p.runContainer(ctx))
	<-p.deleted.Done()
	retry(ctx, func() error {
		_, err := client.Pods.Delete(ctx, meta.Namespace, meta.Name, &api.DeleteOptions{
			GracePeriodSeconds: new(int64(0)), Preconditions: &api.Preconditions{UID: meta.UID},
		})
		return err
	})
}

// runContainer applies the restart policy, and returns the pod's final phase.
func (p *pod) runContainer(ctx context.Context) api.PodPhase {
	env, err := p.env(ctx)
	for ; err != nil; env, err = p.env(ctx) {
		p.status.State = waiting("CreateContainerConfigError")
		p.report(ctx, api.PodPhasePending)
		if !sleep(p.deleted, restartDelay) {
			return api.PodPhaseFailed
		}
	}
	for ; ; p.status.RestartCount++ {
		exit := p.runOnce(ctx, env)
		p.status.State = &api.ContainerState{Terminated: exit}
		if exit.ExitCode == 0 {
			return api.PodPhaseSucceeded
		}
		if p.Spec.RestartPolicy == api.RestartPolicyNever || p.deleted.Err() != nil {
			return api.PodPhaseFailed
		}
		p.status.State, p.status.LastState = waiting("CrashLoopBackOff"), p.status.State
		p.report(ctx, api.PodPhaseRunning)
		if !sleep(p.deleted, restartDelay) {
			p.status.State = p.status.LastState
			return api.PodPhaseFailed
		}
	}
}

func waiting(reason string) *api.ContainerState {
	return &api.ContainerState{Waiting: &api.ContainerStateWaiting{Reason: reason}}
}

func (p *pod) runOnce(ctx context.Context, env environment) *api.ContainerStateTerminated {
	log := p.logs.add()
	defer log.end()
	exit := &api.ContainerStateTerminated{Reason: "Completed", StartedAt: time.Now()}
	p.status.State = &api.ContainerState{Running: &api.ContainerStateRunning{StartedAt: exit.StartedAt}}
	p.report(ctx, api.PodPhaseRunning)
	switch {
	case p.container.ReadinessProbe != nil: // a server, which must not listen on this machine
		<-p.deleted.Done()
	case len(p.container.Command) > 0:
		exit.ExitCode = p.execute(ctx, env, log)
	}
	if exit.ExitCode != 0 {
		exit.Reason = "Error"
	}
	exit.FinishedAt = time.Now()
	return exit
}

// execute runs the command in a process group of its own. A deletion sends SIGTERM, and SIGKILL after the grace period.
func (p *pod) execute(ctx context.Context, env environment, log *log) (exitCode int) {
	const startError, signalled = 128, 128
	argv := slices.Concat(p.container.Command, p.container.Args)
	for i := range argv {
		argv[i] = env.expand(argv[i])
	}
	command := exec.Command(argv[0], argv[1:]...)
	command.Env, command.Dir, command.Stdout, command.Stderr = env.list(), p.kubelet.dir, log, log
	command.SysProcAttr, command.WaitDelay = &syscall.SysProcAttr{Setpgid: true}, 5*time.Second
	if command.Start() != nil {
		return startError
	}
	exited, done := context.WithCancel(ctx)
	killed := make(chan struct{})
	go func() {
		defer close(killed)
		select {
		case <-p.deleted.Done():
			_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM)
			sleep(exited, time.Duration(p.Spec.GetTerminationGracePeriodSeconds())*time.Second)
		case <-exited.Done():
		}
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) // with whatever it left behind
	}()
	_ = command.Wait() // the state says how it ended
	done()
	<-killed
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		return signalled + int(status.Signal())
	}
	return command.ProcessState.ExitCode()
}

func (p *pod) report(ctx context.Context, phase api.PodPhase) {
	ready := api.ConditionStatusFalse
	p.status.Ready = p.status.State.Running != nil
	if p.status.Ready {
		ready = api.ConditionStatusTrue
	}
	p.patch(ctx, &api.PodStatus{
		Phase: phase, Conditions: []api.PodCondition{{Type: "Ready", Status: ready}},
		ContainerStatuses: []api.ContainerStatus{p.status},
	})
}

func (p *pod) patch(ctx context.Context, status *api.PodStatus) {
	retry(ctx, func() error {
		_, err := p.kubelet.client.Pods.MergePatchStatus(ctx, p.Metadata.Namespace, p.Metadata.Name,
			object{"status": status}, nil)
		return err
	})
}
