//go:build linux || darwin

package nomadjobs_test

import (
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/jobs/jobsdocs"
	"github.com/computekit/computekit/internal/jobs/process"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/jobstest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) {
	jobstest.RunChild(open)
	os.Exit(m.Run())
}

func open(ctx context.Context, address string, opts ...sdk.Option) (*jobs.Target, error) {
	return jobs.Open(ctx, "nomad://default", append([]sdk.Option{
		sdk.WithBaseURL(address), sdk.WithToken(""), nomad.WithRegion(""), sdk.WithHeader("Authorization"),
		sdk.WithPollInterval(20 * time.Millisecond), sdk.Option(option.RetryDelay(10 * time.Millisecond)),
	}, opts...)...)
}

func TestConformance(t *testing.T) {
	fake := nomadtest.NewServer()
	defer fake.Close()
	defer fake.RunTasks(runTask)()
	jobsdocs.CheckRow(t, jobstest.Run(t, jobstest.Harness{
		Name: "nomad", Open: open, Config: fake.URL,
		Queue: func(spec *jobs.Spec) { spec.Memory = 1 << 40 },
	}))
	assert.NoError(t, fake.Err())
}

var (
	envReference    = regexp.MustCompile(`\$\{[\w.-]+\}`)
	configReference = regexp.MustCompile(`\$\$\{|%%\{|[$%]\{[^}]*\}?`)
	quotedText      = regexp.MustCompile(`^\$\{"([^"]*)"\}$`)
)

// runTask runs a task's command after expanding its text as a node does.
func runTask(ctx context.Context, task nomadtest.Task) int {
	_, index, _ := strings.Cut(strings.TrimSuffix(task.Allocation.Name, "]"), "[")
	known := map[string]string{
		"NOMAD_ALLOC_INDEX": index, "NOMAD_ALLOC_ID": task.Allocation.ID, "node.unique.name": "node-1", "HOME": "/root",
	}
	for key, value := range task.Spec.Meta {
		known["NOMAD_META_"+key] = value
	}
	command := process.Command{Stdout: task.Stdout, Stderr: task.Stderr, Grace: 5 * time.Second}
	for name, value := range task.Spec.Env {
		command.Env = append(command.Env, name+"="+envReference.ReplaceAllStringFunc(value, func(reference string) string {
			if value, found := known[reference[2:len(reference)-1]]; found {
				return value
			}
			return reference
		}))
	}
	args, _ := task.Spec.Config["args"].([]any)
	for _, arg := range append([]any{task.Spec.Config["command"]}, args...) {
		command.Args = append(command.Args, configReference.ReplaceAllStringFunc(fmt.Sprint(arg), expandTemplate))
	}
	return process.Run(ctx, command)
}

func expandTemplate(reference string) string {
	if reference == "$${" || reference == "%%{" {
		return reference[1:]
	}
	if match := quotedText.FindStringSubmatch(reference); match != nil {
		return match[1]
	}
	return "(expanded)"
}
