// Package trainerjobs runs the jobs of package [jobs] as Kubeflow TrainJobs. Importing it makes this target available:
//
//	trainer://NAMESPACE?context=CONTEXT&runtime=RUNTIME
//
// Each part is optional, and the cluster is found as [trainer.NewClient] does. The namespace * serves only to list the
// jobs of all namespaces.
//
// Trainer's stock runtimes restart a failed command and discard its exit code. So a job runs on a copy of its runtime
// that does neither, which all such jobs in the namespace share. Secret variables go into a Secret of the job's own.
//
// The native request is a *[Request], and [jobs.Status.Native] is a *[trainer.TrainJobSummary].
package trainerjobs

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"strings"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// Clusters store these keys, so they must never change.
const (
	labelFingerprint = "computekit-fingerprint"
	// labelRuntime marks a copy of a runtime, and labelJob a job's Secret.
	labelRuntime = "computekit-runtime"
	labelJob     = "computekit-job"

	annotationSecret    = "computekit-secret"
	annotationCancelled = "computekit-cancelled"
	// annotationStarted keeps the start time of a cancelled job, whose pods are gone.
	annotationStarted = "computekit-started"
)

func init() { jobs.Register("trainer", open) }

type runtimeOption string

// WithRuntime has [New] and [jobs.Open] base jobs on this runtime, and not on [trainer.DefaultRuntime].
// It must have one replicated job, named "node", as the stock runtimes for PyTorch, JAX and XGBoost do.
func WithRuntime(name string) sdk.Option {
	return sdk.Option(option.Value(runtimeOption(option.Trim(name))))
}

// New returns the target in the client's namespace, or in that of [trainer.WithNamespace]. The options may also hold
// [WithRuntime], and defaults for waiting as in [jobs.NewTarget]. Its handles name no context of the kubeconfig.
func New(client *trainer.Client, opts ...sdk.Option) (*jobs.Target, error) {
	d, err := newDriver(client, opts)
	if err != nil {
		return nil, err
	}
	return jobs.NewTarget(d, opts...), nil
}

// driver implements [jobs.Driver].
type driver struct {
	client *trainer.Client
	// kubeContext is set only if the target's URL names one.
	namespace, runtime, kubeContext string
}

var namespacePattern = regexp.MustCompile(`^(\*|[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)$`)

func newDriver(client *trainer.Client, opts []sdk.Option) (*driver, error) {
	if client == nil {
		return nil, transport.Invalid("the client is nil")
	}
	settings, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	runtime, _ := option.Lookup[runtimeOption](settings)
	d := &driver{
		client: client, namespace: client.Namespace(opts...), runtime: cmp.Or(string(runtime), trainer.DefaultRuntime),
	}
	if !namespacePattern.MatchString(d.namespace) {
		return nil, transport.Invalid("%q is not a namespace, which has only lower-case letters, digits and hyphens",
			d.namespace)
	}
	return d, nil
}

func open(_ context.Context, target *url.URL, opts ...sdk.Option) (jobs.Driver, error) {
	if err := drivers.CheckQuery(target, "context", "runtime"); err != nil {
		return nil, err
	}
	given, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	kubeContext := target.Query().Get("context")
	switch {
	case target.Host != "" && !namespacePattern.MatchString(target.Host), strings.Trim(target.Path, "/") != "":
		return nil, transport.Invalid("%q is not a namespace: want trainer://NAMESPACE", target.Host+target.Path)
	case kubeContext != "" && (given.BaseURL != nil || given.Token != nil):
		// A handle could otherwise send one cluster's credentials to another.
		return nil, transport.Invalid("the context %q cannot be combined with an address or a token", kubeContext)
	}
	opts = option.With(opts, trainer.WithKubeContext(kubeContext), trainer.WithNamespace(target.Host))
	client, err := trainer.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	d, err := newDriver(client, opts)
	if err != nil {
		return nil, err
	}
	d.kubeContext, d.runtime = kubeContext, cmp.Or(target.Query().Get("runtime"), d.runtime)
	return d, nil
}

func (d *driver) URL() string { return d.urlOf(d.namespace) }

func (d *driver) urlOf(namespace string) string {
	if d.kubeContext == "" {
		return "trainer://" + namespace
	}
	return "trainer://" + namespace + "?context=" + url.QueryEscape(d.kubeContext)
}

// options keeps a workflow in the target's namespace, whatever the caller's options say.
func (d *driver) options(opts []sdk.Option) []sdk.Option {
	return option.With(opts, trainer.WithNamespace(d.namespace))
}

// repeatable lets a write be sent again after a lost reply.
func repeatable(opts []sdk.Option) []sdk.Option {
	return option.With(opts, sdk.Option(option.Repeatable()))
}
