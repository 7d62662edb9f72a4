package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"net/http"
	"runtime"

	peervms "github.com/NexGenCloud/hyperstack-sdk-go/lib/virtual_machine"
	peernomad "github.com/hashicorp/nomad/api"
	peertrainer "github.com/kubeflow/trainer/v2/pkg/client/clientset/versioned"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// clients holds both sides, each with its defaults apart from the address, a token, and no rate limit.
type clients struct {
	nomad      *nomad.Client
	trainer    *trainer.Client
	hyperstack *hyperstack.Client

	peerNomad   *peernomad.Client
	peerTrainer *peertrainer.Clientset
	peerVMs     *peervms.ClientWithResponses

	job     *nomadapi.Job
	peerJob *peernomad.Job

	// url and registration serve the floors.
	url          string
	registration []byte
}

const token = "token-of-the-benchmark"

func connect(url string) (*clients, error) {
	opts := []sdk.Option{sdk.WithBaseURL(url), sdk.WithToken(token)}
	c := clients{url: url}
	var errs [9]error
	c.nomad, errs[0] = nomad.NewClient(opts...)
	c.trainer, errs[1] = trainer.NewClient(opts...)
	c.hyperstack, errs[2] = hyperstack.NewClient(append(opts, sdk.WithRateLimit(1e6, 1e9))...)
	c.peerNomad, errs[3] = peernomad.NewClient(&peernomad.Config{Address: url, SecretID: token})
	c.peerTrainer, errs[4] = peertrainer.NewForConfig(&rest.Config{Host: url, BearerToken: token, QPS: -1})
	c.peerVMs, errs[5] = peervms.NewClientWithResponses(url + "/v1")
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	c.job, errs[6] = c.nomad.Jobs.Get(context.Background(), "etl")
	c.peerJob, _, errs[7] = c.peerNomad.Jobs().Info("etl", nil)
	c.registration, errs[8] = json.Marshal(nomadapi.JobRegisterRequest{Job: c.job})
	return &c, errors.Join(errs[:]...)
}

// byRelease picks a target. The encoding/json of Go 1.27 makes the peers faster.
func byRelease(go126, later float64) float64 {
	if version.Lang(runtime.Version()) == "go1.26" {
		return go126
	}
	return later
}

func (c *clients) comparisons() []comparison {
	return []comparison{{
		name: "list 5,000 allocations", repeat: 3, cpuTarget: byRelease(0.25, 0.35), bytesTarget: 0.7,
		floor: c.get("/v1/allocations"),
		ours:  func(ctx context.Context) (any, error) { return c.nomad.Allocations.List(ctx, nil) },
		peer: func(context.Context) (any, error) {
			stubs, _, err := c.peerNomad.Allocations().List(nil)
			return stubs, err
		},
	}, {
		name: "list 2,000 TrainJobs", repeat: 5, cpuTarget: byRelease(0.2, 0.25), bytesTarget: 0.7,
		floor: c.get("/apis/trainer.kubeflow.org/v1alpha1/namespaces/default/trainjobs"),
		ours:  func(ctx context.Context) (any, error) { return c.trainer.TrainJobs.List(ctx, "default", nil) },
		peer: func(ctx context.Context) (any, error) {
			return c.peerTrainer.TrainerV1alpha1().TrainJobs("default").List(ctx, metav1.ListOptions{})
		},
	}, {
		name: "list 2,000 VMs", repeat: 8, cpuTarget: byRelease(0.25, 0.3), bytesTarget: 0.7,
		floor: c.get("/v1/core/virtual-machines"),
		ours:  func(ctx context.Context) (any, error) { return c.hyperstack.VMs.List(ctx, nil) },
		peer:  c.peerListVMs,
	}, {
		name: "read one job", repeat: 1000, cpuTarget: 0.55,
		floor: request{method: http.MethodGet, url: c.url + "/v1/job/etl", short: true},
		ours:  func(ctx context.Context) (any, error) { return c.nomad.Jobs.Get(ctx, "etl") },
		peer: func(context.Context) (any, error) {
			job, _, err := c.peerNomad.Jobs().Info("etl", nil)
			return job, err
		},
	}, {
		name: "register one job", repeat: 1000, cpuTarget: 0.65,
		floor: request{method: http.MethodPut, url: c.url + "/v1/jobs", body: c.registration, short: true},
		ours: func(ctx context.Context) (any, error) {
			return c.nomad.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: c.job})
		},
		peer: func(context.Context) (any, error) {
			response, _, err := c.peerNomad.Jobs().Register(c.peerJob, nil)
			return response, err
		},
	}, {
		name: "decode 50,000 events", repeat: 1, maxRounds: 3, cpuTarget: 0.4,
		floor: c.get("/v1/event/stream"),
		ours:  c.decodeEvents,
		peer:  c.peerDecodeEvents,
	}, {
		name: "follow a 1 GB log", repeat: 1, maxRounds: 1, cpuTarget: noTarget,
		floor: c.get(logRoute),
		ours:  c.followLog,
		peer:  c.peerFollowLog,
	}}
}

func (c *clients) peerListVMs(ctx context.Context) (any, error) {
	response, err := c.peerVMs.ListVMsWithResponse(ctx, nil)
	if err != nil {
		return nil, err
	}
	if response.JSON200 == nil {
		return nil, fmt.Errorf("the server said %s", response.Status())
	}
	return response.JSON200.Instances, nil
}

// The events that both sides keep for comparison. The rest are decoded and dropped, as a consumer would.
const keptEvents = 100

func (c *clients) decodeEvents(ctx context.Context) (any, error) {
	var kept []any
	count := 0
	for batch, err := range c.nomad.Events.Stream(ctx, nil) {
		if err != nil {
			return nil, err
		}
		for _, event := range batch.Events {
			var payload any
			switch event.Topic {
			case nomadapi.TopicJob:
				payload = event.Payload.Job
			case nomadapi.TopicEvaluation:
				payload = event.Payload.Evaluation
			default:
				payload = event.Payload.Allocation
			}
			count++
			if count <= keptEvents {
				kept = append(kept, payload)
			}
		}
		if count >= eventCount {
			return kept, nil
		}
	}
	return nil, fmt.Errorf("the stream ended after %d events", count)
}

func (c *clients) peerDecodeEvents(ctx context.Context) (any, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	batches, err := c.peerNomad.EventStream().Stream(ctx, nil, 0, nil)
	if err != nil {
		return nil, err
	}
	var kept []any
	for count := 0; count < eventCount; {
		batch := <-batches
		if batch.Err != nil {
			return nil, batch.Err
		}
		for _, event := range batch.Events {
			var payload any
			switch event.Topic {
			case peernomad.TopicJob:
				payload, err = event.Job()
			case peernomad.TopicEvaluation:
				payload, err = event.Evaluation()
			default:
				payload, err = event.Allocation()
			}
			if err != nil {
				return nil, err
			}
			count++
			if count <= keptEvents {
				kept = append(kept, payload)
			}
		}
	}
	return kept, nil
}
