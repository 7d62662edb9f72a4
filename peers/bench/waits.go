package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"sync"

	peernomad "github.com/hashicorp/nomad/api"

	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// A wait returns once the job has succeeded.
type wait func(ctx context.Context, jobID string) error

func (c *clients) measureWaits(ctx context.Context) ([]figure, error) {
	var cpu, connections, requests [2][]float64
	for round := range min(*rounds, 3) {
		for turn := range 2 {
			side := (round + turn) % 2
			seconds, used, err := c.waitForAll(ctx, []connector{connectWait, connectPeerWait}[side])
			if err != nil {
				return nil, err
			}
			cpu[side] = append(cpu[side], seconds*1e3)
			connections[side] = append(connections[side], used.Connections)
			requests[side] = append(requests[side], used.Requests)
		}
	}
	return []figure{
		ratio("CPU / peer's", cpu[0], cpu[1], noTarget, "ms"),
		ratio("connections / peer's", connections[0], connections[1], noTarget, "in use at once"),
		ratio("requests / peer's", requests[0], requests[1], noTarget, "requests"),
	}, nil
}

// waitForAll starts the server's jobs anew, and waits for each in a goroutine of one new client.
func (c *clients) waitForAll(ctx context.Context, connect connector) (seconds float64, used usage, err error) {
	waitFor, err := connect(c.url)
	if err != nil {
		return 0, used, err
	}
	if err := c.nomad.Do(ctx, http.MethodPut, "/bench/jobs", nil, nil); err != nil {
		return 0, used, err
	}
	seconds, _, err = cost(ctx, func(ctx context.Context) (any, error) {
		var waits sync.WaitGroup
		errs := make([]error, jobCount)
		for n := range jobCount {
			waits.Go(func() { errs[n] = waitFor(ctx, fmt.Sprint("wait-", n)) })
		}
		waits.Wait()
		return nil, cmp.Or(errs...)
	}, 1)
	if err != nil {
		return 0, used, err
	}
	err = c.nomad.Do(ctx, http.MethodGet, "/bench/jobs", nil, &used)
	return seconds, used, err
}

type connector func(url string) (wait, error)

func connectWait(url string) (wait, error) {
	client, err := nomad.NewClient(sdk.WithBaseURL(url), sdk.WithToken(token))
	return func(ctx context.Context, jobID string) error {
		_, err := client.WaitForJob(ctx, jobID)
		return err
	}, err
}

// connectPeerWait stands in for the wait that nomad/api lacks, with the least that works here: a blocking
// query on the job's allocations. It would misread a job that is rescheduled, replaced or not yet placed.
func connectPeerWait(url string) (wait, error) {
	client, err := peernomad.NewClient(&peernomad.Config{Address: url, SecretID: token})
	return func(ctx context.Context, jobID string) error {
		for query := new(peernomad.QueryOptions).WithContext(ctx); ; {
			allocations, meta, err := client.Jobs().Allocations(jobID, false, query)
			if err != nil || allocations[0].ClientStatus == peernomad.AllocClientStatusComplete {
				return err
			}
			query.WaitIndex = meta.LastIndex
		}
	}, err
}
