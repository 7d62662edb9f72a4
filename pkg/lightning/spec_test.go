package lightning_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/specs"
)

func TestNamesAreInUsersWords(t *testing.T) {
	api, err := spec.Load(specs.Files, "lightning")
	require.NoError(t, err)
	assert.GreaterOrEqual(t, len(api.Operations), 614)
	wireWords := regexp.MustCompile(
		`V1|[Ee]xternalv1|Cloud[Ss]pace|Project|Assistant|Lightning(app|work)|Service.+Body|(Id|Url|Gpu|Ssh|Api)([A-Z]|s?$)`)
	for _, operation := range api.Operations {
		assert.NotRegexp(t, wireWords, operation.ID)
	}
	for _, schema := range api.Schemas {
		assert.NotRegexp(t, wireWords, schema.Name)
	}
}

func TestCloudAccountSpecHasEveryProvider(t *testing.T) {
	blocks := map[string]any{"authToken": "secret", "aiPodV1": map[string]any{"ansibleUsername": "ops"}}
	for _, provider := range strings.Fields(`aws azure cloudflare cudo googleCloud kubernetes lambdaLabs
		lightningElasticCluster machine mithril nebius rafay slurm thunderCat voltagePark vultr`) {
		blocks[provider+"V1"] = map[string]any{}
	}
	document, err := json.Marshal(blocks)
	require.NoError(t, err)
	var decoded lightningapi.CloudAccountSpec
	require.NoError(t, sdk.Unmarshal(document, &decoded))
	assert.Empty(t, testenv.ExtraMembers(decoded))
	encoded, err := json.Marshal(decoded)
	require.NoError(t, err)
	assert.JSONEq(t, string(document), string(encoded))
}

// invoke calls a method such as "Jobs.All" with placeholder arguments, and returns its first result and its error.
func invoke(t *testing.T, c *lightning.Client, name string) (reflect.Value, error) {
	t.Helper()
	service, methodName, _ := strings.Cut(name, ".")
	method := reflect.ValueOf(c.Client).Elem().FieldByName(service).MethodByName(methodName)
	require.True(t, method.IsValid(), name)
	args := []reflect.Value{reflect.ValueOf(t.Context())}
	for i := 1; i < method.Type().NumIn()-1; i++ {
		if in := method.Type().In(i); in.Kind() == reflect.String {
			args = append(args, reflect.ValueOf("x").Convert(in))
		} else {
			args = append(args, withRequiredParams(reflect.New(in.Elem())))
		}
	}
	results := method.Call(args)
	err, _ := results[len(results)-1].Interface().(error)
	return results[0], err
}

func withRequiredParams(params reflect.Value) reflect.Value {
	for field, value := range params.Elem().Fields() {
		if strings.HasSuffix(field.Tag.Get("query"), ",required") {
			value.SetString("x")
		}
	}
	return params
}

func TestEveryOperationReachesItsOwnRoute(t *testing.T) {
	api, err := spec.Load(specs.Files, "lightning")
	require.NoError(t, err)
	_, srv, c := start(t, sdk.WithAttempts(1))
	for _, operation := range api.Operations {
		srv.Script(operation.ID, refusal(http.StatusTeapot, 0, operation.ID))
		result, err := invoke(t, c, operation.ID)
		if result.Kind() == reflect.Func {
			for _, failure := range result.Seq2() {
				err, _ = failure.Interface().(error)
			}
		}
		var failure *sdk.Error
		if assert.ErrorAs(t, err, &failure, operation.ID) {
			assert.Equal(t, operation.ID, failure.Message)
		}
	}
}

