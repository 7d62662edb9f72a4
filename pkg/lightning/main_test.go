package lightning_test

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const teamspace = lightningtest.TeamspaceID

func TestMain(m *testing.M) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "LIGHTNING_") {
			_ = os.Unsetenv(name)
		}
	}
	goleak.VerifyTestMain(m)
}

// start returns a fake, a client for it, and a context that ends a test which would otherwise hang.
func start(t testing.TB, opts ...sdk.Option) (context.Context, *lightningtest.Server, *lightning.Client) {
	t.Helper()
	srv := lightningtest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	c, err := lightning.NewClient(append(srv.Options(), opts...)...)
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx, srv, c
}

func reply(body string) sdktest.Reply { return replyWith(json.RawMessage(body)) }

func replyWith(model any) sdktest.Reply { return sdktest.JSON(http.StatusOK, model) }

func refusal(status, code int, message string) sdktest.Reply {
	return sdktest.JSON(status, lightningapi.RPCStatus{Code: code, Message: message})
}

var (
	unavailable = refusal(http.StatusServiceUnavailable, 14, "later")
	forbidden   = refusal(http.StatusForbidden, 7, "no")
	wrongState  = refusal(http.StatusPreconditionFailed, 9, "wrong state")
)

// sentBody returns the body of an operation's first request.
func sentBody(srv *lightningtest.Server, operation string) string {
	return string(srv.Calls(operation)[0].Body)
}

func always(r sdktest.Reply) sdktest.Handler {
	return func(*sdktest.Request) sdktest.Reply { return r }
}

// recordStates returns an option that notes each change of state.
func recordStates(states *[]string) sdk.Option {
	return sdk.WithProgress(func(p sdk.Progress) {
		if n := len(*states); n == 0 || (*states)[n-1] != p.State {
			*states = append(*states, p.State)
		}
	})
}

func collect[T any](t testing.TB, items iter.Seq2[T, error]) []T {
	t.Helper()
	var all []T
	for item, err := range items {
		require.NoError(t, err)
		all = append(all, item)
	}
	return all
}

func readAll(t testing.TB, r io.ReadCloser, err error) string {
	t.Helper()
	require.NoError(t, err)
	defer r.Close()
	text, err := io.ReadAll(r)
	require.NoError(t, err)
	return string(text)
}

func writeFile(t testing.TB, path, content string) string {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// startJob starts the job "train", and returns its ID.
func startJob(t *testing.T, c *lightning.Client) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	job, err := c.StartJob(ctx, teamspace, jobRequest())
	require.NoError(t, err)
	return job.ID
}

func imageSpec() *lightningapi.JobSpec {
	return &lightningapi.JobSpec{Image: "python:3.13", Command: "python train.py", InstanceName: "cpu-4"}
}

func jobRequest() *lightningapi.CreateJobRequest {
	return &lightningapi.CreateJobRequest{Name: "train", Spec: imageSpec()}
}
