package trainertest

import "github.com/computekit/computekit/gen/trainerapi"

func (s *Server) seed() {
	torch := &trainerapi.MLPolicy{NumNodes: new(1), Torch: &trainerapi.TorchMLPolicySource{}}
	mpi := &trainerapi.MLPolicy{NumNodes: new(2), MPI: &trainerapi.MPIMLPolicySource{RunLauncherAsNode: new(true)}}
	node := replicatedJob("node", "trainer", "node")
	s.addRuntime("torch-distributed", "torch", torch, node)
	s.addRuntime("deepspeed-distributed", "deepspeed", mpi, replicatedJob("node", "", "node"),
		replicatedJob("launcher", "trainer", "node"))
	const dataset, model = "dataset-initializer", "model-initializer"
	s.addRuntime("torchtune", "torchtune", torch, replicatedJob(dataset, dataset, dataset),
		replicatedJob(model, model, model), node)
	s.add(key{configMaps, "kubeflow-system", "kubeflow-trainer-public"},
		&trainerapi.ConfigMap{Data: map[string]string{"kubeflow_trainer_version": "v2.3.0"}})
}

func (s *Server) addRuntime(name, framework string, policy *trainerapi.MLPolicy, jobs ...trainerapi.ReplicatedJob) {
	s.add(key{clusterRuntimes, "", name}, &trainerapi.ClusterTrainingRuntime{
		Metadata: &trainerapi.ObjectMeta{Labels: map[string]string{"trainer.kubeflow.org/framework": framework}},
		Spec: &trainerapi.TrainingRuntimeSpec{
			MLPolicy: policy,
			Template: &trainerapi.JobSetTemplateSpec{Spec: &trainerapi.JobSetSpec{ReplicatedJobs: jobs}},
		},
	})
}

func replicatedJob(name, role, container string) trainerapi.ReplicatedJob {
	pod := &trainerapi.PodSpec{
		Containers: []trainerapi.Container{{Name: container, Image: "example.com/" + container + ":1"}},
	}
	template := &trainerapi.JobTemplateSpec{Spec: &trainerapi.JobSpec{Template: &trainerapi.PodTemplateSpec{Spec: pod}}}
	if role != "" {
		template.Metadata = &trainerapi.ObjectMeta{
			Labels: map[string]string{"trainer.kubeflow.org/trainjob-ancestor-step": role},
		}
	}
	return trainerapi.ReplicatedJob{Name: name, Template: template}
}
