package nomad_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func startFake(t *testing.T, opts ...sdk.Option) (*nomadtest.Server, *nomad.Client) {
	t.Helper()
	fake := nomadtest.NewServer()
	t.Cleanup(func() {
		fake.Close()
		assert.NoError(t, fake.Err())
	})
	c, err := nomad.NewClient(append(fake.Options(), opts...)...)
	require.NoError(t, err)
	return fake, c
}

func batchJob(id string) *nomadapi.Job {
	return &nomadapi.Job{ID: id, Type: nomadapi.JobTypeBatch, TaskGroups: []nomadapi.TaskGroup{{
		Name: "work", Tasks: []nomadapi.Task{{Name: "main", Driver: "exec"}},
	}}}
}

func register(t *testing.T, c *nomad.Client, job *nomadapi.Job) {
	t.Helper()
	_, err := c.Jobs.Register(bounded(t), &nomadapi.JobRegisterRequest{Job: job})
	require.NoError(t, err)
}

// onState calls act the first time that a workflow reports a state.
func onState(state string, act func()) sdk.Option {
	return sdk.WithProgress(func(p sdk.Progress) {
		if p.State == state && act != nil {
			act()
			act = nil
		}
	})
}

func TestRunJobReturnsEachTasksLastAttempt(t *testing.T) {
	fake, c := startFake(t)
	job := batchJob("etl")
	job.Type, job.TaskGroups[0].Count = "", new(2)
	fake.SetExitCodes("etl", "main", 0, 3, 4)

	result, err := c.RunJob(t.Context(), job)
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.EqualError(t, err, `waiting for job "etl": failed: task "main" of etl.work[1] exited with code 4`)
	assert.Equal(t, 4, result.ExitCode)
	assert.Len(t, result.Allocations, 3)
	require.Len(t, result.Tasks, 2)
	assert.Equal(t, nomad.TaskResult{AllocationID: result.Allocations[2].ID, Group: "work", Task: "main",
		ExitCode: 4, Failed: true, Message: "Exit Code: 4"}, result.Tasks[1])
	assert.Equal(t, 0, result.Tasks[0].ExitCode)
	assert.Empty(t, job.Type, "the caller's job was changed")
}

func TestRunJobNamesOnlyTheFirstFailures(t *testing.T) {
	fake, c := startFake(t)
	job := batchJob("etl")
	job.TaskGroups[0].Count = new(10)
	fake.SetExitCodes("etl", "main", 1)
	_, err := c.RunJob(t.Context(), job)
	assert.ErrorContains(t, err, "etl.work[2] exited with code 1; and 7 more")
}

func TestRunJobRunsAFinishedJobAgain(t *testing.T) {
	fake, c := startFake(t)
	first, err := c.RunJob(t.Context(), batchJob("etl"))
	require.NoError(t, err)
	fake.SetExitCodes("etl", "main", 9)
	second, err := c.RunJob(t.Context(), batchJob("etl"))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, 9, second.ExitCode)
	assert.NotEqual(t, first.Allocations[0].ID, second.Allocations[0].ID)
}

func TestRunJobJoinsARunThatItsCallerLeft(t *testing.T) {
	fake, c := startFake(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job := batchJob("etl")
	job.TaskGroups[0].ReschedulePolicy = &nomadapi.ReschedulePolicy{Attempts: new(5)}
	fake.SetExitCodes("etl", "main", 1, 1, 1, 0)
	left, err := c.RunJob(ctx, job, onState("running", cancel))
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, -1, left.ExitCode)

	joined, err := c.RunJob(t.Context(), job)
	require.NoError(t, err)
	assert.Equal(t, left.Allocations[0].ID, joined.Allocations[0].ID)
	assert.Empty(t, fake.Calls("Jobs.Delete"))
}

func TestStopOnCancelStopsTheJob(t *testing.T) {
	for name, wait := range map[string]func(context.Context, *nomad.Client, ...sdk.Option) (*nomad.JobResult, error){
		"RunJob": func(ctx context.Context, c *nomad.Client, opts ...sdk.Option) (*nomad.JobResult, error) {
			return c.RunJob(ctx, batchJob("etl"), opts...)
		},
		"RunJobHCL": func(ctx context.Context, c *nomad.Client, opts ...sdk.Option) (*nomad.JobResult, error) {
			return c.RunJobHCL(ctx, "etl.hcl", nil, opts...)
		},
		"WaitForJob": func(ctx context.Context, c *nomad.Client, opts ...sdk.Option) (*nomad.JobResult, error) {
			register(t, c, batchJob("etl"))
			return c.WaitForJob(ctx, "etl", opts...)
		},
	} {
		fake, c := startFake(t)
		fake.AddHCL("etl.hcl", batchJob("etl"))
		ctx, cancel := context.WithCancel(t.Context())
		_, err := wait(ctx, c, sdk.WithStopOnCancel(), onState("running", cancel))
		require.ErrorIs(t, err, context.Canceled, name)
		job, err := c.Jobs.Get(t.Context(), "etl")
		require.NoError(t, err)
		assert.True(t, job.Stop, name)
	}
}

