package lightning_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestStatusCodesMapToSentinels(t *testing.T) {
	for _, test := range []struct {
		status, code int
		name         string
		kind         error
		attempts     int
	}{
		{400, 3, "INVALID_ARGUMENT", sdk.ErrInvalid, 1},
		{404, 5, "NOT_FOUND", sdk.ErrNotFound, 1},
		{500, 5, "NOT_FOUND", sdk.ErrNotFound, 1},
		{409, 6, "ALREADY_EXISTS", sdk.ErrConflict, 1},
		{403, 7, "PERMISSION_DENIED", sdk.ErrForbidden, 1},
		{429, 8, "RESOURCE_EXHAUSTED", sdk.ErrRateLimited, 4},
		{400, 9, "FAILED_PRECONDITION", sdk.ErrConflict, 1},
		{409, 10, "ABORTED", sdk.ErrConflict, 1},
		{400, 11, "OUT_OF_RANGE", sdk.ErrInvalid, 1},
		{501, 12, "UNIMPLEMENTED", nil, 1},
		{500, 13, "INTERNAL", nil, 4},
		{503, 14, "UNAVAILABLE", nil, 4},
		{401, 16, "UNAUTHENTICATED", sdk.ErrUnauthorized, 1},
		{404, 99, "99", sdk.ErrNotFound, 1},
	} {
		t.Run(fmt.Sprint(test.status, test.name), func(t *testing.T) {
			ctx, srv, c := start(t)
			srv.Handle("Jobs.Get", always(refusal(test.status, test.code, "the reason")))
			_, err := c.Jobs.Get(ctx, teamspace, "job-1", nil)
			var failure *sdk.Error
			require.ErrorAs(t, err, &failure)
			assert.Equal(t, []any{test.status, test.name, "the reason"},
				[]any{failure.StatusCode, failure.Code, failure.Message})
			if test.kind != nil {
				assert.ErrorIs(t, err, test.kind)
			}
			assert.Len(t, srv.Calls(), test.attempts)
		})
	}
}

func TestAnErrorLineFailsAStream(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Conversations.Start", sdktest.Text(http.StatusOK,
		`{"result": {"choices": [{"delta": {"content": "the \"error\" is"}}]}, "error": null}`+"\n"+
			`{"error": {"code": 8, "message": "out of credits"}}`+"\n"+`{"result": {}}`))
	var pieces []string
	var last error
	for chunk, err := range c.Conversations.Start(ctx, "agent-1", &lightningapi.StartConversationRequest{}) {
		last = err
		if err == nil {
			pieces = append(pieces, chunk.Choices[0].Delta.Content)
		}
	}
	assert.Equal(t, []string{`the "error" is`}, pieces)
	require.ErrorIs(t, last, sdk.ErrRateLimited)
	assert.ErrorContains(t, last, "out of credits")
	assert.Len(t, srv.Calls(), 1)
}

func TestProto3Values(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Deployments.Get", reply(`{
		"Source": "cli", "replicas": "2", "totalCost": "NaN", "currentState": "DEPLOYMENT_STATE_FROM_THE_FUTURE",
		"endpoint": null, "createdAt": "2026-08-20T10:00:00.123456789Z",
		"autoscaling": {"minReplicas": 0, "maxReplicas": "9007199254740993", "idleThresholdSeconds": 300}}`))
	d, err := c.Deployments.Get(ctx, teamspace, "d")
	require.NoError(t, err)
	assert.True(t, math.IsNaN(d.TotalCost))
	assert.Equal(t, 123456789, d.CreatedAt.Nanosecond())
	encoded, err := json.Marshal(d)
	require.NoError(t, err)
	assert.JSONEq(t, `{
		"Source": "cli", "replicas": 2, "totalCost": "NaN", "currentState": "DEPLOYMENT_STATE_FROM_THE_FUTURE",
		"createdAt": "2026-08-20T10:00:00.123456789Z",
		"autoscaling": {"minReplicas": "0", "maxReplicas": "9007199254740993", "idleThresholdSeconds": "300"}}`,
		string(encoded))

	var status lightningapi.RPCStatus
	require.NoError(t, sdk.Unmarshal(
		[]byte(`{"details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "QUOTA"}]}`), &status))
	assert.Equal(t, "type.googleapis.com/google.rpc.ErrorInfo", status.Details[0].Type)
	assert.JSONEq(t, `"QUOTA"`, string(status.Details[0].Extra["reason"]))
}

