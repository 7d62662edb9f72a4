package lightning

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// ResolveTeamspace returns the teamspace named "owner/teamspace", among those the caller belongs to. The owner is an
// organization or else a user. A display name works too. With "", the name comes from LIGHTNING_TEAMSPACE, or else
// from ~/.lightning/config.yaml.
//
// The owner may be left out if only one teamspace has the name, or if the default owner has one. That is LIGHTNING_ORG,
// the file's organization, LIGHTNING_USERNAME, the file's user, or the owner of the file's teamspace.
func (c *Client) ResolveTeamspace(
	ctx context.Context, name string, opts ...sdk.Option,
) (*lightningapi.Teamspace, error) {
	teamspace, err := c.resolveTeamspace(ctx, name, opts)
	return teamspace, waiting.HideForeign(err)
}

func (c *Client) resolveTeamspace(
	ctx context.Context, name string, opts []sdk.Option,
) (*lightningapi.Teamspace, error) {
	owners, name, err := c.splitTeamspaceName(name)
	if err != nil {
		return nil, err
	}
	memberships, err := c.Teamspaces.ListMemberships(ctx,
		&lightningapi.TeamspacesListMembershipsParams{FilterByUserID: true}, opts...)
	if err != nil {
		return nil, err
	}
	ids, fullName, binding := teamspacesNamed(memberships, name), name, len(owners) > 0
	if !binding && len(ids) > 1 {
		if owners, err = c.defaults.owners(); err != nil {
			return nil, err
		}
	}
	all := memberships
	for i, owner := range owners {
		ownerID, err := c.resolveOwner(ctx, owner, name, all, opts)
		if err != nil && (!transport.IsGone(err) || binding && i == len(owners)-1) {
			return nil, fmt.Errorf("teamspace %q: %w", owner+"/"+name, err)
		}
		owned := slices.DeleteFunc(slices.Clone(all), func(m lightningapi.Membership) bool { return m.OwnerID != ownerID })
		found := teamspacesNamed(owned, name)
		if binding || len(found) > 0 {
			ids, fullName, memberships = found, owner+"/"+name, owned
		}
		if len(found) > 0 {
			break
		}
	}
	switch len(ids) {
	case 0:
		return nil, fmt.Errorf("teamspace %q: %w%s", fullName, sdk.ErrNotFound, alternatives(memberships))
	case 1:
		return c.Teamspaces.Get(ctx, ids[0], opts...)
	}
	return nil, transport.Invalid("%d teamspaces are called %q: give one as owner/name, or use its ID (%s)",
		len(ids), fullName, strings.Join(ids, ", "))
}

// splitTeamspaceName returns a teamspace's name and, if it must belong to one of them, its possible owners.
func (c *Client) splitTeamspaceName(given string) (owners []string, name string, err error) {
	d := c.defaults
	name = strings.TrimSpace(given)
	ownedByDefault := name == "" && (d.teamspace == "" || d.organization != "" || d.user != "")
	name = cmp.Or(name, d.teamspace)
	if name == "" {
		saved, err := d.config()
		if err != nil {
			return nil, "", err
		}
		name = saved.Teamspace.Name
	}
	switch parts := strings.Split(name, "/"); {
	case name == "":
		return nil, "", transport.Invalid("no teamspace is named: pass owner/teamspace, or set LIGHTNING_TEAMSPACE")
	case len(parts) == 1 && ownedByDefault:
		owners, err = d.owners()
		return owners, name, err
	case len(parts) == 1:
		return nil, name, nil
	case len(parts) == 2 && parts[0] != "" && parts[1] != "":
		return parts[:1], parts[1], nil
	}
	return nil, "", transport.Invalid("%q is not of the form owner/teamspace", name)
}

func teamspacesNamed(memberships []lightningapi.Membership, name string) []string {
	if ids := teamspaceIDs(memberships, func(m lightningapi.Membership) bool { return m.Name == name }); len(ids) > 0 {
		return ids
	}
	return teamspaceIDs(memberships, func(m lightningapi.Membership) bool { return m.DisplayName == name })
}

// resolveOwner returns the ID of an organization or user.
func (c *Client) resolveOwner(
	ctx context.Context, name, teamspace string, memberships []lightningapi.Membership, opts []sdk.Option,
) (string, error) {
	// A credential for one teamspace may not list organizations, and a guest's list lacks the one that invited them.
	organizations, err := c.Organizations.List(ctx, nil, opts...)
	if err != nil && !errors.Is(err, sdk.ErrForbidden) {
		return "", err
	}
	if i := slices.IndexFunc(organizations, func(o lightningapi.Organization) bool { return o.Name == name }); i >= 0 {
		return organizations[i].ID, nil
	}
	for _, m := range memberships {
		listed := slices.ContainsFunc(organizations, func(o lightningapi.Organization) bool { return o.ID == m.OwnerID })
		if listed || m.OwnerType != lightningapi.OwnerTypeOrganization || m.Name != teamspace && m.DisplayName != teamspace {
			continue
		}
		organization, err := c.Organizations.Get(ctx, m.OwnerID, nil, opts...)
		if err == nil && organization.Name == name {
			return m.OwnerID, nil
		}
		if err != nil && !errors.Is(err, sdk.ErrForbidden) && !transport.IsGone(err) {
			return "", err
		}
	}
	caller, err := c.Auth.WhoAmI(ctx, opts...)
	if err != nil {
		return "", err
	}
	if caller.Username == name {
		return caller.UserID, nil
	}
	for user, err := range c.Users.SearchAll(ctx, &lightningapi.UsersSearchParams{Query: name}, opts...) {
		if err != nil || user.Username == name {
			return user.ID, err
		}
	}
	return "", fmt.Errorf("%w: %q is neither one of your organizations nor a user", sdk.ErrNotFound, name)
}

// teamspaceIDs returns each match once, although a teamspace can be listed more often.
func teamspaceIDs(memberships []lightningapi.Membership, matches func(lightningapi.Membership) bool) []string {
	var ids []string
	for _, m := range memberships {
		if matches(m) && !slices.Contains(ids, m.TeamspaceID) {
			ids = append(ids, m.TeamspaceID)
		}
	}
	return ids
}

func alternatives(memberships []lightningapi.Membership) string {
	const most = 10
	var names []string
	for _, m := range memberships[:min(len(memberships), most)] {
		names = append(names, m.Name)
	}
	if len(names) == 0 {
		return ""
	}
	return "; yours include " + strings.Join(names, ", ")
}
