package faults

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// logLines has equal lines, long lines and text that is not ASCII.
func logLines() (lines []string) {
	for i := range 400 {
		lines = append(lines, fmt.Sprint("step ", i/3, strings.Repeat(" é", i%7*i%50)))
	}
	return lines
}

// opened tries again where only the first request of a workflow failed, as its caller would.
func opened[T any](open func() (T, error)) (T, error) {
	for {
		if value, err := open(); !transport.IsTransient(err) {
			return value, err
		}
	}
}

func requireLog(t *testing.T, open func() (io.ReadCloser, error)) {
	reader, err := opened(open)
	require.NoError(t, err)
	defer reader.Close()
	got, err := io.ReadAll(reader)
	require.NoError(t, err)
	require.Equal(t, strings.Join(logLines(), "\n")+"\n", string(got))
}

// requireEach requires that a stream yields job-0, job-1 and so on. add creates the next, so some are created while it
// is down.
func requireEach[T any](t *testing.T, stream iter.Seq2[T, error], name func(T) string, add func(name string)) {
	const count, ahead = 40, 3
	add("job-0")
	seen, added := 0, 1
	for item, err := range stream {
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint("job-", seen), name(item))
		if seen++; seen == count {
			return
		}
		for ; added < seen+ahead; added++ {
			add(fmt.Sprint("job-", added))
		}
	}
	t.Fatal("the stream ended")
}

func batchJob(id string) *nomadapi.Job {
	task := nomadapi.Task{Name: "main", Driver: "raw_exec", Config: map[string]any{"command": "/bin/true"}}
	return &nomadapi.Job{
		ID: id, Type: "batch", TaskGroups: []nomadapi.TaskGroup{{Name: "group", Tasks: []nomadapi.Task{task}}},
	}
}

