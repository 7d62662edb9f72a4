package inventory

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/nomadjobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

var nomadPlatform = platform{
	name: Nomad,
	hint: "set NOMAD_ADDR to an agent's address, and NOMAD_TOKEN if it has ACLs",
	source: func() string {
		return sources(variable("NOMAD_ADDR"), "NOMAD_TOKEN", "NOMAD_REGION", "NOMAD_HTTP_AUTH", "NOMAD_CACERT",
			"NOMAD_CAPATH", "NOMAD_CLIENT_CERT", "NOMAD_CLIENT_KEY", "NOMAD_TLS_SERVER_NAME", "NOMAD_SKIP_VERIFY")
	},
	check: func(ctx context.Context, opts []sdk.Option) error {
		c, err := nomad.NewClient(opts...)
		if err == nil {
			_, err = c.Jobs.List(ctx, &nomadapi.JobsListParams{PerPage: 1}, nomad.WithNamespace(nomad.AllNamespaces))
		}
		return err
	},
	list: listNomad,
	stop: stopNomad,
}

func listNomad(ctx context.Context, in scope, opts []sdk.Option) ([]Resource, error) {
	c, err := nomad.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	namespace := cmp.Or(in.namespace, nomad.AllNamespaces)
	stubs, listErr := collect(c.Jobs.All(ctx, nil, nomad.WithNamespace(namespace)))
	stubs = slices.DeleteFunc(stubs, func(job nomadapi.JobStub) bool {
		// A periodic or parameterized job runs nothing itself, and its children are listed.
		return job.Status == nomadapi.JobStatusDead || job.ParentID == "" && (job.Periodic || job.ParameterizedJob)
	})
	var submitted atomic.Bool
	found, err := each(stubs, func(stub nomadapi.JobStub) ([]Resource, error) {
		r := Resource{
			Kind: KindJob, Namespace: stub.Namespace, Name: stub.ID, ID: strconv.FormatUint(stub.CreateIndex, 10),
			State: string(stub.Status), Created: stub.SubmitTime,
		}
		job, err := c.Jobs.Get(ctx, stub.ID, nomad.WithNamespace(stub.Namespace))
		switch {
		case err == nil:
			addDevices(&r, job, stub.GetJobSummary())
			submitted.CompareAndSwap(false, hasOwnKey(job.Meta))
		case errors.Is(err, sdk.ErrForbidden): // a token may list jobs that it cannot read
			err = nil
		}
		return []Resource{r}, unlessGone(err)
	})
	if submitted.Load() {
		err = cmp.Or(err, addNomadHandles(ctx, c, namespace, found))
	}
	return found, cmp.Or(listErr, err)
}

func addNomadHandles(ctx context.Context, c *nomad.Client, namespace string, found []Resource) error {
	target, err := nomadjobs.New(c, nomad.WithNamespace(namespace))
	if err != nil {
		return err
	}
	_, err = addHandles(ctx, target, found, func(run *jobs.Status) string {
		return strconv.FormatUint(run.Native.(*nomadapi.JobStub).CreateIndex, 10)
	})
	return err
}

// addDevices counts the GPUs of the allocations that run or wait. A device is TYPE, VENDOR/TYPE or VENDOR/TYPE/MODEL.
func addDevices(r *Resource, job *nomadapi.Job, summary *nomadapi.JobSummary) {
	for _, group := range job.TaskGroups {
		counts := summary.Summary[group.Name]
		for _, task := range group.Tasks {
			for _, device := range task.GetResources().Devices {
				parts := append(strings.SplitN(device.Name, "/", 3), "", "")
				if device.Name == "gpu" || parts[1] == "gpu" {
					count := int(*cmp.Or(device.Count, new(uint64(1))))
					r.addGPUs(count*(counts.Queued+counts.Starting+counts.Running), parts[2])
				}
			}
		}
	}
}

func stopNomad(ctx context.Context, r Resource, opts []sdk.Option) error {
	c, err := nomad.NewClient(append(opts, nomad.WithNamespace(r.Namespace), nomad.WithStale(false))...)
	if err != nil {
		return err
	}
	job, err := c.Jobs.Get(ctx, r.Name)
	switch {
	case err != nil:
		return err
	case strconv.FormatUint(job.CreateIndex, 10) != r.ID, job.Status == nomadapi.JobStatusDead && !job.Stop:
		return nil
	case !job.Stop && !r.Created.IsZero() && job.SubmitTime.After(r.Created):
		return errRestarted
	}
	_, err = c.StopJob(ctx, r.Name, nil)
	return err
}
