package inventory_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
)

const h100 = "H100-80G-PCIe"

var forbidden = sdktest.JSON(http.StatusForbidden, map[string]any{"kind": "Status", "reason": "Forbidden", "code": 403})

func TestListHyperstack(t *testing.T) {
	f := startFakes(t)
	f.addVM("off", hyperstackapi.VMStatusShutoff, h100)
	f.addVM("rare", hyperstackapi.VMStatusActive, "B300")
	f.addVM("asleep", hyperstackapi.VMStatusHibernated, h100)
	cluster := f.addCluster(t)
	f.hyperstack.AddVM(hyperstackapi.VM{Name: "node", ClusterID: cluster})

	found := f.list(t, "hyperstack")
	require.Len(t, found, 4)
	assert.Subset(t, rows(found), []string{
		"vm default off shutoff 1 H100-80G-PCIe $1.90", "vm default rare active 1 B300 ?",
		"vm default asleep hibernated 0 $0.00", "cluster default lab active 2 H100-80G-PCIe $4.50",
	})
	total, unpriced := inventory.Total(found)
	assert.InDelta(t, 1.9+4.5, total, 0.01)
	assert.Equal(t, 1, unpriced)
	assert.Empty(t, f.list(t, "hyperstack://other"))
}

func TestListLightning(t *testing.T) {
	f := startFakes(t)
	f.addLightningWork(t)
	assert.ElementsMatch(t, []string{
		"studio acme/research dev running 0 $0.30", "job dev/own sweep running 1 T4 $0.40",
		"multi-machine-job acme/research ddp running 3 T4 $1.80", "deployment acme/research api running 2 T4 $1.20",
	}, rows(f.list(t, "lightning")))
	assert.Equal(t, []string{"job dev/own sweep running 1 T4 $0.40"}, rows(f.list(t, "lightning://dev/own")))

	f.lightning.Handle("CloudAccounts.List", func(*sdktest.Request) sdktest.Reply { return sdktest.Disconnect() })
	assert.Equal(t, []string{"job dev/own sweep running 0 ?"}, rows(f.list(t, "lightning://dev/own")))
}

func TestListNomad(t *testing.T) {
	f := startFakes(t)
	f.addNomadService(t, "ml", "infer",
		nomadapi.RequestedDevice{Name: "nvidia/gpu/A100", Count: new(uint64(2))}, nomadapi.RequestedDevice{Name: "fpga"})
	f.addNomadService(t, "web", "site")
	f.addNomadService(t, "web", "old")
	must(f.nomadClient("web").StopJob(t.Context(), "old", nil))

	want := []string{"job ml infer running 4 A100 ?", "job web site running 0 ?"}
	assert.Equal(t, want, rows(f.list(t, "nomad")))
	assert.Equal(t, want, rows(f.list(t, "nomad://ml", "nomad", "nomad://web?driver=raw_exec")), "overlapping targets")
	assert.Equal(t, want[1:], rows(f.list(t, "nomad://web")))
}

func TestListPaaSTA(t *testing.T) {
	f := startFakes(t)
	f.paasta.AddInstance(paastatest.Instance{Service: "web", Name: "off", Replicas: 2, Stopped: true})
	found := f.list(t, "paasta")
	require.Equal(t, []string{"instance web.main running 0 ?", "instance web.worker running 0 ?"}, rows(found))
	assert.Equal(t, 2020, found[0].Created.Year())
}

