//go:build e2e

package nomad_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestTheFakeAnswersLikeARealAgent(t *testing.T) {
	t.Parallel()
	fake := nomadtest.NewServer()
	defer fake.Close()
	fake.SetExitCodes("fails", "main", 4)
	c, err := nomad.NewClient(fake.Options()...)
	require.NoError(t, err)
	assert.Equal(t, transcript(t, openAgent.Get(t).Client(t)), transcript(t, c))
	assert.NoError(t, fake.Err())
}

// transcript makes a series of calls, and notes what does not depend on IDs, indexes or times.
func transcript(t *testing.T, c *nomad.Client) (lines []string) {
	ctx, here := limited(t), nomad.WithNamespace("compared")
	note := func(what string, results ...any) {
		if refusal, ok := results[len(results)-1].(error); ok {
			results = []any{refusal}
			if failure, ok := errors.AsType[*sdk.Error](refusal); ok {
				results = []any{failure.StatusCode, failure.Err}
			}
		}
		lines = append(lines, fmt.Sprintln(what, results))
	}
	register := func(what string, request *nomadapi.JobRegisterRequest) {
		receipt, err := c.Jobs.Register(ctx, request, here)
		note(what, err == nil && receipt.EvalID != "", err)
	}
	register("no namespace", jobRequest(idleJob("idle")))
	note("namespace", c.Namespaces.Create(ctx, &nomadapi.Namespace{Name: "compared"}))
	register("no groups", jobRequest(&nomadapi.Job{ID: "empty"}))
	register("no ID", jobRequest(idleJob("")))
	register("create", enforced(idleJob("idle"), 0))
	register("create again", enforced(idleJob("idle"), 0))
	register("unchanged", jobRequest(idleJob("idle")))
	template := idleJob("template")
	template.ParameterizedJob = &nomadapi.ParameterizedJobConfig{}
	register("template", jobRequest(template))
	note("delete a namespace in use", c.Namespaces.Delete(ctx, "compared"))

	large := shellJob("large", "true")
	large.TaskGroups[0].Tasks[0].Resources.MemoryMB = 1 << 30
	for _, job := range []*nomadapi.Job{
		idleJob("idle"), shellJob("twice", "true"), shellJob("twice", "true"), shellJob("fails", "exit 4"), large,
	} {
		result, err := c.RunJob(ctx, job, here)
		require.NotNil(t, result, err)
		note(job.ID, err)
		note(job.ID, result.ExitCode, len(result.Allocations), result.Job.Status, result.Job.Priority, result.Job.NodePool)
		for _, task := range result.Tasks {
			note(job.ID, task.Failed, task.Message, result.Job.Version)
		}
	}
	for job, err := range c.Jobs.All(ctx, &nomadapi.JobsListParams{PerPage: 2}, here) {
		note("list", job.ID, job.Stop, job.ParameterizedJob, err)
	}
	receipt, err := c.Jobs.Delete(ctx, "absent", nil, here)
	note("delete a missing job", receipt.EvalID, err)
	allocations, err := c.Jobs.ListAllocations(ctx, "absent", nil, here)
	note("a missing job's allocations", allocations, err)

	items := variableWith("a", "b")
	for _, path := range []string{"app/config", "app/config", "bad.path"} {
		_, err = c.Variables.CompareAndSet(ctx, path, items, nil, here)
		note("create "+path, err)
	}
	note("stale delete",
		c.Variables.CompareAndDelete(ctx, "app/config", &nomadapi.VariablesCompareAndDeleteParams{ModifyIndex: 1}, here))
	for range 2 {
		_, err = c.Variables.Get(ctx, "app/config", here)
		note("get", err)
		note("delete", c.Variables.Delete(ctx, "app/config", here))
	}
	return lines
}
