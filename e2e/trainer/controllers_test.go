//go:build e2e

package trainer_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/e2e/trainer/cluster"
	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// script takes a second to stop, so that its pod is seen terminating.
const script = `trap 'sleep 1; exit 143' TERM
printf %s "$1"
while [ ! -e "$2" ]; do sleep 0.2 & wait; done
exit "$3"`

func realBackend(server *cluster.APIServer) *backend {
	return &backend{
		options:      server.Options(),
		newNamespace: server.NewNamespace,
		program: func(t *testing.T, request *trainer.TrainJobRequest, p program) func() {
			gate := filepath.Join(t.TempDir(), "gate")
			release := func() { require.NoError(t, os.WriteFile(gate, nil, 0o600)) }
			if !p.held {
				release()
			}
			request.Command, request.Args = []string{"sh", "-c", script, "sh"},
				[]string{p.prints, gate, strconv.Itoa(p.exitCode)}
			if p.unschedulable {
				request.Customize = func(job *api.TrainJob) { job.Spec.Extra = sdk.Extra{"runtimePatches": []byte(onNoNode)} }
			}
			return release
		},
	}
}

const onNoNode = `[{"manager": "example.com/test", "trainingRuntimeSpec": {"template": {"spec": {"replicatedJobs": [
	{"name": "node", "template": {"spec": {"template": {"spec": {"nodeSelector": {"pool": "none"}}}}}}]}}}}]`

func TestRealControllers(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t)
	b := realBackend(c.APIServer)

	var group errgroup.Group // not t.Parallel, whose limit is the number of cores: a scenario mostly waits
	group.SetLimit(6)
	for _, all := range []scenarios{workflowScenarios, {
		"environment":  environment,
		"downloads":    downloads,
		"minimal RBAC": func(t *testing.T, s *env) { minimalRBAC(t, s, c) },
	}} {
		for name, scenario := range all {
			group.Go(func() error {
				b.run(t, name, scenario)
				return nil
			})
		}
	}
	require.NoError(t, group.Wait())

	b.run(t, "restart", func(t *testing.T, s *env) { restartUnderAJob(t, s, c) })
	b.run(t, "webhook down", func(t *testing.T, s *env) {
		c.StopTrainer()
		_, err := s.StartTrainJob(s.ctx, trainer.TrainJobRequest{})
		require.ErrorContains(t, err, "webhook is unavailable")
		assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
	})
}

// environment shows what a command gets: a Secret's value, Trainer's variables, and Kubernetes' expansion.
func environment(t *testing.T, s *env) {
	secret := &api.Secret{Metadata: named("tokens"), StringData: map[string]sdk.Secret{"TOKEN": "hush"}}
	must(s.Secrets.Create(s.ctx, s.ns, secret, nil))(t)
	var logs bytes.Buffer
	must(s.RunTrainJob(s.ctx, trainer.TrainJobRequest{
		Command:   []string{"echo", "$(HEADER) $(PET_NODE_RANK)/$(PET_NNODES) $$(HEADER) $(UNSET)"},
		Env:       map[string]string{"HEADER": "Bearer $(TOKEN)"},
		SecretEnv: map[string]trainer.SecretKey{"TOKEN": {Name: "tokens"}},
		Nodes:     2,
	}, trainer.WithLogs(&logs)))(t)
	assert.Equal(t, "Bearer hush 0/2 $(HEADER) $(UNSET)\n", logs.String())
}

// downloads runs the stock runtime with the most steps, under the longest name that it allows.
func downloads(t *testing.T, s *env) {
	request := trainer.TrainJobRequest{
		Name: strings.Repeat("n", 34), Runtime: "torchtune-llama3.2-1b", Command: []string{"true"},
		Dataset: &trainer.Initializer{URI: "hf://owner/data"}, Model: &trainer.Initializer{URI: "hf://owner/model"},
	}
	_, err := s.StartTrainJob(s.ctx, request)
	require.ErrorContains(t, err, "at most 33")
	request.Name = request.Name[1:]
	must(s.RunTrainJob(s.ctx, request))(t)
	var steps []string
	for _, step := range must(s.GetTrainJob(s.ctx, request.Name))(t).Steps {
		steps = append(steps, step.Name)
	}
	assert.Equal(t, []string{trainer.StepDataset, trainer.StepModel, trainer.StepFirstNode}, steps)
}

// minimalRBAC runs and deletes a job as a user who has rights on TrainJobs alone, and may not watch them.
func minimalRBAC(t *testing.T, s *env, c *cluster.Cluster) {
	rbac := "/apis/rbac.authorization.k8s.io/v1/namespaces/" + s.ns
	c.Create(t, rbac+"/roles", `{metadata: {name: few},
  rules: [{apiGroups: [trainer.kubeflow.org], resources: [trainjobs], verbs: [create, get, delete]}]}`)
	c.Create(t, rbac+"/rolebindings",
		"{metadata: {name: few}, roleRef: {kind: Role, name: few}, subjects: [{kind: User, name: user}]}")
	user := sdk.WithToken(c.UserToken)
	s.eventually("the role applies", func() bool {
		_, err := s.TrainJobs.Get(s.ctx, s.ns, "demo", user)
		return trainer.ErrorStatus(err).Reason == "NotFound"
	})

	request, _ := s.request(1, program{})
	_, err := s.StartTrainJob(s.ctx, request, user)
	require.ErrorContains(t, err, "RuntimeKind")
	request.RuntimeKind = api.RuntimeKindCluster
	must(s.RunTrainJob(s.ctx, request, user))(t)
	assert.NoError(t, s.DeleteTrainJob(s.ctx, "demo", user))
}

// restartUnderAJob kills the API server under a wait and a followed log, and lets the job end meanwhile.
func restartUnderAJob(t *testing.T, s *env, c *cluster.Cluster) {
	gate := filepath.Join(t.TempDir(), "gate")
	must(s.StartTrainJob(s.ctx, trainer.TrainJobRequest{
		Name: "demo", Command: []string{
			"sh", "-c", `echo before; while [ ! -e "$0" ]; do sleep 0.2; done; echo during`, gate,
		},
	}))(t)
	waiter := s.waitFor("demo")
	waiter.untilState(trainer.StatusRunning)
	logs := must(s.FollowTrainJobLogs(s.ctx, "demo", ""))(t)
	defer logs.Close()
	expectText(t, logs, "before\n")

	c.Restart(t, func() { require.NoError(t, os.WriteFile(gate, nil, 0o600)) })
	assert.Equal(t, "during\n", string(must(io.ReadAll(logs))(t)))
	must(waiter.result())(t)
}
