//go:build e2e

package nomad_test

import (
	"bytes"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
)

func (w *world) change() {
	w.useAllocation()
	w.rollOut()
	w.changeJobs()
	w.changeVariables()
	w.changeACLs()
	w.changeSettings()
	w.changeKeys()
}

func (w *world) useAllocation() {
	ctx, id := w.ctx, w.names["allocID"]
	exec, err := w.Allocations.Exec(ctx, id, &nomadapi.AllocationsExecParams{Task: "main", Command: `["/bin/echo","hi"]`})
	w.must(err)
	action, err := w.Jobs.ExecAction(ctx, "web",
		&nomadapi.JobsExecActionParams{Action: "greet", AllocID: id, Task: "main", Group: "work"})
	w.must(err)
	for _, session := range []sdk.Socket[nomadapi.ExecInput, nomadapi.ExecOutput]{exec, action} {
		w.must(session.Send(ctx, &nomadapi.ExecInput{Stdin: &nomadapi.ExecData{Close: true}}))
		var output []byte
		for exited := false; !exited; {
			message, err := session.Receive(ctx)
			w.must(err)
			assert.Empty(w.t, message.Extra)
			output, exited = append(output, message.GetStdout().Data...), message.Exited
		}
		assert.Equal(w.t, "hi\n", string(output))
		_ = session.Close() // the agent has closed its side
	}
	instances, err := w.Services.ListInstances(ctx, "web", nil)
	w.must(err)
	w.must(w.Services.DeleteInstance(ctx, "web", instances[0].ID))
	w.must(w.Allocations.Signal(ctx, id, &nomadapi.AllocationSignalRequest{Task: "main", Signal: "SIGCONT"}))
	w.must(w.Allocations.Restart(ctx, id, &nomadapi.AllocationRestartRequest{TaskName: "main"}))
}

// rollOut finishes the first deployment by hand, and then promotes and fails a second.
func (w *world) rollOut() {
	ctx := w.ctx
	markHealthy := func(allocID, id string) {
		w.must(w.Deployments.SetAllocationHealth(ctx, id,
			&nomadapi.DeploymentHealthRequest{DeploymentID: id, HealthyAllocationIDs: []string{allocID}}))
	}
	id := w.names["deploymentID"]
	for _, pause := range []bool{true, false} {
		w.must(w.Deployments.Pause(ctx, id, &nomadapi.DeploymentPauseRequest{DeploymentID: id, Pause: pause}))
	}
	markHealthy(w.names["allocID"], id)
	w.must(w.Jobs.SetStable(ctx, "web", &nomadapi.JobStabilityRequest{JobID: "web", Stable: true}))

	job, err := w.Jobs.Get(ctx, "web")
	w.must(err)
	job.Meta["owner"], job.TaskGroups[0].Volumes, job.TaskGroups[0].Count = "someone else", nil, new(2)
	plan, err := w.Jobs.Plan(ctx, "web", &nomadapi.JobPlanRequest{Job: job, Diff: true})
	w.must(err)
	assert.Equal(w.t, "Edited", plan.Diff.Type)
	w.must(w.Jobs.Update(ctx, "web", enforced(job, plan.JobModifyIndex)))
	canary, id := w.awaitWeb(1)
	markHealthy(canary, id)
	w.must(w.Deployments.Promote(ctx, id, &nomadapi.DeploymentPromoteRequest{DeploymentID: id, All: true}))
	w.must(w.Deployments.Fail(ctx, id))
	w.must(w.Jobs.ListVersions(ctx, "web", &nomadapi.JobsListVersionsParams{Diffs: true}))
	w.must(w.Allocations.Stop(ctx, canary, nil))
	w.must(w.Jobs.Delete(ctx, "web", nil))
}