func TestProto3LeavesOutZeroResults(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Secrets.List", reply(`{}`))
	secrets, err := c.Secrets.List(ctx, teamspace, nil)
	require.NoError(t, err)
	assert.Empty(t, secrets)

	srv.Script("CloudAccounts.IsNameAvailable", reply(`{}`))
	available, err := c.CloudAccounts.IsNameAvailable(ctx, &lightningapi.CloudAccountNameRequest{Name: "taken"})
	require.NoError(t, err)
	assert.False(t, available)
}

func TestCustomVerbsAndDottedNames(t *testing.T) {
	ctx, srv, c := start(t)
	for _, operation := range []string{"Organizations.Search", "OrgMembers.Import", "Usage.ListMonthlySummaries"} {
		srv.Script(operation, reply(`{}`))
	}
	_, err := c.Organizations.Search(ctx, nil)
	require.NoError(t, err)
	_, err = c.OrgMembers.Import(ctx, "a:b", &lightningapi.ImportOrgMembersRequest{CSVFile: []byte("email")})
	require.NoError(t, err)
	_, err = c.Usage.ListMonthlySummaries(ctx,
		&lightningapi.UsageListMonthlySummariesParams{RangeStart: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)})
	require.NoError(t, err)

	calls := srv.Calls()
	assert.Equal(t, "/v1/orgs:search", calls[0].Path)
	assert.Equal(t, "/v1/orgs/a%3Ab/members:bulkUpload", calls[1].Path)
	assert.JSONEq(t, `{"csvFile": "ZW1haWw="}`, string(calls[1].Body))
	assert.Equal(t, url.Values{"timeFilter.rangeFilter.rangeStart": {"2026-01-01T00:00:00Z"}}, calls[2].Query)
}

func TestSecretsStayOutOfLogsAndErrors(t *testing.T) {
	const secret = "hunter2-hunter2"
	var seen bytes.Buffer
	logger := slog.New(slog.NewJSONHandler(&seen, &slog.HandlerOptions{Level: slog.LevelDebug}))
	ctx, srv, c := start(t, sdk.WithLogger(logger))
	srv.Script("CloudAccounts.Get", refusal(http.StatusForbidden, 7, "bad token "+secret))
	srv.Script("Licenses.Validate", refusal(http.StatusNotFound, 5, "no license "+secret))

	params := &lightningapi.CloudAccountsGetParams{AuthToken: secret}
	_, inQuery := c.CloudAccounts.Get(ctx, "cloud-1", params)
	require.ErrorIs(t, inQuery, sdk.ErrForbidden)
	_, inPath := c.Licenses.Validate(ctx, secret, &lightningapi.ValidateLicenseRequest{})
	require.ErrorIs(t, inPath, sdk.ErrNotFound)
	account := lightningapi.CloudAccount{Spec: &lightningapi.CloudAccountSpec{
		AuthToken: secret, Kubernetes: &lightningapi.KubernetesSpec{Kubeconfig: secret},
	}}
	logger.Info("values", "account", account, "params", params)
	fmt.Fprintf(&seen, "%v %v %+v %#v %+v", inQuery, inPath, params, account.Spec, account.Spec.Kubernetes)

	assert.NotContains(t, seen.String(), secret)
	assert.Equal(t, secret, srv.Calls()[0].Query.Get("authToken"))
}
