package lightning_test

import (
	"context"
	"io"
	"net/http"
	"strings"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type readLogs func(*lightning.Client, context.Context, string, string, ...sdk.Option) (io.ReadCloser, error)

// logCase checks that a log holds both lines of each machine, once.
func logCase(name string, read readLogs, machines int, prepare func(*world) (id string)) table.Case {
	return newCase(name, func(w *world) trial {
		w.srv.SetLogs("train", "one", "two")
		id := prepare(w)
		return returning(func(ctx context.Context, o options) (string, error) {
			return readAll(read(w.Client, ctx, teamspace, id, o...))
		}, func(text string) error {
			counts := []int{strings.Count(text, "one\n"), strings.Count(text, "two\n"), strings.Count(text, "\n")}
			return equal(counts, []int{machines, machines, 2 * machines})
		})
	})
}

func logCases() []table.Case {
	type client = *lightning.Client
	finished := func(w *world) string { return must(w.RunJob(w.ctx, teamspace, jobRequest())).ID }
	queued := func(w *world) string { return must(w.SubmitJob(w.ctx, teamspace, jobRequest())).ID }
	fileOnly := func(w *world) string {
		w.srv.Handle("Logs.List", func(*sdktest.Request) sdktest.Reply { return sdktest.JSON(http.StatusOK, struct{}{}) })
		return finished(w)
	}
	stoppedDeployment := func(w *world) string {
		id := must(w.CreateDeployment(w.ctx, teamspace, deploymentRequest())).ID
		must(w.Deployments.Get(w.ctx, teamspace, id)) // for the second line
		return must(w.StopDeployment(w.ctx, teamspace, id)).ID
	}
	entries := func(name string, prepare func(*world) string, want []string,
		read func(context.Context, *world, lightning.LogQuery, options) ([]lightningapi.LogEntry, error),
	) table.Case {
		return newCase(name, func(w *world) trial {
			w.srv.SetLogs("train", "one", "two", "three")
			query := lightning.LogQuery{JobID: prepare(w), Search: "e"}
			return returning(func(ctx context.Context, o options) ([]lightningapi.LogEntry, error) {
				return read(ctx, w, query, o)
			}, func(found []lightningapi.LogEntry) error {
				var messages []string
				for _, entry := range found {
					messages = append(messages, entry.Message)
				}
				return equal(messages, want)
			})
		})
	}
	return []table.Case{
		logCase("ReadJobLogs", client.ReadJobLogs, 1, finished),
		logCase("ReadJobLogs/FileOnly", client.ReadJobLogs, 1, fileOnly),
		logCase("FollowJobLogs", client.FollowJobLogs, 1, queued),
		logCase("ReadMultiMachineJobLogs", client.ReadMultiMachineJobLogs, 2, func(w *world) string {
			return must(w.RunMultiMachineJob(w.ctx, teamspace, groupRequest())).ID
		}),
		logCase("FollowMultiMachineJobLogs", client.FollowMultiMachineJobLogs, 2, func(w *world) string {
			return must(w.SubmitMultiMachineJob(w.ctx, teamspace, groupRequest())).ID
		}),
		logCase("ReadDeploymentLogs", client.ReadDeploymentLogs, 1, stoppedDeployment),
		logCase("FollowDeploymentLogs", client.FollowDeploymentLogs, 1, stoppedDeployment),
		entries("WatchLogs/SearchInFile", fileOnly, []string{"one", "three"},
			func(ctx context.Context, w *world, query lightning.LogQuery, o options) ([]lightningapi.LogEntry, error) {
				return collect(w.WatchLogs(ctx, teamspace, query, o...))
			}),
		entries("TailLogs", finished, []string{"three"},
			func(ctx context.Context, w *world, query lightning.LogQuery, o options) ([]lightningapi.LogEntry, error) {
				return w.TailLogs(ctx, teamspace, query, 1, o...)
			}),
	}
}
