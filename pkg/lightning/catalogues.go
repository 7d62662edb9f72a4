package lightning

import (
	"context"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// ListAvailableMachines returns the machine types that a teamspace can start now in a cloud account: those that are
// enabled and have capacity. With "" the account is the default. [Client.FindMachines] searches every account.
func (c *Client) ListAvailableMachines(
	ctx context.Context, teamspaceID, cloudAccountID string, opts ...sdk.Option,
) ([]lightningapi.MachineType, error) {
	cloudAccountID, err := c.cloudAccountOr(ctx, teamspaceID, cloudAccountID, opts)
	if err != nil {
		return nil, err
	}
	types, err := c.catalogueOf(ctx, teamspaceID, cloudAccountID, opts)
	return slices.DeleteFunc(types, func(t lightningapi.MachineType) bool { return !t.Enabled || t.OutOfCapacity }), err
}

func (c *Client) catalogueOf(
	ctx context.Context, teamspaceID, cloudAccountID string, opts []sdk.Option,
) (catalogue, error) {
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	if cloudAccountID == "" {
		return nil, transport.Invalid("teamspace %q has no default cloud account: name one from ListCloudAccounts",
			teamspace.Name)
	}
	accounts, err := c.ListCloudAccounts(ctx, teamspaceID, opts...)
	if err != nil {
		return nil, err
	}
	i := accountIndex(accounts, cloudAccountID)
	if i < 0 {
		return nil, noSuchAccount(cloudAccountID, teamspace)
	}
	return c.readCatalogue(ctx, teamspaceID, teamspace, &accounts[i], opts)
}

// studioCatalogue returns the catalogue for a Studio's next machine, or an empty one if the caller may not read it.
func (c *Client) studioCatalogue(
	ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig, opts []sdk.Option,
) (catalogue, error) {
	account := machine.CloudAccountOverride
	if account == "" {
		studio, err := c.Studios.Get(ctx, teamspaceID, studioID, opts...)
		if err != nil {
			return nil, optional(err)
		}
		account = studio.CloudAccountID
	}
	types, err := c.catalogueOf(ctx, teamspaceID, account, opts)
	return types, optional(err)
}

func (c *Client) readCatalogue(
	ctx context.Context, teamspaceID string, teamspace *lightningapi.Teamspace, account *lightningapi.CloudAccount,
	opts []sdk.Option,
) (catalogue, error) {
	if account.GetSpec().Type != lightningapi.CloudAccountTypeGlobal {
		params := &lightningapi.MachineTypesListParams{OrgID: organizationOf(teamspace)}
		return c.MachineTypes.List(ctx, account.ID, params, opts...)
	}
	provider := providerOf(account.GetSpec())
	if provider == "" {
		// For a provider without a catalogue of its own, the server answers with that of AWS.
		return c.MachineTypes.ListForTeamspace(ctx, teamspaceID, account.ID, nil, opts...)
	}
	params := &lightningapi.MachineTypesListDefaultParams{TeamspaceID: teamspaceID, CloudProvider: provider}
	return c.MachineTypes.ListDefault(ctx, params, opts...)
}
