package hyperstack_test

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestKeyFromTheEnvironmentGoesInItsHeader(t *testing.T) {
	srv := hyperstacktest.NewServer()
	defer srv.Close()
	t.Setenv("HYPERSTACK_API_KEY", " from-env\n")
	for _, address := range []string{srv.URL, srv.URL + "/v1/"} {
		t.Setenv("HYPERSTACK_API_ADDRESS", address)
		c, err := hyperstack.NewClient()
		require.NoError(t, err)
		_, err = c.VMs.List(t.Context(), nil)
		require.NoError(t, err)
	}
	sent := srv.Calls()[1]
	assert.Equal(t, "/v1/core/virtual-machines", sent.Path)
	assert.Equal(t, "from-env", sent.Header.Get("api_key"))
	assert.Empty(t, sent.Header.Get("Authorization"))
}

func TestGETsThatChangeStateAreSentOnce(t *testing.T) {
	var unsafe []string
	for _, op := range operations(t) {
		if op.Method == http.MethodGet && op.Safety == "unsafe" {
			unsafe = append(unsafe, op.ID)
		}
	}
	require.ElementsMatch(t, []string{
		"VMs.Start", "VMs.Stop", "VMs.HardReboot", "VMs.Hibernate", "VMs.Restore", "VMs.RequestConsole",
		"Invites.Accept", "Organizations.Switch",
	}, unsafe)

	for _, id := range unsafe {
		var requests atomic.Int32
		c := serve(t, func(_ http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, "/alive") {
				requests.Add(1)
				panic(http.ErrAbortHandler)
			}
		})
		require.NoError(t, c.Billing.Ping(t.Context())) // net/http resends only on a reused connection
		_, err := call(t, c, id)
		require.ErrorIs(t, err, sdk.ErrOutcomeUnknown, id)
		assert.EqualValues(t, 1, requests.Load(), id)
	}
}

func TestBillingDatesAreSentInUTCWithoutAZone(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Billing.GetCosts", reply(200, `{"billing_history":{}}`))
	start := time.Date(2026, 5, 1, 2, 0, 0, 999, time.FixedZone("", 2*60*60))
	_, err := c.Billing.GetCosts(t.Context(),
		&hyperstackapi.BillingGetCostsParams{StartDate: start, EndDate: start.AddDate(0, 1, 0), Graph: true})
	require.NoError(t, err)
	assert.Equal(t, "end_date=2026-06-01T00%3A00%3A00&graph=true&start_date=2026-05-01T00%3A00%3A00",
		srv.Calls()[0].Query.Encode())
}

func TestSecretsArePrintedRedacted(t *testing.T) {
	const secret = "hunter2"
	for _, model := range []any{
		hyperstackapi.Cluster{Kubeconfig: secret}, hyperstackapi.APIKey{Key: secret},
		hyperstackapi.AccessToken{Token: secret},
		hyperstackapi.AccessKey{SecretKey: secret}, hyperstackapi.Console{URL: secret}, hyperstackapi.VM{CallbackURL: secret},
		hyperstackapi.CreateVMsRequest{UserData: secret}, hyperstackapi.Profile{Data: secret},
	} {
		var out bytes.Buffer
		fmt.Fprintf(&out, "%v %+v %#v", model, model, model)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("model", "value", model)
		assert.NotContains(t, out.String(), secret)
	}
}

func TestCreateTemplateSendsAForm(t *testing.T) {
	c, srv := fake(t)
	srv.Script("Templates.Create", reply(201, `{"status":true,"template":{"id":3}}`))
	template, err := c.CreateTemplate(t.Context(),
		hyperstack.TemplateRequest{Name: "base", Content: []byte("runcmd: []\n")})
	require.NoError(t, err)
	assert.Equal(t, 3, template.ID)

	sent := srv.Calls()[0]
	_, parameters, err := mime.ParseMediaType(sent.Header.Get("Content-Type"))
	require.NoError(t, err)
	form, err := multipart.NewReader(bytes.NewReader(sent.Body), parameters["boundary"]).ReadForm(1 << 20)
	require.NoError(t, err)
	assert.Equal(t, map[string][]string{"name": {"base"}, "description": {""}, "is_public": {"false"}}, form.Value)
	file, err := form.File["content"][0].Open()
	require.NoError(t, err)
	content, err := io.ReadAll(file)
	require.NoError(t, err)
	assert.Equal(t, "runcmd: []\n", string(content))
}

func TestBadArgumentsSendNothing(t *testing.T) {
	c, srv := fake(t)
	ctx := t.Context()
	errorOf := func(_ any, err error) error { return err }
	for i, err := range []error{
		errorOf(c.CreateVMs(ctx, nil)),
		errorOf(c.CreateVMs(ctx, &hyperstackapi.CreateVMsRequest{Count: -1})),
		c.RentVMs(ctx, vmRequest(0, false), nil),
		errorOf(c.WaitForVM(ctx, 1, "")),
		errorOf(c.WaitForVolume(ctx, 1, "")),
		errorOf(c.CreateVolume(ctx, nil)),
		errorOf(c.CreateCluster(ctx, nil)),
		errorOf(c.CreateNodeGroup(ctx, 1, nil)),
		errorOf(c.ReadConsoleLogs(ctx, 1, -1)),
		errorOf(c.FindFlavors(ctx, hyperstack.FlavorQuery{GPUCount: -1})),
		errorOf(c.CreateTemplate(ctx, hyperstack.TemplateRequest{Name: "empty"})),
	} {
		assert.ErrorIs(t, err, sdk.ErrInvalid, "case %d", i)
	}
	assert.Empty(t, srv.Calls())
}
