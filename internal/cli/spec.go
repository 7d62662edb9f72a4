package cli

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// specFlags are the flags of run that describe the job.
type specFlags struct {
	file, name, image string
	env, secretEnv    []string
	nodes             count
	gpus              gpuRequest
	timeLimit         duration
}

func (f *specFlags) declare(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.file, "file", "f", "", "read the job from a YAML or JSON `file` (- for standard input)")
	flags.StringVar(&f.name, "name", "", "the job's `name`; the same name and job give the existing run")
	flags.StringVar(&f.image, "image", "", "the container `image`")
	flags.StringArrayVarP(&f.env, "env", "e", nil, "set a variable, as `NAME=VALUE` (repeatable)")
	flags.StringArrayVar(&f.secretEnv, "secret-env", nil, "pass on your variable `NAME` as a secret (repeatable)")
	flags.Var(&f.nodes, "nodes", "how many copies of the command run together (default 1)")
	flags.Var(&f.gpus, "gpus", "GPUs for each node, such as H100:8, H100 or 8")
	flags.Var(&f.timeLimit, "time-limit", "end the job after this long, such as 6h")
	for _, name := range []string{"name", "image", "env", "secret-env", "nodes", "gpus", "time-limit"} {
		completeFlag(cmd, name)
	}
}

// spec returns the job file's spec, with the flags and the command laid over it.
func (f *specFlags) spec(cmd *cobra.Command, command []string) (jobs.Spec, error) {
	given := cmd.Flags().Changed
	// An unset shell variable must not turn a named job into a new one.
	for _, name := range []string{"file", "name"} {
		if given(name) && cmd.Flag(name).Value.String() == "" {
			return jobs.Spec{}, usagef("--%s is empty", name)
		}
	}
	spec, err := readSpec(f.file, cmd.InOrStdin())
	if err != nil {
		return spec, err
	}
	if len(command) > 0 {
		spec.Command = command
	}
	if len(spec.Command) == 0 {
		return spec, usagef("the job has no command: give one after --, or in a job file")
	}
	if given("name") {
		spec.Name = f.name
	}
	if given("image") {
		spec.Image = f.image
	}
	if given("nodes") {
		spec.Nodes = int(f.nodes)
	}
	if given("time-limit") {
		spec.TimeLimit = time.Duration(f.timeLimit)
	}
	if f.gpus.model != "" {
		spec.GPUModel, spec.GPUs = f.gpus.model, max(spec.GPUs, 1)
	}
	if f.gpus.count > 0 {
		spec.GPUs = int(f.gpus.count)
	}
	err = f.addVariables(&spec)
	return spec, err
}

func readSpec(path string, stdin io.Reader) (jobs.Spec, error) {
	switch path {
	case "":
		return jobs.Spec{}, nil
	case "-":
		return jobs.ReadSpec(stdin)
	}
	return jobs.LoadSpec(path)
}

// usualName matches what is safe to quote, as it is unlikely to be a variable's value.
var usualName = regexp.MustCompile(`^[A-Z_]+[0-9]?$`)

// addVariables quotes no value in its errors, as any may be a secret.
func (f *specFlags) addVariables(spec *jobs.Spec) error {
	if spec.Env == nil {
		spec.Env = map[string]string{}
	}
	if spec.SecretEnv == nil {
		spec.SecretEnv = map[string]sdk.Secret{}
	}
	for _, entry := range f.env {
		name, value, ok := strings.Cut(entry, "=")
		if !ok {
			return usagef("--env needs NAME=VALUE")
		}
		spec.Env[name] = value
	}
	for _, name := range f.secretEnv {
		if strings.Contains(name, "=") {
			return usagef("--secret-env takes only a variable's name, which keeps its value off the command line")
		}
		value, set := os.LookupEnv(name)
		switch {
		case set:
			spec.SecretEnv[name] = sdk.Secret(value)
		case usualName.MatchString(name):
			return fmt.Errorf("the secret variable %s is not set in this environment", name)
		default:
			return usagef("a secret variable is not set in this environment: --secret-env takes its name, not its value")
		}
	}
	return nil
}
