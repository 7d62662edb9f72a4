// Package trainer is a client for Kubeflow Trainer 2.0 to 2.3 on a Kubernetes cluster.
//
// [NewClient] finds the cluster as kubectl does. The services of a [Client], such as TrainJobs and Pods,
// have one method for each request of the API, and take the namespace as an argument. The client's own
// methods are workflows, such as [Client.RunTrainJob] and [Client.WatchTrainJobs], and work in
// [Client.Namespace]. The models are in package trainerapi, and package trainertest has a fake cluster.
//
// This program trains on two nodes, prints the first one's output, and deletes the job on Ctrl-C:
//
//	package main
//
//	import (
//		"context"
//		"log"
//		"os"
//		"os/signal"
//
//		"github.com/computekit/computekit/pkg/sdk"
//		"github.com/computekit/computekit/pkg/trainer"
//	)
//
//	func main() {
//		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
//		defer stop()
//		c, err := trainer.NewClient()
//		if err != nil {
//			log.Fatal(err)
//		}
//		job, err := c.RunTrainJob(ctx, trainer.TrainJobRequest{
//			Image:     "example.com/mnist:1",
//			Command:   []string{"torchrun", "train.py"},
//			Nodes:     2,
//			Resources: map[string]string{"gpu": "1"},
//		}, trainer.WithLogs(os.Stdout), sdk.WithStopOnCancel())
//		if err != nil {
//			log.Fatal(err)
//		}
//		log.Println(job.Metadata.Name, "is complete")
//	}
package trainer

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// A Client talks to one cluster. It is safe for concurrent use.
type Client struct {
	*trainerapi.Client

	transport *transport.Client
}

// NewClient returns a client, and makes no request. It reads the files in $KUBECONFIG, or else
// ~/.kube/config, or else the service account of the pod that it runs in.
//
// With [sdk.WithBaseURL] it reads none of them, unless [WithKubeconfig] or [WithKubeContext] asks for it.
// [sdk.WithToken] replaces the kubeconfig's credentials. A client from [sdk.WithHTTPClient] gets the
// kubeconfig's credentials, and also its TLS settings if its transport is nil or an *http.Transport;
// for tracing, use [sdk.WithTransportWrapper].
func NewClient(opts ...sdk.Option) (*Client, error) {
	given, err := option.Resolve(opts)
	if err != nil {
		return nil, fmt.Errorf("trainer: %w", err)
	}
	found, err := findCluster(given)
	if err != nil {
		return nil, fmt.Errorf("trainer: %w: %w", sdk.ErrInvalid, err)
	}
	opts = slices.Concat(found.options, opts, []sdk.Option{logWarnings(given.Logger)})
	if found.httpClient != nil { // last, because it is the user's own, completed
		opts = append(opts, sdk.WithHTTPClient(found.httpClient))
	}
	t, err := transport.New(platform(found.renewsCertificate), opts)
	if err != nil {
		return nil, fmt.Errorf("trainer: %w", err)
	}
	return &Client{Client: trainerapi.New(t), transport: t}, nil
}

// Namespace returns the namespace that a workflow with these options works in: that of [WithNamespace],
// else the kubeconfig context's or the pod's own, else "default".
func (c *Client) Namespace(opts ...sdk.Option) string {
	return cmp.Or(string(setting[namespace](c, opts)), "default")
}

// GetVersion returns the installed release of Trainer, such as "v2.3.0". Only 2.2 and later publish it,
// so for an older one the error is [sdk.ErrNotFound]. Trainer is taken to be in kubeflow-system
// unless this call has [WithNamespace].
func (c *Client) GetVersion(ctx context.Context, opts ...sdk.Option) (string, error) {
	const name, key = "kubeflow-trainer-public", "kubeflow_trainer_version"
	system := c.Namespace(append([]sdk.Option{WithNamespace("kubeflow-system")}, opts...)...)
	config, err := c.ConfigMaps.Get(ctx, system, name, opts...)
	if err != nil {
		return "", fmt.Errorf("reading the version, which Trainer publishes from 2.2 on: %w", err)
	}
	if config.Data[key] == "" {
		return "", fmt.Errorf("%w: the config map %s has no %s", sdk.ErrNotFound, name, key)
	}
	return config.Data[key], nil
}

// settings leaves a bad option to be reported by the workflow's first request.
func (c *Client) settings(opts []sdk.Option) *option.Settings {
	settings, _ := c.transport.Settings(opts)
	return settings
}

func setting[T any](c *Client, opts []sdk.Option) T {
	value, _ := option.Lookup[T](c.settings(opts))
	return value
}
