package lightning

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// defaults are what Lightning's own tools use where no teamspace, cloud account or machine is named.
type defaults struct {
	organization, user, teamspace, cloudAccountID, interruptible string
	// hostTeamspaceID and hostStudioID name the Studio that this program runs in.
	hostTeamspaceID, hostStudioID string
	// configPath is read only when a workflow needs a default that the environment lacks.
	configPath string
}

func defaultsFromEnvironment() defaults {
	d := defaults{configPath: "~/.lightning/config.yaml"}
	_, d.organization = option.Env("LIGHTNING_ORG")
	_, d.user = option.Env("LIGHTNING_USERNAME")
	_, d.teamspace = option.Env("LIGHTNING_TEAMSPACE")
	_, d.cloudAccountID = option.Env("LIGHTNING_CLUSTER_ID")
	_, d.interruptible = option.Env("LIGHTNING_INTERRUPTIBLE_OVERRIDE")
	_, d.hostTeamspaceID = option.Env("LIGHTNING_CLOUD_PROJECT_ID")
	_, d.hostStudioID = option.Env("LIGHTNING_CLOUD_SPACE_ID")
	return d
}

// config is the file that `lightning config set` writes.
type config struct {
	Teamspace          struct{ Name, Owner string }
	Organization, User struct{ Name string }
	CloudAccount       struct{ Name string } `yaml:"cloud_account"`
	CloudProvider      struct{ Name string } `yaml:"cloud_provider"`
}

func (d defaults) config() (config, error) {
	var saved config
	if d.configPath == "" {
		return saved, nil
	}
	text, err := readText(d.configPath)
	if err == nil {
		err = yaml.Unmarshal([]byte(text), &saved)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return saved, transport.Invalid("%s: %w", d.configPath, err)
	}
	return saved, nil
}

// owners returns who may own a teamspace that is named alone, in the order in which Lightning's tools try them.
func (d defaults) owners() ([]string, error) {
	if d.organization != "" {
		return []string{d.organization}, nil
	}
	saved, err := d.config()
	owners := []string{saved.Organization.Name, d.user}
	if d.user == "" {
		owners = append(owners, saved.User.Name, saved.Teamspace.Owner)
	}
	return slices.DeleteFunc(owners, func(owner string) bool { return owner == "" }), err
}

// hostStudio returns the Studio that this program runs in, or an empty one unless that is in this teamspace and can
// be read. The variables can name a Studio that has been deleted, and a key may be too narrow to read it.
func (c *Client) hostStudio(ctx context.Context, teamspaceID string, opts []sdk.Option) (*lightningapi.Studio, error) {
	if c.defaults.hostStudioID == "" || c.defaults.hostTeamspaceID != teamspaceID {
		return new(lightningapi.Studio), nil
	}
	host, err := c.Studios.Get(ctx, teamspaceID, c.defaults.hostStudioID, opts...)
	if errors.Is(err, sdk.ErrForbidden) || transport.IsGone(err) {
		return new(lightningapi.Studio), nil
	}
	return host, err
}

// cloudAccountOr returns id, or else the default, which may be "" and then is the server's to choose.
func (c *Client) cloudAccountOr(ctx context.Context, teamspaceID, id string, opts []sdk.Option) (string, error) {
	id = cmp.Or(id, c.defaults.cloudAccountID)
	if id != "" {
		return id, nil
	}
	saved, err := c.defaults.config()
	if err != nil || saved.CloudAccount.Name != "" {
		return saved.CloudAccount.Name, err
	}
	host, err := c.hostStudio(ctx, teamspaceID, opts)
	if err != nil {
		return "", err
	}
	if host.CloudAccountID != "" {
		return host.CloudAccountID, nil
	}
	if saved.CloudProvider.Name != "" {
		id, err = c.accountOnProvider(ctx, teamspaceID, saved.CloudProvider.Name, opts)
		if err != nil || id != "" {
			return id, err
		}
	}
	return c.preferredAccount(ctx, teamspaceID, opts)
}

// preferredAccount returns the teamspace's choice of cloud account, or else its organization's, or "".
func (c *Client) preferredAccount(ctx context.Context, teamspaceID string, opts []sdk.Option) (string, error) {
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	if err != nil {
		return "", err
	}
	if id := teamspace.GetSettings().PreferredCloudAccount; id != "" || organizationOf(teamspace) == "" {
		return id, nil
	}
	organization, err := c.Organizations.Get(ctx, teamspace.OwnerID, nil, opts...)
	switch {
	case errors.Is(err, sdk.ErrForbidden), transport.IsGone(err):
		return "", nil // a guest may not read it
	case err != nil:
		return "", err
	}
	return organization.PreferredCloudAccount, nil
}

// organizationOf returns "" for a user's teamspace.
func organizationOf(teamspace *lightningapi.Teamspace) string {
	if teamspace.OwnerType == lightningapi.OwnerTypeOrganization {
		return teamspace.OwnerID
	}
	return ""
}

// templateOr returns id, or else the template of the host Studio, or else the first that is enabled, or "".
func (c *Client) templateOr(ctx context.Context, teamspaceID, id string, opts []sdk.Option) (string, error) {
	if id != "" {
		return id, nil
	}
	host, err := c.hostStudio(ctx, teamspaceID, opts)
	if err != nil {
		return "", err
	}
	if host.EnvironmentTemplateID != "" {
		return host.EnvironmentTemplateID, nil
	}
	teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
	if optional(err) != nil {
		return "", err
	}
	orgID := organizationOf(cmp.Or(teamspace, new(lightningapi.Teamspace)))
	isEnabled := func(t lightningapi.StudioTemplate) bool { return !t.Disabled }
	managed := &lightningapi.StudioTemplatesListManagedParams{OrgID: orgID}
	templates, err := c.StudioTemplates.ListManaged(ctx, managed, opts...)
	if optional(err) == nil && orgID != "" && !slices.ContainsFunc(templates, isEnabled) {
		templates, err = c.StudioTemplates.List(ctx, &lightningapi.StudioTemplatesListParams{OrgID: orgID}, opts...)
	}
	if i := slices.IndexFunc(templates, isEnabled); i >= 0 {
		return templates[i].ID, nil
	}
	return "", optional(err)
}

// completeMachine returns a copy of machine that has a name: the Studio's usual one, the host Studio's, or cpu-4.
// Only a nil machine takes Spot from the defaults.
func (c *Client) completeMachine(
	ctx context.Context, teamspaceID, studioID string, machine *lightningapi.ComputeConfig, opts []sdk.Option,
) (*lightningapi.ComputeConfig, error) {
	if machine != nil && machine.Name != "" {
		return machine, nil
	}
	saved, err := c.Studios.GetInstanceConfig(ctx, teamspaceID, studioID, opts...)
	if err != nil {
		return nil, err
	}
	host, err := c.hostStudio(ctx, teamspaceID, opts)
	if err != nil {
		return nil, err
	}
	usual := saved.GetComputeConfig()
	complete := *cmp.Or(machine, usual)
	complete.Name = cmp.Or(usual.Name, host.GetStatus().GetInUse().GetComputeConfig().Name, "cpu-4")
	switch {
	case machine != nil:
	case c.defaults.interruptible != "":
		complete.Spot = strings.EqualFold(c.defaults.interruptible, "true")
	case !complete.Spot:
		teamspace, err := c.Teamspaces.Get(ctx, teamspaceID, opts...)
		complete.Spot = teamspace.GetSettings().StartStudioOnSpotInstance
		return &complete, optional(err)
	}
	return &complete, nil
}
