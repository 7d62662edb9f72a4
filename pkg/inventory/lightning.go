package inventory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
)

var lightningPlatform = platform{
	name: Lightning,
	hint: "set LIGHTNING_API_KEY (with LIGHTNING_USER_ID for a user's key), or run `lightning login`",
	source: func() string {
		credentials := variable(
			"LIGHTNING_AUTH_TOKEN_FILE", "LIGHTNING_AUTH_TOKEN", "LIGHTNING_API_KEY", "LIGHTNING_CREDENTIAL_PATH")
		credentials = cmp.Or(credentials, existingInHome(".lightning/credentials.json"))
		return sources(credentials, "LIGHTNING_USER_ID", "LIGHTNING_CLOUD_URL")
	},
	check: func(ctx context.Context, opts []sdk.Option) error {
		c, err := lightning.NewClient(opts...)
		if err == nil {
			_, err = c.Auth.WhoAmI(ctx)
		}
		return err
	},
	list:   listLightning,
	stop:   stopLightning,
	offers: lightningOffers,
}

func listLightning(ctx context.Context, in scope, opts []sdk.Option) ([]Resource, error) {
	c, err := lightning.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	memberships, err := findTeamspaces(ctx, c, in.namespace)
	if err != nil {
		return nil, err
	}
	owners := ownerNames(ctx, c, memberships)
	return each(memberships, func(m lightningapi.Membership) ([]Resource, error) {
		t := &teamspace{client: c, id: m.TeamspaceID, name: strings.TrimPrefix(owners[m.OwnerID]+"/"+m.Name, "/")}
		found, err := t.list(ctx, in.namespace == "")
		if t.submitted {
			err = cmp.Or(err, t.addHandles(ctx))
		}
		if err != nil {
			return found, fmt.Errorf("teamspace %s: %w", t.name, err)
		}
		return found, nil
	})
}

// findTeamspaces returns the teamspace of that name, or with "" all that the caller belongs to.
func findTeamspaces(ctx context.Context, c *lightning.Client, name string) ([]lightningapi.Membership, error) {
	if name != "" {
		t, err := c.ResolveTeamspace(ctx, name)
		if err != nil {
			return nil, err
		}
		return []lightningapi.Membership{{TeamspaceID: t.ID, Name: t.Name, OwnerID: t.OwnerID, OwnerType: t.OwnerType}}, nil
	}
	all, err := c.Teamspaces.ListMemberships(ctx, &lightningapi.TeamspacesListMembershipsParams{FilterByUserID: true})
	seen := map[string]bool{}
	return slices.DeleteFunc(all, func(m lightningapi.Membership) bool {
		repeated := seen[m.TeamspaceID]
		seen[m.TeamspaceID] = true
		return repeated
	}), err
}

// ownerNames maps owners' IDs to names. It lacks other users, and organizations that the caller may not read.
func ownerNames(ctx context.Context, c *lightning.Client, memberships []lightningapi.Membership) map[string]string {
	names := map[string]string{}
	if caller, err := c.Auth.WhoAmI(ctx); err == nil {
		names[caller.UserID] = caller.Username
	}
	for _, m := range memberships {
		if names[m.OwnerID] != "" || m.OwnerType != lightningapi.OwnerTypeOrganization {
			continue
		}
		if organization, err := c.Organizations.Get(ctx, m.OwnerID, nil); err == nil {
			names[m.OwnerID] = organization.Name
		}
	}
	return names
}

func stopLightning(ctx context.Context, r Resource, opts []sdk.Option) error {
	c, err := lightning.NewClient(opts...)
	if err != nil {
		return err
	}
	switch r.Kind {
	case KindJob:
		_, err = c.StopJob(ctx, r.NamespaceID, r.ID)
	case KindMultiMachineJob:
		_, err = c.StopMultiMachineJob(ctx, r.NamespaceID, r.ID)
	case KindDeployment:
		_, err = c.StopDeployment(ctx, r.NamespaceID, r.ID)
	case KindStudio:
		err = stopStudio(ctx, c, r)
	default:
		err = unknownKind(r)
	}
	return err
}

func stopStudio(ctx context.Context, c *lightning.Client, r Resource) error {
	status, err := c.Studios.GetStatus(ctx, r.NamespaceID, r.ID)
	if err != nil {
		return err
	}
	if live := liveInstances(status); len(live) > 0 && !r.Created.IsZero() && startOf(live[0]).After(r.Created) {
		return errRestarted
	}
	return c.StopStudio(ctx, r.NamespaceID, r.ID)
}

func lightningOffers(ctx context.Context, query GPUQuery, opts []sdk.Option) (offers []Offer, _ error) {
	c, err := lightning.NewClient(opts...)
	if err != nil {
		return nil, err
	}
	id, err := defaultTeamspace(ctx, c)
	if err != nil {
		return nil, err
	}
	machines, err := c.FindMachines(ctx, id, lightning.MachineQuery{GPU: query.Model, GPUCount: query.Count})
	for _, o := range machines {
		offers = append(offers, Offer{
			Platform: Lightning, Name: o.Name, Location: o.CloudAccountID,
			GPUs: int(o.MachineType.GetResources().GPU), GPUModel: o.MachineType.Family,
			PricePerHour: priceIf(o.Priced, o.PricePerHour),
		})
	}
	return offers, unlessNoMatch(err)
}

// defaultTeamspace returns the ID of the configured teamspace, or else of the caller's default or first.
func defaultTeamspace(ctx context.Context, c *lightning.Client) (string, error) {
	configured, err := c.ResolveTeamspace(ctx, "")
	if err == nil {
		return configured.ID, nil
	}
	if !errors.Is(err, sdk.ErrInvalid) || variable("LIGHTNING_TEAMSPACE") != "" {
		return "", err
	}
	all, err := findTeamspaces(ctx, c, "")
	if err != nil {
		return "", err
	}
	if len(all) == 0 {
		return "", transport.Invalid("machines are sold to teamspaces, and these credentials belong to none")
	}
	i := slices.IndexFunc(all, func(m lightningapi.Membership) bool { return m.IsDefault })
	return all[max(i, 0)].TeamspaceID, nil
}
