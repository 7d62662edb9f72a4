package lightning_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func publicAccount(id string, spec lightningapi.CloudAccountSpec) lightningapi.CloudAccount {
	spec.Type = lightningapi.CloudAccountTypeGlobal
	return lightningapi.CloudAccount{ID: id, Spec: &spec}
}

func gpuType(instanceID, slug, family string, count int64, cost float64) lightningapi.MachineType {
	return lightningapi.MachineType{
		InstanceID: instanceID, SlugMultiCloud: slug, Family: family, Enabled: true, Cost: cost,
		Resources: &lightningapi.Resources{GPU: count},
	}
}

func addClouds(srv *lightningtest.Server) {
	srv.AddCloudAccount(publicAccount("aws", lightningapi.CloudAccountSpec{Driver: lightningapi.CloudProviderAWS}),
		gpuType("p5.4xlarge", "lit-h100-80gb-1", "H100", 1, 7), gpuType("p4d", "lit-a100-40gb-8", "A100", 8, 30),
		gpuType("p4de", "lit-a100-80gb-8", "A100", 8, 40), gpuType("g7e", "lit-rtx-6000-pro-1", "RTXP", 1, 0))
	srv.AddCloudAccount(publicAccount("nebius", lightningapi.CloudAccountSpec{Driver: lightningapi.CloudProviderNebius}),
		gpuType("", "lit-h100-80gb-1", "H100", 1, 3), gpuType("", "lit-h200x-1", "H200", 1, 4))
	srv.AddCloudAccount(publicAccount("dgx", lightningapi.CloudAccountSpec{Driver: lightningapi.CloudProviderDGX}),
		gpuType("", "dummy", "H100", 1, 1))
}

func TestFindMachines(t *testing.T) {
	ctx, srv, c := start(t)
	addClouds(srv)
	for want, query := range map[string]lightning.MachineQuery{
		"lit-h100-80gb-1 p5.4xlarge":                 {GPU: "h100"},
		"lit-h100-80gb-1 p5.4xlarge lit-h100-80gb-8": {GPU: "H100", SoldOut: true},
		"p4de":                    {GPU: "A100-80G"},
		"p4d p4de":                {GPUCount: 8},
		"lit-h200x-1":             {GPU: "H200"},
		"g7e":                     {GPU: "RTX PRO"},
		"p5.4xlarge p4d p4de g7e": {CloudAccountID: "aws"},
		"cpu-4 lit-t4-1 lit-t4-1": {CloudAccountID: lightningtest.CloudAccountID, CPU: true, Spot: true},
	} {
		offers, err := c.FindMachines(ctx, teamspace, query)
		require.NoError(t, err, want)
		var names []string
		for _, offer := range offers {
			names = append(names, offer.Name)
		}
		assert.Equal(t, want, strings.Join(names, " "))
	}
	offers, err := c.FindMachines(ctx, teamspace, lightning.MachineQuery{GPU: "H100"})
	require.NoError(t, err)
	assert.Equal(t, "nebius", offers[0].CloudAccountID)
	assert.True(t, offers[1].HasName("lit-h100-1"))
	assert.False(t, offers[1].HasName("lit-h100-8"))

	for _, query := range []lightning.MachineQuery{{GPU: "H100", GPUCount: 8}, {GPU: "H10"}, {CloudAccountID: "none"}} {
		_, err = c.FindMachines(ctx, teamspace, query)
		assert.ErrorIs(t, err, sdk.ErrNotFound)
	}
}