func TestAServiceWithTheSameIDIsLeftAlone(t *testing.T) {
	fake, c := startFake(t, sdk.WithStopOnCancel())
	service := batchJob("web")
	service.Type = nomadapi.JobTypeService
	register(t, c, service)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()

	_, err := c.RunJob(t.Context(), batchJob("web"))
	assert.ErrorIs(t, err, sdk.ErrConflict)
	_, err = c.RunJob(cancelled, batchJob("web"))
	assert.ErrorIs(t, err, context.Canceled)
	_, err = c.WaitForJob(t.Context(), "web")
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.WaitForJob(cancelled, "web")
	assert.ErrorIs(t, err, context.Canceled)
	assert.Empty(t, fake.Calls("Jobs.Delete"))
}

func TestRunJobFollowsTheJobIntoItsNamespace(t *testing.T) {
	for option, want := range map[string]string{"": "own", nomad.AllNamespaces: "own", "other": "other"} {
		fake, c := startFake(t, nomad.WithNamespace(option), nomad.WithStale(true))
		fake.AddNamespace(want)
		job := batchJob("etl")
		job.Namespace, job.Region = "own", "west"
		_, err := c.RunJob(t.Context(), job)
		require.NoError(t, err)
		for _, call := range fake.Calls() {
			assert.Equal(t, []string{want, "west", ""},
				[]string{call.Query.Get("namespace"), call.Query.Get("region"), call.Query.Get("stale")})
		}
	}
}

func TestRunJobSurvivesFaults(t *testing.T) {
	fake, c := startFake(t)
	leaderless := sdktest.Text(http.StatusInternalServerError, "No cluster leader")
	fake.Script("Jobs.Register", sdktest.LoseReply())
	fake.Script("Jobs.ListEvaluations", leaderless, leaderless, leaderless, leaderless, leaderless, sdktest.Disconnect())
	result, err := c.RunJob(t.Context(), batchJob("etl"))
	require.NoError(t, err)
	assert.Len(t, result.Allocations, 1)
}

func TestRunJobNoticesOtherWriters(t *testing.T) {
	for want, interfere := range map[string]func(*nomad.Client) (any, error){
		"it was stopped": func(c *nomad.Client) (any, error) { return c.Jobs.Delete(t.Context(), "etl", nil) },
		"not found": func(c *nomad.Client) (any, error) {
			return c.Jobs.Delete(t.Context(), "etl", &nomadapi.JobsDeleteParams{Purge: true})
		},
		"replaced by version 1": func(c *nomad.Client) (any, error) {
			job := batchJob("etl")
			job.Priority = 90
			return c.Jobs.Register(t.Context(), &nomadapi.JobRegisterRequest{Job: job})
		},
	} {
		_, c := startFake(t)
		result, err := c.RunJob(t.Context(), batchJob("etl"), onState("running", func() {
			_, err := interfere(c)
			require.NoError(t, err)
		}))
		require.ErrorContains(t, err, want)
		assert.Equal(t, -1, result.ExitCode)
	}
}

func TestRunJobStopsAJobThatCannotBePlaced(t *testing.T) {
	_, c := startFake(t)
	job := batchJob("etl")
	job.TaskGroups[0].Tasks[0].Resources = &nomadapi.Resources{CPU: 30_000}
	_, err := c.RunJob(t.Context(), job)
	placement, ok := errors.AsType[*nomad.PlacementError](err)
	require.True(t, ok, err)
	assert.Equal(t, map[string]int{"cpu": 1}, placement.Groups["work"].DimensionExhausted)
	stored, err := c.Jobs.Get(t.Context(), "etl")
	require.NoError(t, err)
	assert.True(t, stored.Stop)
}

func TestRunJobQueues(t *testing.T) {
	t.Run("behind its own allocations", func(t *testing.T) {
		_, c := startFake(t)
		job := batchJob("etl")
		job.TaskGroups[0].Count, job.TaskGroups[0].Tasks[0].Resources = new(4), &nomadapi.Resources{CPU: 15_000}
		result, err := c.RunJob(t.Context(), job)
		require.NoError(t, err)
		assert.Len(t, result.Tasks, 4)
	})
	t.Run("for a new node", func(t *testing.T) {
		fake, c := startFake(t)
		job := batchJob("etl")
		job.NodePool = "gpu"
		result, err := c.RunJob(t.Context(), job, nomad.WithPlacementTimeout(time.Hour), onState("blocked", func() {
			fake.AddNode(nomadapi.Node{Name: "new", NodePool: "gpu"})
		}))
		require.NoError(t, err)
		assert.Equal(t, "new", result.Allocations[0].NodeName)
	})
}

