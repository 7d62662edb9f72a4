package inventory_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestStopReleasesEveryKind(t *testing.T) {
	f := startFakes(t)
	f.addVM("on", hyperstackapi.VMStatusActive, h100)
	f.addVM("off", hyperstackapi.VMStatusShutoff, h100)
	f.addLightningWork(t)
	f.addNomadService(t, "web", "site")
	f.addTrainJob(t, "vision", "tune")
	targets := []string{"hyperstack", "lightning", "nomad", "trainer"}

	listed := viaJSON(f.list(t, targets...))
	require.Len(t, listed, 8)
	for range 2 { // the second time, nothing is left to do
		for _, r := range listed {
			require.NoError(t, f.Stop(t.Context(), r))
		}
	}
	assert.ElementsMatch(t, []string{
		"vm default on hibernated 0 $0.00", "vm default off hibernated 0 $0.00", "job vision tune suspended 8 ?",
	}, rows(f.list(t, targets...)))
}

func TestStopSaysWhatItCannotStop(t *testing.T) {
	f := startFakes(t)
	f.addCluster(t)
	f.hyperstack.AddVM(hyperstackapi.VM{
		Name: "big", Flavor: &hyperstackapi.Flavor{Features: &hyperstackapi.FlavorFeatures{NoHibernation: true}},
	})
	listed := f.list(t)
	require.Len(t, listed, 4)
	for _, r := range listed {
		require.ErrorIs(t, f.Stop(t.Context(), r), errors.ErrUnsupported, r.Name)
	}
	for _, r := range []inventory.Resource{
		{}, {Platform: inventory.Nomad, Name: "site"}, {Platform: inventory.Lightning, Kind: inventory.KindVM, ID: "1"},
		{Platform: inventory.Nomad, Handle: "a/1@trainer://default"},
	} {
		require.ErrorIs(t, f.Stop(t.Context(), r), sdk.ErrInvalid, r)
	}
}

func TestStopSparesSuccessors(t *testing.T) {
	f := startFakes(t)
	f.addNomadService(t, "web", "site")
	f.addTrainJob(t, "vision", "tune")
	listed := f.list(t, "nomad", "trainer")
	must(f.nomadClient("web").StopJob(t.Context(), "site", &nomadapi.JobsDeleteParams{Purge: true}))
	require.NoError(t, f.trainerClient("vision").DeleteTrainJob(t.Context(), "tune"))
	stopAll := func() {
		for _, r := range listed {
			require.NoError(t, f.Stop(t.Context(), r))
		}
	}
	stopAll()
	f.addNomadService(t, "web", "site")
	f.addTrainJob(t, "vision", "tune")
	stopAll()
	assert.Equal(t, rows(listed), rows(f.list(t, "nomad", "trainer")))
}

func TestStopSparesWhatWasStartedAgain(t *testing.T) {
	f := startFakes(t)
	f.addLightningWork(t)
	f.addNomadService(t, "web", "site")
	var restarted []inventory.Resource
	later := func() time.Time { return time.Now().Add(time.Hour) }
	f.lightning.SetClock(later)
	f.nomad.SetClock(later)
	for _, r := range f.list(t, "lightning", "nomad") {
		switch c := f.lightningClient(); {
		case r.Kind == inventory.KindStudio:
			require.NoError(t, c.StopStudio(t.Context(), r.NamespaceID, r.ID))
			must(c.StartStudio(t.Context(), r.NamespaceID, r.ID, &lightningapi.ComputeConfig{Name: "cpu-4"}))
		case r.Platform == inventory.Nomad:
			f.addNomadService(t, "web", "site", nomadapi.RequestedDevice{Name: "gpu"})
		default:
			continue
		}
		restarted = append(restarted, r)
	}
	require.Len(t, restarted, 2)
	for _, r := range restarted {
		require.ErrorIs(t, f.Stop(t.Context(), r), sdk.ErrConflict, r.Name)
	}
}

func TestGatewayNotFoundIsNoStop(t *testing.T) {
	f := startFakes(t)
	f.addVM("on", hyperstackapi.VMStatusActive, h100)
	f.addNomadService(t, "web", "site")
	f.addTrainJob(t, "vision", "tune")
	listed := f.list(t, "hyperstack", "nomad", "trainer")
	gateway := sdktest.Text(http.StatusNotFound, "<html>no route</html>")
	f.hyperstack.Script("VMs.Get", gateway)
	f.nomad.Script("Jobs.Get", gateway)
	f.trainer.Script("TrainJobs.Get", gateway)
	for _, r := range listed {
		require.ErrorContains(t, f.Stop(t.Context(), r), r.Name)
	}
}

func TestSubmittedJobsHaveTheirHandles(t *testing.T) {
	for url, image := range map[string]string{
		"local": "", "nomad://default": "python:3", "lightning://acme/research": "python:3",
		"trainer://vision": "python:3", "trainer://vision?context=b": "python:3",
	} {
		t.Run(url, func(t *testing.T) {
			f := startFakes(t)
			f.useEnvironment(t)
			f.nomad.HoldJob("tune")
			f.lightning.HoldJob("tune")
			f.trainer.HoldTrainJob("tune")
			quick := sdk.WithPollInterval(time.Millisecond)
			target := must(jobs.Open(t.Context(), url, quick))
			job := must(target.Submit(t.Context(), jobs.Spec{
				Name: "tune", Image: image, Command: []string{"sleep", "60"}, Nodes: 2,
			}))

			found := f.list(t, url)
			require.Len(t, found, 1)
			assert.Equal(t, job.Handle(), found[0].Handle)
			if found[0].Context == "" {
				assert.Equal(t, job.Handle(), f.list(t, string(found[0].Platform))[0].Handle, "across namespaces")
			}
			require.NoError(t, f.Stop(t.Context(), viaJSON(found[0]), quick))
			assert.Equal(t, jobs.Cancelled, must(job.Status(t.Context())).State)
			assert.Empty(t, f.list(t, url))
		})
	}
}