// Workflows are written by hand, so unlike operations they are listed by hand. Each runs on its platform's fake.
var workflows = map[string]func(*testing.T, context.Context, *shredder){
	"nomad.FollowTaskLogs": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := nomadtest.NewServer()
		defer fake.Close()
		c := must(nomad.NewClient(fake.Options()...))
		fake.AddOutput("job", "main", nomadapi.LogTypeStdout, strings.Join(logLines(), "\n")+"\n")
		id := must(c.RunJob(ctx, batchJob("job"))).Allocations[0].ID
		cut := s.through(48 << 10)
		requireLog(t, func() (io.ReadCloser, error) { return c.FollowTaskLogs(ctx, id, "", nomadapi.LogTypeStdout, cut) })
	},
	"nomad.WatchEvents": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := nomadtest.NewServer()
		defer fake.Close()
		c := must(nomad.NewClient(fake.Options()...))
		requireEach(t, c.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Job"}}, s.through(6<<10)),
			func(event nomadapi.Event) string { return event.Key },
			func(name string) { must(c.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: batchJob(name)})) })
	},
	"trainer.FollowTrainJobLogs": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := trainertest.NewServer()
		defer fake.Close()
		c := must(trainer.NewClient(fake.Options()...))
		fake.SetLogs("job", strings.Join(logLines(), "\n")+"\n")
		must(c.RunTrainJob(ctx, trainer.TrainJobRequest{Name: "job", Runtime: "torch-distributed"}))
		cut := s.through(64 << 10)
		requireLog(t, func() (io.ReadCloser, error) { return c.FollowTrainJobLogs(ctx, "job", "", cut) })
	},
	"trainer.WatchTrainJobs": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := trainertest.NewServer()
		defer fake.Close()
		fake.SetManual(true)
		c := must(trainer.NewClient(fake.Options()...))
		requireEach(t, c.WatchTrainJobs(ctx, trainer.WatchQuery{}, s.through(4<<10)),
			func(change trainer.Change[trainerapi.TrainJob]) string { return change.Object.Metadata.Name },
			func(name string) {
				must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: name, Runtime: "torch-distributed"}))
			})
	},
	"lightning.FollowJobLogs": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := lightningtest.NewServer()
		defer fake.Close()
		c := must(lightning.NewClient(fake.Options()...))
		fake.SetLogs("job", logLines()...)
		job := must(c.StartJob(ctx, lightningtest.TeamspaceID, lightningJob()))
		cut := s.through(128 << 10)
		requireLog(t, func() (io.ReadCloser, error) { return c.FollowJobLogs(ctx, lightningtest.TeamspaceID, job.ID, cut) })
	},
	"lightning.DownloadFile": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := lightningtest.NewServer()
		defer fake.Close()
		c, drive := must(lightning.NewClient(fake.Options()...)), lightning.Drive{TeamspaceID: lightningtest.TeamspaceID}
		fake.SetFile(drive, "log.txt", []byte(strings.Join(logLines(), "\n")+"\n"))
		path, cut := filepath.Join(t.TempDir(), "log.txt"), s.through(40<<10)
		requireLog(t, func() (io.ReadCloser, error) {
			if err := c.DownloadFile(ctx, drive, "log.txt", path, cut); err != nil {
				require.NoFileExists(t, path)
				return nil, err
			}
			return os.Open(path)
		})
	},
	"lightning.RunJob": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := lightningtest.NewServer()
		defer fake.Close()
		c := must(lightning.NewClient(fake.Options()...))
		_, err := c.RunJob(ctx, lightningtest.TeamspaceID, lightningJob(), s.through(2<<10))
		requireAtMostOnce(t, len(fake.Calls("Jobs.Create")), err)
	},
	"nomad.RunJob": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := nomadtest.NewServer()
		defer fake.Close()
		c := must(nomad.NewClient(fake.Options()...))
		_, err := c.RunJob(ctx, batchJob("job"), s.through(6<<10))
		requireAtMostOnce(t, len(must(c.Allocations.List(ctx, nil))), err)
	},
	"trainer.RunTrainJob": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := trainertest.NewServer()
		defer fake.Close()
		c := must(trainer.NewClient(fake.Options()...))
		_, err := c.RunTrainJob(ctx, trainer.TrainJobRequest{Runtime: "torch-distributed"}, s.through(4<<10))
		requireAtMostOnce(t, len(must(c.ListTrainJobs(ctx, trainer.TrainJobQuery{}))), err)
	},
	"hyperstack.RentVMs": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := hyperstacktest.NewServer()
		defer fake.Close()
		c := must(hyperstack.NewClient(fake.Options()...))
		offers := must(c.FindFlavors(ctx, hyperstack.FlavorQuery{GPUCount: 1, Environment: hyperstacktest.Environment}))
		err := c.RentVMs(ctx, &hyperstackapi.CreateVMsRequest{
			Name: "vm", EnvironmentName: hyperstacktest.Environment, KeyName: hyperstacktest.Keypair,
			FlavorName: offers[0].Flavor.Name, ImageName: hyperstacktest.Image,
		}, func(context.Context, []hyperstackapi.VM) error { return nil }, s.through(3<<10))
		requireAtMostOnce(t, len(fake.Calls("VMs.Create")), err)
		if !errors.Is(err, sdk.ErrOutcomeUnknown) {
			require.Empty(t, fake.VMs(), "a machine was left running, after %v", err)
		}
	},
	"paasta.RunRemote": func(t *testing.T, ctx context.Context, s *shredder) {
		fake := paastatest.NewServer()
		defer fake.Close()
		c := must(paasta.NewClient(fake.Options()...))
		_, err := c.RunRemote(ctx,
			paasta.RemoteRunRequest{Service: "web", Instance: "batch", User: "test", Interactive: true},
			func(context.Context, *paasta.RemoteRunResult) error { return nil }, s.through(1<<10))
		requireAtMostOnce(t, len(fake.Calls("RemoteRuns.Start")), err)
		if !errors.Is(err, sdk.ErrOutcomeUnknown) {
			require.Empty(t, fake.RemoteRuns(), "a run was left behind, after %v", err)
		}
	},
}

func lightningJob() *lightningapi.CreateJobRequest {
	return &lightningapi.CreateJobRequest{
		Name: "job", Spec: &lightningapi.JobSpec{Image: "python", Command: "true", InstanceName: "cpu-4"},
	}
}

// requireAtMostOnce accepts a workflow that gave up, if it says why.
func requireAtMostOnce(t *testing.T, started int, err error) {
	require.LessOrEqual(t, started, 1)
	if err == nil {
		require.Equal(t, 1, started)
	} else if !errors.Is(err, sdk.ErrOutcomeUnknown) {
		require.ErrorIs(t, err, syscall.ECONNRESET)
	}
}

func TestWorkflowsOverConnectionsThatKeepBreaking(t *testing.T) {
	runs, cuts := sized(1, 10), 0
	for name, workflow := range workflows {
		t.Run(name, func(t *testing.T) {
			for run := range runs {
				ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
				s := &shredder{pool: new(http.Transport), random: rand.New(rand.NewPCG(*seed, uint64(run)))}
				workflow(t, ctx, s)
				cancel()
				s.pool.CloseIdleConnections()
				s.mu.Lock()
				cuts += s.cuts
				s.mu.Unlock()
			}
		})
	}
	figure("workflows: %d runs each of %d workflows met %d broken connections", runs, len(workflows), cuts)
}
