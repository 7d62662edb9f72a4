package lightningjobs_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/lightningjobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const teamspace = lightningtest.TeamspaceID

type world struct {
	*testing.T
	srv    *lightningtest.Server
	client *lightning.Client
	target *jobs.Target
}

func newWorld(t *testing.T) *world {
	srv := newServer(t)
	client, err := lightning.NewClient(srv.Options()...)
	require.NoError(t, err)
	target, err := lightningjobs.New(t.Context(), client, lightningtest.Teamspace, srv.Options()...)
	require.NoError(t, err)
	return &world{t, srv, client, target}
}

func newSpec(nodes int) jobs.Spec {
	return jobs.Spec{Name: "tune", Image: "alpine", Command: []string{"true"}, Nodes: nodes}
}

func (w *world) submit(spec jobs.Spec) *jobs.Job {
	w.Helper()
	job, err := w.target.Submit(w.Context(), spec)
	require.NoError(w, err)
	return job
}

func (w *world) status(job *jobs.Job) *jobs.Status {
	w.Helper()
	status, err := job.Status(w.Context())
	require.NoError(w, err)
	return status
}

func (w *world) handles() (handles []string) {
	w.Helper()
	for status, err := range w.target.List(w.Context(), nil) {
		require.NoError(w, err)
		handles = append(handles, status.Handle)
	}
	return handles
}

func (w *world) nativeJobs() []lightningapi.Job {
	w.Helper()
	page, err := w.client.Jobs.List(w.Context(), teamspace, nil)
	require.NoError(w, err)
	return page.Jobs
}

// leaveCopy does what a submitter does that loses a race and dies, and returns the copy's ID.
func (w *world) leaveCopy(spec jobs.Spec) string {
	w.Helper()
	request, err := w.target.DryRun(w.Context(), spec)
	require.NoError(w, err)
	if single, ok := request.(*lightningapi.CreateJobRequest); ok {
		job, err := w.client.SubmitJob(w.Context(), teamspace, single)
		require.NoError(w, err)
		return job.ID
	}
	several := request.(*lightningapi.CreateMultiMachineJobRequest)
	group, err := w.client.SubmitMultiMachineJob(w.Context(), teamspace, several)
	require.NoError(w, err)
	return group.ID
}

func bothKinds(t *testing.T, test func(w *world, spec jobs.Spec)) {
	for _, nodes := range []int{1, 2} {
		t.Run(fmt.Sprint(nodes, " nodes"), func(t *testing.T) { test(newWorld(t), newSpec(nodes)) })
	}
}

// racing makes another caller take the name between a submission's read and its creation.
func (w *world) racing(spec jobs.Spec) jobs.Spec {
	other := spec
	spec.Customize = func(any) error {
		w.submit(other)
		return nil
	}
	return spec
}

func TestLoserOfRaceRemovesItsCopy(t *testing.T) {
	bothKinds(t, func(w *world, spec jobs.Spec) {
		w.srv.HoldJob(spec.Name)
		job := w.submit(w.racing(spec))
		assert.Len(w, w.srv.Calls("Jobs.Create", "MultiMachineJobs.Create"), 2)
		assert.Len(w, w.nativeJobs(), spec.Nodes)
		assert.Equal(w, []string{job.Handle()}, w.handles())
	})
}

func TestCopyThatCannotBeStoppedIsReported(t *testing.T) {
	w := newWorld(t)
	w.srv.HoldJob("tune")
	w.srv.Handle("Jobs.Update", func(*sdktest.Request) sdktest.Reply {
		return sdktest.JSON(http.StatusForbidden, lightningapi.RPCStatus{Code: 7, Message: "not yours to stop"})
	})
	_, err := w.target.Submit(t.Context(), w.racing(newSpec(1)))
	require.ErrorContains(t, err, "job-2")
	assert.ErrorContains(t, err, "may still be running")
}

func TestLeftCopyRunsNothing(t *testing.T) {
	bothKinds(t, func(w *world, spec jobs.Spec) {
		w.srv.RunCommands()
		runs := filepath.Join(w.TempDir(), "runs")
		spec.Command = []string{"sh", "-c", `echo run >>"$0"`, runs}
		job := w.submit(spec)
		_, err := job.Wait(w.Context())
		require.NoError(w, err)

		left, err := w.target.Attach(w.Context(), "tune/"+w.leaveCopy(spec)+"@"+targetURL)
		require.NoError(w, err)
		_, err = left.Wait(w.Context())
		require.ErrorIs(w, err, sdk.ErrFailed)
		data, err := os.ReadFile(runs)
		require.NoError(w, err)
		assert.Equal(w, strings.Repeat("run\n", spec.Nodes), string(data))
		assert.Equal(w, []string{job.Handle()}, w.handles())
	})
}

func TestLiveCopyIsListedAndCanBeCancelled(t *testing.T) {
	bothKinds(t, func(w *world, spec jobs.Spec) {
		w.srv.HoldJob(spec.Name)
		job := w.submit(spec)
		w.leaveCopy(spec)
		handles := w.handles()
		require.Len(w, handles, 2)
		left, err := w.target.Attach(w.Context(), handles[1])
		require.NoError(w, err)
		_, err = left.Cancel(w.Context())
		require.NoError(w, err)
		assert.Equal(w, []string{job.Handle()}, w.handles())
		assert.False(w, w.status(job).State.Ended())
	})
}