func (w *world) changeJobs() {
	ctx := w.ctx
	idle, periodic, parameterized := idleJob("idle"), idleJob("periodic"), idleJob("parameterized")
	periodic.Periodic = &nomadapi.PeriodicConfig{Spec: "0 0 1 1 *", SpecType: "cron"}
	parameterized.ParameterizedJob = &nomadapi.ParameterizedJobConfig{}
	for _, job := range []*nomadapi.Job{idle, periodic, parameterized} {
		w.must(w.Jobs.Validate(ctx, &nomadapi.JobValidateRequest{Job: job}))
		w.must(w.Jobs.Register(ctx, jobRequest(job)))
	}
	w.must(w.Jobs.ForcePeriodic(ctx, "periodic"))
	child, err := w.Jobs.Dispatch(ctx, "parameterized", &nomadapi.JobDispatchRequest{Payload: []byte("hi")}, nil)
	w.must(err)
	result, err := w.WaitForJob(ctx, child.DispatchedJobID)
	w.must(err)
	assert.Equal(w.t, "hi", string(result.Job.Payload))

	w.must(w.Jobs.Scale(ctx, "idle",
		&nomadapi.JobScaleRequest{Count: new(int64(1)), Target: map[string]string{"Group": "work"}, Message: "up"}))
	w.must(w.Jobs.GetScale(ctx, "idle"))
	w.must(w.Jobs.Revert(ctx, "idle", &nomadapi.JobRevertRequest{JobID: "idle", EnforcePriorVersion: new(uint64(1))}))
	w.must(w.Jobs.Evaluate(ctx, "idle", nil))
	w.must(w.Jobs.TagVersion(ctx, "idle", "first", &nomadapi.JobTagRequest{Description: "the first"}))
	w.must(w.Jobs.ListVersions(ctx, "idle", nil))
	w.must(w.Jobs.UntagVersion(ctx, "idle", "first"))
	w.must(w.Jobs.GetOverviews(ctx,
		&nomadapi.JobOverviewsRequest{Jobs: []nomadapi.NamespacedID{{Namespace: "default", ID: "idle"}}}, nil))
	w.must(w.Search.ByPrefix(ctx, &nomadapi.SearchRequest{Prefix: "id", Context: nomadapi.SearchContextJobs}))
	w.must(w.Search.ByText(ctx, &nomadapi.TextSearchRequest{Text: "work", Context: nomadapi.SearchContextAll}))
	w.must(w.Jobs.Delete(ctx, "periodic", &nomadapi.JobsDeleteParams{Purge: true}))
	until(w.t, "a replaced allocation", func() bool {
		allocations, err := w.Jobs.ListAllocations(ctx, "failing", nil)
		return err == nil && len(allocations) == 2
	})
}

func (w *world) changeVariables() {
	ctx := w.ctx
	created, err := w.Variables.CompareAndSet(ctx, "fresh", variableWith("key", "value"),
		&nomadapi.VariablesCompareAndSetParams{})
	w.must(err)
	w.must(w.Variables.CompareAndDelete(ctx, "fresh",
		&nomadapi.VariablesCompareAndDeleteParams{ModifyIndex: created.ModifyIndex}))
	held, err := w.Variables.AcquireLock(ctx, "lock", &nomadapi.Variable{Lock: &nomadapi.VariableLock{TTL: time.Minute}})
	w.must(err)
	assert.Equal(w.t, time.Minute, held.Lock.TTL)
	w.must(w.Variables.RenewLock(ctx, "lock", held))
	w.must(w.Variables.ReleaseLock(ctx, "lock", held))
	w.must(w.Variables.Delete(ctx, "lock"))
}