func TestRunJobRefusesWhatWouldNeverFinish(t *testing.T) {
	fake, c := startFake(t)
	for want, change := range map[string]func(*nomadapi.Job){
		"service job":   func(j *nomadapi.Job) { j.Type = nomadapi.JobTypeService },
		"periodic":      func(j *nomadapi.Job) { j.Periodic = &nomadapi.PeriodicConfig{} },
		"parameterized": func(j *nomadapi.Job) { j.ParameterizedJob = &nomadapi.ParameterizedJobConfig{} },
		"Stop":          func(j *nomadapi.Job) { j.Stop = true },
		`cannot be ""`:  func(j *nomadapi.Job) { j.ID = "" },
		`"/summary"`:    func(j *nomadapi.Job) { j.ID = "a/summary" },
	} {
		job := batchJob("etl")
		change(job)
		_, err := c.RunJob(t.Context(), job)
		requireError(t, err, sdk.ErrInvalid, want)
	}
	_, err := c.RunJob(t.Context(), nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.RunJobHCL(t.Context(), " ", nil)
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.RunJobHCL(t.Context(), "job", map[string]any{"a = 1\nb": 2})
	assert.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Empty(t, fake.Calls())
}

// These are states of a real agent that the fake does not reach by itself.
func TestWaitForJobChecksAnAllocation(t *testing.T) {
	const killed = `{"Events":[{"Type":"Started"},{"Type":"Killing"},` +
		`{"Type":"Terminated","ExitCode":130},{"Type":"Killed"}]}`
	for allocation, want := range map[string]string{
		`"ClientStatus":"complete","DesiredStatus":"run","TaskStates":{"sidecar":` + killed + `}`: "",
		`"ClientStatus":"complete","DesiredStatus":"evict","TaskStates":{"main":` + killed + `}`:  "was stopped",

		`"ClientStatus":"lost","DesiredDescription":"the node is down"`: "is lost: the node is down",
		`"ClientStatus":"complete","JobVersion":7`:                      "no allocations",
		`"ClientStatus":"failed","TaskStates":{"main":{"Failed":true,"Events":[{"Type":"Terminated","ExitCode":2},` +
			`{"Type":"Driver Failure","DisplayMessage":"no image"},` +
			`{"Type":"Not Restarting","FailsTask":true}]}}`: "failed: no image",
	} {
		fake, c := startFake(t)
		job := batchJob("etl")
		job.Status, job.TaskGroups[0].Count = nomadapi.JobStatusDead, new(1)
		fake.Script("Jobs.Get", okJSON(job))
		fake.Script("Jobs.ListAllocations", okText(`[{"Name":"etl.work[0]",`+allocation+`}]`))
		result, err := c.WaitForJob(t.Context(), "etl")
		if want == "" {
			require.NoError(t, err)
			assert.Equal(t, 0, result.ExitCode)
			continue
		}
		requireError(t, err, sdk.ErrFailed, want)
		assert.Equal(t, -1, result.ExitCode)
	}
}

func TestStartJobDoesNotWait(t *testing.T) {
	fake, c := startFake(t)
	fake.SetExitCodes("etl", "main", 0, 5)
	for _, want := range []int{0, 5} {
		started, err := c.StartJob(t.Context(), batchJob("etl"))
		require.NoError(t, err)
		assert.NotEqual(t, nomadapi.JobStatusDead, started.Status)
		result, _ := c.WaitForJob(t.Context(), started.ID)
		assert.Equal(t, want, result.ExitCode)
		assert.Equal(t, started.Version, result.Job.Version)
	}
}

// Unlike the fake, Nomad leaves an evaluation blocked until the scheduler has placed the next allocation.
func TestAJobIsNotStuckWhileItsOwnAllocationsMakeRoom(t *testing.T) {
	blocked := nomadapi.Evaluation{Status: nomadapi.EvaluationStatusBlocked, CreateIndex: 1000,
		FailedTGAllocs: map[string]nomadapi.AllocationMetric{"work": {}}}
	for name, allocation := range map[string]nomadapi.AllocationStub{
		"one has ended": {ClientStatus: nomadapi.AllocationClientStatusComplete, ModifyIndex: 1001},
		"an older one is stopping": {
			ClientStatus: nomadapi.AllocationClientStatusRunning, DesiredStatus: "stop", JobVersion: 7,
		},
	} {
		fake, c := startFake(t)
		fake.Script("Jobs.ListEvaluations", okJSON([]nomadapi.Evaluation{blocked}))
		fake.Script("Jobs.ListAllocations", okJSON([]nomadapi.AllocationStub{allocation}))
		_, err := c.RunJob(t.Context(), batchJob("etl"))
		assert.NoError(t, err, name)
	}
}

func TestRunJobGivesUpOnAGroupThatNeverFits(t *testing.T) {
	_, c := startFake(t)
	job := batchJob("etl")
	job.TaskGroups = append(job.TaskGroups, nomadapi.TaskGroup{
		Name: "huge", Tasks: []nomadapi.Task{{Name: "main", Driver: "exec", Resources: &nomadapi.Resources{CPU: 1 << 20}}},
	})
	result, err := c.RunJob(bounded(t), job)
	require.ErrorContains(t, err, `group "huge" cannot be placed`)
	assert.Equal(t, 0, result.Tasks[0].ExitCode)
}
