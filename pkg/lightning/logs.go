package lightning

import (
	"cmp"
	"context"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/stream"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// LogQuery selects log lines for [Client.WatchLogs]. It needs exactly one of the three IDs.
type LogQuery struct {
	// JobID selects one job, which may be a replica or a member of a multi-machine job.
	JobID string
	// MultiMachineJobID selects all the members of a multi-machine job.
	MultiMachineJobID string
	// DeploymentID selects all the replicas of a deployment.
	DeploymentID string
	// Since leaves out earlier lines.
	Since time.Time
	// Search keeps the lines that hold each of its words.
	Search string
	// Severity keeps the lines of at least this level: debug, info, warning or error.
	// For a finished job that has only a log file, it gives [errors.ErrUnsupported].
	Severity string

	_ [0]func()
}

// ReadJobLogs returns the lines of a job that have been saved so far, oldest first, as text. Those of a finished job
// that has only a log file come from that. For a running job without saved lines, it returns what the live log shows
// in a few seconds. For entries instead of text, or to search, see [Client.WatchLogs] and [Client.TailLogs].
func (c *Client) ReadJobLogs(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.logText(ctx, teamspaceID, LogQuery{JobID: jobID}, false, opts)
}

// ReadMultiMachineJobLogs is [Client.ReadJobLogs] for all the members of a multi-machine job.
// Each line starts with its member's job ID, in brackets.
func (c *Client) ReadMultiMachineJobLogs(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.logText(ctx, teamspaceID, LogQuery{MultiMachineJobID: jobID}, false, opts)
}

// ReadDeploymentLogs is [Client.ReadJobLogs] for all the replicas of a deployment.
// Each line starts with its replica's job ID, in brackets.
func (c *Client) ReadDeploymentLogs(
	ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.logText(ctx, teamspaceID, LogQuery{DeploymentID: deploymentID}, false, opts)
}

// WatchLogs yields the saved lines and then new ones as they are written, until the job has ended or the deployment
// is stopped. It reconnects after a fault and fills the gap from the saved lines, with no repeats. How the job ended
// is not its concern; see [Client.WaitForJob].
//
// Credentials go to the log socket only if it is on the client's own origin. If the socket is refused,
// the saved lines are polled instead.
func (c *Client) WatchLogs(
	ctx context.Context, teamspaceID string, query LogQuery, opts ...sdk.Option,
) iter.Seq2[lightningapi.LogEntry, error] {
	return func(yield func(lightningapi.LogEntry, error) bool) {
		if err := query.check(); err != nil {
			yield(lightningapi.LogEntry{}, err)
			return
		}
		f := &follower{client: c, teamspaceID: teamspaceID, query: query, opts: opts, seen: newSeenLines()}
		stream.Resume(ctx, c.transport, opts, yield, func(emit func(lightningapi.LogEntry) bool) error {
			f.emit = emit
			return f.connect(ctx)
		})
	}
}

// FollowJobLogs is [Client.WatchLogs] for one job, as text. The reader ends when the job does.
func (c *Client) FollowJobLogs(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.logText(ctx, teamspaceID, LogQuery{JobID: jobID}, true, opts)
}

// FollowMultiMachineJobLogs is [Client.FollowJobLogs] for all the members of a multi-machine job.
// Each line starts with its member's job ID, in brackets.
func (c *Client) FollowMultiMachineJobLogs(
	ctx context.Context, teamspaceID, jobID string, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.logText(ctx, teamspaceID, LogQuery{MultiMachineJobID: jobID}, true, opts)
}

// FollowDeploymentLogs is [Client.FollowJobLogs] for all the replicas of a deployment, until it is stopped.
// Each line starts with its replica's job ID, in brackets.
func (c *Client) FollowDeploymentLogs(
	ctx context.Context, teamspaceID, deploymentID string, opts ...sdk.Option,
) (io.ReadCloser, error) {
	return c.logText(ctx, teamspaceID, LogQuery{DeploymentID: deploymentID}, true, opts)
}

// logText returns a log as text: the lines saved so far or, with follow, all until its end.
func (c *Client) logText(
	ctx context.Context, teamspaceID string, query LogQuery, follow bool, opts []sdk.Option,
) (io.ReadCloser, error) {
	if err := query.check(); err != nil {
		return nil, err
	}
	// A wrong ID would otherwise look like an empty log.
	state, err := c.readLogState(ctx, teamspaceID, query, opts)
	if err != nil {
		return nil, err
	}
	return stream.Reader(ctx, func(ctx context.Context, w io.Writer) error {
		entries := c.WatchLogs(ctx, teamspaceID, query, opts...)
		if !follow {
			entries = c.linesSoFar(ctx, teamspaceID, query, state, opts)
		}
		for entry, err := range entries {
			if err != nil {
				return err
			}
			line := strings.TrimSuffix(entry.Message, "\n") + "\n"
			if query.JobID == "" && entry.ResourceID != "" {
				line = "[" + entry.ResourceID + "] " + line
			}
			if _, err := io.WriteString(w, line); err != nil {
				return err
			}
		}
		return nil
	}), nil
}

func (q LogQuery) id() string { return cmp.Or(q.JobID, q.MultiMachineJobID, q.DeploymentID) }

func (q LogQuery) check() error {
	if q.id() == "" || q.id() != q.JobID+q.MultiMachineJobID+q.DeploymentID {
		return transport.Invalid("logs need exactly one of a job, a multi-machine job and a deployment")
	}
	return nil
}

func (q LogQuery) params() *lightningapi.LogsListParams {
	params := &lightningapi.LogsListParams{
		MultiMachineJobID: q.MultiMachineJobID, DeploymentID: q.DeploymentID,
		Since: q.Since, Query: q.Search, Severity: q.Severity,
	}
	if q.JobID != "" {
		params.JobIDs = []string{q.JobID}
	}
	return params
}
