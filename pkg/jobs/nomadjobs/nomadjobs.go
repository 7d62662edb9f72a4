// Package nomadjobs runs the jobs of package jobs on HashiCorp Nomad, as batch jobs.
//
// Importing it registers the target nomad://NAMESPACE. The address, token and region come from the NOMAD_ variables and
// the options, as for [nomad.NewClient], and so does the namespace of a bare "nomad". A job with an image runs under
// Nomad's docker driver. One without runs under exec, or under raw_exec for nomad://NAMESPACE?driver=raw_exec.
//
// The native request is a [*nomadapi.Job] with the group "computekit" and its task "main". Customize must keep those
// names, the group's count and the job's ID, type and Meta. [jobs.Status.Native] is a [*nomad.JobResult] that has only
// Job and Allocations, or in a listing a [*nomadapi.JobStub].
//
// Nomad forgets a job some hours after it has ended, which frees its name. docs/jobs.md lists the other limits.
package nomadjobs

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// maxReads keeps many waits that wake at once within the connections that an agent allows.
const maxReads = 8

func init() { jobs.Register("nomad", open) }

type taskDriver string

// WithDriver tells [New] and [jobs.Open] which of Nomad's task drivers runs a job that has no image:
// "exec", which is the default, or "raw_exec".
func WithDriver(name string) sdk.Option { return sdk.Option(option.Value(taskDriver(name))) }

// New returns the target in the client's namespace, or in that of [nomad.WithNamespace]. With [nomad.AllNamespaces], it
// can only list jobs, each with the handle of its own namespace. The options may also hold [WithDriver], and defaults
// for waiting as in [jobs.NewTarget].
func New(client *nomad.Client, opts ...sdk.Option) (*jobs.Target, error) {
	d, err := newDriver(client, opts)
	if err != nil {
		return nil, err
	}
	return jobs.NewTarget(d, opts...), nil
}

func open(_ context.Context, target *url.URL, opts ...sdk.Option) (jobs.Driver, error) {
	if err := drivers.CheckQuery(target, "driver"); err != nil {
		return nil, err
	}
	if target.Path != "" && target.Path != "/" {
		return nil, transport.Invalid("the target has a path, but its form is nomad://NAMESPACE")
	}
	client, err := nomad.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	if query := target.Query(); query.Has("driver") {
		opts = option.With(opts, WithDriver(query.Get("driver")))
	}
	if target.Host != "" {
		opts = option.With(opts, nomad.WithNamespace(target.Host))
	}
	return newDriver(client, opts)
}

type driver struct {
	client     *nomad.Client
	namespace  string
	taskDriver taskDriver
	retryDelay time.Duration
	reads      chan struct{}
}

var namespaceName = regexp.MustCompile(`^([a-zA-Z0-9-]{1,128}|\*)$`)

func newDriver(client *nomad.Client, opts []sdk.Option) (*driver, error) {
	if client == nil {
		return nil, transport.Invalid("the client is nil")
	}
	settings, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	name, _ := option.Lookup[taskDriver](settings)
	d := &driver{
		client: client, namespace: client.Namespace(opts...), taskDriver: cmp.Or(name, "exec"),
		retryDelay: cmp.Or(settings.RetryDelay, drivers.RetryDelay), reads: make(chan struct{}, maxReads),
	}
	switch {
	case !namespaceName.MatchString(d.namespace):
		return nil, transport.Invalid("%q is not a namespace, which has only letters, digits and hyphens; "+
			"the agent's address goes in NOMAD_ADDR", d.namespace)
	case d.taskDriver != "exec" && d.taskDriver != "raw_exec":
		return nil, transport.Invalid("the driver is %q, but must be exec or raw_exec; an image selects docker", name)
	}
	return d, nil
}

func (d *driver) URL() string { return urlOf(d.namespace) }

func urlOf(namespace string) string { return "nomad://" + namespace }

// scoped has requests go to the target's namespace, and read the leader's state.
func (d *driver) scoped(opts []sdk.Option) []sdk.Option {
	return option.With(opts, nomad.WithNamespace(d.namespace), nomad.WithStale(false), nomad.WithFilter(""))
}

func (d *driver) checkOneNamespace() error {
	if d.namespace == nomad.AllNamespaces {
		return transport.Invalid("%s can only list jobs: name one namespace", d.URL())
	}
	return nil
}
