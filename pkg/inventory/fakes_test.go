package inventory_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/paasta/paastatest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

// TestMain empties the environment, so that no test can reach a platform that this machine is set up for.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "inventory")
	check(err)
	defer func() { _ = os.RemoveAll(home) }()
	path := os.Getenv("PATH")
	os.Clearenv()
	check(os.Setenv("PATH", path))
	check(os.Setenv("HOME", home))
	m.Run()
}

type fakes struct {
	inventory.Client

	hyperstack *hyperstacktest.Server
	lightning  *lightningtest.Server
	nomad      *nomadtest.Server
	paasta     *paastatest.Server
	trainer    *trainertest.Server
}

func startFakes(t *testing.T) *fakes {
	t.Setenv("COMPUTEKIT_STATE_DIR", t.TempDir())
	f := &fakes{
		hyperstack: hyperstacktest.NewServer(), lightning: lightningtest.NewServer(), nomad: nomadtest.NewServer(),
		paasta: paastatest.NewServer(), trainer: trainertest.NewServer(),
	}
	for _, srv := range []interface {
		Err() error
		Close()
	}{f.hyperstack, f.lightning, f.nomad, f.paasta, f.trainer} {
		t.Cleanup(func() {
			srv.Close()
			assert.NoError(t, srv.Err())
		})
	}
	f.Platforms = map[inventory.Platform][]sdk.Option{
		inventory.Hyperstack: f.hyperstack.Options(), inventory.Lightning: f.lightning.Options(),
		inventory.Nomad: f.nomad.Options(), inventory.PaaSTA: f.paasta.Options(),
		inventory.Trainer: f.trainer.Options(), inventory.Local: nil,
	}
	return f
}

