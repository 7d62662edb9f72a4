package trainerjobs_test

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/trainerjobs"
	"github.com/computekit/computekit/pkg/trainer"
	"github.com/computekit/computekit/pkg/trainer/trainertest"
)

func ExampleNew() {
	cluster := trainertest.NewServer()
	defer cluster.Close()
	cluster.CrashTrainJob("tune-42", 3)
	client, err := trainer.NewClient(cluster.Options()...) // without options, the cluster of your kubeconfig
	if err != nil {
		log.Print(err)
		return
	}

	target, err := trainerjobs.New(client, trainer.WithNamespace("research"))
	if err != nil {
		log.Print(err)
		return
	}
	status, err := target.Run(context.Background(), jobs.Spec{
		Name: "tune-42", Image: "example.com/tune:1", Command: []string{"torchrun", "tune.py"}, GPUs: 8,
	})
	if status == nil {
		log.Print(err)
		return
	}
	fmt.Println(status.Target, status.State, status.ExitCode)
	// Output: trainer://research failed 3
}

// This chooses a GPU model by the label that the cluster's nodes have.
func ExampleRequest() {
	cluster := trainertest.NewServer()
	defer cluster.Close()
	ctx := context.Background()
	target, err := jobs.Open(ctx, "trainer://research", cluster.Options()...)
	if err != nil {
		log.Print(err)
		return
	}

	spec := jobs.Spec{Command: []string{"torchrun", "tune.py"}, GPUs: 8, Customize: func(request any) error {
		nodes := request.(*trainerjobs.Request).Runtime.Spec.Template.Spec.ReplicatedJobs[0]
		nodes.Template.Spec.Template.Spec.NodeSelector = map[string]string{"nvidia.com/gpu.product": "NVIDIA-H100-PCIe"}
		return nil
	}}
	status, err := target.Run(ctx, spec)
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Println(status.Native.(*trainer.TrainJobSummary).Steps[0].Pod.Spec.NodeSelector)
	// Output: map[nvidia.com/gpu.product:NVIDIA-H100-PCIe]
}
