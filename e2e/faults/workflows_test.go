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

type fakeServer interface {
	Options() []sdk.Option
	Close()
}

// onFake starts a platform's fake, and returns it with a client.
func onFake[F fakeServer, C any](t *testing.T, newFake func() F, newClient func(...sdk.Option) (C, error)) (F, C) {
	fake := newFake()
	t.Cleanup(fake.Close)
	return fake, must(newClient(fake.Options()...))
}

func logText() string { return strings.Join(logLines(), "\n") + "\n" }

// logLines has equal lines, long lines and text that is not ASCII.
func logLines() (lines []string) {
	for i := range 400 {
		lines = append(lines, fmt.Sprint("step ", i/3, strings.Repeat(" é", i%7*i%50)))
	}
	return lines
}

func requireLog(t *testing.T, open func() (io.ReadCloser, error)) {
	reader, err := open()
	for transport.IsTransient(err) { // only the first request failed, which a caller would retry
		reader, err = open()
	}
	require.NoError(t, err)
	defer reader.Close()
	got, err := io.ReadAll(reader)
	require.NoError(t, err)
	require.Equal(t, logText(), string(got))
}

// requireEach requires that a stream yields job-0, job-1 and so on.
// add creates the next, so some are created while it is down.
func requireEach[T any](t *testing.T, stream iter.Seq2[T, error], name func(T) string, add func(name string)) {
	const count, ahead = 40, 3
	add("job-0")
	seen, added := 0, 1
	for item, err := range stream {
		require.NoError(t, err)
		require.Equal(t, fmt.Sprint("job-", seen), name(item))
		seen++
		if seen == count {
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
var workflows = map[string]func(context.Context, *testing.T, *cutter){
	"nomad.FollowTaskLogs": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, nomadtest.NewServer, nomad.NewClient)
		fake.AddOutput("job", "main", nomadapi.LogTypeStdout, logText())
		id := must(c.RunJob(ctx, batchJob("job"))).Allocations[0].ID
		cut := s.through(48 << 10)
		requireLog(t, func() (io.ReadCloser, error) { return c.FollowTaskLogs(ctx, id, "", nomadapi.LogTypeStdout, cut) })
	},
	"nomad.WatchEvents": func(ctx context.Context, t *testing.T, s *cutter) {
		_, c := onFake(t, nomadtest.NewServer, nomad.NewClient)
		requireEach(t, c.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Job"}}, s.through(6<<10)),
			func(event nomadapi.Event) string { return event.Key },
			func(name string) { must(c.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: batchJob(name)})) })
	},
	"trainer.FollowTrainJobLogs": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, trainertest.NewServer, trainer.NewClient)
		fake.SetLogs("job", logText())
		must(c.RunTrainJob(ctx, trainer.TrainJobRequest{Name: "job", Runtime: "torch-distributed"}))
		cut := s.through(64 << 10)
		requireLog(t, func() (io.ReadCloser, error) { return c.FollowTrainJobLogs(ctx, "job", "", cut) })
	},
	"trainer.WatchTrainJobs": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, trainertest.NewServer, trainer.NewClient)
		fake.SetManual(true)
		requireEach(t, c.WatchTrainJobs(ctx, trainer.WatchQuery{}, s.through(4<<10)),
			func(change trainer.Change[trainerapi.TrainJob]) string { return change.Object.Metadata.Name },
			func(name string) {
				must(c.StartTrainJob(ctx, trainer.TrainJobRequest{Name: name, Runtime: "torch-distributed"}))
			})
	},
	"lightning.FollowJobLogs": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, lightningtest.NewServer, lightning.NewClient)
		fake.SetLogs("job", logLines()...)
		job := must(c.StartJob(ctx, lightningtest.TeamspaceID, lightningJob()))
		cut := s.through(128 << 10)
		requireLog(t, func() (io.ReadCloser, error) { return c.FollowJobLogs(ctx, lightningtest.TeamspaceID, job.ID, cut) })
	},
	"lightning.DownloadFile": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, lightningtest.NewServer, lightning.NewClient)
		drive := lightning.Drive{TeamspaceID: lightningtest.TeamspaceID}
		fake.SetFile(drive, "log.txt", []byte(logText()))
		path, cut := filepath.Join(t.TempDir(), "log.txt"), s.through(40<<10)
		requireLog(t, func() (io.ReadCloser, error) {
			if err := c.DownloadFile(ctx, drive, "log.txt", path, cut); err != nil {
				require.NoFileExists(t, path)
				return nil, err
			}
			return os.Open(path)
		})
	},
	"lightning.RunJob": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, lightningtest.NewServer, lightning.NewClient)
		_, err := c.RunJob(ctx, lightningtest.TeamspaceID, lightningJob(), s.through(2<<10))
		requireAtMostOnce(t, len(fake.Calls("Jobs.Create")), err)
	},
	"nomad.RunJob": func(ctx context.Context, t *testing.T, s *cutter) {
		_, c := onFake(t, nomadtest.NewServer, nomad.NewClient)
		_, err := c.RunJob(ctx, batchJob("job"), s.through(6<<10))
		requireAtMostOnce(t, len(must(c.Allocations.List(ctx, nil))), err)
	},
	"trainer.RunTrainJob": func(ctx context.Context, t *testing.T, s *cutter) {
		_, c := onFake(t, trainertest.NewServer, trainer.NewClient)
		_, err := c.RunTrainJob(ctx, trainer.TrainJobRequest{Runtime: "torch-distributed"}, s.through(4<<10))
		requireAtMostOnce(t, len(must(c.ListTrainJobs(ctx, trainer.TrainJobQuery{}))), err)
	},
	"hyperstack.RentVMs": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, hyperstacktest.NewServer, hyperstack.NewClient)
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
	"paasta.RunRemote": func(ctx context.Context, t *testing.T, s *cutter) {
		fake, c := onFake(t, paastatest.NewServer, paasta.NewClient)
		request := paasta.RemoteRunRequest{Service: "web", Instance: "batch", User: "test", Interactive: true}
		work := func(context.Context, *paasta.RemoteRunResult) error { return nil }
		_, err := c.RunRemote(ctx, request, work, s.through(1<<10))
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
				s := &cutter{pool: new(http.Transport), random: rand.New(rand.NewPCG(*seed, uint64(run)))}
				workflow(ctx, t, s)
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
