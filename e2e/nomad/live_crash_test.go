//go:build e2e

package nomad_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// survivesACrash kills the agent under every kind of stream. It ends with what no other test could share an agent with.
func survivesACrash(t *testing.T, a *agent.Agent, c target) {
	t.Run("crash", func(t *testing.T) { crashUnderStreams(t, a, c) })
	t.Run("snapshot", func(t *testing.T) { restoresASnapshot(t, c.Client) })
	t.Run("drain", func(t *testing.T) { drainsANode(t, c.Client, a.NodeID, "dc1") })
}

// crashUnderStreams kills the agent once every stream is ready. One that has failed, or that -run leaves out, counts
// as ready.
func crashUnderStreams(t *testing.T, a *agent.Agent, c target) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	var running, ready, outageSeen sync.WaitGroup
	killed, restarted := make(chan struct{}), make(chan struct{})
	defer running.Wait()
	defer close(restarted)
	for name, stream := range map[string]func(*crash, context.Context, *testing.T, target){
		"watch": (*crash).watch, "events": (*crash).events, "logs": (*crash).logs, "file and exec": (*crash).fileAndExec,
		"monitor": (*crash).monitor, "lock": (*crash).lock,
	} {
		ready.Add(1)
		outageSeen.Add(1)
		k := &crash{sync.OnceFunc(ready.Done), sync.OnceFunc(outageSeen.Done), killed, restarted}
		if name != "logs" && name != "lock" { // only those need the outage to last
			k.outageSeen()
		}
		running.Go(func() {
			t.Run(name, func(t *testing.T) { stream(k, ctx, t, c) })
			k.ready()
			k.outageSeen()
		})
	}
	ready.Wait()
	a.Kill()
	close(killed)
	outageSeen.Wait()
	a.Restart(t)
}

// crash paces one stream: it says when it is ready, and goes on after the kill or the restart.
type crash struct {
	ready, outageSeen func()
	killed, restarted <-chan struct{}
}

func (k *crash) watch(_ context.Context, t *testing.T, c target) {
	setVariable(t, c.Client, "live/crash", "before")
	next := watchVariable(t, c.Client, "live/crash")
	assert.Equal(t, "before", next())
	k.ready()
	var writer sync.WaitGroup
	defer writer.Wait()
	writer.Go(func() {
		<-k.restarted
		_, err := c.EditVariable(limited(t), "live/crash", func(v *nomadapi.Variable) error {
			v.Items["value"] = "after"
			return nil
		})
		assert.NoError(t, err)
	})
	assert.Equal(t, "after", next())
}

func (k *crash) events(ctx context.Context, t *testing.T, c target) {
	here := nomad.WithNamespace("crash")
	addNamespace(t, c.Client, "crash")
	register := func(id string) uint64 {
		receipt, err := c.Jobs.Register(ctx, jobRequest(idleJob(id)), here)
		require.NoError(t, err)
		return receipt.JobModifyIndex
	}
	// read lists the events up to the evaluation of the job "last".
	params := &nomadapi.EventsStreamParams{Topics: []string{"Job", "Evaluation"}, Index: register("first")}
	read := func(afterFirst func()) (seen []string) {
		for event, err := range c.WatchEvents(ctx, params, here) {
			require.NoError(t, err)
			seen = append(seen, fmt.Sprint(event.Index, event.Topic, event.Type, event.Key))
			if len(seen) == 1 {
				afterFirst()
			}
			if event.Payload.GetEvaluation().JobID == "last" {
				break
			}
		}
		return seen
	}
	broken := read(func() {
		register("second")
		k.ready()
		<-k.restarted
		register("last")
	})
	assert.GreaterOrEqual(t, len(broken), 6)
	assert.Equal(t, read(func() {}), broken)
}

// The task fills a log file before the crash, and more during it, so that the first is rotated away.
func (k *crash) logs(ctx context.Context, t *testing.T, c target) {
	dir := t.TempDir()
	job := shellJob("crash-logs", fmt.Sprintf(`cd %s; await() { until test -e $1; do sleep 0.1; done; }
seq 1 200000; await killed; seq 200001 560000; touch written; await restarted; seq 560001 570000`, dir))
	job.TaskGroups[0].Tasks[0].LogConfig = &nomadapi.LogConfig{MaxFiles: 3, MaxFileSizeMB: 1}
	allocID := place(t, c.Client, job)
	logs, err := c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout)
	require.NoError(t, err)
	head := make([]byte, len(numbers(200_000)))
	_, err = io.ReadFull(logs, head)
	require.NoError(t, err)

	k.ready()
	<-k.killed
	require.NoError(t, os.WriteFile(filepath.Join(dir, "killed"), nil, 0o600))
	until(t, "output during the outage", func() bool {
		_, err := os.Stat(filepath.Join(dir, "written"))
		return err == nil
	})
	k.outageSeen()
	<-k.restarted
	require.NoError(t, os.WriteFile(filepath.Join(dir, "restarted"), nil, 0o600))
	rest, err := readAll(logs, nil)
	require.NoError(t, err)
	assertSameBytes(t, numbers(570_000), string(head)+rest)

	_, err = c.Files.Stat(ctx, allocID, &nomadapi.FilesStatParams{Path: "alloc/logs/main.stdout.0"})
	assert.ErrorIs(t, err, sdk.ErrNotFound, "the offset should have shifted")
}

