package trainertest

import api "github.com/computekit/computekit/gen/trainerapi"

func (s *Server) seed() {
	torch := &api.MLPolicy{NumNodes: new(1), Torch: &api.TorchMLPolicySource{}}
	mpi := &api.MLPolicy{NumNodes: new(2), MPI: &api.MPIMLPolicySource{RunLauncherAsNode: new(true)}}
	node := replicatedJob("node", "trainer", "node")
	s.addRuntime("torch-distributed", "torch", torch, node)
	s.addRuntime("deepspeed-distributed", "deepspeed", mpi, replicatedJob("node", "", "node"),
		replicatedJob("launcher", "trainer", "node"))
	const dataset, model = "dataset-initializer", "model-initializer"
	s.addRuntime("torchtune", "torchtune", torch, replicatedJob(dataset, dataset, dataset),
		replicatedJob(model, model, model), node)
	s.add(key{configMaps, "kubeflow-system", "kubeflow-trainer-public"},
		&api.ConfigMap{Data: map[string]string{"kubeflow_trainer_version": "v2.3.0"}})
}

func (s *Server) addRuntime(name, framework string, policy *api.MLPolicy, jobs ...api.ReplicatedJob) {
	s.add(key{clusterRuntimes, "", name}, &api.ClusterTrainingRuntime{
		Metadata: &api.ObjectMeta{Labels: map[string]string{"trainer.kubeflow.org/framework": framework}},
		Spec: &api.TrainingRuntimeSpec{
			MLPolicy: policy,
			Template: &api.JobSetTemplateSpec{Spec: &api.JobSetSpec{ReplicatedJobs: jobs}},
		},
	})
}

func replicatedJob(name, role, container string) api.ReplicatedJob {
	pod := &api.PodSpec{
		Containers: []api.Container{{Name: container, Image: "example.com/" + container + ":1"}},
	}
	template := &api.JobTemplateSpec{Spec: &api.JobSpec{Template: &api.PodTemplateSpec{Spec: pod}}}
	if role != "" {
		template.Metadata = &api.ObjectMeta{
			Labels: map[string]string{labelRole: role},
		}
	}
	return api.ReplicatedJob{Name: name, Template: template}
}
