//go:build e2e

package nomad_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

func rollsOut(t *testing.T, c target) {
	good := sleeper("why?")
	good.TaskGroups[0].Update.AutoRevert = new(true)
	bad := func() *nomadapi.Job {
		if c.fake != nil {
			c.fake.FailRollout(good.ID)
		}
		job := withoutProgram(serviceJob(good.ID, ""))
		// Nomad gives up only at the deadline.
		update := job.TaskGroups[0].Update
		update.AutoRevert, update.HealthyDeadline, update.ProgressDeadline = new(true), new(5*time.Second), new(6*time.Second)
		return job
	}
	_, err := c.DeployJob(limited(t), bad())
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.NotErrorIs(t, err, nomad.ErrRolledBack, "there is no stable version yet")

	for range 2 { // the second time, nothing changes
		var last sdk.Progress
		result, err := c.DeployJob(limited(t), good, sdk.WithProgress(func(p sdk.Progress) { last = p }))
		require.NoError(t, err)
		assert.EqualValues(t, 1, result.Deployment.JobVersion)
		assert.Equal(t, `the rollout of job "why?": successful (1/1)`, last.String())
	}

	result, err := c.DeployJob(limited(t), bad())
	require.ErrorIs(t, err, nomad.ErrRolledBack)
	assert.ErrorIs(t, err, sdk.ErrFailed)
	assert.EqualValues(t, 2, result.Job.Version)

	result, err = c.WaitForDeployment(limited(t), "why?")
	require.NoError(t, err)
	assert.EqualValues(t, 3, result.Deployment.JobVersion)

	_, err = c.StopJob(limited(t), "why?", nil)
	require.NoError(t, err)
	allocation, err := c.Allocations.Get(limited(t), result.Allocations[0].ID)
	require.NoError(t, err)
	assert.Equal(t, nomadapi.AllocationClientStatusComplete, allocation.ClientStatus)
	_, err = c.StopJob(limited(t), "why?", &nomadapi.JobsDeleteParams{Purge: true})
	require.NoError(t, err)
	_, err = c.StopJob(limited(t), "why?", nil)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func waitsForPromotion(t *testing.T, c target) {
	job := sleeper("a/b")
	job.TaskGroups[0].Update.Canary = new(1)
	deploy(t, c.Client, job)

	job.TaskGroups[0].Tasks[0].Env = map[string]string{"RELEASE": "2"}
	result, err := c.DeployJob(limited(t), job)
	require.ErrorIs(t, err, nomad.ErrNeedsPromotion)
	assert.NotErrorIs(t, err, sdk.ErrFailed)

	id := result.Deployment.ID
	_, err = c.Deployments.Promote(limited(t), id, &nomadapi.DeploymentPromoteRequest{DeploymentID: id, All: true})
	require.NoError(t, err)
	result, err = c.WaitForDeployment(limited(t), job.ID)
	require.NoError(t, err)
	assert.Equal(t, id, result.Deployment.ID)
}

func rollsOutWithoutDeployment(t *testing.T, c target) {
	for _, kind := range []nomadapi.JobType{nomadapi.JobTypeService, nomadapi.JobTypeSystem} {
		job := sleeper("plain-" + string(kind))
		job.Type, job.TaskGroups[0].ReschedulePolicy = kind, nil
		job.TaskGroups[0].Update = &nomadapi.UpdateStrategy{MaxParallel: new(0)}
		job.Constraints = []nomadapi.Constraint{{LTarget: "${attr.kernel.name}", Operand: "=", RTarget: "plan9"}}
		_, err := c.DeployJob(limited(t), job)
		require.ErrorAs(t, err, new(*nomad.PlacementError), kind)
		assert.ErrorContains(t, err, "plan9")

		job.Constraints = nil
		result, err := c.DeployJob(limited(t), job)
		require.NoError(t, err)
		require.Len(t, result.Allocations, 1)
		assert.Equal(t, nomadapi.AllocationClientStatusRunning, result.Allocations[0].ClientStatus)
	}
}

func dispatches(t *testing.T, c target) {
	ctx, job := limited(t), shellJob("dispatch/a/b", "true")
	job.ParameterizedJob = &nomadapi.ParameterizedJobConfig{}
	_, err := c.Jobs.Register(ctx, jobRequest(job))
	require.NoError(t, err)

	child, err := c.DispatchJob(ctx, job.ID, &nomadapi.JobDispatchRequest{Payload: []byte("input")}, nil)
	require.NoError(t, err)
	result, err := c.WaitForJob(ctx, child)
	require.NoError(t, err)
	assert.Equal(t, []byte("input"), result.Job.Payload)

	again, err := c.DispatchJob(ctx, job.ID, nil,
		&nomadapi.JobsDispatchParams{IdempotencyToken: result.Job.DispatchIdempotencyToken})
	require.NoError(t, err)
	assert.Equal(t, child, again)

	_, err = c.DispatchJob(ctx, "no-such-job", nil, nil)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func editsAJob(t *testing.T, c target) {
	ctx, job := limited(t), idleJob("edit/why?")
	job.Meta = map[string]string{"first": "yes"}
	_, err := c.Jobs.Register(ctx,
		&nomadapi.JobRegisterRequest{Job: job, Submission: &nomadapi.JobSubmission{Format: "hcl2", Source: "# the first"}})
	require.NoError(t, err)

	var editors sync.WaitGroup
	for _, name := range []string{"a", "b", "c", "d"} {
		editors.Go(func() {
			_, err := c.EditJob(ctx, job.ID, func(job *nomadapi.Job) error {
				job.Meta[name] += "once"
				return nil
			})
			assert.NoError(t, err)
		})
	}
	editors.Wait()
	edited, err := c.EditJob(ctx, job.ID, func(*nomadapi.Job) error { return nil })
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"first": "yes", "a": "once", "b": "once", "c": "once", "d": "once"}, edited.Meta)
	assert.EqualValues(t, 4, edited.Version)

	if c.fake == nil && !c.old {
		source, err := c.Jobs.GetSubmission(ctx, job.ID, &nomadapi.JobsGetSubmissionParams{Version: edited.Version})
		require.NoError(t, err)
		assert.Contains(t, source.Source, `"d":"once"`)
	}
}

