// Package hyperstack is a client for Hyperstack's GPU cloud.
//
// The services of a [Client], such as VMs and Volumes, have one method for each route; their models are in
// [hyperstackapi]. The client's own methods are workflows, which act and then wait for the outcome.
// A workflow waits for as long as its context allows.
//
// This program lists the GPU machines in stock, cheapest first. It needs HYPERSTACK_API_KEY:
//
//	package main
//
//	import (
//		"context"
//		"fmt"
//		"log"
//
//		"github.com/computekit/computekit/pkg/hyperstack"
//	)
//
//	func main() {
//		c, err := hyperstack.NewClient()
//		if err != nil {
//			log.Fatal(err)
//		}
//		offers, err := c.FindFlavors(context.Background(), hyperstack.FlavorQuery{GPU: "H100"})
//		if err != nil {
//			log.Fatal(err)
//		}
//		for _, offer := range offers {
//			if offer.Priced {
//				fmt.Printf("%s in %s: $%.2f an hour\n", offer.Flavor.Name, offer.Flavor.RegionName, offer.PricePerHour)
//			}
//		}
//	}
package hyperstack

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	defaultHost       = "infrahub-api.nexgencloud.com"
	keyVariable       = "HYPERSTACK_API_KEY"
	requestsPerMinute = 500
)

// Hyperstack counts requests by source address, so all clients of the real service share one allowance.
var sharedRateLimit = sdk.WithRateLimit(requestsPerMinute, time.Minute)

var platform = transport.Platform{
	Version:          "/v1",
	PathsOmitVersion: true,
	Authorize:        func(header http.Header, key string) { header.Set("api_key", key) },
	Explain:          explainRefusal,
	Inspect:          findFailure,
}

// Client calls Hyperstack. It is safe for concurrent use.
type Client struct {
	*hyperstackapi.Client

	transport *transport.Client
}

// NewClient returns a client, and makes no request.
//
// The key comes from [sdk.WithToken] or else HYPERSTACK_API_KEY. The address comes from [sdk.WithBaseURL],
// HYPERSTACK_API_ADDRESS or HYPERSTACK_API_URL, in that order, and is by default the public service.
// Requests are held to 500 a minute unless [sdk.WithRateLimit] says otherwise.
func NewClient(opts ...sdk.Option) (*Client, error) {
	defaults, err := fromEnvironment(opts)
	if err != nil {
		return nil, fmt.Errorf("hyperstack: %w", err)
	}
	t, err := transport.New(platform, append(defaults, opts...))
	if err != nil {
		return nil, fmt.Errorf("hyperstack: %w", err)
	}
	return &Client{Client: hyperstackapi.New(t), transport: t}, nil
}

// getter binds a service's Get method to one resource.
func getter[T any](
	get func(context.Context, int, ...sdk.Option) (*T, error), id int, opts []sdk.Option,
) func(context.Context) (*T, error) {
	return func(ctx context.Context) (*T, error) { return get(ctx, id, opts...) }
}

// observing returns opts with a function that sees each final reply. The body is valid only during that call.
func observing(opts []sdk.Option, observe func(status int, body []byte)) []sdk.Option {
	return option.With(opts, sdk.Option(option.Capture(func(status int, _ http.Header, body []byte) {
		observe(status, body)
	})))
}

// fromEnvironment returns options for what opts leave open, so a variable that is not needed cannot be at fault.
func fromEnvironment(opts []sdk.Option) ([]sdk.Option, error) {
	given, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	var defaults []sdk.Option
	if given.BaseURL == nil {
		// The Terraform provider and the CSI driver read the first, and the MCP server the second.
		variable, address := option.Env("HYPERSTACK_API_ADDRESS", "HYPERSTACK_API_URL")
		defaults = append(defaults, option.Named(variable, sdk.WithBaseURL(cmp.Or(address, "https://"+defaultHost))))
	}
	if given.Token == nil {
		variable, key := option.Env(keyVariable)
		if key == "" {
			return nil, transport.Invalid("no API key: set " + keyVariable + " or use sdk.WithToken")
		}
		defaults = append(defaults, option.Named(variable, sdk.WithToken(key)))
	}
	found, err := option.Resolve(defaults)
	if err != nil {
		return nil, err
	}
	if cmp.Or(given.BaseURL, found.BaseURL).Hostname() == defaultHost {
		return append(defaults, sharedRateLimit), nil
	}
	return append(defaults, sdk.WithRateLimit(requestsPerMinute, time.Minute)), nil
}
