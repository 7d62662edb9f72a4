package lightning_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestResolveTeamspace(t *testing.T) {
	ctx, srv, c := start(t)
	own, other := srv.AddTeamspace(lightningtest.Username, "research"), srv.AddTeamspace("globex", "vision")
	for name, want := range map[string]string{"acme/research": teamspace, "dev/research\r\n": own, "vision": other} {
		got, err := c.ResolveTeamspace(ctx, name)
		require.NoError(t, err, name)
		assert.Equal(t, want, got.ID, name)
	}
	for name, want := range map[string]error{
		"research": sdk.ErrInvalid, "": sdk.ErrInvalid, "a/b/c": sdk.ErrInvalid, "/research": sdk.ErrInvalid,
		"acme/vision": sdk.ErrNotFound, "de/research": sdk.ErrNotFound,
	} {
		_, err := c.ResolveTeamspace(ctx, name)
		assert.ErrorIs(t, err, want, name)
	}
	_, err := c.ResolveTeamspace(ctx, "globex/vison")
	assert.ErrorContains(t, err, "yours include vision")
}

func TestResolveAnotherUsersTeamspaceByDisplayName(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Script("Users.Search",
		reply(`{"users": [{"id": "user-8", "username": "samuel"}], "nextPageToken": "2"}`),
		reply(`{"users": [{"id": "user-9", "username": "sam"}]}`))
	membership := `{"projectId": "teamspace-1", "ownerId": "user-9", "name": "lab", "displayName": "The Lab"}`
	srv.Script("Teamspaces.ListMemberships", reply(`{"memberships": [`+membership+`,`+membership+`]}`))
	got, err := c.ResolveTeamspace(ctx, "sam/The Lab")
	require.NoError(t, err)
	assert.Equal(t, teamspace, got.ID)
}

func TestResolveAsAGuestOfTheOrganization(t *testing.T) {
	ctx, srv, c := start(t)
	srv.AddTeamspace("globex", "research")
	srv.Script("Organizations.List", reply(`{}`), forbidden)
	for range 2 {
		got, err := c.ResolveTeamspace(ctx, lightningtest.Teamspace)
		require.NoError(t, err)
		assert.Equal(t, teamspace, got.ID)
	}
}

func TestTheDefaultTeamspace(t *testing.T) {
	srv, home := environment(t, env{"AUTH_TOKEN": "jwt"})
	saved := srv.AddTeamspace("globex", "research")
	resolve := func() (*lightningapi.Teamspace, error) {
		c, err := lightning.NewClient()
		require.NoError(t, err)
		return c.ResolveTeamspace(t.Context(), "")
	}
	_, err := resolve()
	require.ErrorContains(t, err, "LIGHTNING_TEAMSPACE")

	config := writeFile(t, filepath.Join(home, ".lightning", "config.yaml"),
		"teamspace:\n  name: research\n  owner: globex\n")
	got, err := resolve()
	require.NoError(t, err)
	assert.Equal(t, saved, got.ID)

	writeFile(t, config, "teamspace: [")
	_, err = resolve()
	require.ErrorContains(t, err, "config.yaml")

	t.Setenv("LIGHTNING_ORG", "acme")
	t.Setenv("LIGHTNING_TEAMSPACE", "research")
	got, err = resolve()
	require.NoError(t, err)
	assert.Equal(t, teamspace, got.ID)
}

func TestCloudAccountsAndTheirMachines(t *testing.T) {
	ctx, srv, c := start(t)
	srv.AddCloudAccount(
		lightningapi.CloudAccount{ID: "ours", Spec: &lightningapi.CloudAccountSpec{Type: lightningapi.CloudAccountTypeBYOC}},
		lightningapi.MachineType{Slug: "g5", Enabled: true}, lightningapi.MachineType{Slug: "disabled"})
	accounts, err := c.ListCloudAccounts(ctx, teamspace)
	require.NoError(t, err)
	require.Len(t, accounts, 2, "an account in both listings counts once")
	assert.Equal(t, []string{"ours", lightningtest.CloudAccountID}, []string{accounts[0].ID, accounts[1].ID})

	for account, want := range map[string][]string{"": {"cpu-4", "lit-t4-1"}, "ours": {"g5"}} {
		types, err := c.ListAvailableMachines(ctx, teamspace, account)
		require.NoError(t, err)
		var slugs []string
		for _, machine := range types {
			slugs = append(slugs, machine.Slug)
		}
		assert.Equal(t, want, slugs)
	}
	assert.Equal(t, "MACHINE", srv.Calls("MachineTypes.ListDefault")[0].Query.Get("cloudProvider"))
	assert.Equal(t, "org-acme", srv.Calls("MachineTypes.List")[0].Query.Get("orgId"))

	_, err = c.ListAvailableMachines(ctx, teamspace, "theirs")
	assert.ErrorIs(t, err, sdk.ErrNotFound)
}
