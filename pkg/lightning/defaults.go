package lightning

import (
	"cmp"
	"errors"
	"io/fs"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
)

// defaults are what Lightning's own tools use where no teamspace or cloud account is named.
type defaults struct {
	owner, teamspace, cloudAccountID string
	// configPath is read only when a workflow needs a default that the environment lacks.
	configPath string
}

func defaultsFromEnvironment() defaults {
	d := defaults{configPath: "~/.lightning/config.yaml"}
	_, d.owner = option.Env("LIGHTNING_ORG", "LIGHTNING_USERNAME")
	_, d.teamspace = option.Env("LIGHTNING_TEAMSPACE")
	_, d.cloudAccountID = option.Env("LIGHTNING_CLUSTER_ID")
	return d
}

// teamspaceName returns "owner/teamspace", a teamspace alone, or "".
func (d defaults) teamspaceName() (owner, name string, err error) {
	if d.teamspace != "" || d.configPath == "" {
		return d.owner, d.teamspace, nil
	}
	var config struct {
		Teamspace          struct{ Name, Owner string }
		Organization, User struct{ Name string }
	}
	text, err := readText(d.configPath)
	if err == nil {
		err = yaml.Unmarshal([]byte(text), &config)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", "", transport.Invalid("%s: %w", d.configPath, err)
	}
	return cmp.Or(d.owner, config.Teamspace.Owner, config.Organization.Name, config.User.Name), config.Teamspace.Name, nil
}
