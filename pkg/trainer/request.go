package trainer

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
)

// DefaultRuntime is the runtime of a [TrainJobRequest] that names none.
const DefaultRuntime = "torch-distributed"

// A TrainJobRequest describes a training run. Whatever it leaves out comes from the runtime.
type TrainJobRequest struct {
	// Name is the TrainJob's name. If it is empty, a random one is made.
	Name string
	// Runtime names the runtime; the default is [DefaultRuntime].
	Runtime string
	// RuntimeKind skips the search for the runtime, and with it the check of Dataset and Model against
	// the runtime. Set it if you may create jobs but not read runtimes.
	RuntimeKind trainerapi.RuntimeKind

	// Image is the training container's image.
	Image string
	// Command replaces the image's entry point, and Args follow it.
	Command, Args []string
	// Env holds variables for the training container.
	// They are stored in the TrainJob, where everyone who may read jobs can see them.
	Env map[string]string
	// SecretEnv holds variables whose values the kubelet reads from Secrets, so that they stay out of the TrainJob.
	SecretEnv map[string]SecretKey
	// Nodes is the number of pods that train together.
	Nodes int
	// ProcessesPerNode is the number of workers in each pod.
	ProcessesPerNode int
	// Resources is what each node both requests and is limited to, as in {"cpu": "8", "memory": "32Gi", "gpu": "2"}.
	// The name "gpu" stands for nvidia.com/gpu, and "mig-1g.5gb" for nvidia.com/mig-1g.5gb.
	Resources map[string]string

	// Dataset and Model are fetched before training, by a runtime that has such a step.
	Dataset, Model *Initializer

	// Labels and Annotations go on the TrainJob, for example to name a Kueue queue.
	Labels, Annotations map[string]string
	// Suspend holds the job back until it is resumed.
	Suspend bool
	// Deadline is how long the job may run before the cluster ends it. It needs Trainer 2.2.
	Deadline time.Duration
	// Customize can change anything else just before the job is sent, such as its runtime patches.
	Customize func(*trainerapi.TrainJob) `json:"-"`

	_ [0]func()
}

// LogValue returns r with its secrets redacted.
func (r TrainJobRequest) LogValue() slog.Value { return codec.LogValue(&r) }

// A SecretKey names one value of a Secret in the job's namespace. A pod does not start until that value exists.
type SecretKey struct {
	// Name is the Secret's name.
	Name string
	// Key selects the value. The default is the variable's own name.
	Key string

	_ struct{}
}

var namePattern = regexp.MustCompile(`^[a-z]([-a-z0-9]*[a-z0-9])?$`)

// job checks the request and builds its TrainJob, all but the runtime's kind.
func (r *TrainJobRequest) job(namespace, name string) (*trainerapi.TrainJob, error) {
	switch {
	case !namePattern.MatchString(name) || len(name) > maxLabelLength:
		return nil, fmt.Errorf("the name %q must be up to %d lower-case letters, digits and hyphens, "+
			"from a letter to a letter or digit", name, maxLabelLength)
	case r.Nodes < 0 || r.ProcessesPerNode < 0 || r.Deadline < 0:
		return nil, errors.New("none of Nodes, ProcessesPerNode and Deadline may be negative")
	}
	trainer, trainerErr := r.trainer()
	initializer, initializerErr := r.initializer()
	spec := &trainerapi.TrainJobSpec{
		RuntimeRef:            &trainerapi.RuntimeRef{Name: cmp.Or(r.Runtime, DefaultRuntime), Kind: r.RuntimeKind},
		Trainer:               trainer,
		Initializer:           initializer,
		ActiveDeadlineSeconds: int64((r.Deadline + time.Second - 1) / time.Second),
	}
	if r.Suspend {
		spec.Suspend = new(true)
	}
	meta := &trainerapi.ObjectMeta{
		Name: name, Namespace: namespace, Labels: maps.Clone(r.Labels), Annotations: maps.Clone(r.Annotations),
	}
	return &trainerapi.TrainJob{Metadata: meta, Spec: spec}, errors.Join(trainerErr, initializerErr)
}

func (r *TrainJobRequest) trainer() (*trainerapi.Trainer, error) {
	env, err := r.env()
	if err != nil {
		return nil, err
	}
	trainer := &trainerapi.Trainer{
		Image: strings.TrimSpace(r.Image), Command: slices.Clone(r.Command), Args: slices.Clone(r.Args), Env: env,
	}
	if r.Nodes > 0 {
		trainer.NumNodes = new(r.Nodes)
	}
	if r.ProcessesPerNode > 0 {
		trainer.NumProcPerNode = trainerapi.IntOrStringFromInt(int64(r.ProcessesPerNode))
	}
	trainer.ResourcesPerNode, err = requirements(r.Resources)
	return trainer, err
}

// env puts the variables from Secrets first, so that a value in Env can refer to them as $(NAME).
func (r *TrainJobRequest) env() ([]trainerapi.EnvVar, error) {
	var env []trainerapi.EnvVar
	for _, name := range slices.Sorted(maps.Keys(r.SecretEnv)) {
		from := r.SecretEnv[name]
		_, repeated := r.Env[name]
		switch {
		case !isEnvName(name):
			return nil, errors.New("a name in SecretEnv is empty or holds an equals sign")
		case repeated:
			return nil, fmt.Errorf("the variable %s is in both Env and SecretEnv", name)
		case from.Name == "":
			return nil, fmt.Errorf("the variable %s in SecretEnv names no Secret", name)
		}
		env = append(env, trainerapi.EnvVar{Name: name, ValueFrom: &trainerapi.EnvVarSource{
			SecretKeyRef: &trainerapi.SecretKeySelector{Name: from.Name, Key: cmp.Or(from.Key, name)},
		}})
	}
	plain, err := envVars(r.Env)
	return append(env, plain...), err
}

func isEnvName(name string) bool { return name != "" && !strings.Contains(name, "=") }

func (r *TrainJobRequest) initializer() (*trainerapi.Initializer, error) {
	if r.Dataset == nil && r.Model == nil {
		return nil, nil
	}
	initializer := &trainerapi.Initializer{}
	if r.Dataset != nil {
		env, err := r.Dataset.env()
		if err != nil {
			return nil, fmt.Errorf("the dataset: %w", err)
		}
		initializer.Dataset = &trainerapi.DatasetInitializer{
			StorageURI: r.Dataset.URI, Env: env, SecretRef: r.Dataset.secretRef(),
		}
	}
	if r.Model != nil {
		env, err := r.Model.env()
		if err != nil {
			return nil, fmt.Errorf("the model: %w", err)
		}
		initializer.Model = &trainerapi.ModelInitializer{StorageURI: r.Model.URI, Env: env, SecretRef: r.Model.secretRef()}
	}
	return initializer, nil
}

// envVars sorts by name, so that the same request always gives the same job.
func envVars(values map[string]string) ([]trainerapi.EnvVar, error) {
	var env []trainerapi.EnvVar
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !isEnvName(name) {
			return nil, errors.New("a name in Env is empty or holds an equals sign")
		}
		env = append(env, trainerapi.EnvVar{Name: name, Value: values[name]})
	}
	return env, nil
}
