package nomad_test

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const (
	content = "the whole output\n"
	logFile = "alloc/logs/main.stdout.0"
	stdout  = nomadapi.LogTypeStdout
)

type opener func(ctx context.Context, c *nomad.Client, allocID string) (io.ReadCloser, error)

// readCase reads the output of a task that is running, or has ended.
func readCase(name string, ended bool, open opener) table.Case {
	return newCase(name, func(w world) table.Trial {
		w.fake.AddOutput(jobID, "main", stdout, content)
		var allocID string
		if ended {
			allocID = w.run(batch)
		} else {
			allocID = w.deploy()
		}
		var got strings.Builder
		return table.Trial{
			Call: w.call(func(ctx context.Context, c *nomad.Client) error {
				reader, err := open(ctx, c, allocID)
				if err != nil {
					return err
				}
				defer reader.Close()
				_, err = io.Copy(&got, reader)
				return err
			}),
			Verify: func() error { return same("the content", got.String(), content) },
			Check:  func(err error) error { return same("said to have expired", errors.Is(err, sdk.ErrExpired), false) },
		}
	})
}

func execCase(name string, exec func(context.Context, *nomad.Client, nomad.ExecRequest) (int, error)) table.Case {
	return newCase(name, func(w world) table.Trial {
		var runs atomic.Int32
		w.fake.SetCommand(func([]string, io.Reader, io.Writer, io.Writer) int { runs.Add(1); return 0 })
		request := nomad.ExecRequest{AllocationID: w.deploy()}
		return table.Trial{
			Call:   w.call(func(ctx context.Context, c *nomad.Client) error { _, err := exec(ctx, c, request); return err }),
			Verify: func() error { return same("runs", runs.Load(), 1) },
			Runs:   func() int { return int(runs.Load()) },
		}
	})
}

func streamCases() []table.Case {
	readLogs := func(ctx context.Context, c *nomad.Client, allocID string) (io.ReadCloser, error) {
		return c.ReadTaskLogs(ctx, allocID, "", stdout)
	}
	return []table.Case{
		readCase("ReadTaskLogs", false, readLogs),
		readCase("FollowTaskLogs", true, func(ctx context.Context, c *nomad.Client, allocID string) (io.ReadCloser, error) {
			return c.FollowTaskLogs(ctx, allocID, "", stdout)
		}),
		readCase("OpenFile", false, func(ctx context.Context, c *nomad.Client, allocID string) (io.ReadCloser, error) {
			return c.OpenFile(ctx, allocID, logFile)
		}),
		readCase("FollowFile", true, func(ctx context.Context, c *nomad.Client, allocID string) (io.ReadCloser, error) {
			return c.FollowFile(ctx, allocID, logFile)
		}),
		execCase("Exec", func(ctx context.Context, c *nomad.Client, request nomad.ExecRequest) (int, error) {
			request.Command = []string{"true"}
			return c.Exec(ctx, request)
		}),
		execCase("ExecAction", func(ctx context.Context, c *nomad.Client, request nomad.ExecRequest) (int, error) {
			return c.ExecAction(ctx, jobID, "act", request)
		}),
		newCase("WatchEvents", func(w world) table.Trial {
			w.register(newJob(batch))
			var first string
			return table.Trial{
				Call: w.call(func(ctx context.Context, c *nomad.Client) error {
					for event, err := range c.WatchEvents(ctx, &nomadapi.EventsStreamParams{Topics: []string{"Job"}}) {
						first = event.Key
						return err
					}
					return nil
				}),
				Verify: func() error { return same("the first event", first, jobID) },
			}
		}),
		newCase("FollowAgentLogs", func(w world) table.Trial {
			w.fake.Handle("Agent.StreamLog", func(*sdktest.Request) sdktest.Reply {
				return sdktest.JSON(http.StatusOK, nomadapi.StreamFrame{Data: []byte(content)})
			})
			// The agent's log has no end, so a reply that ends is a gap.
			return table.Trial{WantErr: sdk.ErrExpired, Call: w.call(func(ctx context.Context, c *nomad.Client) error {
				logs, err := c.FollowAgentLogs(ctx, nil)
				if err != nil {
					return err
				}
				defer logs.Close()
				_, err = io.Copy(io.Discard, logs)
				return err
			})}
		}),
		newCase("SaveSnapshot", func(w world) table.Trial {
			sum := sha256.Sum256([]byte(content))
			w.fake.Handle("Snapshots.Save", func(*sdktest.Request) sdktest.Reply {
				digest := "sha-256=" + base64.StdEncoding.EncodeToString(sum[:])
				return sdktest.Text(http.StatusOK, content).WithHeader("Digest", digest)
			})
			var got strings.Builder
			return table.Trial{
				Call:   w.call(func(ctx context.Context, c *nomad.Client) error { return c.SaveSnapshot(ctx, &got) }),
				Verify: func() error { return same("the archive", got.String(), content) },
			}
		}),
		newCase("Watch", func(w world) table.Trial {
			w.register(newJob(batch))
			return table.Trial{
				Call: w.call(func(ctx context.Context, c *nomad.Client) error {
					get := func(ctx context.Context, opts ...sdk.Option) (*nomadapi.Job, error) {
						return c.Jobs.Get(ctx, jobID, opts...)
					}
					for change, err := range nomad.Watch(ctx, c, get) {
						if err != nil {
							return err
						}
						require.True(w.t, change.Exists)
						if change.Value.Status == nomadapi.JobStatusDead {
							break
						}
					}
					return nil
				}),
				Verify: func() error { return same("complete allocations", w.allocations(complete), 1) },
			}
		}),
	}
}
