package lightningjobs

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/internal/jobs/shell"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	// metadataVariable stores a job's metadata, since Lightning has no labels. Later releases must read its form.
	metadataVariable = "COMPUTEKIT_JOB"
	labelPrefix      = "label."
	// grace is the time from SIGTERM to SIGKILL at the time limit.
	grace = 30 * time.Second
)

// metadata is what a job remembers of its spec. It is zero for a job that was started in another way.
type metadata struct {
	name, fingerprint string
	labels            map[string]string
}

func (m metadata) encode() string {
	values := url.Values{"name": {m.name}, "fingerprint": {m.fingerprint}}
	for key, value := range m.labels {
		values.Set(labelPrefix+key, value)
	}
	return values.Encode()
}

func metadataOf(spec *lightningapi.JobSpec) metadata {
	i := slices.IndexFunc(spec.Env, func(v lightningapi.EnvVar) bool { return v.Name == metadataVariable })
	if i < 0 {
		return metadata{}
	}
	values, err := url.ParseQuery(string(spec.Env[i].Value))
	if err != nil || values.Get("name") == "" {
		return metadata{}
	}
	m := metadata{name: values.Get("name"), fingerprint: values.Get("fingerprint")}
	for field := range values {
		if key, isLabel := strings.CutPrefix(field, labelPrefix); isLabel {
			if m.labels == nil {
				m.labels = map[string]string{}
			}
			m.labels[key] = values.Get(field)
		}
	}
	return m
}

func (d *driver) Prepare(ctx context.Context, spec jobs.Spec, fingerprint string, opts ...sdk.Option) (any, error) {
	if spec.Image == "" {
		return nil, drivers.Unsupported("Image", "a job on Lightning needs one")
	}
	env, err := variables(spec, fingerprint)
	if err != nil {
		return nil, err
	}
	machine, account, err := d.chooseMachine(ctx, spec, opts)
	if err != nil {
		return nil, err
	}
	native := &lightningapi.JobSpec{
		Image: spec.Image, Entrypoint: "sh -c", Command: commandLine(spec, fingerprint), Env: env,
		InstanceName: machine, CloudAccountID: account,
	}
	if spec.Nodes == 1 {
		return &lightningapi.CreateJobRequest{Name: spec.Name, Spec: native}, nil
	}
	return &lightningapi.CreateMultiMachineJobRequest{Name: spec.Name, Machines: int64(spec.Nodes), Spec: native}, nil
}

func variables(spec jobs.Spec, fingerprint string) ([]lightningapi.EnvVar, error) {
	all := map[string]sdk.Secret{
		metadataVariable: sdk.Secret(metadata{spec.Name, fingerprint, spec.Labels}.encode()),
		drivers.EnvNodes: sdk.Secret(strconv.Itoa(spec.Nodes)),
	}
	reserved := []string{metadataVariable, "COMPUTEKIT_REQUEST_ID", "LIGHTNING_JOB_NAME"}
	if spec.Nodes == 1 {
		all[drivers.EnvRank], all[drivers.EnvLeader] = "0", "127.0.0.1"
	} else {
		reserved = append(reserved, "NODE_RANK", "MASTER_ADDR")
	}
	for _, name := range reserved {
		if _, set := spec.Env[name]; set {
			return nil, drivers.Unsupported("Env", name+" is set by the target")
		}
		if _, set := spec.SecretEnv[name]; set {
			return nil, drivers.Unsupported("SecretEnv", name+" is set by the target")
		}
	}
	for name, value := range spec.Env {
		all[name] = sdk.Secret(value)
	}
	maps.Copy(all, spec.SecretEnv)
	var env []lightningapi.EnvVar
	for _, name := range slices.Sorted(maps.Keys(all)) {
		env = append(env, lightningapi.EnvVar{Name: name, Value: all[name]})
	}
	return env, nil
}

// commandLine returns the line for the image's shell. Its first step ends a renamed copy, whose name has a suffix.
// A valid name needs no quoting.
func commandLine(spec jobs.Spec, fingerprint string) string {
	copies, place := spec.Name+"?*", ""
	if spec.Nodes > 1 {
		copies += "-*" // every member has one suffix already
		place = fmt.Sprintf(`export %s="${NODE_RANK:?Lightning gave this node no rank}" %s="$MASTER_ADDR"; `,
			drivers.EnvRank, drivers.EnvLeader)
	}
	guard := fmt.Sprintf(`case $LIGHTNING_JOB_NAME in %s) `+
		`echo "computekit: $LIGHTNING_JOB_NAME is a copy of %s, and runs nothing"; exit 1;; esac; `, copies, spec.Name)
	wrapper := shell.Wrapper{TimeLimit: spec.TimeLimit, Grace: grace, Retries: spec.Retries, Tag: fingerprint}
	return guard + place + "exec " + shell.Quote(wrapper.Args(spec.Command))
}