func TestAllPagesInEveryStyle(t *testing.T) {
	// Each listing is Service.Method:iterator:items.
	styles := []struct{ param, next, value, listings string }{
		{"pageToken", `"nextPageToken": "t2"`, "t2", `Studios.List:All:cloudspaces Studios.Search:SearchAll:cloudspaces
			Studios.ListInstances:AllInstances:cloudspaceInstances PublishedStudios.List:All:published Jobs.List:All:jobs
			Jobs.Search:SearchAll:allJobs Deployments.List:All:deployments
			DeploymentTemplates.ListPublished:AllPublished:templates
			Models.List:All:models Models.Search:SearchAll:models Pipelines.List:All:pipelines Sandboxes.List:All:sandboxes
			SandboxSnapshots.List:All:snapshots KubernetesPods.List:All:pods KubernetesPods.ListEvents:AllEvents:events
			KubernetesPyTorchJobs.List:All:jobs AppInstances.List:All:lightningapps
			Logs.List:All:entries Users.Search:SearchAll:users Machines.List:All:machines GPUTelemetry.List:All:records
			DeploymentTemplates.List:All:templates`},
		{"nextPageToken", `"nextPageToken": "t2"`, "t2", "KubernetesJobs.List:All:jobs"},
		{"pageToken", `"pageToken": "t2"`, "t2",
			"Conversations.List:All:conversations Conversations.ListForUser:AllForUser:conversations"},
		{"continueToken", `"continueToken": "t2"`, "t2", "SSHKeys.List:All:sshKeys"},
		{"searchAfter", `"searchAfter": "2026-01-01T00:00:00Z", "hasMore": true`,
			"2026-01-01T00:00:00Z", "Usage.List:All:usage"},
		{"offset", `"other": 0`, "2", `MetricsStreams.List:All:metricsStreams MetricsStreams.Search:SearchAll:metricsStreams
			LoggerMedia.List:All:media MachineAlerts.List:All:alerts ModelFiles.List:All:files`},
	}
	_, srv, c := start(t)
	count := 0
	for _, style := range styles {
		for _, listing := range strings.Fields(style.listings) {
			count++
			parts := strings.Split(listing, ":")
			operation, items := parts[0], parts[2]
			last := `"other": 0`
			if style.param == "searchAfter" {
				last = `"searchAfter": "2026-02-01T00:00:00Z"` // proto3 leaves out "hasMore": false
			}
			srv.Script(operation,
				reply(`{"`+items+`": [{"id": "a"}, {"id": "b"}], `+style.next+`}`),
				reply(`{"`+items+`": [{"id": "c"}], `+last+`}`))
			wantCalls := 2
			if style.param == "offset" {
				srv.Script(operation, reply(`{}`))
				wantCalls++
			}

			service, _, _ := strings.Cut(operation, ".")
			all, _ := invoke(t, c, service+"."+parts[1])
			var got []any
			for item, err := range all.Seq2() {
				require.Nil(t, err.Interface(), listing)
				got = append(got, item.Interface())
			}
			encoded, err := json.Marshal(got)
			require.NoError(t, err)
			assert.JSONEq(t, `[{"id": "a"}, {"id": "b"}, {"id": "c"}]`, string(encoded), listing)
			if calls := srv.Calls(operation); assert.Len(t, calls, wantCalls, listing) {
				assert.Equal(t, style.value, calls[1].Query.Get(style.param), listing)
			}
		}
	}
	assert.Equal(t, 32, count)
}

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(testenv.Upstream(t, "lightning", "samples", name))
	require.NoError(t, err)
	return string(data)
}

func TestSamplesReplayWithNothingLost(t *testing.T) {
	for file, target := range map[string]string{
		"CloudSpaceService_CreateCloudSpace":            "Studios.Create",
		"CloudSpaceService_GetCloudSpaceByName":         "Studios.GetByFullName",
		"CloudSpaceService_ListCloudSpaces":             "Studios.List",
		"CloudSpaceService_UpdateCloudSpace":            "Studios.Update",
		"ClusterService_ListProjectClusterAccelerators": "MachineTypes.ListForTeamspace accelerator",
		"JobsService_GetJobByName2":                     "Jobs.Lookup",
		"JobsService_ListJobs":                          "Jobs.List",
		"JobsService_UpdateMultiMachineJob":             "MultiMachineJobs.Update",
		"ProjectsService_CreateProject":                 "Teamspaces.Create",
		"ProjectsService_GetProject":                    "Teamspaces.Get",
		"ProjectsService_ListProjectClusterBindings":    "TeamspaceCloudAccounts.ListBindings clusters",
		"SecretService_ListSecrets":                     "Secrets.List secrets",
		"SecretService_ListUserSecrets":                 "UserSecrets.List secrets",
	} {
		t.Run(file, func(t *testing.T) {
			recorded, words := sample(t, file+".json"), strings.Fields(target)
			_, srv, c := start(t)
			srv.Script(words[0], reply(recorded))
			result, err := invoke(t, c, words[0])
			require.NoError(t, err)
			testenv.AssertNoLoss(t, []byte(recorded), result.Interface(), words[1:]...)
			assert.Empty(t, testenv.ExtraMembers(result.Interface()))
		})
	}
}

