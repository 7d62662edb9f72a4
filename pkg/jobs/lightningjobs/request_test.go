package lightningjobs_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/lightningjobs"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestTargetURL(t *testing.T) {
	w := newWorld(t)
	w.srv.AddTeamspace(lightningtest.Username, "my notes")
	for name, want := range map[string]string{
		"acme/research": targetURL, "research": targetURL, "my notes": "lightning://dev/my%20notes",
	} {
		target, err := lightningjobs.New(t.Context(), w.client, name)
		require.NoError(t, err)
		assert.Equal(t, want, target.String())
		target, err = jobs.Open(t.Context(), want+"?cloud=other", w.srv.Options()...)
		require.NoError(t, err)
		assert.Equal(t, want, target.String())
	}
	for _, bad := range []string{"lightning://acme", "lightning:///research", targetURL + "/x", targetURL + "?spot=1"} {
		_, err := jobs.Open(t.Context(), bad, w.srv.Options()...)
		require.ErrorIs(t, err, sdk.ErrInvalid, bad)
	}
}

func TestChoiceOfMachine(t *testing.T) {
	w := newWorld(t)
	const own = lightningtest.CloudAccountID
	for name, c := range map[string]struct {
		spec                             jobs.Spec
		cloud, machine, account, refused string
	}{
		"no resources":            {machine: "cpu-4", account: own},
		"default account first":   {spec: jobs.Spec{GPUs: 1}, machine: "lit-t4-1", account: own},
		"named account":           {spec: jobs.Spec{GPUs: 1}, cloud: "other", machine: "lit-l4-1", account: "other"},
		"model sold elsewhere":    {spec: jobs.Spec{GPUs: 1, GPUModel: "h100"}, machine: "lit-h100-1", account: "other"},
		"sold out":                {spec: jobs.Spec{GPUs: 8}, machine: "lit-h100-80gb-8", account: own},
		"no GPU for CPUs":         {spec: jobs.Spec{CPUs: 4.5}, machine: "cpu-8", account: "other"},
		"memory":                  {spec: jobs.Spec{Memory: 32<<30 + 1}, machine: "cpu-16", account: "other"},
		"no such count":           {spec: jobs.Spec{GPUs: 3}, refused: "GPUs"},
		"model not in account":    {spec: jobs.Spec{GPUs: 1, GPUModel: "L4"}, cloud: own, refused: "GPUModel"},
		"too many CPUs":           {spec: jobs.Spec{CPUs: 17}, refused: "CPUs"},
		"too much memory":         {spec: jobs.Spec{Memory: 1 << 40}, refused: "Memory"},
		"the driver's variable":   {spec: jobs.Spec{Env: map[string]string{"COMPUTEKIT_JOB": ""}}, refused: "Env"},
		"the platform's variable": {spec: jobs.Spec{Nodes: 2, Env: map[string]string{"NODE_RANK": "0"}}, refused: "Env"},
	} {
		t.Run(name, func(t *testing.T) {
			target, err := jobs.Open(t.Context(), targetURL+"?cloud="+c.cloud, w.srv.Options()...)
			require.NoError(t, err)
			c.spec.Image, c.spec.Command = "alpine", []string{"true"}
			request, err := target.DryRun(t.Context(), c.spec)
			if c.refused != "" {
				require.ErrorIs(t, err, errors.ErrUnsupported)
				assert.ErrorContains(t, err, ": "+c.refused+": ")
				return
			}
			require.NoError(t, err)
			spec := request.(*lightningapi.CreateJobRequest).Spec
			assert.Equal(t, []string{c.machine, c.account}, []string{spec.InstanceName, spec.CloudAccountID})
		})
	}
}

func TestRefusedSpecsMakeNothing(t *testing.T) {
	w := newWorld(t)
	spec := newSpec(1)
	spec.Customize = func(request any) error {
		request.(*lightningapi.CreateJobRequest).Name = "another"
		return nil
	}
	_, err := w.target.Submit(t.Context(), spec)
	require.ErrorIs(t, err, sdk.ErrInvalid)

	spec.Image = ""
	_, err = w.target.Submit(t.Context(), spec)
	require.ErrorIs(t, err, errors.ErrUnsupported)
	assert.Empty(t, w.srv.Calls("Jobs.Create"))
}