// useEnvironment points the environment at the fakes, in place of the options.
func (f *fakes) useEnvironment(t *testing.T) {
	f.Platforms = nil
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, "paasta.json"),
		fmt.Appendf(nil, `{"cluster": "c", "api_endpoints": {"c": %q}}`, f.paasta.URL), 0o600))
	check(os.WriteFile(filepath.Join(dir, "kubeconfig"), fmt.Appendf(nil, `{"current-context": "a",
		"contexts": [{"name": "a", "context": {"cluster": "c"}}, {"name": "b", "context": {"cluster": "c"}}],
		"clusters": [{"name": "c", "cluster": {"server": %q}}]}`, f.trainer.URL), 0o600))
	for name, value := range map[string]string{
		"HYPERSTACK_API_KEY": sdktest.Token, "HYPERSTACK_API_ADDRESS": f.hyperstack.URL + "/v1",
		"LIGHTNING_API_KEY": sdktest.Token, "LIGHTNING_CLOUD_URL": f.lightning.URL,
		"NOMAD_ADDR": f.nomad.URL, "NOMAD_TOKEN": sdktest.Token,
		"PAASTA_SYSTEM_CONFIG_DIR": dir, "KUBECONFIG": filepath.Join(dir, "kubeconfig"),
	} {
		t.Setenv(name, value)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (f *fakes) list(t *testing.T, targets ...string) []inventory.Resource {
	t.Helper()
	found, err := f.List(t.Context(), inventory.Query{Targets: targets})
	require.NoError(t, err)
	return found
}

// rows describes each resource in one line.
func rows(resources []inventory.Resource) (lines []string) {
	for _, r := range resources {
		price := "?"
		if r.PricePerHour != nil {
			price = fmt.Sprintf("$%.2f", *r.PricePerHour)
		}
		line := fmt.Sprintln(r.Kind, r.Namespace, r.Name, r.State, r.GPUs, r.GPUModel, price)
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

func (f *fakes) addVM(name string, status hyperstackapi.VMStatus, gpu string) {
	f.hyperstack.AddVM(hyperstackapi.VM{
		Name: name, Status: status, Flavor: &hyperstackapi.Flavor{GPU: gpu, GPUCount: 1},
	})
}

func (f *fakes) addCluster(t *testing.T) int {
	c := must(hyperstack.NewClient(f.hyperstack.Options()...))
	must(c.CreateCluster(t.Context(), &hyperstackapi.CreateClusterRequest{
		Name: "lab", EnvironmentName: hyperstacktest.Environment, KeypairName: hyperstacktest.Keypair,
		KubernetesVersion: "1.35.1", MasterFlavorName: hyperstacktest.CPUFlavor,
		NodeFlavorName: hyperstacktest.GPUFlavor, NodeCount: new(2),
	}))
	return f.hyperstack.Clusters()[0].ID
}

func (f *fakes) lightningClient() *lightning.Client {
	return must(lightning.NewClient(f.lightning.Options()...))
}

// addLightningWork starts one of each kind, and leaves a Studio and a job that do not run.
func (f *fakes) addLightningWork(t *testing.T) {
	ctx, c, id := t.Context(), f.lightningClient(), lightningtest.TeamspaceID
	spec := func(spot bool) *lightningapi.JobSpec {
		return &lightningapi.JobSpec{Image: "python:3", Command: "true", InstanceName: "lit-t4-1", Spot: spot}
	}
	must(c.CreateStudio(ctx, id, &lightningapi.CreateStudioRequest{Name: "asleep"}))
	must(c.RunJob(ctx, id, &lightningapi.CreateJobRequest{Name: "done", Spec: spec(false)}))
	studio := must(c.CreateStudio(ctx, id, &lightningapi.CreateStudioRequest{Name: "dev"}))
	must(c.StartStudio(ctx, id, studio.ID, &lightningapi.ComputeConfig{Name: "cpu-4"}))
	f.lightning.HoldJob("sweep")
	must(c.StartJob(ctx, f.lightning.AddTeamspace(lightningtest.Username, "own"),
		&lightningapi.CreateJobRequest{Name: "sweep", Spec: spec(true)}))
	f.lightning.HoldJob("ddp")
	must(c.StartMultiMachineJob(ctx, id,
		&lightningapi.CreateMultiMachineJobRequest{Name: "ddp", Machines: 3, Spec: spec(false)}))
	must(c.CreateDeployment(ctx, id, &lightningapi.CreateDeploymentRequest{
		Name: "api", Replicas: 2, Spec: spec(false), Endpoint: &lightningapi.Endpoint{Ports: []string{"8000"}},
	}))
}

func (f *fakes) nomadClient(namespace string) *nomad.Client {
	return must(nomad.NewClient(append(f.nomad.Options(), nomad.WithNamespace(namespace))...))
}

// addNomadService deploys two allocations, each with the devices.
func (f *fakes) addNomadService(t *testing.T, namespace, name string, devices ...nomadapi.RequestedDevice) {
	f.nomad.AddNamespace(namespace)
	task := nomadapi.Task{Name: "serve", Driver: "docker", Resources: &nomadapi.Resources{Devices: devices}}
	must(f.nomadClient(namespace).DeployJob(t.Context(), &nomadapi.Job{
		ID: name, Type: nomadapi.JobTypeService,
		TaskGroups: []nomadapi.TaskGroup{{Name: "api", Count: new(2), Tasks: []nomadapi.Task{task}}},
	}))
}

func (f *fakes) trainerClient(namespace string) *trainer.Client {
	return must(trainer.NewClient(append(f.trainer.Options(), trainer.WithNamespace(namespace))...))
}

func (f *fakes) addTrainJob(t *testing.T, namespace, name string) {
	c := f.trainerClient(namespace)
	f.trainer.HoldTrainJob(name)
	must(c.StartTrainJob(t.Context(),
		trainer.TrainJobRequest{Name: name, Nodes: 2, Resources: map[string]string{"gpu": "4"}}))
	must(c.WaitForTrainJobStatus(t.Context(), name, trainer.StatusRunning))
}
