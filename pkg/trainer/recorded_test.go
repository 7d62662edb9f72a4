package trainer_test

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/specs"
)

func upstream(t *testing.T, path string) []byte {
	return must(os.ReadFile(testenv.Upstream(t, "trainer", path)))(t)
}

func sample(t *testing.T, name string) sdktest.Reply {
	return reply(string(upstream(t, "samples/"+name)))
}

// recordedReply leaves out Retry-After, which would only slow the test.
func recordedReply(t *testing.T, name string) sdktest.Reply {
	var recorded struct {
		Status  int
		Headers http.Header
		Body    json.RawMessage
	}
	require.NoError(t, json.Unmarshal(upstream(t, "samples/errors/"+name+".json"), &recorded))
	body := string(recorded.Body)
	_ = json.Unmarshal(recorded.Body, &body) // a plain-text body is recorded as a string
	recorded.Headers.Del("Retry-After")
	return sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) {
		maps.Copy(w.Header(), recorded.Headers)
		w.WriteHeader(recorded.Status)
		_, _ = w.Write([]byte(body))
	})
}

func TestRecordedErrors(t *testing.T) {
	for name, want := range map[string]struct {
		kind error
		says string
	}{
		"400-strict":                  {sdk.ErrInvalid, "spec.podSpecOverrides"},
		"401":                         {sdk.ErrUnauthorized, "Unauthorized"},
		"403":                         {sdk.ErrForbidden, "system:anonymous"},
		"403-webhook-missing-runtime": {sdk.ErrInvalid, `"nope" not found`},
		"404-group-not-installed":     {trainer.ErrNotInstalled, "Kubeflow Trainer is not installed"},
		"404-object":                  {sdk.ErrNotFound, `"zz" not found`},
		"409-apply-conflict":          {sdk.ErrConflict, ".spec.suspend"},
		"409-exists":                  {sdk.ErrConflict, "AlreadyExists"},
		"409-stale-version":           {sdk.ErrConflict, "Conflict"},
		"410-continue-expired":        {sdk.ErrExpired, "Expired"},
		"415":                         {sdk.ErrInvalid, "UnsupportedMediaType"},
		"422-immutable":               {sdk.ErrInvalid, "spec.trainer"},
		"422-name":                    {sdk.ErrInvalid, "metadata.name"},
		"500-apply-unknown-field":     {sdk.ErrInvalid, ".spec.labels"},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, srv, c := start(t)
			srv.Script("TrainJobs.Apply", recordedReply(t, name))
			_, err := c.TrainJobs.Apply(ctx, "default", "demo", &api.TrainJob{}, nil)
			require.ErrorIs(t, err, want.kind)
			assert.ErrorContains(t, err, want.says)
			assert.Len(t, srv.Calls(), 1)
		})
	}
}

func TestRecordedThrottlingAndWarnings(t *testing.T) {
	var logged bytes.Buffer
	ctx, srv, c := start(t,
		sdk.WithLogger(slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelWarn}))))
	srv.Script("TrainJobs.Create", recordedReply(t, "429-flow-control"),
		recordedReply(t, "429-storage-initializing"), recordedReply(t, "201-warning"))
	var warnings []string
	must(c.TrainJobs.Create(ctx, "default", &api.TrainJob{}, nil, trainer.WithWarningHandler(func(text string) {
		warnings = append(warnings, text)
	})))(t)
	assert.Equal(t, []string{`unknown field "spec.labels"`, `unknown field "spec.podSpecOverrides"`}, warnings)
	assert.Equal(t, 2, strings.Count(logged.String(), "unknown field"))
}