func TestListTrainer(t *testing.T) {
	f := startFakes(t)
	f.addTrainJob(t, "default", "mine")
	f.addTrainJob(t, "vision", "theirs")
	must(f.trainerClient("default").RunTrainJob(t.Context(), trainer.TrainJobRequest{Name: "done"}))
	want := []string{"job default mine running 8 ?", "job vision theirs running 8 ?"}
	assert.Equal(t, want, rows(f.list(t, "trainer")))
	assert.Equal(t, want[1:], rows(f.list(t, "trainer://vision")))

	f.trainer.Script("Pods.ListAcrossNamespaces", forbidden)
	assert.Equal(t, want, rows(f.list(t, "trainer")), "a user who may not list pods")
	f.trainer.Script("TrainJobs.ListAcrossNamespaces", forbidden, forbidden)
	f.trainer.Script("GET /api/v1/namespaces", forbidden)
	assert.Equal(t, want[:1], rows(f.list(t, "trainer")), "a user who may not list namespaces")

	f.trainer.Script("TrainJobs.ListAcrossNamespaces", forbidden, forbidden)
	f.trainer.Script("GET /api/v1/namespaces", sdktest.JSON(http.StatusOK,
		json.RawMessage(`{"items": [{"metadata": {"name": "default"}}, {"metadata": {"name": "vision"}}]}`)))
	f.trainer.Script("TrainJobs.List", forbidden, forbidden)
	assert.Equal(t, want[1:], rows(f.list(t, "trainer")), "a user of another namespace than the context's")
}

func TestClusterWithoutTrainerFailsOnlyIfNamed(t *testing.T) {
	f := startFakes(t)
	f.trainer.Handle("TrainJobs.ListAcrossNamespaces", func(*sdktest.Request) sdktest.Reply {
		return sdktest.Text(http.StatusNotFound, "404 page not found\n")
	})
	assert.Len(t, f.list(t), 2)
	_, err := f.List(t.Context(), inventory.Query{Targets: []string{"trainer"}})
	require.ErrorIs(t, err, trainer.ErrNotInstalled)
}

func TestOlderThanLeavesOutUnknownAges(t *testing.T) {
	f := startFakes(t)
	for name, age := range map[string]time.Duration{"new": time.Hour, "old": 7 * time.Hour, "older": 9 * time.Hour} {
		f.hyperstack.AddVM(hyperstackapi.VM{Name: name, CreatedAt: time.Now().Add(-age)})
	}
	f.paasta.Handle("Instances.GetStatus", func(*sdktest.Request) sdktest.Reply { return forbidden })
	found, err := f.List(t.Context(), inventory.Query{OlderThan: 6 * time.Hour})
	require.NoError(t, err)
	assert.Equal(t, []string{"vm default older active 0 ?", "vm default old active 0 ?"}, rows(found))
}

func TestFailedPlatformIsNamedBesideTheRest(t *testing.T) {
	f := startFakes(t)
	f.addVM("notebook", hyperstackapi.VMStatusActive, h100)
	f.nomad.Script("Jobs.List", sdktest.Text(http.StatusForbidden, "Permission denied"))
	f.lightning.Script("Teamspaces.ListMemberships", sdktest.Text(http.StatusNotFound, "<html>no route</html>"))

	found, err := f.List(t.Context(), inventory.Query{})
	assert.Len(t, found, 3)
	partial, ok := errors.AsType[*inventory.PartialError](err)
	require.True(t, ok, err)
	assert.Len(t, partial.Errors, 2)
	require.ErrorIs(t, err, sdk.ErrForbidden)
	assert.Regexp(t, `^lightning: .+\nnomad: .+$`, err.Error())
}

func TestPlatformsAreAskedAtTheSameTime(t *testing.T) {
	f := startFakes(t)
	ctx, cancel := context.WithCancel(t.Context())
	var arrived sync.WaitGroup
	for operation, srv := range map[string]*sdktest.Server{
		"VMs.List": f.hyperstack.Server, "Teamspaces.ListMemberships": f.lightning.Server, "Jobs.List": f.nomad.Server,
		"Services.List": f.paasta.Server, "TrainJobs.ListAcrossNamespaces": f.trainer.Server,
	} {
		arrived.Add(1)
		srv.Handle(operation, func(*sdktest.Request) sdktest.Reply {
			arrived.Done()
			return sdktest.Stall()
		})
	}
	go func() {
		arrived.Wait()
		cancel()
	}()
	_, err := f.List(ctx, inventory.Query{})
	partial, ok := errors.AsType[*inventory.PartialError](err)
	require.True(t, ok, err)
	assert.Len(t, partial.Errors, 5)
}