// changeACLs writes each object back as it was read.
func (w *world) changeACLs() {
	ctx := w.ctx
	token, err := w.ACLTokens.Get(ctx, w.names["accessorID"])
	w.must(err)
	w.must(w.ACLTokens.Update(ctx, token.AccessorID, token))
	w.must(w.ACLPolicies.ListOwn(ctx, sdk.WithToken(string(token.SecretID))))
	once, err := w.ACLTokens.CreateOneTime(ctx)
	w.must(err)
	own, err := w.ACLTokens.ExchangeOneTime(ctx,
		&nomadapi.OneTimeTokenExchangeRequest{OneTimeSecretID: once.OneTimeSecretID})
	w.must(err)
	assert.Equal(w.t, w.agent.Token, string(own.SecretID))

	role, err := w.ACLRoles.Get(ctx, w.names["roleID"])
	w.must(err)
	w.must(w.ACLRoles.Update(ctx, role.ID, role))
	method, err := w.ACLAuthMethods.Get(ctx, "jwt")
	w.must(err)
	w.must(w.ACLAuthMethods.Update(ctx, "jwt", method))
	rule, err := w.ACLBindingRules.Get(ctx, w.names["ruleID"])
	w.must(err)
	w.must(w.ACLBindingRules.Update(ctx, rule.ID, rule))
}

func (w *world) changeSettings() {
	ctx := w.ctx
	w.must(w.Namespaces.Update(ctx, "team", &nomadapi.Namespace{Name: "team", Description: "changed"}))
	w.must(w.NodePools.Update(ctx, "gpu", &nomadapi.NodePool{Name: "gpu", Description: "changed"}))

	autopilot, err := w.Autopilot.GetConfig(ctx)
	w.must(err)
	w.must(w.Autopilot.SetConfig(ctx, autopilot))
	updated, err := w.Autopilot.CompareAndSetConfig(ctx, autopilot,
		&nomadapi.AutopilotCompareAndSetConfigParams{ModifyIndex: autopilot.ModifyIndex})
	w.must(err)
	assert.False(w.t, updated, "the index is stale")
	workers, err := w.Scheduler.GetWorkerConfig(ctx)
	w.must(err)
	w.must(w.Scheduler.SetWorkerConfig(ctx, &nomadapi.SchedulerWorkerConfigRequest{
		NumSchedulers: workers.NumSchedulers, EnabledSchedulers: workers.EnabledSchedulers,
	}))

	leader, err := w.Status.GetLeader(ctx)
	w.must(err)
	w.must(w.Raft.TransferLeadership(ctx, &nomadapi.RaftTransferLeadershipParams{Address: leader}))
	w.must(w.Agent.SetServers(ctx, &nomadapi.AgentSetServersParams{Addresses: []string{leader}}))
	self, err := w.Agent.Get(ctx)
	w.must(err)
	w.must(w.Agent.Join(ctx,
		&nomadapi.AgentJoinParams{Addresses: []string{net.JoinHostPort(self.Member.Addr, strconv.Itoa(self.Member.Port))}}))
	w.must(w.Agent.ForceLeave(ctx, &nomadapi.AgentForceLeaveParams{Node: "absent"}))

	meta, err := w.Nodes.UpdateMeta(ctx,
		&nomadapi.NodeMetaRequest{Meta: map[string]*string{"rack": new(""), "connect.log_level": nil}}, nil)
	w.must(err)
	assert.Contains(w.t, meta.Meta, "rack")
	assert.NotContains(w.t, meta.Meta, "connect.log_level")
	w.must(w.Nodes.RenewIdentity(ctx, nil))
	w.must(w.Nodes.CreateIntroductionToken(ctx, &nomadapi.NodeIntroductionRequest{NodePool: "default", TTL: time.Minute}))
	w.must(w.Nodes.Evaluate(ctx, w.agent.NodeID))
	w.must(w.Nodes.Drain(ctx, w.agent.NodeID,
		&nomadapi.NodeDrainRequest{DrainSpec: &nomadapi.DrainSpec{Deadline: time.Hour}}))
	w.must(w.Nodes.Drain(ctx, w.agent.NodeID, &nomadapi.NodeDrainRequest{}))
	w.must(w.Nodes.SetEligibility(ctx, w.agent.NodeID,
		&nomadapi.NodeEligibilityRequest{Eligibility: nomadapi.NodeEligibilityEligible}))
}

