package jobs

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/pkg/sdk"
)

// Spec describes a job. Only Command is required; a zero field leaves the choice to the target.
// All text reaches the command as it is: nothing in it is expanded.
//
// Each node finds its rank, from 0, in the variable COMPUTEKIT_NODE_RANK, and the number of nodes in
// COMPUTEKIT_NODES. Where the platform can give it, COMPUTEKIT_LEADER_ADDR is the host of node 0.
type Spec struct {
	_ [0]func()

	// Name is the job's key on its target: up to 63 lower-case letters, digits and hyphens, starting with a letter.
	// If it is empty, each submission gets a fresh random name.
	Name string `json:"name,omitzero"`
	// Image is the container image.
	Image string `json:"image,omitzero"`
	// Command is the program and its arguments. It replaces the image's entry point, and no shell reads it.
	Command []string `json:"command,omitzero"`
	// Env holds environment variables.
	Env map[string]string `json:"env,omitzero"`
	// SecretEnv holds environment variables whose values are kept out of dry runs, log records and errors.
	// Only their names count when specs are compared, so a renewed token still finds its run.
	SecretEnv map[string]sdk.Secret `json:"secretEnv,omitzero"`

	// Nodes is how many copies of the command run together. The default is 1. The job fails when one of them does.
	Nodes int `json:"nodes,omitzero"`
	// GPUs is the number of GPUs for each node.
	GPUs int `json:"gpus,omitzero"`
	// GPUModel narrows GPUs to a model, such as "H100".
	GPUModel string `json:"gpuModel,omitzero"`
	// CPUs is the number of cores for each node.
	CPUs float64 `json:"cpus,omitzero"`
	// Memory is the number of bytes for each node, such as 16 << 30.
	Memory int64 `json:"memory,omitzero"`

	// TimeLimit ends the job after this long, retries included, even if no client is alive.
	// It is rounded up to whole seconds.
	TimeLimit time.Duration `json:"timeLimit,omitzero"`
	// Retries is how often a node's command may run again after it fails.
	Retries int `json:"retries,omitzero"`
	// Labels select jobs in [Target.List]. Keys and values are up to 63 letters, digits, dots, hyphens and
	// underscores, with a letter or digit at each end. A value may be empty.
	Labels map[string]string `json:"labels,omitzero"`

	// Customize may edit the platform's own request before it is sent. The driver's package names its type, which is
	// a pointer. Its edits do not count when specs are compared.
	Customize func(request any) error `json:"-"`
}

// LogValue implements [slog.LogValuer]. It leaves out the values of SecretEnv.
func (s Spec) LogValue() slog.Value {
	type plain Spec
	s = s.redacted()
	s.Customize = nil
	return slog.AnyValue(plain(s))
}

// redacted returns s with a placeholder for each secret.
func (s Spec) redacted() Spec {
	s.SecretEnv = maps.Clone(s.SecretEnv)
	for name := range s.SecretEnv {
		s.SecretEnv[name] = placeholder
	}
	return s
}

// resolve returns a valid copy of s that shares no memory with it, with its defaults filled in.
func (s Spec) resolve() (Spec, error) {
	if err := s.validate(); err != nil {
		return s, fmt.Errorf("%w: %w", sdk.ErrInvalid, err)
	}
	s.Name = cmp.Or(s.Name, "job-"+strings.ToLower(rand.Text()[:12]))
	s.Nodes = max(s.Nodes, 1)
	s.TimeLimit = (s.TimeLimit + time.Second - 1).Truncate(time.Second)
	s.Command = slices.Clone(s.Command)
	s.Env, s.SecretEnv, s.Labels = maps.Clone(s.Env), maps.Clone(s.SecretEnv), maps.Clone(s.Labels)
	return s, nil
}

// fingerprint identifies a resolved spec. Platforms store it, so it must never change: a new field may add to it only
// when that field is set. Secret values stay out, as a hash would let anyone who can list jobs test guesses.
func (s Spec) fingerprint() string {
	hash := sha256.New()
	add := func(field string, values ...string) {
		for _, value := range values {
			fmt.Fprintf(hash, "%s %d %s\n", field, len(value), value)
		}
	}
	add("image", s.Image)
	add("command", s.Command...)
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		add("env", name, s.Env[name])
	}
	add("secretEnv", slices.Sorted(maps.Keys(s.SecretEnv))...)
	for _, key := range slices.Sorted(maps.Keys(s.Labels)) {
		add("label", key, s.Labels[key])
	}
	add("gpuModel", s.GPUModel)
	add("numbers", fmt.Sprintf("%d %d %.6f %d %d %d", s.Nodes, s.GPUs, s.CPUs, s.Memory, s.TimeLimit, s.Retries))
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
