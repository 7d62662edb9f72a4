// Package paasta is a client for the API of PaaSTA, Yelp's platform for running services.
//
// A [Client] has the API's operations, from package [paastaapi], and workflows that join them: [Client.RunRemote],
// [Client.WaitForDeployment] and [Client.ScaleInstance]. Package paastatest has a fake server.
//
// This program lists the instances of the cluster that /etc/paasta names:
//
//	package main
//
//	import (
//		"context"
//		"fmt"
//		"log"
//
//		"github.com/computekit/computekit/pkg/paasta"
//	)
//
//	func main() {
//		c, err := paasta.NewClient()
//		if err != nil {
//			log.Fatal(err)
//		}
//		instances, err := c.ListInstances(context.Background())
//		if err != nil {
//			log.Fatal(err)
//		}
//		for _, instance := range instances {
//			fmt.Println(instance)
//		}
//	}
package paasta

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/computekit/computekit/gen/paastaapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	configDirVariable = "PAASTA_SYSTEM_CONFIG_DIR"
	defaultConfigDir  = "/etc/paasta"
	// defaultTimeout is as long as the server gives a request.
	defaultTimeout = 2 * time.Minute
)

var platform = transport.Platform{Version: "/v1", PathsOmitVersion: true, Explain: explain, Inspect: inspect}

// Client calls the PaaSTA API of one cluster. It is safe for concurrent use.
type Client struct {
	*paastaapi.Client

	transport *transport.Client
	// eks is the API at the cluster's EKS endpoint, where remote runs go.
	eks *paastaapi.Client
}

// NewClient returns a client, and makes no request.
//
// With [sdk.WithBaseURL], every call goes there and nothing is read. Otherwise the endpoints and the timeout come
// from the system configuration in $PAASTA_SYSTEM_CONFIG_DIR or /etc/paasta; see [WithCluster], [WithEKS] and
// [WithConfigDir]. PaaSTA has no token variable: where the API needs one, use [sdk.WithToken] or [sdk.WithTokenSource].
func NewClient(opts ...sdk.Option) (*Client, error) {
	general, remoteRuns, err := resolveOptions(opts)
	if err != nil {
		return nil, fmt.Errorf("paasta: %w", err)
	}
	t, err := transport.New(platform, general)
	if err != nil {
		return nil, fmt.Errorf("paasta: %w", err)
	}
	eks, err := transport.New(platform, remoteRuns)
	if err != nil {
		return nil, fmt.Errorf("paasta: %w", err)
	}
	c := &Client{Client: paastaapi.New(t), transport: t, eks: paastaapi.New(eks)}
	c.RemoteRuns = c.eks.RemoteRuns
	return c, nil
}

// resolveOptions returns two sets of options, since remote runs always go to the cluster's EKS endpoint.
func resolveOptions(opts []sdk.Option) (general, remoteRuns []sdk.Option, err error) {
	settings, err := option.Resolve(opts)
	if err != nil {
		return nil, nil, err
	}
	if settings.BaseURL != nil {
		general = append([]sdk.Option{sdk.WithTimeout(defaultTimeout)}, opts...)
		return general, general, nil
	}
	dir, origin := findConfigDir(settings)
	found, err := readEndpoints(dir, settings)
	if err != nil {
		return nil, nil, transport.Invalid("system configuration (%s): %w", origin, err)
	}
	opts = append([]sdk.Option{sdk.WithTimeout(found.timeout)}, opts...)
	eks := []sdk.Option{sdk.WithBaseURL(found.eks)}
	if found.eksErr != nil {
		// A cluster without EKS is still of use, so only its remote runs fail.
		eks = failAll(transport.Invalid("remote runs need the cluster's EKS endpoint: %w", found.eksErr))
	}
	return option.With(opts, sdk.WithBaseURL(found.general)), slices.Concat(opts, eks), nil
}

func findConfigDir(settings *option.Settings) (dir, origin string) {
	if dir, given := option.Lookup[configDir](settings); given {
		return string(dir), "from paasta.WithConfigDir"
	}
	if _, dir := option.Env(configDirVariable); dir != "" {
		return dir, "from " + configDirVariable
	}
	return defaultConfigDir, "set " + configDirVariable + " to read another, or use sdk.WithBaseURL"
}

// failAll returns options under which every call fails with err and nothing is sent.
func failAll(err error) []sdk.Option {
	client := &http.Client{Transport: failingTransport{err}}
	return []sdk.Option{sdk.WithBaseURL("https://eks.invalid"), sdk.WithHTTPClient(client)}
}

type failingTransport struct{ err error }

func (t failingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Body != nil {
		request.Body.Close()
	}
	return nil, transport.MarkUnsent(t.err)
}
