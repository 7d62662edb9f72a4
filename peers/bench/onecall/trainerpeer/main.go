// This program makes one call with Trainer's official clientset, and exists to have its size measured.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/kubeflow/trainer/v2/pkg/client/clientset/versioned"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
)

func main() {
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(),
		nil).ClientConfig()
	if err != nil {
		log.Fatal(err)
	}
	c, err := versioned.NewForConfig(config)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.TrainerV1alpha1().TrainJobs("default").List(context.Background(), metav1.ListOptions{}))
}
