package paasta

import (
	"fmt"
	"maps"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/internal/client/option"
)

// eksPrefix marks the entry of api_endpoints that serves a cluster's EKS instances and remote runs.
const eksPrefix = "eks-"

// endpoints is what a client takes from the system configuration.
type endpoints struct {
	general, eks string
	eksErr       error // why eks is empty
	timeout      time.Duration
}

func readEndpoints(dir string, settings *option.Settings) (found endpoints, err error) {
	config, err := loadSystemConfig(dir)
	if err != nil {
		return found, err
	}
	given, _ := option.Lookup[clusterName](settings)
	cluster := string(given)
	if cluster == "" {
		if cluster, err = config.defaultCluster(); err != nil {
			return found, err
		}
	}
	if found.timeout, err = config.timeout(); err != nil {
		return found, err
	}
	found.eks, found.eksErr = config.endpoint(config.eksEntry(cluster))
	if eksOnly, _ := option.Lookup[useEKS](settings); eksOnly {
		cluster = config.eksEntry(cluster)
	}
	found.general, err = config.endpoint(cluster)
	return found, err
}

// defaultCluster returns the cluster that this host belongs to.
func (c *systemConfig) defaultCluster() (string, error) {
	cluster, found := c.root.members["cluster"]
	if !found {
		return "", c.missing(`the key "cluster"`, "name one with paasta.WithCluster")
	}
	name, _ := cluster.value.(string)
	name = option.Trim(name)
	if name == "" {
		return "", fmt.Errorf(`%s: "cluster" must be a cluster's name`, cluster.file)
	}
	return name, nil
}

func (c *systemConfig) entries() map[string]*setting {
	if table, found := c.root.members["api_endpoints"]; found {
		return table.members
	}
	return nil
}

// eksEntry also accepts a cluster that was given by the name of its EKS entry.
func (c *systemConfig) eksEntry(cluster string) string {
	if strings.HasPrefix(cluster, eksPrefix) && c.entries()[eksPrefix+cluster] == nil {
		return cluster
	}
	return eksPrefix + cluster
}

// endpoint returns the scheme, host and port of an entry. PaaSTA's own client drops the rest too.
func (c *systemConfig) endpoint(name string) (string, error) {
	entry, found := c.entries()[name]
	if !found {
		return "", c.missingEntry(name)
	}
	text, isText := entry.value.(string)
	if !isText {
		return "", fmt.Errorf("%s: api_endpoints.%s must be a URL in a string", entry.file, name)
	}
	if end := strings.IndexAny(text, "?#"); end >= 0 {
		text = text[:end]
	}
	parsed, err := option.ParseBaseURL(text)
	if err != nil {
		return "", fmt.Errorf("%s: api_endpoints.%s: %w", entry.file, name, err)
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host}).String(), nil
}

func (c *systemConfig) missingEntry(name string) error {
	table, found := c.root.members["api_endpoints"]
	switch {
	case found && table.members == nil:
		return fmt.Errorf(`%s: "api_endpoints" must map cluster names to URLs`, table.file)
	case len(c.entries()) == 0:
		return c.missing(`an entry in "api_endpoints"`, "add one, or use sdk.WithBaseURL")
	}
	hint := "the entries are " + strings.Join(slices.Sorted(maps.Keys(c.entries())), ", ")
	if c.entries()[eksPrefix+name] != nil {
		hint += fmt.Sprintf("; paasta.WithEKS selects %q", eksPrefix+name)
	}
	return c.missing(fmt.Sprintf("the api_endpoints entry %q", name), hint)
}

func (c *systemConfig) timeout() (time.Duration, error) {
	timeout, found := c.root.members["api_client_timeout"]
	if !found || timeout.value == nil {
		return defaultTimeout, nil
	}
	seconds, _ := timeout.value.(float64)
	if seconds <= 0 || seconds > math.MaxInt32 {
		return 0, fmt.Errorf(`%s: "api_client_timeout" must be a number of seconds from above 0 to %d`,
			timeout.file, math.MaxInt32)
	}
	return time.Duration(seconds * float64(time.Second)), nil
}
