package inventory

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Kind is the type of a [Resource].
type Kind string

// The kinds.
const (
	// KindVM is a Hyperstack VM that belongs to no cluster.
	KindVM Kind = "vm"
	// KindCluster is a Hyperstack Kubernetes cluster, with its nodes.
	KindCluster Kind = "cluster"
	// KindStudio is a Lightning Studio that has a machine.
	KindStudio Kind = "studio"
	// KindJob is a Lightning job, a Nomad job of any type, a TrainJob or a local job.
	KindJob Kind = "job"
	// KindMultiMachineJob is a Lightning multi-machine job, with its machines.
	KindMultiMachineJob Kind = "multi-machine-job"
	// KindDeployment is a Lightning deployment, with its replicas.
	KindDeployment Kind = "deployment"
	// KindInstance is an instance of a PaaSTA service, with its replicas.
	KindInstance Kind = "instance"
)

// Resource is something that runs, waits to run, or is billed. Its text is the server's own, and is not escaped.
type Resource struct {
	_ [0]func()

	// Platform is where it runs.
	Platform Platform `json:"platform"`
	// Kind is its type.
	Kind Kind `json:"kind"`
	// Context is the kubeconfig context that the query's target named, if any.
	Context string `json:"context,omitzero"`
	// Namespace is its Nomad or Kubernetes namespace, Hyperstack environment, or Lightning owner/teamspace.
	Namespace string `json:"namespace,omitzero"`
	// NamespaceID is the ID of its Lightning teamspace.
	NamespaceID string `json:"namespaceId,omitzero"`
	// Name is its name. For a Nomad job it is the job's ID.
	Name string `json:"name"`
	// ID tells it from others of that name. For a Nomad job it is the creation index. PaaSTA has none.
	ID string `json:"id,omitzero"`
	// State is the platform's own word, in lower case, such as "running", "pending" or "shutoff".
	State string `json:"state"`
	// Created is when it was made, a Studio got its machine, or a Nomad job or PaaSTA instance got its version.
	// It is zero if the platform does not say.
	Created time.Time `json:"created,omitzero"`
	// GPUs is how many it holds or waits for, on all its machines. It is 0 if that cannot be read.
	GPUs int `json:"gpus"`
	// GPUModel is their model, in the platform's words, if it says.
	GPUModel string `json:"gpuModel,omitzero"`
	// PricePerHour is what all of it costs, in US dollars. It is nil if that is unknown, which does not mean free.
	PricePerHour *float64 `json:"pricePerHour"`
	// Handle is for [jobs.Attach]. It is set if the job was submitted through package jobs.
	Handle string `json:"handle,omitzero"`
}

// Query narrows [Client.List]. Its zero value finds everything.
type Query struct {
	_ [0]func()

	// Targets keeps what runs on any of these. A platform's name alone covers all its namespaces.
	//
	//	hyperstack[://ENVIRONMENT]
	//	lightning[://OWNER/TEAMSPACE]
	//	nomad[://NAMESPACE]
	//	paasta
	//	trainer[://NAMESPACE][?context=CONTEXT]
	//	local
	Targets []string
	// OlderThan keeps what is known to be older than this.
	OlderThan time.Duration
}

