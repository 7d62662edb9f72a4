package trainer_test

import (
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("os/signal.loop"))
}

func start(t *testing.T, opts ...sdk.Option) (context.Context, *trainertest.Server, *trainer.Client) {
	srv, c := fakeCluster(opts...)
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	t.Cleanup(func() {
		cancel()
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	return ctx, srv, c
}

// startDemo is start with the job "demo" created.
func startDemo(t *testing.T, opts ...sdk.Option) (context.Context, *trainertest.Server, *trainer.Client) {
	ctx, srv, c := start(t, opts...)
	must(c.StartTrainJob(ctx, demo()))(t)
	return ctx, srv, c
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}

func demo() trainer.TrainJobRequest { return trainer.TrainJobRequest{Name: "demo"} }

func reply(body string) sdktest.Reply { return sdktest.Text(http.StatusOK, body) }

func refusal(code int, reason, message string) sdktest.Reply {
	return sdktest.JSON(code, api.Status{Kind: "Status", Code: code, Reason: reason, Message: message})
}

func forbidden(*sdktest.Request) sdktest.Reply {
	return refusal(http.StatusForbidden, "Forbidden", "RBAC says no")
}

func toJSON(t *testing.T, value any) string { return string(must(json.Marshal(value))(t)) }

func writeFile(t *testing.T, dir, name, content string) string {
	path := filepath.Join(dir, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o700))
	return path
}