// The replies are scripted, so that the fake's own idea of an account's provider plays no part.
func TestWhichCatalogueAnAccountHas(t *testing.T) {
	for spec, want := range map[string]string{
		`"driver": "MACHINE"`: "MACHINE", `"machineV1": {}`: "MACHINE", `"awsV1": {}`: "AWS", `"googleCloudV1": {}`: "GCP",
		`"lambdaLabsV1": {}`: "LAMBDA_LABS", `"nebiusV1": {}`: "NEBIUS", `"voltageParkV1": {}`: "VOLTAGE_PARK",
		`"driver": "LIGHTNING", "awsV1": {}`: "LIGHTNING_AGGREGATE", `"driver": "DGX", "awsV1": {}`: "DGX",
		// Asked for these by name, the server answers with the catalogue of AWS.
		`"driver": "AZURE"`: "", `"driver": "KUBERNETES"`: "", `"driver": "TENSORDOCK"`: "",
	} {
		ctx, srv, c := start(t)
		srv.Script("CloudAccounts.List",
			reply(`{"clusters": [{"id": "c", "spec": {"clusterType": "CLUSTER_TYPE_GLOBAL", `+spec+`}}]}`))
		srv.Handle("MachineTypes.ListDefault", always(reply(`{}`)))
		srv.Handle("MachineTypes.ListForTeamspace", always(reply(`{}`)))
		_, err := c.ListAvailableMachines(ctx, teamspace, "c")
		require.NoError(t, err, spec)
		asked := srv.Calls("MachineTypes.ListDefault", "MachineTypes.ListForTeamspace")
		require.Len(t, asked, 1, spec)
		assert.Equal(t, want, asked[0].Query.Get("cloudProvider"), spec)
	}
}

func TestAGPUThatTheAccountDoesNotSell(t *testing.T) {
	ctx, srv, c := withStudio(t, false)
	addClouds(srv)
	_, err := c.StartStudio(ctx, teamspace, studio, machine("lit-h200x-1"))
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Empty(t, srv.Calls("Studios.Start"))

	srv.Handle("CloudAccounts.List", always(forbidden))
	_, err = c.StartStudio(ctx, teamspace, studio, machine("lit-h200x-1"))
	require.ErrorIs(t, err, sdk.ErrFailed, "without the catalogue, the machine itself shows it")
	assert.Empty(t, collect(t, c.Studios.AllInstances(ctx, nil)))

	_, err = c.StartStudio(ctx, teamspace, studio, machine("cpu-4"))
	require.NoError(t, err)
	_, err = c.SwitchStudioMachine(ctx, teamspace, studio, machine("lit-h200x-1"))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Len(t, collect(t, c.Studios.AllInstances(ctx, nil)), 1)
}

func TestOneMachineHasSeveralNames(t *testing.T) {
	ctx, srv, c := start(t)
	addClouds(srv)
	_, err := c.CreateStudio(ctx, teamspace, &lightningapi.CreateStudioRequest{Name: "dev", CloudAccountID: "aws"})
	require.NoError(t, err)
	for _, name := range []string{"p5.4xlarge", "lit-h100-1", "lit-h100-80gb-1"} {
		_, err = c.StartStudio(ctx, teamspace, studio, machine(name))
		require.NoError(t, err, name)
		_, err = c.SwitchStudioMachine(ctx, teamspace, studio, machine(name))
		require.NoError(t, err, name)
	}
	assert.Len(t, srv.Calls("Studios.Start", "Studios.UpdateInstanceConfig"), 1)
}

func TestDeploymentsScaleOnWhatTheirMachineHas(t *testing.T) {
	ctx, srv, c := start(t)
	addClouds(srv)
	for name, want := range map[string]string{"cpu-4": "CPU", "lit-h100-1": "GPU", "p4d": "GPU"} {
		request := deploymentRequest()
		request.Name, request.Spec.InstanceName, request.CloudAccountID = name, name, "aws"
		d, err := c.CreateDeployment(ctx, teamspace, request)
		require.NoError(t, err)
		assert.EqualValues(t, want, d.Autoscaling.TargetMetric[0].Name, name)
		assert.Equal(t, 3600, d.Spec.GetReadinessProbe().FailureThreshold)
		assert.False(t, d.Spec.IncludeCredentials)
	}
}
