//go:build e2e

package cluster

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// A Cluster is an API server on which TrainJobs really run. It stops when the test ends.
//
// A pod's first container runs as a local process, with the test's PATH and without its image or volumes. One that has
// no command succeeds at once. One with a readiness probe, such as MPI's sshd, is not started, and counts as running
// until it is deleted. A pod with a node selector is unschedulable.
type Cluster struct {
	*APIServer

	stopTrainer func()
}

// Start returns once the controllers act on TrainJobs. The stock runtimes, such as "torch-distributed", are installed.
func Start(t *testing.T) *Cluster {
	trainerTool := buildTool(t, "github.com/kubeflow/trainer/v2", "cmd/trainer-controller-manager")
	jobSetTool := buildTool(t, "sigs.k8s.io/jobset", "")
	trainerFiles := filepath.Join(trainerTool.source, "manifests", "base")
	jobSetFiles := filepath.Join(jobSetTool.source, "config", "components")

	c := &Cluster{APIServer: StartAPIServer(t)}
	c.InstallCRDs(t, trainerFiles+"/crds/trainer.*.yaml", jobSetFiles+"/crd/bases/*.yaml")
	for _, kind := range []string{"trainjobs", "trainingruntimes", "clustertrainingruntimes"} {
		c.awaitRoute(t, "/apis/trainer.kubeflow.org/v1alpha1/"+kind)
	}
	c.awaitRoute(t, "/apis/jobset.x-k8s.io/v1alpha2/jobsets")
	// The garbage collector reads the list of kinds when it starts, and then only every 30 seconds.
	c.run(testenv.Program(t, "kube-controller-manager", kubernetes), "--kubeconfig", c.Kubeconfig, "--secure-port", "0",
		"--leader-elect=false", "--controllers", "job-controller,garbage-collector-controller")
	startKubelet(t, c.APIServer)

	certificates := filepath.Join(c.Dir, "k8s-webhook-server", "serving-certs")
	authority := WriteKeyPair(t, filepath.Join(certificates, "tls"))
	ports := freePorts(t, 2)
	c.stopTrainer = c.runController(trainerTool, fmt.Sprintf(`apiVersion: config.trainer.kubeflow.org/v1alpha1
webhook: {host: 127.0.0.1, port: %s}
certManagement: {enable: false}`, ports[0]))
	c.runController(jobSetTool, fmt.Sprintf(`apiVersion: config.jobset.x-k8s.io/v1alpha1
webhook: {host: 127.0.0.1, port: %s, certDir: %q}
internalCertManagement: {enable: false}`, ports[1], certificates))
	c.installWebhooks(t, "trainer", trainerFiles, ports[0], authority)
	c.installWebhooks(t, "jobset", jobSetFiles, ports[1], authority)
	c.awaitWebhooks(t)

	for _, runtime := range readObjects(t, trainerFiles+"/runtimes/*.yaml", trainerFiles+"/runtimes/torchtune/*/*.yaml") {
		name := child(runtime, "metadata")["name"].(string)
		require.NoError(t, c.apply(t, "/apis/trainer.kubeflow.org/v1alpha1/clustertrainingruntimes/"+name, runtime))
	}
	eventually(t, func() error { // the webhook reads runtimes from a cache
		_, err := c.Admin.StartTrainJob(t.Context(), trainer.TrainJobRequest{Name: "probe"})
		return err
	})
	_, err := c.Admin.WaitForTrainJob(withTimeout(t), "probe")
	require.NoError(t, errors.Join(err, c.Admin.DeleteTrainJob(withTimeout(t), "probe")))
	return c
}

// StopTrainer kills Trainer's controller for good, and with it its webhooks.
func (c *Cluster) StopTrainer() { c.stopTrainer() }

func (c *Cluster) awaitRoute(t *testing.T, path string) {
	eventually(t, func() error { return c.Admin.Do(t.Context(), http.MethodGet, path, nil, nil) })
}

// runController turns off every listener but the webhook's, since they default to all interfaces.
func (c *Cluster) runController(controller tool, config string) (stop func()) {
	file := c.WriteFile(filepath.Base(controller.program)+".yaml", config+`
kind: Configuration
metrics: {bindAddress: "0"}
health: {healthProbeBindAddress: "127.0.0.1:0"}
leaderElection: {leaderElect: false}
`)
	return c.run(controller.program, "--kubeconfig", c.Kubeconfig, "--config", file)
}

// installWebhooks points a project's webhooks at its local port. Both projects use the same names, so it adds a prefix.
func (c *Cluster) installWebhooks(t *testing.T, project, files, port string, authority []byte) {
	for _, config := range readObjects(t, files+"/webhook/manifests.yaml") {
		name := project + "-" + child(config, "metadata")["name"].(string)
		config["metadata"] = object{"name": name}
		for _, hook := range config["webhooks"].([]any) {
			path := child(child(hook, "clientConfig"), "service")["path"].(string)
			hook.(object)["timeoutSeconds"] = 30
			hook.(object)["clientConfig"] = object{
				"url": "https://127.0.0.1:" + port + path, "caBundle": base64.StdEncoding.EncodeToString(authority),
			}
		}
		kind := strings.ToLower(config["kind"].(string))
		require.NoError(t, c.apply(t, "/apis/admissionregistration.k8s.io/v1/"+kind+"s/"+name, config))
	}
}

// awaitWebhooks returns once both projects refuse what only a webhook can.
func (c *Cluster) awaitWebhooks(t *testing.T) {
	ctx, dryRun, meta := t.Context(), sdk.WithQuery("dryRun", "All"), &api.ObjectMeta{Name: "probe"}
	denied := func(err error) error {
		if strings.Contains(fmt.Sprint(err), "denied the request") {
			return nil
		}
		return errors.Join(errors.New("no webhook has answered"), err)
	}
	eventually(t, func() error {
		job := &api.TrainJob{Metadata: meta, Spec: &api.TrainJobSpec{RuntimeRef: &api.RuntimeRef{Name: "missing"}}}
		_, err := c.Admin.TrainJobs.Create(ctx, "default", job, nil, dryRun)
		return denied(err)
	})
	eventually(t, func() error {
		set := &api.JobSet{Metadata: meta, Spec: &api.JobSetSpec{
			SuccessPolicy: &api.SuccessPolicy{Operator: "All", TargetReplicatedJobs: []string{"missing"}},
		}}
		_, err := c.Admin.JobSets.Create(ctx, "default", set, nil, dryRun)
		return denied(err)
	})
}