func TestErrorSamplesReplay(t *testing.T) {
	for file, want := range map[string]struct {
		status int
		kind   error
	}{
		"error-400": {400, sdk.ErrInvalid}, "error-403": {403, sdk.ErrForbidden}, "error-400-upload": {400, sdk.ErrInvalid},
	} {
		var recorded struct{ Message, Error string }
		body := sample(t, file+".json")
		require.NoError(t, json.Unmarshal([]byte(body), &recorded))
		ctx, srv, c := start(t)
		srv.Script("Sandboxes.List", sdktest.Text(want.status, body))
		_, err := c.Sandboxes.List(ctx, nil)
		var failure *sdk.Error
		require.ErrorAs(t, err, &failure)
		assert.ErrorIs(t, err, want.kind)
		assert.Equal(t, recorded.Message+recorded.Error, failure.Message)
	}
}

func TestCommandSamplesReplay(t *testing.T) {
	for file, exitCode := range map[string]int{"command-stream-ok.ndjson": 0, "command-stream-exit-1.ndjson": 1} {
		body, want := sample(t, file), ""
		for line := range strings.Lines(body) {
			var recorded struct{ Result struct{ Output string } }
			require.NoError(t, json.Unmarshal([]byte(line), &recorded))
			want += recorded.Result.Output
		}
		ctx, srv, c := start(t)
		srv.Script("StudioCommands.Run", reply(`{"sessionName": "s"}`))
		srv.Script("StudioCommands.Stream", sdktest.Text(http.StatusOK, body))
		result, err := c.RunCommand(ctx, teamspace, "studio-1", lightning.CommandRequest{Command: "ls"})
		require.NotNil(t, result)
		assert.Equal(t, []any{want, exitCode, exitCode != 0}, []any{result.Output, result.ExitCode, err != nil})
	}
}

func TestLogFrameSampleReplays(t *testing.T) {
	frame := sample(t, "log-websocket-frame.json")
	var recorded []struct {
		Message, Severity string
		Line              int64
		ResourceID        string `json:"resource_id"`
		Timestamp         struct{ Seconds, Nanos int64 }
	}
	require.NoError(t, json.Unmarshal([]byte(frame), &recorded))
	want, got := recorded[0], watchFrames(t, 1, frame)[0]
	assert.Equal(t,
		[]any{want.Message, want.Severity, want.Line, want.ResourceID, want.Timestamp.Seconds*1e9 + want.Timestamp.Nanos},
		[]any{got.Message, got.Severity, got.Line, got.ResourceID, got.Timestamp.UnixNano()})
}

func TestQuotedNumbersAndSignedAddresses(t *testing.T) {
	var version lightningapi.ModelVersion
	require.NoError(t, sdk.Unmarshal([]byte(`{"sizeBytes": "9007199254740993"}`), &version))
	assert.Equal(t, int64(9007199254740993), version.SizeBytes)

	// Upstream allows for an empty wait, so that field must stay a string.
	var machine lightningapi.MachineType
	require.NoError(t, sdk.Unmarshal([]byte(`{"availableInSeconds": "", "availableInSecondsSpot": "120"}`), &machine))
	assert.Equal(t, "120", machine.AvailableInSecondsSpot)

	assert.NotContains(t, fmt.Sprint(
		lightningapi.StudioRun{SourceUploadURL: "hidden", SourceCodeURL: "hidden"},
		lightningapi.LogEntryPage{FollowURL: "hidden"},
		lightningapi.TeamspaceInvitation{InviteURL: "hidden"}, lightningapi.VMInstance{UserData: "hidden"},
		lightningapi.EndpointPrewarm{Headers: map[string]sdk.Secret{"Authorization": "hidden"}},
	), "hidden")
}
