package nomadjobs

import (
	"context"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// Stored jobs are read by these names, so they must not change. The other keys of a job's Meta are its labels.
const (
	groupName = "computekit"
	taskName  = "main"

	metaPrefix      = "computekit"
	metaFingerprint = metaPrefix + "_fingerprint"
	metaNodes       = metaPrefix + "_nodes"
	metaTimeLimit   = metaPrefix + "_time_limit"
	metaDollar      = metaPrefix + "_dollar"
)

const (
	// killTimeout is the time from SIGTERM to SIGKILL at the time limit. It is Nomad's default for a stop.
	killTimeout = 5 * time.Second
	// lostAfter is how long a silent node keeps its allocation. Nomad replaces a lost one whatever the job says.
	lostAfter   = 7 * 24 * time.Hour
	minMemoryMB = 10
)

func (d *driver) Prepare(_ context.Context, spec jobs.Spec, fingerprint string, _ ...sdk.Option) (any, error) {
	if err := d.checkOneNamespace(); err != nil {
		return nil, err
	}
	task, err := d.newTask(spec)
	if err != nil {
		return nil, err
	}
	meta := map[string]string{metaFingerprint: fingerprint, metaNodes: strconv.Itoa(spec.Nodes)}
	if spec.TimeLimit > 0 {
		meta[metaTimeLimit] = spec.TimeLimit.String()
	}
	maps.Copy(meta, spec.Labels)
	return &nomadapi.Job{
		ID: spec.Name, Namespace: d.namespace, Type: nomadapi.JobTypeBatch, Meta: meta,
		TaskGroups: []nomadapi.TaskGroup{{
			Name: groupName, Count: new(spec.Nodes), Tasks: []nomadapi.Task{*task},
			// By default, each of these three runs a command again.
			RestartPolicy:    &nomadapi.RestartPolicy{Attempts: new(0), Mode: nomadapi.RestartModeFail},
			ReschedulePolicy: &nomadapi.ReschedulePolicy{Attempts: new(0), Unlimited: new(false)},
			Disconnect:       &nomadapi.DisconnectStrategy{Replace: new(false), LostAfter: lostAfter},
		}},
	}, nil
}

func (d *driver) newTask(spec jobs.Spec) (*nomadapi.Task, error) {
	resources, err := newResources(spec)
	if err != nil {
		return nil, err
	}
	command := spec.Command
	if slices.ContainsFunc(command, func(arg string) bool { return !norm.NFC.IsNormalString(arg) }) {
		return nil, drivers.Unsupported("Command", "Nomad would change an argument that is not in Unicode's form NFC")
	}
	// Nomad 1.11 accepts MaxRunDuration and drops it, and its own restarts would each get the whole limit.
	if spec.TimeLimit > 0 || spec.Retries > 0 {
		command = shell.Wrapper{TimeLimit: spec.TimeLimit, Grace: killTimeout, Retries: spec.Retries}.Args(command)
	}
	args := make([]string, len(command))
	for i, arg := range command {
		args[i] = escapeConfig(arg)
	}
	task := &nomadapi.Task{
		Name: taskName, Driver: string(d.taskDriver), Config: map[string]any{"command": args[0], "args": args[1:]},
		Env: newEnv(spec), Meta: map[string]string{metaDollar: "$"}, Resources: resources, KillSignal: "SIGTERM",
	}
	if spec.Image != "" {
		task.Driver = "docker"
		task.Config = map[string]any{"image": escapeConfig(spec.Image), "entrypoint": args[:1], "args": args[1:]}
	}
	return task, nil
}

func newEnv(spec jobs.Spec) map[string]string {
	env := map[string]string{drivers.EnvRank: "${NOMAD_ALLOC_INDEX}", drivers.EnvNodes: strconv.Itoa(spec.Nodes)}
	for name, value := range spec.Env {
		env[name] = escapeEnv(value)
	}
	for name, value := range spec.SecretEnv {
		env[name] = escapeEnv(string(value))
	}
	return env
}

func newResources(spec jobs.Spec) (*nomadapi.Resources, error) {
	if spec.CPUs != math.Trunc(spec.CPUs) {
		return nil, drivers.Unsupported("CPUs", "Nomad reserves whole cores; for less, set Resources.CPU in Customize")
	}
	resources := &nomadapi.Resources{Cores: int(spec.CPUs)}
	if spec.Memory > 0 {
		resources.MemoryMB = max(int((spec.Memory-1)>>20)+1, minMemoryMB)
	}
	if spec.GPUs > 0 {
		gpus := nomadapi.RequestedDevice{Name: "gpu", Count: new(uint64(spec.GPUs))}
		if spec.GPUModel != "" {
			// A model reads like "NVIDIA H100 80GB HBM3". Whole words keep A10 from matching A100.
			pattern := `(?i)\b` + regexp.QuoteMeta(spec.GPUModel) + `\b`
			gpus.Constraints = []nomadapi.Constraint{{LTarget: "${device.model}", Operand: "regexp", RTarget: pattern}}
		}
		resources.Devices = []nomadapi.RequestedDevice{gpus}
	}
	return resources, nil
}

var templateStart = regexp.MustCompile(`[$%]+\{`)

// escapeConfig protects text in a task's Config, which a node reads as an HCL template. It quotes each sign before a
// brace, since doubling the last one is ambiguous after another.
func escapeConfig(text string) string {
	return templateStart.ReplaceAllStringFunc(text, strings.NewReplacer("$", `${"$"}`, "%", `${"%"}`).Replace)
}

// escapeEnv protects a variable's value. Nomad has no escape there, but it expands only once, so a reference to a
// dollar sign serves.
func escapeEnv(text string) string {
	return strings.ReplaceAll(text, "${", "${NOMAD_META_"+metaDollar+"}{")
}

// checkRequest refuses a customized job that could not be read back as a run.
func checkRequest(job *nomadapi.Job) error {
	intact := slices.ContainsFunc(job.TaskGroups, func(group nomadapi.TaskGroup) bool {
		return group.Name == groupName && strconv.Itoa(group.GetCount()) == job.Meta[metaNodes] &&
			slices.ContainsFunc(group.Tasks, func(task nomadapi.Task) bool { return task.Name == taskName })
	})
	once := job.Type == nomadapi.JobTypeBatch && job.Periodic == nil && job.ParameterizedJob == nil
	if !intact || !once || job.Meta[metaFingerprint] == "" {
		return transport.Invalid("Customize must leave a plain batch job with its Meta, the group %q with its count, "+
			"and the task %q", groupName, taskName)
	}
	return nil
}