func (w *world) changeKeys() {
	ctx := w.ctx
	first := &nomadapi.GossipKeyRequest{Key: "Y29tcHV0ZWtpdC10ZXN0LWdvc3NpcC1rZXktMDAwMDA="}
	second := &nomadapi.GossipKeyRequest{Key: "Y29tcHV0ZWtpdC10ZXN0LWdvc3NpcC1rZXktMDAwMDE="}
	w.must(w.GossipKeys.Install(ctx, second))
	w.must(w.GossipKeys.Use(ctx, second))
	w.must(w.GossipKeys.Remove(ctx, first))
	key, err := w.RootKeys.Rotate(ctx, &nomadapi.RootKeysRotateParams{PublishTime: time.Now().Add(time.Hour)})
	w.must(err)
	assert.Equal(w.t, nomadapi.RootKeyStatePrepublished, key.State)
	w.must(w.RootKeys.Delete(ctx, key.KeyID, nil))
}

func (w *world) tearDown() {
	ctx := w.ctx
	until(w.t, "all tasks to end", func() bool {
		allocations, err := w.Allocations.List(ctx, nil)
		return err == nil && !slices.ContainsFunc(allocations, func(a nomadapi.AllocationStub) bool {
			return a.ClientStatus == nomadapi.AllocationClientStatusPending ||
				a.ClientStatus == nomadapi.AllocationClientStatusRunning
		})
	})
	until(w.t, "the node to let go of the allocation", func() bool {
		return w.Allocations.GarbageCollect(ctx, w.names["allocID"]) == nil
	})
	w.must(w.Nodes.GarbageCollect(ctx, nil))

	directory := filepath.Join(w.agent.Dir, "registered")
	w.must(os.Mkdir(directory, 0o700))
	w.must(w.HostVolumes.Register(ctx, &nomadapi.HostVolumeRequest{
		Volume: &nomadapi.HostVolume{Name: "registered", NodeID: w.agent.NodeID, HostPath: directory},
	}))
	claims, err := w.VolumeClaims.List(ctx, nil)
	w.must(err)
	require.NotEmpty(w.t, claims)
	w.must(w.VolumeClaims.Delete(ctx, claims[0].ID))
	w.must(w.HostVolumes.Delete(ctx, w.names["volumeID"], nil))

	w.must(w.ACLBindingRules.Delete(ctx, w.names["ruleID"]))
	w.must(w.ACLAuthMethods.Delete(ctx, "jwt"))
	w.must(w.ACLTokens.Delete(ctx, w.names["accessorID"]))
	w.must(w.ACLRoles.Delete(ctx, w.names["roleID"]))
	w.must(w.ACLPolicies.Delete(ctx, "reader"))
	w.must(w.NodePools.Delete(ctx, "gpu"))
	w.must(w.Namespaces.Delete(ctx, "team"))
	w.must(w.System.ReconcileSummaries(ctx))

	scheduler, err := w.Scheduler.GetConfig(ctx)
	w.must(err)
	scheduler.PauseEvalBroker = true
	updated, err := w.Scheduler.CompareAndSetConfig(ctx, scheduler,
		&nomadapi.SchedulerCompareAndSetConfigParams{ModifyIndex: scheduler.ModifyIndex})
	w.must(err)
	assert.True(w.t, updated)
	w.must(w.Evaluations.Delete(ctx, &nomadapi.EvaluationDeleteRequest{Filter: `JobID == "large"`}))
	scheduler.PauseEvalBroker = false
	w.must(w.Scheduler.SetConfig(ctx, scheduler))
	w.must(w.System.GarbageCollect(ctx))

	snapshot, err := w.Snapshots.Save(ctx)
	w.must(err)
	defer snapshot.Close()
	archive, err := io.ReadAll(snapshot)
	w.must(err)
	w.must(w.Nodes.Purge(ctx, w.agent.NodeID))
	w.must(w.Snapshots.Restore(ctx, bytes.NewReader(archive)))
}
