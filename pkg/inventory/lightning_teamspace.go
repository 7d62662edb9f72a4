package inventory

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/jobs/lightningjobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

// teamspace lists one Lightning teamspace, once.
type teamspace struct {
	client   *lightning.Client
	id, name string

	found []Resource
	// submitted is set if a job may have come from package jobs.
	submitted bool
	// catalogues holds the offers of each cloud account that has been read.
	catalogues map[string][]lightning.Offer
}

// machines is a number of Lightning machines of one type.
type machines struct {
	count         int64
	name, account string
	spot, free    bool
}

func machinesOf(spec *lightningapi.JobSpec, count int64) machines {
	return machines{
		count: count, name: cmp.Or(spec.InstanceName, spec.InstanceType), account: spec.CloudAccountID, spot: spec.Spot,
	}
}

// list returns the first error, and goes on after one so that a failing route hides no other kind.
func (t *teamspace) list(ctx context.Context, skipForbidden bool) (_ []Resource, failure error) {
	t.catalogues = map[string][]lightning.Offer{}
	for _, list := range []func(context.Context) error{t.studios, t.jobs, t.multiMachineJobs, t.deployments} {
		if err := list(ctx); !skipForbidden || !errors.Is(err, sdk.ErrForbidden) {
			failure = cmp.Or(failure, err)
		}
	}
	return t.found, failure
}

func (t *teamspace) studios(ctx context.Context) error {
	studios, err := collect(t.client.Studios.All(ctx, t.id, &lightningapi.StudiosListParams{ActiveOnly: true}))
	for _, studio := range studios {
		live := liveInstances(studio.GetStatus())
		if len(live) == 0 {
			continue
		}
		var used []machines
		for _, instance := range live {
			config := instance.GetComputeConfig()
			account := cmp.Or(config.CloudAccountOverride, instance.CloudAccountID, studio.CloudAccountID)
			used = append(used, machines{1, config.Name, account, config.Spot, instance.Free})
		}
		t.add(ctx, Resource{
			Kind: KindStudio, Name: studio.Name, ID: studio.ID, State: string(live[0].Phase), Created: startOf(live[0]),
		}, used...)
	}
	return err
}

// liveInstances returns the machine in use, and during a switch the one requested too.
func liveInstances(status *lightningapi.StudioStatus) []*lightningapi.StudioInstance {
	both := []*lightningapi.StudioInstance{status.InUse, status.Requested}
	return slices.DeleteFunc(both, func(i *lightningapi.StudioInstance) bool {
		return i == nil || i.Phase == lightningapi.StudioInstanceStateStopped ||
			i.Phase == lightningapi.StudioInstanceStateFailed || i.Phase == lightningapi.StudioInstanceStateDeleted
	})
}

func startOf(instance *lightningapi.StudioInstance) time.Time {
	if instance.CreationTimestamp.IsZero() {
		return instance.StartTimestamp
	}
	return instance.CreationTimestamp
}

func (t *teamspace) jobs(ctx context.Context) error {
	for job, err := range t.client.Jobs.All(ctx, t.id, nil) {
		if err != nil {
			return err
		}
		// A replica or a rank is counted with what it belongs to.
		if !lightning.HasEnded(job.State) && job.DeploymentID == "" && job.MultiMachineJobID == "" {
			t.submitted = t.submitted || slices.ContainsFunc(job.GetSpec().Env, marksSubmission)
			t.add(ctx, Resource{
				Kind: KindJob, Name: job.Name, ID: job.ID, State: string(job.State), Created: job.CreatedAt,
			}, machinesOf(job.GetSpec(), 1))
		}
	}
	return nil
}

func (t *teamspace) multiMachineJobs(ctx context.Context) error {
	all, err := t.client.MultiMachineJobs.List(ctx, t.id, nil)
	for _, job := range all {
		if !lightning.HasEnded(job.State) {
			t.submitted = t.submitted || slices.ContainsFunc(job.GetSpec().Env, marksSubmission)
			t.add(ctx, Resource{
				Kind: KindMultiMachineJob, Name: job.Name, ID: job.ID, State: string(job.State), Created: job.CreatedAt,
			}, machinesOf(job.GetSpec(), job.Machines))
		}
	}
	return err
}

func (t *teamspace) deployments(ctx context.Context) error {
	all, err := collect(t.client.Deployments.All(ctx, t.id, nil))
	for _, d := range all {
		status := d.GetStatus()
		replicas := status.ReadyReplicas + status.PendingReplicas + status.DeletingReplicas
		if replicas > 0 || d.CurrentState == lightningapi.DeploymentStatePending {
			t.add(ctx, Resource{
				Kind: KindDeployment, Name: d.Name, ID: d.ID, State: string(d.CurrentState), Created: d.CreatedAt,
			}, machinesOf(d.GetSpec(), replicas))
		}
	}
	return err
}

func marksSubmission(v lightningapi.EnvVar) bool { return v.Name == "COMPUTEKIT_JOB" }

func (t *teamspace) addHandles(ctx context.Context) error {
	target, err := lightningjobs.New(ctx, t.client, t.name)
	if err == nil {
		_, err = addHandles(ctx, target, t.found, runID)
	}
	return err
}

// add completes a resource with its namespace, and the GPUs and price of its machines.
func (t *teamspace) add(ctx context.Context, r Resource, used ...machines) {
	r.Namespace, r.NamespaceID = t.name, t.id
	if _, word, prefixed := strings.Cut(r.State, "_STATE_"); prefixed {
		r.State = word
	}
	if r.State == "" || r.State == "UNSPECIFIED" {
		r.State = "pending"
	}
	total, priced := 0.0, true
	for _, m := range used {
		offer := t.offerFor(ctx, m)
		r.addGPUs(int(m.count*offer.MachineType.GetResources().GPU), offer.MachineType.Family)
		if !m.free {
			total, priced = total+float64(m.count)*offer.PricePerHour, priced && offer.Priced
		}
	}
	r.PricePerHour = priceIf(priced, total)
	t.found = append(t.found, r)
}

// offerFor returns the catalogue's entry for a machine. It is unpriced unless all that match agree on the price.
func (t *teamspace) offerFor(ctx context.Context, m machines) (found lightning.Offer) {
	catalogue, read := t.catalogues[m.account]
	if !read {
		// Without a catalogue the price is unknown, and the list is still whole.
		catalogue, _ = t.client.FindMachines(ctx, t.id,
			lightning.MachineQuery{CloudAccountID: m.account, Spot: true, CPU: true, SoldOut: true})
		t.catalogues[m.account] = catalogue
	}
	matches := slices.DeleteFunc(slices.Clone(catalogue), func(o lightning.Offer) bool { return !o.HasName(m.name) })
	if slices.ContainsFunc(matches, func(o lightning.Offer) bool { return o.Name == m.name }) {
		matches = slices.DeleteFunc(matches, func(o lightning.Offer) bool { return o.Name != m.name })
	}
	if len(matches) > 0 {
		found.MachineType = matches[0].MachineType
	}
	matches = slices.DeleteFunc(matches, func(o lightning.Offer) bool { return o.Spot != m.spot })
	differs := func(o lightning.Offer) bool { return o.PricePerHour != matches[0].PricePerHour }
	if len(matches) > 0 && !slices.ContainsFunc(matches, differs) {
		return matches[0]
	}
	return found
}
