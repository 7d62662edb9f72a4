//go:build e2e

package nomad_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

const absentUUID = "00000000-0000-4000-8000-000000000000"

// refused checks that the error at the end of a call's results is of a kind, and final.
func refused(t *testing.T, kind error) func(results ...any) {
	return func(results ...any) {
		t.Helper()
		err, _ := results[len(results)-1].(error)
		assert.ErrorIs(t, err, kind)
		assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
		assert.False(t, transport.IsTransient(err), "%v would be retried", err)
	}
}

func TestMistakesMapToSentinels(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		ctx := limited(t)
		invalid, notFound, conflict := refused(t, sdk.ErrInvalid), refused(t, sdk.ErrNotFound), refused(t, sdk.ErrConflict)
		register := func(job *nomadapi.Job, opts ...sdk.Option) error {
			_, err := c.Jobs.Register(ctx, jobRequest(job), opts...)
			return err
		}
		empty := &nomadapi.JobDispatchRequest{}
		job, template := idleJob("mistakes"), idleJob("mistakes-template")
		template.ParameterizedJob = &nomadapi.ParameterizedJobConfig{
			MetaRequired: []string{"input"}, MetaOptional: []string{"extra"},
		}
		require.NoError(t, errors.Join(register(job), register(template)))

		invalid(register(&nomadapi.Job{ID: "no-groups"}))
		invalid(register(idleJob("a b")))
		misleading := idleJob("misleading")
		misleading.TaskGroups[0].Name, misleading.TaskGroups[0].Tasks[0].Driver = "connection refused", ""
		invalid(register(misleading))
		retyped := idleJob("mistakes")
		retyped.Type = nomadapi.JobTypeService
		invalid(register(retyped))
		invalid(c.Allocations.Get(ctx, "short"))
		invalid(c.Jobs.List(ctx, nil, nomad.WithRegion("mars")))
		invalid(c.Jobs.List(ctx, nil, nomad.WithFilter("((")))
		invalid(c.Jobs.Dispatch(ctx, "mistakes", empty, nil))
		invalid(c.Jobs.Dispatch(ctx, template.ID, empty, nil))
		invalid(c.Jobs.Dispatch(ctx, template.ID,
			&nomadapi.JobDispatchRequest{Meta: map[string]string{"input": "", "other": ""}}, nil))
		invalid(c.Jobs.ForcePeriodic(ctx, "mistakes"))
		invalid(c.Jobs.Revert(ctx, "mistakes", &nomadapi.JobRevertRequest{JobID: "mistakes"}))
		invalid(c.Namespaces.Delete(ctx, "default"))
		invalid(c.Namespaces.Create(ctx, &nomadapi.Namespace{Name: "a b"}))
		invalid(c.Variables.Put(ctx, "a.b", variableWith("a", "b")))
		invalid(c.Snapshots.Restore(ctx, strings.NewReader("not an archive")))
		refused(t, sdk.ErrTooLarge)(c.Jobs.Dispatch(ctx, template.ID,
			&nomadapi.JobDispatchRequest{Payload: make([]byte, 16385)}, nil))

		notFound(c.Jobs.Get(ctx, "absent"))
		notFound(c.Jobs.GetLatestDeployment(ctx, "mistakes"))
		notFound(c.Jobs.Dispatch(ctx, "absent", empty, nil))
		notFound(c.Jobs.Evaluate(ctx, "absent", nil))
		notFound(c.Jobs.Revert(ctx, "mistakes", &nomadapi.JobRevertRequest{JobID: "mistakes", JobVersion: 9}))
		notFound(register(idleJob("lost"), nomad.WithNamespace("absent")))
		notFound(c.Allocations.Stop(ctx, absentUUID, nil))
		notFound(c.Allocations.Restart(ctx, absentUUID, &nomadapi.AllocationRestartRequest{}))
		notFound(c.Deployments.Fail(ctx, absentUUID))
		notFound(c.Nodes.Drain(ctx, absentUUID, &nomadapi.NodeDrainRequest{}))
		notFound(c.Nodes.GetUsage(ctx, &nomadapi.NodesGetUsageParams{NodeID: absentUUID}))
		notFound(c.CSIVolumes.ListExternal(ctx, &nomadapi.CSIVolumesListExternalParams{PluginID: "absent"}))

		conflict(c.Jobs.Update(ctx, job.ID, enforced(job, 0)))
		conflict(c.Jobs.Register(ctx, enforced(job, 1)))
		conflict(c.Jobs.Update(ctx, "absent", enforced(idleJob("absent"), 1)))
		job.Priority = 60
		require.NoError(t, register(job))
		conflict(c.Jobs.Revert(ctx, "mistakes",
			&nomadapi.JobRevertRequest{JobID: "mistakes", EnforcePriorVersion: new(uint64(7))}))
		conflict(c.Evaluations.Delete(ctx, &nomadapi.EvaluationDeleteRequest{EvalIDs: []string{absentUUID}}))
		addNamespace(t, c, "occupied")
		require.NoError(t, register(template, nomad.WithNamespace("occupied")))
		conflict(c.Namespaces.Delete(ctx, "occupied"))

		refused(t, errors.ErrUnsupported)(c.Quotas.List(ctx, nil))
	})
}

func TestRefusalsOfASecureAgent(t *testing.T) {
	t.Parallel()
	c, ctx := secureAgent.Get(t).Client(t), limited(t)
	forbidden, notFound := refused(t, sdk.ErrForbidden), refused(t, sdk.ErrNotFound)
	forbidden(c.Jobs.List(ctx, nil, sdk.WithToken("")))
	forbidden(c.Jobs.List(ctx, nil, sdk.WithToken(absentUUID)))
	forbidden(c.ACLTokens.GetOwn(ctx, sdk.WithToken("malformed")))
	refused(t, sdk.ErrConflict)(c.ACLTokens.Bootstrap(ctx, nil))
	notFound(c.Namespaces.Delete(ctx, "absent"))
	notFound(c.NodePools.Delete(ctx, "absent"))
	notFound(c.Operator.GetLicense(ctx))

	_, err := c.Variables.Put(ctx, "refusals", variableWith("password", "old-secret"))
	require.NoError(t, err)
	_, err = c.Variables.CompareAndSet(ctx, "refusals", variableWith("password", "new-secret"), nil)
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.NotContains(t, err.Error(), "-secret")
}