func increment(variable *nomadapi.Variable) error {
	variable.Items["count"] += "|"
	return nil
}

func editsAVariable(t *testing.T, c target) {
	ctx := limited(t)
	var editors sync.WaitGroup
	for range 6 {
		editors.Go(func() {
			_, err := c.EditVariable(ctx, "live/edited", increment)
			assert.NoError(t, err)
		})
	}
	editors.Wait()
	variable, err := c.Variables.Get(ctx, "live/edited")
	require.NoError(t, err)
	assert.Equal(t, "||||||", string(variable.Items["count"]))

	variable.Items["count"] = "other"
	_, err = c.Variables.CompareAndSet(ctx, "live/edited", variable,
		&nomadapi.VariablesCompareAndSetParams{ModifyIndex: 1})
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.NotContains(t, fmt.Sprintf("%+v", err), "|||")
}

func takesTurnsWithALock(t *testing.T, c target) {
	ctx, lock := limited(t), nomad.LockRequest{Path: "live/lock", TTL: 10 * time.Second}
	setVariable(t, c.Client, lock.Path, "kept")
	if c.old {
		for _, path := range []string{lock.Path, "live/new-lock"} {
			err := c.HoldLock(ctx, nomad.LockRequest{Path: path}, func(context.Context) error { return errors.New("it ran") })
			assert.ErrorIs(t, err, errors.ErrUnsupported)
		}
		return
	}
	require.NoError(t, c.HoldLock(ctx, nomad.LockRequest{Path: "live/new-lock"}, func(context.Context) error {
		return nil
	}))

	var inside atomic.Int32
	var holders sync.WaitGroup
	for range 3 {
		holders.Go(func() {
			assert.NoError(t, c.HoldLock(ctx, lock, func(ctx context.Context) error {
				defer inside.Add(-1)
				assert.EqualValues(t, 1, inside.Add(1))
				_, err := c.EditVariable(ctx, "live/guarded", increment)
				return err
			}))
		})
	}
	holders.Wait()
	variable, err := c.Variables.Get(ctx, lock.Path)
	require.NoError(t, err)
	assert.Nil(t, variable.Lock)
	assert.Equal(t, "kept", string(variable.Items["value"]))
	variable, err = c.Variables.Get(ctx, "live/guarded")
	require.NoError(t, err)
	assert.Equal(t, "|||", string(variable.Items["count"]))

	if c.fake == nil {
		// Another client must still be waiting after twice the TTL, which is when Nomad really lets a lock lapse.
		lock.Delay = time.Millisecond
		assert.NoError(t, c.HoldLock(limited(t), lock, func(ctx context.Context) error {
			waiting, cancel := context.WithTimeout(ctx, 2*lock.TTL+time.Second)
			defer cancel()
			_, err := c.EditVariable(ctx, lock.Path, increment)
			assert.ErrorIs(t, err, sdk.ErrConflict)
			err = c.HoldLock(waiting, lock, func(context.Context) error { return errors.New("another client got the lock") })
			assert.ErrorIs(t, err, context.DeadlineExceeded)
			return nil
		}))
	}
}

// drainsANode needs the node to itself.
func drainsANode(t *testing.T, c *nomad.Client, nodeID, datacenter string) {
	job := sleeper("drained")
	job.Datacenters = []string{datacenter}
	ctx, allocID := limited(t), deploy(t, c, job)
	node, err := c.DrainNode(ctx, nodeID, &nomadapi.DrainSpec{Deadline: 2 * time.Second})
	require.NoError(t, err)
	assert.Equal(t, nomadapi.DrainStatusComplete, node.LastDrain.Status)
	assert.Equal(t, nomadapi.NodeEligibilityIneligible, node.SchedulingEligibility)
	allocation, err := c.Allocations.Get(ctx, allocID)
	require.NoError(t, err)
	assert.Equal(t, nomadapi.AllocationClientStatusComplete, allocation.ClientStatus)
}
