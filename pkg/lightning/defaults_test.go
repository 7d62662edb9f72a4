package lightning_test

import (
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func configured(t *testing.T, variables env, config string) (*lightningtest.Server, *lightning.Client) {
	t.Helper()
	t.Setenv("LIGHTNING_AUTH_TOKEN", "jwt")
	srv, home := environment(t, variables)
	writeFile(t, filepath.Join(home, ".lightning", "config.yaml"), config)
	c, err := lightning.NewClient(sdk.WithPollInterval(time.Millisecond))
	require.NoError(t, err)
	return srv, c
}

func TestTheDefaultCloudAccount(t *testing.T) {
	const account, provider = "cloud_account:\n  name: saved\n", "cloud_provider:\n  name: AWS\n"
	host := env{"CLOUD_SPACE_ID": studio, "CLOUD_PROJECT_ID": teamspace}
	for want, test := range map[string]struct {
		variables env
		config    string
	}{
		"variable": {env{"CLUSTER_ID": "variable"}, account}, "saved": {host, utf16LE(account + provider)},
		"host": {host, provider}, "aws": {nil, provider}, "organization": {},
	} {
		t.Run(want, func(t *testing.T) {
			srv, c := configured(t, test.variables, test.config)
			addClouds(srv)
			srv.Handle("Studios.Get", always(reply(`{"clusterId": "host"}`)))
			srv.Handle("Teamspaces.Get", always(reply(`{"ownerType": "organization", "ownerId": "o"}`)))
			srv.Handle("Organizations.Get", always(reply(`{"preferredCluster": "organization"}`)))
			job, err := c.SubmitJob(t.Context(), teamspace, jobRequest())
			require.NoError(t, err)
			assert.Equal(t, want, job.Spec.CloudAccountID)
		})
	}
}

func TestAProviderInTheConfigMeansLightningsAccountOnIt(t *testing.T) {
	for _, test := range []struct{ provider, driver, want string }{
		{"lightning", "MACHINE", "lightning-baremetal"}, {"aws", "AWS", "lightning-public-prod"},
		{"gcp", "GCP", "gcp-lightning-public-prod"}, {"lambda_labs", "LAMBDA_LABS", "lightning-lambda-prod"},
		{"nebius", "NEBIUS", "lightning-nebius-prod"}, {"voltage_park", "VOLTAGE_PARK", "lightning-voltagepark-prod"},
	} {
		t.Run(test.provider, func(t *testing.T) {
			srv, c := configured(t, nil, "cloud_provider:\n  name: "+test.provider+"\n")
			spec := lightningapi.CloudAccountSpec{Driver: lightningapi.CloudProvider(test.driver)}
			for _, id := range []string{"before", test.want, "after"} {
				srv.AddCloudAccount(publicAccount(id, spec))
			}
			id, err := c.GetDefaultCloudAccount(t.Context(), teamspace)
			require.NoError(t, err)
			assert.Equal(t, test.want, id)
		})
	}
}

func TestTheDefaultOwner(t *testing.T) {
	for _, config := range []string{
		"organization: {name: globex}\nteamspace: {owner: acme}", "user: {name: dev}\nteamspace: {owner: globex}",
	} {
		srv, c := configured(t, env{"TEAMSPACE": "research"}, config)
		want := srv.AddTeamspace("globex", "research")
		for _, name := range []string{"", "research"} {
			got, err := c.ResolveTeamspace(t.Context(), name)
			require.NoError(t, err, config)
			assert.Equal(t, want, got.ID, config)
		}
	}
}

func TestTheDefaultMachineAndTemplate(t *testing.T) {
	srv, c := configured(t, env{"INTERRUPTIBLE_OVERRIDE": "True"}, "")
	srv.Script("StudioTemplates.ListManaged", reply(`{"templates": [{"id": "off", "disabled": true}]}`))
	srv.Script("StudioTemplates.List", reply(`{"templates": [{"id": "ours"}]}`))
	created, err := c.CreateStudio(t.Context(), teamspace, &lightningapi.CreateStudioRequest{Name: "dev"})
	require.NoError(t, err)
	assert.Equal(t, "ours", created.EnvironmentTemplateID)
	_, err = c.StartStudio(t.Context(), teamspace, studio, nil)
	require.NoError(t, err)
	assert.JSONEq(t, `{"computeConfig": {"name": "cpu-4", "spot": true}}`, sentBody(srv, "Studios.Start"))
}

// The variables can outlive the Studio, and a key for jobs need not be allowed to read Studios.
func TestAHostStudioThatCannotBeReadGivesNoDefault(t *testing.T) {
	for name, answer := range map[string]sdktest.Reply{
		"forbidden": forbidden, "deleted": refusal(http.StatusNotFound, 5, "no such Studio"),
	} {
		t.Run(name, func(t *testing.T) {
			srv, c := configured(t, env{"CLOUD_SPACE_ID": "host", "CLOUD_PROJECT_ID": teamspace}, "")
			srv.Handle("Studios.Get", always(answer))
			job, err := c.SubmitJob(t.Context(), teamspace, jobRequest())
			require.NoError(t, err)
			assert.Equal(t, lightningtest.CloudAccountID, job.Spec.CloudAccountID)
			_, err = c.CreateStudio(t.Context(), teamspace, &lightningapi.CreateStudioRequest{Name: "dev"})
			assert.NoError(t, err)
		})
	}
}
