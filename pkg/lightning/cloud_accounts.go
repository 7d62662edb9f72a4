package lightning

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// ListCloudAccounts returns every cloud account that a teamspace can use: its own, then Lightning's.
func (c *Client) ListCloudAccounts(
	ctx context.Context, teamspaceID string, opts ...sdk.Option,
) ([]lightningapi.CloudAccount, error) {
	own, err := c.TeamspaceCloudAccounts.List(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	shared, err := c.CloudAccounts.List(ctx, &lightningapi.CloudAccountsListParams{TeamspaceID: teamspaceID}, opts...)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(append(own, shared.CloudAccounts...), func(account lightningapi.CloudAccount) bool {
		repeated := seen[account.ID]
		seen[account.ID] = true
		return repeated
	}), nil
}

// ListAvailableMachines returns the machine types that a teamspace can start now in a cloud account: those that are
// enabled and have capacity. With "" the account is the default: LIGHTNING_CLUSTER_ID, or else the teamspace's.
func (c *Client) ListAvailableMachines(
	ctx context.Context, teamspaceID, cloudAccountID string, opts ...sdk.Option,
) ([]lightningapi.MachineType, error) {
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	cloudAccountID = cmp.Or(cloudAccountID, c.defaults.cloudAccountID, teamspace.GetSettings().PreferredCloudAccount)
	if cloudAccountID == "" {
		return nil, transport.Invalid("teamspace %q has no default cloud account: name one from ListCloudAccounts",
			teamspace.Name)
	}
	accounts, err := c.ListCloudAccounts(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(accounts, func(account lightningapi.CloudAccount) bool { return account.ID == cloudAccountID })
	if i < 0 {
		return nil, fmt.Errorf("cloud account %q: %w in teamspace %q", cloudAccountID, sdk.ErrNotFound, teamspace.Name)
	}

	var types []lightningapi.MachineType
	if spec := accounts[i].GetSpec(); spec.Type == lightningapi.CloudAccountTypeGlobal {
		params := &lightningapi.MachineTypesListDefaultParams{TeamspaceID: teamspaceID, CloudProvider: providerOf(spec)}
		types, err = c.MachineTypes.ListDefault(ctx, params, opts...)
	} else {
		params := new(lightningapi.MachineTypesListParams)
		if teamspace.OwnerType == lightningapi.OwnerTypeOrganization {
			params.OrgID = teamspace.OwnerID
		}
		types, err = c.MachineTypes.List(ctx, cloudAccountID, params, opts...)
	}
	return slices.DeleteFunc(types, func(t lightningapi.MachineType) bool { return !t.Enabled || t.OutOfCapacity }), err
}

// providerOf goes by the provider's block where an account names no driver.
func providerOf(spec *lightningapi.CloudAccountSpec) lightningapi.CloudProvider {
	switch {
	case spec.Driver == lightningapi.CloudProviderMachine:
		return lightningapi.CloudProviderLightning // Lightning's own hosts are offered under its name
	case spec.Driver != "" && spec.Driver != lightningapi.CloudProviderUnspecified:
		return spec.Driver
	case spec.AWS != nil:
		return lightningapi.CloudProviderAWS
	case spec.GoogleCloud != nil:
		return lightningapi.CloudProviderGCP
	case spec.LambdaLabs != nil:
		return lightningapi.CloudProviderLambdaLabs
	case spec.VoltagePark != nil:
		return lightningapi.CloudProviderVoltagePark
	case spec.Nebius != nil:
		return lightningapi.CloudProviderNebius
	case spec.Machine != nil:
		return lightningapi.CloudProviderLightning
	}
	return ""
}

// cloudAccountOr returns id, or else the default, which may be "" and then is the server's to choose.
func (c *Client) cloudAccountOr(ctx context.Context, teamspaceID, id string, opts []sdk.Option) (string, error) {
	id = cmp.Or(id, c.defaults.cloudAccountID)
	if id != "" {
		return id, nil
	}
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	return teamspace.GetSettings().PreferredCloudAccount, err
}
