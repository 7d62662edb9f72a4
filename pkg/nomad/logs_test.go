package nomad_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func service(id string) *nomadapi.Job {
	job := batchJob(id)
	job.Type = nomadapi.JobTypeService
	return job
}

// runningAllocation deploys the service "web", whose task is "main".
func runningAllocation(t *testing.T, c *nomad.Client) string {
	t.Helper()
	return deploy(t, c, service("web"))
}

// deploy returns the first allocation of a service once it is healthy.
func deploy(t *testing.T, c *nomad.Client, job *nomadapi.Job) string {
	t.Helper()
	result, err := c.DeployJob(bounded(t), job)
	require.NoError(t, err)
	return result.Allocations[0].ID
}

func readAll(reader io.ReadCloser, err error) (string, error) {
	if err != nil {
		return "", err
	}
	defer reader.Close()
	content, err := io.ReadAll(reader)
	return string(content), err
}

// rotatingLog serves a log as an agent does. Before each request the task writes more, old files
// are deleted, and the reply may break off anywhere.
type rotatingLog struct {
	mu            sync.Mutex
	random        *rand.Rand
	whole         string
	written, keep int
	finished      func()
}

const logFileSize = 100

func (l *rotatingLog) serve(r *sdktest.Request) sdktest.Reply {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.written = min(l.written+l.random.IntN(40), len(l.whole))
	if l.written == len(l.whole) {
		l.finished()
	}
	oldest := max((l.written-1)/logFileSize+1-l.keep, 0)
	offset, _ := strconv.Atoi(r.URL.Query().Get("offset"))
	var frames []byte
	for at := oldest*logFileSize + offset; at < l.written; {
		end := min(at+1+l.random.IntN(30), l.written, (at/logFileSize+1)*logFileSize)
		frame, _ := json.Marshal(nomadapi.StreamFrame{
			File: fmt.Sprint("alloc/logs/main.stdout.", at/logFileSize), Data: []byte(l.whole[at:end]),
			Offset: int64(end%logFileSize + l.random.IntN(9)),
		})
		frames, at = append(frames, frame...), end
	}
	if l.random.IntN(3) == 0 {
		frames = append(frames[:l.random.IntN(len(frames)+1)], "agent is shutting down"...)
	}
	return okText(string(frames))
}

var gapText = regexp.MustCompile(`from byte (\d+) of main.stdout.(\d+) to the start of main.stdout.(\d+)$`)

func TestFollowTaskLogsGivesEveryByteOnceOrNamesIt(t *testing.T) {
	var whole strings.Builder
	for n := range 250 {
		fmt.Fprintln(&whole, n)
	}
	withGaps := 0
	for seed := range uint64(24) {
		fake, c := startFake(t)
		ctx, allocID := bounded(t), runningAllocation(t, c)
		log := &rotatingLog{random: rand.New(rand.NewPCG(seed, 0)), whole: whole.String(), keep: 1 + int(seed%4)}
		log.finished = sync.OnceFunc(func() { _, _ = c.Jobs.Delete(ctx, "web", nil) })
		fake.Handle("Files.StreamLogs", log.serve)

		want := []byte(log.whole)
		got, err := readAll(c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout, nomad.WithGapHandler(func(gap error) {
			var n [4]int
			for i, number := range gapText.FindStringSubmatch(gap.Error()) {
				n[i], _ = strconv.Atoi(number)
			}
			clear(want[n[2]*logFileSize+n[1] : n[3]*logFileSize])
		})))
		require.NoError(t, err, "seed %d", seed)
		require.Equal(t, strings.ReplaceAll(string(want), "\x00", ""), got, "seed %d", seed)
		if got != log.whole {
			withGaps++
		}
	}
	assert.True(t, 0 < withGaps && withGaps < 18, "%d runs had gaps", withGaps)
}

func frames(frames ...nomadapi.StreamFrame) sdktest.Reply {
	var body []byte
	for _, frame := range frames {
		data, _ := json.Marshal(frame)
		body = append(body, data...)
	}
	return okText(string(body))
}

