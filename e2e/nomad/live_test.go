//go:build e2e

package nomad_test

import (
	"context"
	"io"
	"iter"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
)

// A target is what a scenario runs on. fake is nil on a real agent.
type target struct {
	*nomad.Client
	fake *nomadtest.Server
	// old is set for a release from before locks and actions.
	old bool
}

// scenarios are written once, for every target. Where a real task does something, they tell the fake to.
var scenarios = map[string]func(*testing.T, target){
	"watch": watchesAVariable, "events": watchesEvents, "logs": followsLogs, "files": readsFiles,
	"exec": runsCommands, "rollout": rollsOut, "canaries": waitsForPromotion, "no deployment": rollsOutWithoutDeployment,
	"dispatch": dispatches, "edit job": editsAJob, "edit variable": editsAVariable, "lock": takesTurnsWithALock,
	"sysbatch": runsSysbatchJobs, "stop after the end": keepsAResultAfterAStop, "another user": meetsAnotherUser,
	"stop on cancel": stopsOnCancel, "dead service": refusesADeadService, "lost replies": settlesLostReplies,
	"plan": plansAJob, "filters": filtersAListing,
}

// runScenarios runs the named scenarios at once, or else all.
func runScenarios(t *testing.T, c target, names ...string) {
	tests := map[string]func(*testing.T){}
	for name, scenario := range scenarios {
		if len(names) == 0 || slices.Contains(names, name) {
			tests[name] = func(t *testing.T) { scenario(t, c) }
		}
	}
	together(t, tests)
}

func TestLongRunningWork(t *testing.T) {
	t.Parallel()
	together(t, map[string]func(*testing.T){
		"fake": func(t *testing.T) {
			fake := nomadtest.NewServer()
			defer fake.Close()
			c, err := nomad.NewClient(fake.Options()...)
			require.NoError(t, err)
			runScenarios(t, target{Client: c, fake: fake})
			drainsANode(t, c, fake.AddNode(nomadapi.Node{Datacenter: "drained"}), "drained")
			assert.NoError(t, fake.Err())
		},
		"newest with ACLs and mTLS": func(t *testing.T) {
			a := agent.Start(t, agent.Config{ACL: true, TLS: true})
			c := a.Client(t, quickPolls, sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
				return bodyWrapper{next}
			}))
			runScenarios(t, target{Client: c})
			together(t, map[string]func(*testing.T){
				"tokens":   func(t *testing.T) { respectsTokens(t, c) },
				"rotation": func(t *testing.T) { saysWhatWasRotatedAway(t, c) },
				"flood":    func(t *testing.T) { racesWithRotation(t, c) },
				"terminal": func(t *testing.T) { usesATerminal(t, c) },
			})
			survivesACrash(t, a, target{Client: c})
		},
		"quiet topic": resumesAQuietTopic,
		"oldest": func(t *testing.T) {
			a := agent.Start(t, agent.Config{Version: agent.Oldest})
			c := target{Client: a.Client(t, quickPolls), old: true}
			runScenarios(t, c)
			t.Run("flood", func(t *testing.T) { racesWithRotation(t, c.Client) })
			survivesACrash(t, a, c)
		},
	})
}

var quickPolls = sdk.WithPollInterval(200 * time.Millisecond)

// together runs subtests at once. They mostly wait, and t.Parallel would admit only one for each CPU.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, test := range tests {
		running.Go(func() { t.Run(name, test) })
	}
	running.Wait()
}

// bodyWrapper is like a tracing transport: it hides that an upgraded body can be written to.
type bodyWrapper struct{ next http.RoundTripper }

func (w bodyWrapper) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.next.RoundTrip(request)
	if err == nil {
		response.Body = struct{ io.ReadCloser }{response.Body}
	}
	return response, err
}

// serviceJob is a shellJob that is healthy as soon as it has run for a second.
func serviceJob(id, script string) *nomadapi.Job {
	job := shellJob(id, script)
	job.Type = nomadapi.JobTypeService
	job.TaskGroups[0].Update = &nomadapi.UpdateStrategy{
		MaxParallel: new(1), HealthCheck: new("task_states"), MinHealthyTime: new(time.Second),
	}
	return job
}

func sleeper(id string) *nomadapi.Job { return serviceJob(id, "exec sleep 600") }

// place registers a job, and returns its first allocation as soon as there is one.
func place(t *testing.T, c *nomad.Client, job *nomadapi.Job) (allocID string) {
	t.Helper()
	mustRegister(t, c, job)
	list := func(ctx context.Context, opts ...sdk.Option) ([]nomadapi.AllocationStub, error) {
		return c.Jobs.ListAllocations(ctx, job.ID, nil, opts...)
	}
	for change, err := range nomad.Watch(limited(t), c, list) {
		require.NoError(t, err)
		if len(change.Value) > 0 {
			allocID = change.Value[0].ID
			break
		}
	}
	return allocID
}

// deploy returns the allocation of a service once it is healthy.
func deploy(t *testing.T, c *nomad.Client, job *nomadapi.Job) (allocID string) {
	t.Helper()
	result, err := c.DeployJob(limited(t), job)
	require.NoError(t, err)
	require.NotEmpty(t, result.Allocations)
	return result.Allocations[0].ID
}

// pull returns a function that gives the next item of a stream, which must not fail.
func pull[T any](t *testing.T, items iter.Seq2[T, error]) func() T {
	next, stop := iter.Pull2(items)
	t.Cleanup(stop)
	return func() T {
		t.Helper()
		item, err, more := next()
		require.NoError(t, err)
		require.True(t, more)
		return item
	}
}

// readAll takes the results of a call that opens a reader.
func readAll(reader io.ReadCloser, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer reader.Close()
	content, err := io.ReadAll(reader)
	return string(content), err
}

func setVariable(t *testing.T, c *nomad.Client, path, value string) {
	t.Helper()
	_, err := c.Variables.Put(limited(t), path,
		&nomadapi.Variable{Path: path, Items: map[string]sdk.Secret{"value": sdk.Secret(value)}})
	require.NoError(t, err)
}

// watchVariable gives each state of a variable as its value, or "absent".
func watchVariable(t *testing.T, c *nomad.Client, path string, opts ...sdk.Option) func() string {
	next := pull(t, nomad.Watch(limited(t), c, func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Variable, error) {
		return c.Variables.Get(ctx, path, opts...)
	}, opts...))
	return func() string {
		t.Helper()
		if change := next(); change.Exists {
			return string(change.Value.Items["value"])
		}
		return "absent"
	}
}

// numbers is the output of seq.
func numbers(last int) string {
	var lines []byte
	for n := 1; n <= last; n++ {
		lines = append(strconv.AppendInt(lines, int64(n), 10), '\n')
	}
	return string(lines)
}

// assertSameBytes spares the log a diff of megabytes.
func assertSameBytes(t *testing.T, want, got string) {
	t.Helper()
	assert.True(t, want == got, "got %d bytes, and wanted other %d", len(got), len(want))
}