func TestOnlyConfiguredPlatformsAreAsked(t *testing.T) {
	f := startFakes(t)
	f.useEnvironment(t)
	t.Setenv("NOMAD_ADDR", " ")
	t.Setenv("HYPERSTACK_API_KEY", "")
	t.Setenv("LIGHTNING_API_KEY", "")
	// This transport lets nothing out, whatever its address.
	offline := sdk.WithTransportWrapper(func(http.RoundTripper) http.RoundTripper { return refuser{} })
	failed := func(targets ...string) map[inventory.Platform]error {
		_, err := f.List(t.Context(), inventory.Query{Targets: targets}, offline, sdk.WithAttempts(1))
		partial, ok := errors.AsType[*inventory.PartialError](err)
		require.True(t, ok, err)
		return partial.Errors
	}
	asked := failed()
	assert.Len(t, asked, 2)
	assert.Contains(t, asked, inventory.PaaSTA)
	assert.Contains(t, asked, inventory.Trainer)

	require.ErrorIs(t, failed("nomad")[inventory.Nomad], inventory.ErrNotConfigured)
	f.Platforms = map[inventory.Platform][]sdk.Option{inventory.Nomad: {nomad.WithRegion("eu")}}
	require.ErrorContains(t, failed()[inventory.Nomad], "set NOMAD_ADDR")
}

type refuser struct{}

func (refuser) RoundTrip(*http.Request) (*http.Response, error) { return nil, errors.New("offline") }

func TestBadQueryAsksNothing(t *testing.T) {
	f := startFakes(t)
	for target, want := range map[string]string{
		"":                               `there is no platform ""`,
		"slurm":                          "the platforms are hyperstack, lightning",
		"nomad://me:hunter2@127.0.0.1:1": "no address or credential",
		"nomad://a/b":                    "slash",
		"nomad?context=a":                `no parameter "context"`,
		"paasta://web":                   "no namespaces",
		"trainer://%zz":                  "invalid URL escape",
	} {
		_, err := f.List(t.Context(), inventory.Query{Targets: []string{"hyperstack", target}})
		require.ErrorIs(t, err, sdk.ErrInvalid, target)
		assert.Contains(t, err.Error(), want)
		assert.NotContains(t, err.Error(), "hunter2")
	}
	_, err := f.List(t.Context(), inventory.Query{OlderThan: -time.Hour})
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = f.List(t.Context(), inventory.Query{}, sdk.WithToken("one platform's"))
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.Empty(t, f.hyperstack.Calls())
}

func TestResultsRoundTripThroughJSON(t *testing.T) {
	f := startFakes(t)
	assert.JSONEq(t, "[]", string(must(json.Marshal(f.list(t, "nomad")))))
	f.hyperstack.AddVM(hyperstackapi.VM{Name: "box", CreatedAt: time.Unix(0, 0)})
	assert.JSONEq(t, `[{"platform": "hyperstack", "kind": "vm", "namespace": "default", "name": "box",
		"id": "`+f.list(t, "hyperstack")[0].ID+`", "state": "active", "created": "1970-01-01T00:00:00Z",
		"gpus": 0, "pricePerHour": null}]`, string(must(json.Marshal(f.list(t, "hyperstack")))))

	f.addLightningWork(t)
	f.addNomadService(t, "web", "site")
	f.addTrainJob(t, "vision", "tune")
	found, offers, checks := f.list(t), must(f.FindGPUs(t.Context(), inventory.GPUQuery{})), f.Check(t.Context())
	assert.Equal(t, found, viaJSON(found))
	assert.Equal(t, offers, viaJSON(offers))
	assert.Equal(t, checks, viaJSON(checks))
}

func viaJSON[T any](value T) (decoded T) {
	check(json.Unmarshal(must(json.Marshal(value)), &decoded))
	return decoded
}
