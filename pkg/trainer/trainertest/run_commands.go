package trainertest

import (
	"bytes"
	"context"
	"encoding/base64"
	"regexp"
	"slices"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/jobs/process"
)

const (
	// reconcileInterval is how often the controllers act while commands run.
	reconcileInterval = 50 * time.Millisecond
	// defaultRestarts is a Job's default backoff limit.
	defaultRestarts = 6
	killDelay       = 2 * time.Second
)

// A kubelet holds the function that ends each live process, by its pod.
type kubelet map[key]context.CancelFunc

// RunCommands has each pod really run its first container's command, as a process on this machine and with no image,
// on Linux or macOS. Variables are resolved and expanded as a kubelet does. Exit codes and output then decide a job's
// course, which goes on with no client reading it. A pod with a node selector is unschedulable.
//
// Call it before any job is created. Close ends the processes.
func (s *Server) RunCommands() {
	s.change(func() { s.kubelet, s.outputs = kubelet{}, perJob[string]{} })
	s.background.Go(func(ctx context.Context) {
		for ticks := time.Tick(reconcileInterval); ctx.Err() == nil; <-ticks {
			s.mu.Lock()
			for k := range s.store.objects {
				s.advance(k)
			}
			s.collect()
			s.mu.Unlock()
		}
	})
}

// startCommands starts a pending job's pods, and reports whether it could.
func (r *run) startCommands() bool {
	s, starts := r.server, []func(){}
	for _, k := range r.ownPods() {
		pod := convert[*api.Pod](s.store.objects[k])
		if len(pod.Spec.NodeSelector) > 0 {
			if pod.Status.Conditions == nil {
				pod.Status.Conditions = []api.PodCondition{
					{Type: "PodScheduled", Status: api.ConditionStatusFalse, Reason: "Unschedulable"},
				}
				s.store.put(k, convert[object](pod))
			}
			return false
		}
		command, complete := s.commandOf(pod)
		if !complete {
			return false
		}
		starts = append(starts, func() {
			s.kubelet[k] = s.background.Go(func(ctx context.Context) { s.runCommand(ctx, k, command, pod.Spec.RestartPolicy) })
		})
	}
	for _, start := range starts {
		start()
	}
	return true
}

var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

// commandOf is incomplete while a Secret is missing. A variable can refer only to earlier ones.
func (s *Server) commandOf(pod *api.Pod) (command process.Command, complete bool) {
	container, values := pod.Spec.Containers[0], map[string]string{"$$": "$"}
	expand := func(text string) string {
		return reference.ReplaceAllStringFunc(text, func(match string) string {
			if value, found := values[match]; found {
				return value
			}
			return match
		})
	}
	for _, variable := range container.Env {
		value, from := expand(variable.Value), variable.GetValueFrom()
		if from.GetFieldRef().FieldPath == "metadata.annotations['"+labelPodIndex+"']" {
			value = pod.Metadata.Labels[labelPodIndex]
		}
		if ref := from.SecretKeyRef; ref != nil {
			encoded, found := s.store.objects[key{secrets, pod.Metadata.Namespace, ref.Name}].at("data", ref.Key).(string)
			decoded, err := base64.StdEncoding.DecodeString(encoded)
			if !found || err != nil {
				return command, false
			}
			value = string(decoded)
		}
		values["$("+variable.Name+")"] = value
		command.Env = append(command.Env, variable.Name+"="+value)
	}
	for _, arg := range slices.Concat(container.Command, container.Args) {
		command.Args = append(command.Args, expand(arg))
	}
	return command, true
}

// runCommand applies the restart policy, and records how the pod ended. A pod with no command succeeds.
func (s *Server) runCommand(ctx context.Context, k key, command process.Command, policy api.RestartPolicy) {
	log, code := &podLog{server: s, pod: k}, 0
	command.Stdout, command.Grace = log, killDelay
	for restarts := 0; len(command.Args) > 0; restarts++ {
		code = process.Run(ctx, command)
		if code == 0 || policy == api.RestartPolicyNever || restarts == defaultRestarts || ctx.Err() != nil {
			break
		}
	}
	s.change(func() {
		delete(s.kubelet, k)
		if s.store.objects[k] == nil {
			return
		}
		s.print(k, string(log.partial))
		pod := convert[*api.Pod](s.store.objects[k])
		exit := &api.ContainerStateTerminated{ExitCode: code, StartedAt: pod.Status.StartTime, FinishedAt: s.store.now()}
		pod.Status.Phase, exit.Reason = api.PodPhaseSucceeded, "Completed"
		if code != 0 {
			pod.Status.Phase, exit.Reason = api.PodPhaseFailed, "Error"
		}
		pod.Status.ContainerStatuses[0].State = &api.ContainerState{Terminated: exit}
		s.store.put(k, convert[object](pod))
	})
}

// stop signals a pod's process, and reports whether there is one.
func (n kubelet) stop(pod key) (live bool) {
	if n[pod] == nil {
		return false
	}
	n[pod]()
	return true
}

// awaitCommands ends the job once every command has succeeded, or one has failed. The others are then deleted.
func (r *run) awaitCommands() stage {
	live := r.livePods()
	if len(live) == 0 {
		return r.finish()
	}
	if !slices.ContainsFunc(live, r.server.hasEnded) {
		return running
	}
	r.terminatePods()
	return r.fail("a job has failed")
}

func (s *Server) hasEnded(pod key) bool {
	phase := api.PodPhase(s.store.objects[pod].text("status", "phase"))
	return phase == api.PodPhaseSucceeded || phase == api.PodPhaseFailed
}

// A podLog adds a process's output to its pod's log, in whole lines.
type podLog struct {
	server  *Server
	pod     key
	partial []byte
}

func (l *podLog) Write(p []byte) (int, error) {
	l.server.change(func() {
		l.partial = append(l.partial, p...)
		end := bytes.LastIndexByte(l.partial, '\n') + 1
		l.server.print(l.pod, string(l.partial[:end]))
		l.partial = l.partial[end:]
	})
	return len(p), nil
}
