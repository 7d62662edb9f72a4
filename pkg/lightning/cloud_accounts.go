package lightning

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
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

// GetDefaultCloudAccount returns the ID of the cloud account that workflows use when none is named, or else "".
func (c *Client) GetDefaultCloudAccount(ctx context.Context, teamspaceID string, opts ...sdk.Option) (string, error) {
	return c.cloudAccountOr(ctx, teamspaceID, "", opts)
}

func accountIndex(accounts []lightningapi.CloudAccount, id string) int {
	return slices.IndexFunc(accounts, func(account lightningapi.CloudAccount) bool { return account.ID == id })
}

func noSuchAccount(id string, teamspace *lightningapi.Teamspace) error {
	return fmt.Errorf("cloud account %q: %w in teamspace %q", id, sdk.ErrNotFound, teamspace.Name)
}

// publicAccounts holds the providers that have a catalogue, with the account that Lightning runs on each.
var publicAccounts = map[lightningapi.CloudProvider]string{
	lightningapi.CloudProviderMachine:     "lightning-baremetal",
	lightningapi.CloudProviderAWS:         "lightning-public-prod",
	lightningapi.CloudProviderGCP:         "gcp-lightning-public-prod",
	lightningapi.CloudProviderLambdaLabs:  "lightning-lambda-prod",
	lightningapi.CloudProviderNebius:      "lightning-nebius-prod",
	lightningapi.CloudProviderVoltagePark: "lightning-voltagepark-prod",
}

// providerOf returns the name of an account's catalogue, or "" if it has none. That of Lightning's own hosts is
// MACHINE; the one called LIGHTNING holds a single dummy entry.
func providerOf(spec *lightningapi.CloudAccountSpec) lightningapi.CloudProvider {
	switch {
	case spec.Driver == lightningapi.CloudProviderLightning, spec.Driver == lightningapi.CloudProviderLightningAggregate:
		return lightningapi.CloudProviderLightningAggregate
	case spec.Driver == lightningapi.CloudProviderDGX:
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
		return lightningapi.CloudProviderMachine
	case publicAccounts[spec.Driver] != "":
		return spec.Driver
	}
	return ""
}

// sellsMachines is false for the public accounts whose catalogue is a dummy, repeats the others, or is unknown.
func sellsMachines(spec *lightningapi.CloudAccountSpec) bool {
	return spec.Type != lightningapi.CloudAccountTypeGlobal ||
		publicAccounts[providerOf(spec)] != "" || spec.Driver == lightningapi.CloudProviderLightning
}

// accountOnProvider returns Lightning's account on a provider that is named as in config.yaml, or "".
func (c *Client) accountOnProvider(ctx context.Context, teamspaceID, name string, opts []sdk.Option) (string, error) {
	provider := lightningapi.CloudProvider(strings.ToUpper(name))
	if provider == lightningapi.CloudProviderLightning {
		provider = lightningapi.CloudProviderMachine
	}
	accounts, err := c.ListCloudAccounts(ctx, teamspaceID, opts...)
	id := ""
	for _, account := range accounts {
		spec := account.GetSpec()
		onProvider := spec.Type == lightningapi.CloudAccountTypeGlobal && providerOf(spec) == provider
		if onProvider && (id == "" || account.ID == publicAccounts[provider]) {
			id = account.ID
		}
	}
	return id, err
}

// storageAccountOr is cloudAccountOr for files, which also go to the teamspace's only account.
func (c *Client) storageAccountOr(ctx context.Context, teamspaceID, id string, opts []sdk.Option) (string, error) {
	id, err := c.cloudAccountOr(ctx, teamspaceID, id, opts)
	if err != nil || id != "" {
		return id, err
	}
	bindings, err := c.TeamspaceCloudAccounts.ListBindings(ctx, teamspaceID, opts...)
	if len(bindings) != 1 {
		return "", optional(err)
	}
	return bindings[0].CloudAccountID, nil
}