func TestFollowTaskLogsEndsAtAGap(t *testing.T) {
	first := nomadapi.StreamFrame{File: "main.stdout.0", Data: []byte("read")}
	for _, next := range []nomadapi.StreamFrame{
		{File: "main.stdout.2", Data: []byte("later")}, {File: first.File, FileEvent: "file deleted"},
	} {
		fake, c := startFake(t)
		fake.Script("Files.StreamLogs", frames(first, next))
		got, err := readAll(c.FollowTaskLogs(bounded(t), runningAllocation(t, c), "main", nomadapi.LogTypeStdout))
		requireError(t, err, sdk.ErrExpired, "from byte 4 of main.stdout.0")
		assert.Equal(t, "read", got)
	}
}

func TestFollowTaskLogsChecksItsArguments(t *testing.T) {
	_, c := startFake(t)
	ctx, job := bounded(t), service("web")
	job.TaskGroups[0].Tasks = append(job.TaskGroups[0].Tasks, nomadapi.Task{Name: "proxy", Driver: "exec"})
	allocID := deploy(t, c, job)

	_, err := c.FollowTaskLogs(ctx, allocID, "", nomadapi.LogTypeStdout)
	requireError(t, err, sdk.ErrInvalid, "main, proxy")
	_, err = c.FollowTaskLogs(ctx, allocID, "main", "both")
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.FollowTaskLogs(ctx, "missing", "main", nomadapi.LogTypeStdout)
	require.ErrorIs(t, err, sdk.ErrNotFound)
}

func TestClosingAStreamEndsItsGoroutines(t *testing.T) {
	others := goleak.IgnoreCurrent()
	t.Cleanup(func() { goleak.VerifyNone(t, others) })
	fake, c := startFake(t)
	fake.AddOutput("web", "main", nomadapi.LogTypeStdout, "hello")
	allocID := runningAllocation(t, c)

	logs, err := c.FollowTaskLogs(context.Background(), allocID, "", nomadapi.LogTypeStdout)
	require.NoError(t, err)
	file, err := c.FollowFile(context.Background(), allocID, "alloc/logs/main.stdout.0")
	require.NoError(t, err)
	for _, reader := range []io.ReadCloser{logs, file} {
		_, err = io.ReadFull(reader, make([]byte, 3))
		require.NoError(t, err)
		require.NoError(t, reader.Close())
	}
	_, err = c.Exec(context.Background(),
		nomad.ExecRequest{AllocationID: allocID, Command: []string{"true"}, TerminalSizes: make(chan nomadapi.TerminalSize)})
	require.NoError(t, err)
}

func TestReadTaskLogsEndsWhileTheTaskRuns(t *testing.T) {
	fake, c := startFake(t)
	fake.AddOutput("web", "main", nomadapi.LogTypeStderr, "so far")
	got, err := readAll(c.ReadTaskLogs(bounded(t), runningAllocation(t, c), "", nomadapi.LogTypeStderr))
	require.NoError(t, err)
	assert.Equal(t, "so far", got)

	pending := nomadapi.Allocation{
		Job: service("web"), TaskGroup: "work", ClientStatus: nomadapi.AllocationClientStatusPending,
	}
	fake.Script("Allocations.Get", okJSON(pending))
	got, err = readAll(c.ReadTaskLogs(bounded(t), "pending", "", nomadapi.LogTypeStderr))
	require.NoError(t, err)
	assert.Empty(t, got)
}

func TestFollowTaskLogsDoesNotWaitForDisabledLogs(t *testing.T) {
	_, c := startFake(t)
	job := service("web")
	job.TaskGroups[0].Tasks[0].LogConfig = &nomadapi.LogConfig{Disabled: true}
	_, err := c.FollowTaskLogs(bounded(t), deploy(t, c, job), "", nomadapi.LogTypeStdout)
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}
