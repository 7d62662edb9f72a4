// Package lightningjobs runs the jobs of package jobs on Lightning AI. Importing it registers the target
// lightning://OWNER/TEAMSPACE, which takes the parameter cloud as [WithCloudAccount] does.
//
// With one node, the request that Customize and DryRun see is a *[lightningapi.CreateJobRequest], and Status.Native is
// a *[lightningapi.Job]. With more, they are a *[lightningapi.CreateMultiMachineJobRequest] and a
// *[lightningapi.MultiMachineJob]. Status.ID is that object's ID.
//
// A job needs an image that has sh and sleep. Lightning has no exit code or time limit, so a script around the command
// keeps the limit, makes the retries, and writes the code into the log. A listing reads no logs: it shows a job that
// timed out as failed, and no exit code for a failure. Since last lines are saved late, a job that has just failed
// counts as running until the code is in its log, for at most five seconds.
//
// Lightning does not refuse a name that is taken, but starts a copy under another. The submission that made a copy
// removes it, and a copy that starts all the same exits before the command if it finds its name in LIGHTNING_JOB_NAME.
// That Lightning sets this variable is an inference, and nothing here was checked against the live service.
package lightningjobs

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

const scheme = "lightning"

func init() { jobs.Register(scheme, open) }

type cloudAccountOption string

// WithCloudAccount has [New] and [jobs.Open] keep jobs to the cloud account with this ID. Without it, a job runs in the
// default account, or in another if only that has a machine that fits.
func WithCloudAccount(id string) sdk.Option { return sdk.Option(option.Value(cloudAccountOption(id))) }

// New returns the target for a teamspace, which is named as for [lightning.Client.ResolveTeamspace].
// The options apply to that lookup, and are the target's defaults for waiting.
func New(ctx context.Context, client *lightning.Client, teamspace string, opts ...sdk.Option) (*jobs.Target, error) {
	d, err := newDriver(ctx, client, teamspace, opts)
	if err != nil {
		return nil, err
	}
	return jobs.NewTarget(d, opts...), nil
}

func open(ctx context.Context, target *url.URL, opts ...sdk.Option) (jobs.Driver, error) {
	if err := drivers.CheckQuery(target, "cloud"); err != nil {
		return nil, err
	}
	teamspace := strings.TrimSuffix(target.Host+target.Path, "/")
	if teamspace != "" && (target.Host == "" || strings.Count(teamspace, "/") != 1) {
		return nil, transport.Invalid("the target must be lightning://OWNER/TEAMSPACE, or just lightning")
	}
	client, err := lightning.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	// The client has the options, so its calls must not get them again.
	d, err := newDriver(ctx, client, teamspace, nil)
	if err != nil {
		return nil, err
	}
	if cloud := target.Query().Get("cloud"); cloud != "" {
		opts = option.With(opts, WithCloudAccount(cloud))
	}
	return d, d.configure(opts)
}

type driver struct {
	client      *lightning.Client
	url         string
	teamspaceID string
	// cloudAccountID is empty if any account will do.
	cloudAccountID string
	// waitOpts steer the driver's own waiting, which cannot see the client's options.
	waitOpts   []sdk.Option
	retryDelay time.Duration
	clockSkew  atomic.Int64
}

func newDriver(ctx context.Context, client *lightning.Client, name string, opts []sdk.Option) (*driver, error) {
	if client == nil {
		return nil, transport.Invalid("the client is nil")
	}
	teamspace, err := client.ResolveTeamspace(ctx, name, opts...)
	if err != nil {
		return nil, err
	}
	owner, _, named := strings.Cut(strings.TrimSpace(name), "/")
	if !named {
		owner, err = ownerName(ctx, client, teamspace, opts)
		if err != nil {
			return nil, fmt.Errorf("finding the owner of teamspace %q; name it as OWNER/TEAMSPACE: %w", teamspace.Name, err)
		}
	}
	target := url.URL{Scheme: scheme, Host: owner, Path: "/" + teamspace.Name}
	d := &driver{client: client, url: target.String(), teamspaceID: teamspace.ID}
	return d, d.configure(opts)
}

func (d *driver) configure(opts []sdk.Option) error {
	settings, err := option.Resolve(opts)
	if err != nil {
		return err
	}
	account, _ := option.Lookup[cloudAccountOption](settings)
	d.cloudAccountID, d.waitOpts = string(account), opts
	d.retryDelay = cmp.Or(settings.RetryDelay, drivers.RetryDelay)
	return nil
}

func ownerName(
	ctx context.Context, client *lightning.Client, teamspace *lightningapi.Teamspace, opts []sdk.Option,
) (string, error) {
	if teamspace.OwnerType == lightningapi.OwnerTypeOrganization {
		organization, err := client.Organizations.Get(ctx, teamspace.OwnerID, nil, opts...)
		if err != nil {
			return "", err
		}
		return organization.Name, nil
	}
	caller, err := client.Auth.WhoAmI(ctx, opts...)
	if err != nil {
		return "", err
	}
	if caller.UserID == teamspace.OwnerID {
		return caller.Username, nil
	}
	for user, err := range client.Users.SearchAll(ctx,
		&lightningapi.UsersSearchParams{Query: teamspace.OwnerID}, opts...) {
		if err != nil || user.ID == teamspace.OwnerID {
			return user.Username, err
		}
	}
	return "", sdk.ErrNotFound
}

func (d *driver) URL() string { return d.url }
