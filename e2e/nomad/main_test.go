//go:build e2e

// Package nomad_test runs the client against real Nomad agents.
package nomad_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestMain(m *testing.M) { agent.Main(m) }

// Tests share these agents, so each uses names of its own. One that kills an agent starts its own.
var (
	openAgent   = &agent.Shared{}
	oldestAgent = &agent.Shared{Config: agent.Config{Version: agent.Oldest}}
	secureAgent = &agent.Shared{Config: agent.Config{ACL: true, TLS: true}}
)

// limited returns a context that ends a stuck test well before the whole run times out.
func limited(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	return ctx
}

// shellJob is a batch job whose task "main" in the group "work" runs a script once, with no retries.
func shellJob(id, script string) *nomadapi.Job {
	group := nomadapi.TaskGroup{
		Name:             "work",
		RestartPolicy:    &nomadapi.RestartPolicy{Attempts: new(0), Mode: nomadapi.RestartModeFail},
		ReschedulePolicy: &nomadapi.ReschedulePolicy{Attempts: new(0), Unlimited: new(false)},
		Tasks: []nomadapi.Task{{
			Name:      "main",
			Driver:    "raw_exec",
			Config:    map[string]any{"command": "/bin/sh", "args": []string{"-c", script}},
			Resources: &nomadapi.Resources{CPU: 20, MemoryMB: 32},
		}},
	}
	return &nomadapi.Job{
		ID: id, Type: nomadapi.JobTypeBatch, Datacenters: []string{"dc1"}, TaskGroups: []nomadapi.TaskGroup{group},
	}
}

// idleJob is a valid job that runs nothing.
func idleJob(id string) *nomadapi.Job {
	job := shellJob(id, "true")
	job.TaskGroups[0].Count = new(0)
	return job
}

// until waits for a condition, which runs on the test's goroutine.
func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "timed out waiting for %s", what)
	}
}

func jobRequest(job *nomadapi.Job) *nomadapi.JobRegisterRequest {
	return &nomadapi.JobRegisterRequest{Job: job}
}

func variableWith(key string, value sdk.Secret) *nomadapi.Variable {
	return &nomadapi.Variable{Items: map[string]sdk.Secret{key: value}}
}

func enforced(job *nomadapi.Job, index uint64) *nomadapi.JobRegisterRequest {
	return &nomadapi.JobRegisterRequest{Job: job, EnforceIndex: true, JobModifyIndex: index}
}

func mustRegister(t *testing.T, c *nomad.Client, job *nomadapi.Job) {
	t.Helper()
	_, err := c.Jobs.Register(limited(t), jobRequest(job))
	require.NoError(t, err)
}

func addNamespace(t *testing.T, c *nomad.Client, name string) {
	t.Helper()
	require.NoError(t, c.Namespaces.Create(limited(t), &nomadapi.Namespace{Name: name}))
}
