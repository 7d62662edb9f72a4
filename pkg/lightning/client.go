// Package lightning is a client for Lightning AI: Studios, jobs, deployments, files and the rest of its API.
//
// Every operation is a method of a service, such as c.Jobs.Get; its types are in package lightningapi. The methods of
// [Client] itself are workflows, which take several calls and wait. They take a teamspace's ID, which
// [Client.ResolveTeamspace] finds from its name. Package lightningtest has a fake server.
//
// Lightning publishes no description of this API, and nothing here was checked against the live service.
//
// This program runs a job on the cheapest H100, and stops it if it is interrupted:
//
//	package main
//
//	import (
//		"context"
//		"log"
//		"os"
//		"os/signal"
//
//		"github.com/computekit/computekit/gen/lightningapi"
//		"github.com/computekit/computekit/pkg/lightning"
//		"github.com/computekit/computekit/pkg/sdk"
//	)
//
//	func main() {
//		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
//		defer stop()
//		c, err := lightning.NewClient() // reads LIGHTNING_API_KEY
//		if err != nil {
//			log.Fatal(err)
//		}
//		teamspace, err := c.ResolveTeamspace(ctx, "acme/research")
//		if err != nil {
//			log.Fatal(err)
//		}
//		offers, err := c.FindMachines(ctx, teamspace.ID, lightning.MachineQuery{GPU: "H100", GPUCount: 1})
//		if err != nil {
//			log.Fatal(err)
//		}
//		job, err := c.RunJob(ctx, teamspace.ID, &lightningapi.CreateJobRequest{
//			Name: "hello",
//			Spec: &lightningapi.JobSpec{
//				Image: "pytorch/pytorch", Command: "nvidia-smi",
//				InstanceName: offers[0].Name, CloudAccountID: offers[0].CloudAccountID,
//			},
//		}, sdk.WithStopOnCancel())
//		if err != nil {
//			log.Fatal(err)
//		}
//		log.Println(job.Name, job.State)
//	}
package lightning

import (
	"cmp"
	"fmt"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

const defaultBaseURL = "https://platform.lightning.ai"

// Client calls Lightning AI. It is safe for concurrent use.
type Client struct {
	*lightningapi.Client
	transport *transport.Client
	defaults  defaults
}

// NewClient returns a client, and makes no request. LIGHTNING_CLOUD_URL overrides the server's address.
// Unless an option gives credentials, they are the first of these that is there:
//
//   - the file that LIGHTNING_AUTH_TOKEN_FILE names, which is read for each request
//   - LIGHTNING_AUTH_TOKEN
//   - a service-account key in LIGHTNING_API_KEY
//   - any other LIGHTNING_API_KEY, with LIGHTNING_USER_ID if that is set
//   - ~/.lightning/credentials.json, or the file that LIGHTNING_CREDENTIAL_PATH names
//
// With none, the error matches [sdk.ErrUnauthorized] and says what to set. A service-account key, which starts with
// lit_sa_, is exchanged for tokens wherever it comes from.
func NewClient(opts ...sdk.Option) (*Client, error) {
	given, err := option.Resolve(opts)
	if err != nil {
		return nil, fmt.Errorf("lightning: %w", err)
	}
	c := new(Client)
	var all []sdk.Option
	if given.BaseURL == nil {
		name, address := option.Env("LIGHTNING_CLOUD_URL")
		all = append(all, option.Named(name, sdk.WithBaseURL(cmp.Or(address, defaultBaseURL))))
	}
	if given.Token == nil {
		credentials, err := credentialsFromEnvironment()
		if err != nil {
			return nil, fmt.Errorf("lightning: %w", err)
		}
		all = append(all, credentials)
	}
	// The environment's teamspace and cloud account apply only along with its server or identity.
	if given.BaseURL == nil || given.Token == nil {
		c.defaults = defaultsFromEnvironment()
	}
	if c.transport, err = transport.New(platform(), append(append(all, opts...), exchangeKeys())); err != nil {
		return nil, fmt.Errorf("lightning: %w", err)
	}
	c.Client = lightningapi.New(c.transport)
	return c, nil
}

func (c *Client) waiter(kind, name string, opts []sdk.Option) *waiting.Waiter {
	return waiting.New(c.transport, fmt.Sprintf("%s %q", kind, name), opts)
}

// failed describes a bad end, with the server's explanation if it gave one.
func failed(state, message string) error {
	if message == "" {
		return waiting.Failed("its state is %s", state)
	}
	return waiting.Failed("its state is %s: %s", state, message)
}