func (k *crash) fileAndExec(ctx context.Context, t *testing.T, c target) {
	allocID := deploy(t, c.Client, sleeper("crash-file"))
	shell := func(script string, stdout io.Writer) error {
		_, err := c.Exec(ctx,
			nomad.ExecRequest{AllocationID: allocID, Command: []string{"/bin/sh", "-c", script}, Stdout: stdout})
		return err
	}
	require.NoError(t, shell(`echo before > "$NOMAD_TASK_DIR/notes"`, nil))
	file, err := c.FollowFile(ctx, allocID, "main/local/notes")
	require.NoError(t, err)
	defer file.Close()
	lines := bufio.NewScanner(file)
	require.True(t, lines.Scan(), lines.Err())

	err = shell("echo started; exec sleep 600", onWrite(k.ready))
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
	<-k.restarted
	until(t, "the task to be restored", func() bool { return shell(`echo after >> "$NOMAD_TASK_DIR/notes"`, nil) == nil })
	require.True(t, lines.Scan(), lines.Err())
	assert.Equal(t, "after", lines.Text())
}

type onWrite func()

func (call onWrite) Write(p []byte) (int, error) {
	call()
	return len(p), nil
}

func (k *crash) monitor(ctx context.Context, t *testing.T, c target) {
	var gaps atomic.Int32
	params := &nomadapi.AgentStreamLogParams{LogLevel: "debug"}
	strict, err := c.FollowAgentLogs(ctx, params)
	require.NoError(t, err)
	lenient, err := c.FollowAgentLogs(ctx, params, nomad.WithGapHandler(func(error) { gaps.Add(1) }))
	require.NoError(t, err)
	defer lenient.Close()
	var found atomic.Bool
	go func() {
		for lines := bufio.NewScanner(lenient); lines.Scan(); {
			if strings.Contains(lines.Text(), "/v1/job/after-the-crash") {
				found.Store(true)
			}
		}
	}()
	k.ready()
	_, err = readAll(strict, nil)
	require.ErrorIs(t, err, sdk.ErrExpired)

	<-k.restarted
	until(t, "a line from the restarted agent", func() bool {
		_, _ = c.Jobs.Get(ctx, "after-the-crash")
		return found.Load()
	})
	assert.EqualValues(t, 1, gaps.Load())
}

func (k *crash) lock(ctx context.Context, t *testing.T, c target) {
	if c.old {
		return
	}
	lock := nomad.LockRequest{Path: "live/crash-lock", TTL: 10 * time.Second}
	err := c.HoldLock(ctx, lock, func(ctx context.Context) error {
		k.ready()
		<-k.killed
		assert.NoError(t, ctx.Err())
		select {
		case <-ctx.Done():
			assert.ErrorIs(t, context.Cause(ctx), nomad.ErrLockLost)
		case <-time.After(lock.TTL):
			t.Error("the work outlived the lease")
		}
		k.outageSeen()
		return nil
	})
	assert.ErrorIs(t, err, nomad.ErrLockLost)
}

func restoresASnapshot(t *testing.T, c *nomad.Client) {
	ctx := limited(t)
	setVariable(t, c, "live/restored", "saved")
	var archive bytes.Buffer
	require.NoError(t, c.SaveSnapshot(ctx, &archive))

	setVariable(t, c, "live/restored", "later")
	next := watchVariable(t, c, "live/restored", nomad.WithWait(0, 2*time.Second))
	assert.Equal(t, "later", next())
	require.ErrorIs(t, c.Snapshots.Restore(ctx, bytes.NewReader(archive.Bytes()[:archive.Len()/2])), sdk.ErrInvalid)
	require.NoError(t, c.Snapshots.Restore(ctx, io.MultiReader(&archive)))
	assert.Equal(t, "saved", next(), "its index has gone backwards")
	setVariable(t, c, "live/restored", "last")
	assert.Equal(t, "last", next())
}