func TestRecordedObjectsLoseNothing(t *testing.T) {
	models := map[string]any{
		"TrainJob": api.TrainJob{}, "TrainJobList": api.TrainJobList{}, "JobSet": api.JobSet{},
		"JobList": api.JobList{}, "EventList": api.EventList{}, "ConfigMap": api.ConfigMap{},
	}
	dir := testenv.Upstream(t, "trainer", "samples")
	files := must(filepath.Glob(dir + "/lifecycle/*.json"))(t)
	for _, file := range append(files, must(filepath.Glob(dir+"/*.json"))(t)...) {
		data := must(os.ReadFile(file))(t)
		var head api.TypeMeta
		require.NoError(t, sdk.Unmarshal(data, &head))
		model := reflect.New(reflect.TypeOf(models[head.Kind])).Interface()
		require.NoError(t, sdk.Unmarshal(data, model), file)
		testenv.AssertNoLoss(t, data, model)
		assert.Empty(t, testenv.ExtraMembers(model), file)
	}
}

func TestRecordedWatches(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.Watch",
		sample(t, "watch-expired.ndjson"), sample(t, "lifecycle/watch-created-to-complete.ndjson"))
	for _, err := range c.TrainJobs.Watch(ctx, "default", nil) {
		require.ErrorIs(t, err, sdk.ErrExpired)
		assert.Equal(t, http.StatusGone, trainer.ErrorStatus(err).Code)
	}
	var statuses []trainer.Status
	for change, err := range c.TrainJobs.Watch(ctx, "default", nil) {
		require.NoError(t, err)
		statuses = append(statuses, trainer.StatusOf(change.Object))
	}
	assert.Equal(t, []trainer.Status{"Created", "Created", "Running", "Complete"}, statuses)
}

func TestRecordedStuckJob(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("TrainJobs.Get", sample(t, "lifecycle/11-stuck-name-too-long.trainjob.json"))
	srv.Script("Events.List", sample(t, "lifecycle/events.json"))
	events := must(c.ListTrainJobEvents(ctx, "stuck"))(t)
	require.Len(t, events, 1)
	assert.Equal(t, "TrainJobResourcesCreationFailed", events[0].Reason)
	assert.Equal(t, 2, events[0].Count)
	assert.Equal(t, "03:48:22.95228", events[0].Time.UTC().Format("15:04:05.999999"))
}

// The drift check covers the newest release; this covers the oldest.
func TestSpecHasEveryFieldOfTrainer20(t *testing.T) {
	var old struct {
		Components struct {
			Schemas map[string]struct{ Properties map[string]any }
		}
	}
	require.NoError(t, json.Unmarshal(upstream(t, "history/v2.0.0.swagger.json"), &old))
	require.NotEmpty(t, old.Components.Schemas)
	for _, ours := range must(spec.Load(specs.Files, "trainer"))(t).Doc.Components.Schemas {
		names, isList := ours.Value.Extensions["x-upstream-name"].([]any)
		if !isList {
			names = []any{ours.Value.Extensions["x-upstream-name"]}
		}
		for _, name := range names {
			name, _ := name.(string)
			for property := range old.Components.Schemas[name].Properties {
				assert.Contains(t, ours.Value.Properties, property, name)
			}
			delete(old.Components.Schemas, name)
		}
	}
	assert.Empty(t, old.Components.Schemas)
}

func TestRecordedStatuses(t *testing.T) {
	for name, want := range map[string]trainer.Status{
		"02-jobs-created":      trainer.StatusCreated,
		"03-running":           trainer.StatusRunning,
		"04-complete":          trainer.StatusComplete,
		"05-suspended":         trainer.StatusSuspended,
		"06-resumed-running":   trainer.StatusRunning,
		"07-failed":            trainer.StatusFailed,
		"08-deadline-exceeded": trainer.StatusFailed,
		"09-mpi":               trainer.StatusCreated,
		"10-initializers":      trainer.StatusCreated,
	} {
		var job api.TrainJob
		require.NoError(t, sdk.Unmarshal(upstream(t, "samples/lifecycle/"+name+".trainjob.json"), &job))
		assert.Equal(t, want, trainer.StatusOf(&job), name)
	}
}