func TestNamesHeldByOtherThingsConflict(t *testing.T) {
	w := newWorld(t)
	w.submit(newSpec(2))
	_, err := w.client.SubmitJob(t.Context(), teamspace, &lightningapi.CreateJobRequest{
		Name: "native", Spec: &lightningapi.JobSpec{Image: "alpine", InstanceName: "cpu-4"},
	})
	require.NoError(t, err)
	for _, name := range []string{"tune", "tune-0", "native"} {
		spec := newSpec(1)
		spec.Name = name
		_, err := w.target.Submit(t.Context(), spec)
		require.ErrorIs(t, err, sdk.ErrConflict, name)
	}
	assert.Len(t, w.nativeJobs(), 3)
	assert.Len(t, w.handles(), 1)
}

const fingerprint = "0123456789abcdef0123456789abcdef"

// storedSpec is what a release left on Lightning. Every later one must read it.
func storedSpec(name string) *lightningapi.JobSpec {
	return &lightningapi.JobSpec{Image: "alpine", InstanceName: "cpu-4", Env: []lightningapi.EnvVar{{
		Name:  "COMPUTEKIT_JOB",
		Value: sdk.Secret("fingerprint=" + fingerprint + "&label.empty=&label.team=vision&name=" + name),
	}}}
}

func (w *world) attachStored() *jobs.Job {
	w.Helper()
	request := &lightningapi.CreateJobRequest{Name: "tune", Spec: storedSpec("tune")}
	_, err := w.client.SubmitJob(w.Context(), teamspace, request)
	require.NoError(w, err)
	job, err := jobs.Attach(w.Context(), "tune/job-1@lightning://acme/research", w.srv.Options()...)
	require.NoError(w, err)
	return job
}

func TestResultOfStoredJob(t *testing.T) {
	trailer := func(end string) string { return "[computekit " + fingerprint + " " + end + "]" }
	for name, c := range map[string]struct {
		log   []string
		state jobs.State
		code  int
	}{
		"lines after the trailer": {[]string{"out" + trailer("exit 7"), "saving"}, jobs.Failed, 7},
		"time limit":              {[]string{trailer("timeout 124")}, jobs.TimedOut, -1},
		"machine taken back":      {[]string{trailer("stopped 143")}, jobs.Failed, -1},
		"failure after a success": {[]string{trailer("exit 0")}, jobs.Failed, -1},
		"another job's trailer":   {[]string{"[computekit other exit 7]"}, jobs.Failed, -1},
		"no log":                  {nil, jobs.Failed, -1},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.srv.SetLogs("tune", c.log...)
			w.srv.FailWorkload("tune", "it broke")
			status, err := w.attachStored().Wait(t.Context())
			require.ErrorIs(t, err, sdk.ErrFailed)
			assert.Equal(t, c.state, status.State)
			assert.Equal(t, c.code, status.ExitCode)
			assert.Equal(t, "it broke", status.Reason)
			assert.Equal(t, map[string]string{"team": "vision", "empty": ""}, status.Labels)
		})
	}
}

func TestStatesThatTheFakeSkips(t *testing.T) {
	w := newWorld(t)
	job, now := w.attachStored(), w.srv.Now()
	show := func(native lightningapi.Job) {
		native.ID, native.Name, native.Spec, native.CreatedAt = "job-1", "tune", storedSpec("tune"), now
		w.srv.Script("Jobs.Get", sdktest.JSON(http.StatusOK, native))
	}
	for name, c := range map[string]struct {
		native  lightningapi.Job
		state   jobs.State
		started bool
	}{
		"pulling":         {lightningapi.Job{State: "pending", StartedAt: now}, jobs.Queued, true},
		"saving outputs":  {lightningapi.Job{State: "pending", StartedAt: now, UserLogsStartedAt: now}, jobs.Running, true},
		"no start time":   {lightningapi.Job{State: "running"}, jobs.Running, true},
		"asked to finish": {lightningapi.Job{State: "complete", StartedAt: now}, jobs.Running, true},
		"a new state":     {lightningapi.Job{State: "placing"}, jobs.Queued, false},
	} {
		show(c.native)
		status := w.status(job)
		assert.Equal(t, c.state, status.State, name)
		assert.Equal(t, c.started, !status.Started.IsZero(), name)
	}
	show(lightningapi.Job{State: "deleted"})
	_, err := job.Status(t.Context())
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestMembersThatOutliveTheirParentAreStopped(t *testing.T) {
	w := newWorld(t)
	w.srv.RunCommands()
	spec := newSpec(2)
	spec.Command = []string{"sleep", "600"}
	job := w.submit(spec)
	parent := *w.status(job).Native.(*lightningapi.MultiMachineJob)
	parent.State = lightningapi.MultiMachineJobStateFailed
	w.srv.Handle("MultiMachineJobs.Get", func(*sdktest.Request) sdktest.Reply {
		return sdktest.JSON(http.StatusOK, parent)
	})
	require.Equal(t, jobs.Running, w.status(job).State)
	status, err := job.Cancel(t.Context())
	require.NoError(t, err)
	assert.Equal(t, jobs.Failed, status.State)
	for _, member := range w.nativeJobs() {
		assert.Equal(t, lightningapi.JobStateStopped, member.State)
	}
}

func TestListingTakesRequestsByThePage(t *testing.T) {
	w := newWorld(t)
	for i := range 1000 {
		name := fmt.Sprint("tune-", i)
		var err error
		if i%10 == 0 {
			request := &lightningapi.CreateMultiMachineJobRequest{Name: name, Machines: 2, Spec: storedSpec(name)}
			_, err = w.client.MultiMachineJobs.Create(t.Context(), teamspace, request)
		} else {
			request := &lightningapi.CreateJobRequest{Name: name, Spec: storedSpec(name)}
			_, err = w.client.Jobs.Create(t.Context(), teamspace, request)
		}
		require.NoError(t, err)
	}
	before := len(w.srv.Calls())
	assert.Len(t, w.handles(), 1000)
	assert.Len(t, w.srv.Calls()[before:], 10, "nine pages of 100 jobs, and the list of multi-machine jobs")
}
