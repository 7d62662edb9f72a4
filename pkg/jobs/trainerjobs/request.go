package trainerjobs

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// Request holds the objects that a submission creates. [jobs.Spec.Customize] may edit them, apart from their names.
type Request struct {
	_ [0]func()

	// Runtime is the copy of the target's runtime. Its pod template takes node selectors, tolerations and volumes.
	// It is named after a hash of its spec, so an edited one gets another name and changes no other job.
	Runtime *trainerapi.TrainingRuntime `json:"runtime"`
	// Secret holds the secret variables. It is nil if there are none.
	Secret *trainerapi.Secret `json:"secret,omitzero"`
	// TrainJob is the job. Its command is a shell script, followed by the spec's command. Each $ in that and in its
	// variables is doubled, which keeps Kubernetes from expanding it.
	TrainJob *trainerapi.TrainJob `json:"trainJob"`
}

// LogValue returns r with its secrets redacted.
func (r Request) LogValue() slog.Value { return codec.LogValue(&r) }

func (d *driver) Prepare(ctx context.Context, spec jobs.Spec, fingerprint string, opts ...sdk.Option) (any, error) {
	if spec.GPUModel != "" {
		return nil, drivers.Unsupported("GPUModel",
			"each cluster labels its GPUs in its own way; put a node selector in the runtime, or add one with Customize")
	}
	opts = d.options(opts)
	base, err := d.client.GetRuntime(ctx, d.runtime, opts...)
	if err != nil {
		return nil, err
	}
	request := &Request{Secret: d.newSecret(spec)}
	request.Runtime, err = d.copyRuntime(base)
	if err != nil {
		return nil, err
	}
	request.TrainJob, err = d.client.BuildTrainJob(ctx, newTrainJob(spec, fingerprint, base, request.Secret), opts...)
	if errors.Is(err, sdk.ErrInvalid) { // all else in a valid spec suits a TrainJob
		return nil, drivers.Unsupported("Name", strings.TrimPrefix(err.Error(), sdk.ErrInvalid.Error()+": "))
	} else if err != nil {
		return nil, err
	}
	return request, request.nameRuntime()
}

// newSecret picks a name that no other submission has, so that racing ones cannot touch each other's values.
func (d *driver) newSecret(spec jobs.Spec) *trainerapi.Secret {
	if len(spec.SecretEnv) == 0 {
		return nil
	}
	var suffix [16]byte
	_, _ = rand.Read(suffix[:]) // it never fails
	return &trainerapi.Secret{
		Metadata: &trainerapi.ObjectMeta{
			Name: spec.Name + "-" + hex.EncodeToString(suffix[:]), Namespace: d.namespace,
			Labels: map[string]string{labelJob: spec.Name},
		},
		Immutable: new(true), StringData: spec.SecretEnv,
	}
}

func newTrainJob(
	spec jobs.Spec, fingerprint string, base *trainer.Runtime, secret *trainerapi.Secret,
) trainer.TrainJobRequest {
	request := trainer.TrainJobRequest{
		Name: spec.Name, Runtime: base.Name, RuntimeKind: base.Kind, Image: spec.Image, Command: command(spec),
		Env: variables(spec, base), Nodes: spec.Nodes, Resources: resources(spec), Deadline: spec.TimeLimit,
		Labels: map[string]string{labelFingerprint: fingerprint}, Customize: addRank,
	}
	maps.Copy(request.Labels, spec.Labels)
	if secret != nil {
		request.Annotations = map[string]string{annotationSecret: secret.Metadata.Name}
		request.SecretEnv = map[string]trainer.SecretKey{}
		for name := range spec.SecretEnv {
			request.SecretEnv[name] = trainer.SecretKey{Name: secret.Metadata.Name}
		}
	}
	return request
}

// command runs under a script that fails once it is told to stop. Kubernetes would count an evicted command that saves
// a checkpoint and exits with 0 as a success. The script also retries, which keeps all attempts in one log.
func command(spec jobs.Spec) []string {
	args := shell.Wrapper{Retries: spec.Retries}.Args(spec.Command)
	for i := range args {
		args[i] = escape(args[i])
	}
	return args
}

// escape keeps the kubelet from expanding $(NAME), and from reading $$ as one dollar.
func escape(text string) string { return strings.ReplaceAll(text, "$", "$$") }

func variables(spec jobs.Spec, base *trainer.Runtime) map[string]string {
	env := map[string]string{drivers.EnvNodes: strconv.Itoa(spec.Nodes)}
	for name, value := range spec.Env {
		env[name] = escape(value)
	}
	network := base.Spec.GetTemplate().GetSpec().GetNetwork()
	if network.EnableDNSHostnames == nil || *network.EnableDNSHostnames {
		env[drivers.EnvLeader] = fmt.Sprintf("%s-%s-0-0.%s", spec.Name, nodeJob, cmp.Or(network.Subdomain, spec.Name))
	}
	return env
}

func addRank(job *trainerapi.TrainJob) {
	index := &trainerapi.ObjectFieldSelector{FieldPath: "metadata.annotations['batch.kubernetes.io/job-completion-index']"}
	job.Spec.Trainer.Env = append(job.Spec.Trainer.Env,
		trainerapi.EnvVar{Name: drivers.EnvRank, ValueFrom: &trainerapi.EnvVarSource{FieldRef: index}})
}

func resources(spec jobs.Spec) map[string]string {
	amounts := map[string]string{}
	if spec.GPUs > 0 {
		amounts["gpu"] = strconv.Itoa(spec.GPUs)
	}
	if spec.CPUs > 0 {
		amounts["cpu"] = strconv.FormatFloat(spec.CPUs, 'f', -1, 64)
	}
	if spec.Memory > 0 {
		amounts["memory"] = strconv.FormatInt(spec.Memory, 10)
	}
	return amounts
}