// List returns what runs, waits to run or is billed, whoever started it, by platform and then oldest first.
//
// If some platforms fail, or have not answered when ctx ends, the rest is returned with a [*PartialError].
// Any other error means that nothing was asked.
func (c *Client) List(ctx context.Context, query Query, opts ...sdk.Option) ([]Resource, error) {
	if err := c.validate(opts); err != nil {
		return nil, err
	}
	if query.OlderThan < 0 {
		return nil, transport.Invalid("the age %v is negative", query.OlderThan)
	}
	asked, scopes, err := c.plan(query.Targets)
	if err != nil {
		return nil, err
	}
	cutoff := time.Now().Add(-query.OlderThan)
	return gather(c, asked, opts, func(p *platform, opts []sdk.Option) ([]Resource, error) {
		found, err := each(scopes[p], func(in scope) ([]Resource, error) { return p.list(ctx, in, opts) })
		found = slices.DeleteFunc(found, func(r Resource) bool {
			return query.OlderThan > 0 && (r.Created.IsZero() || r.Created.After(cutoff))
		})
		for i := range found {
			found[i].Platform, found[i].State = p.name, strings.ToLower(found[i].State)
			found[i].Created = found[i].Created.UTC()
		}
		slices.SortFunc(found, oldestFirst)
		// Targets may overlap, and nothing may count twice in a total.
		return slices.CompactFunc(found, func(a, b Resource) bool { return oldestFirst(a, b) == 0 }), err
	})
}

func oldestFirst(a, b Resource) int {
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name),
		cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID))
}

// Total returns the sum of the known prices, in US dollars an hour, and how many resources have no known price.
func Total(resources []Resource) (pricePerHour float64, unpriced int) {
	for _, r := range resources {
		if r.PricePerHour == nil {
			unpriced++
		} else {
			pricePerHour += *r.PricePerHour
		}
	}
	return pricePerHour, unpriced
}

// scope is the part of a platform that one target covers.
type scope struct {
	// namespace is "" for all.
	namespace, context string
	// named is set if the caller asked for this platform by name.
	named bool
}

// plan returns the platforms to ask, in their usual order, and what to ask each for.
func (c *Client) plan(targets []string) ([]*platform, map[*platform][]scope, error) {
	scopes := map[*platform][]scope{}
	if len(targets) == 0 {
		for _, p := range c.inUse() {
			scopes[p] = []scope{{}}
		}
	}
	for _, target := range targets {
		p, in, err := parseTarget(option.Trim(target))
		if err != nil {
			return nil, nil, err
		}
		scopes[p] = append(scopes[p], in)
	}
	return slices.DeleteFunc(slices.Clone(platforms), func(p *platform) bool { return scopes[p] == nil }), scopes, nil
}

// parseTarget does not quote a whole target, which may hold a password by mistake.
func parseTarget(text string) (*platform, scope, error) {
	text, rawQuery, _ := strings.Cut(text, "?")
	name, path, _ := strings.Cut(text, "://")
	if strings.ContainsAny(name+path, ":@") {
		return nil, scope{}, transport.Invalid("a target is a platform such as nomad, or a URL such as " +
			"nomad://NAMESPACE, with no address or credential: those come from the platform's own settings")
	}
	p, err := platformNamed(Platform(strings.ToLower(name)))
	if err != nil {
		return nil, scope{}, err
	}
	namespace, pathErr := url.PathUnescape(strings.TrimSuffix(path, "/"))
	query, queryErr := url.ParseQuery(rawQuery)
	if err := errors.Join(pathErr, queryErr); err != nil {
		return nil, scope{}, transport.Invalid("the %s target: %w", p.name, err)
	}
	if namespace == "*" {
		namespace = ""
	}
	if namespace != "" && (p.name == PaaSTA || p.name == Local) {
		return nil, scope{}, transport.Invalid("%s has no namespaces: give its name alone", p.name)
	}
	if strings.Contains(namespace, "/") && (p.name == Nomad || p.name == Trainer) {
		return nil, scope{}, transport.Invalid("the namespace of a %s target cannot hold a slash", p.name)
	}
	// All but the context only shape new jobs. They are allowed so that one target serves both uses.
	known := map[Platform][]string{Lightning: {"cloud"}, Nomad: {"driver"}, Trainer: {"context", "runtime"}}[p.name]
	for key := range query {
		if !slices.Contains(known, key) {
			return nil, scope{}, transport.Invalid("a %s target has no parameter %q", p.name, key)
		}
	}
	return p, scope{namespace: namespace, context: query.Get("context"), named: true}, nil
}
