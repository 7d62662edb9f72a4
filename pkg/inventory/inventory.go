// Package inventory shows what is running, and what it costs, on every platform at once. It also compares the GPUs
// that can be rented, and checks each platform's settings.
//
// This program prints what has been up for over six hours:
//
//	package main
//
//	import (
//		"context"
//		"fmt"
//		"log"
//		"time"
//
//		"github.com/computekit/computekit/pkg/inventory"
//	)
//
//	func main() {
//		var c inventory.Client
//		resources, err := c.List(context.Background(), inventory.Query{OlderThan: 6 * time.Hour})
//		for _, r := range resources {
//			fmt.Println(r.Platform, r.Kind, r.Name, r.State)
//		}
//		if err != nil {
//			log.Fatal(err) // the list lacks the platforms that this names
//		}
//	}
//
// Importing the package links all five clients, and registers the four drivers of package jobs.
package inventory

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Platform names a place where things run. It is also the scheme of that place's targets.
type Platform string

// The platforms.
const (
	Hyperstack Platform = "hyperstack"
	Lightning  Platform = "lightning"
	Nomad      Platform = "nomad"
	PaaSTA     Platform = "paasta"
	Trainer    Platform = "trainer"
	// Local is the jobs that package localjobs runs on this machine.
	Local Platform = "local"
)

// Client asks several platforms at the same time. It is safe for concurrent use.
//
// The zero value asks those that the environment configures, and no others; [Client.Check] says which they are.
// A method's options go to every platform, so they cannot hold an address or a credential.
type Client struct {
	// Platforms, unless it is nil, holds the only platforms to ask, each with the options for its NewClient.
	// What the options leave open comes from the environment.
	Platforms map[Platform][]sdk.Option

	_ [0]func()
}

// ErrNotConfigured means that a platform was asked for, but has no settings. The error's text says what to set.
var ErrNotConfigured = errors.New("not configured")

// PartialError says which platforms failed. It comes with the results of the others, and with whatever those that
// failed gave first.
type PartialError struct {
	// Errors holds the error of each platform that failed.
	Errors map[Platform]error

	_ [0]func()
}

// Error returns one line for each platform, which starts with its name.
func (e *PartialError) Error() string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(e.Errors)) {
		lines = append(lines, string(name)+": "+describe(name, e.Errors[name]))
	}
	return strings.Join(lines, "\n")
}

// Unwrap returns the platforms' errors, so that [errors.Is] matches any of them.
func (e *PartialError) Unwrap() []error { return slices.Collect(maps.Values(e.Errors)) }

// describe returns an error as one line, without the platform's name that NewClient puts first.
func describe(name Platform, err error) string {
	return strings.ReplaceAll(strings.TrimPrefix(err.Error(), string(name)+": "), "\n", "; ")
}

// validate refuses what would be wrong for every platform.
func (c *Client) validate(opts []sdk.Option) error {
	for name := range c.Platforms {
		if _, err := platformNamed(name); err != nil {
			return err
		}
	}
	settings, err := option.Resolve(opts)
	if err == nil && (settings.BaseURL != nil || settings.Token != nil) {
		return transport.Invalid("an address or a credential would go to every platform: put it in Client.Platforms")
	}
	return err
}

// connect returns where a platform's settings come from, and the options for its client.
func (c *Client) connect(p *platform, opts []sdk.Option) (source string, all []sdk.Option, err error) {
	own, listed := c.Platforms[p.name]
	if c.Platforms != nil && !listed {
		return "", nil, fmt.Errorf("%w: add it to Client.Platforms", ErrNotConfigured)
	}
	settings, err := option.Resolve(own)
	if err != nil {
		return "options", nil, err
	}
	source = p.source()
	// Only Nomad's client would go on without settings, to a default address.
	if len(own) > 0 && (p.name != Nomad || settings.BaseURL != nil) {
		source = "options"
	}
	if source == "" {
		return "", nil, fmt.Errorf("%w: %s", ErrNotConfigured, p.hint)
	}
	return source, slices.Concat(own, opts), nil
}

// inUse returns the platforms to ask when none is named.
func (c *Client) inUse() []*platform {
	return slices.DeleteFunc(slices.Clone(platforms), func(p *platform) bool {
		if c.Platforms == nil {
			return p.source() == ""
		}
		_, listed := c.Platforms[p.name]
		return !listed
	})
}

// gather asks the platforms at the same time. Its slice is never nil, so that it encodes as a JSON array.
func gather[T any](
	c *Client, asked []*platform, opts []sdk.Option, ask func(*platform, []sdk.Option) ([]T, error),
) ([]T, error) {
	results, errs := make([][]T, len(asked)), make([]error, len(asked))
	var group sync.WaitGroup
	for i, p := range asked {
		group.Go(func() {
			_, all, err := c.connect(p, opts)
			if err == nil {
				results[i], err = ask(p, all)
			}
			errs[i] = err
		})
	}
	group.Wait()
	found, failed := []T{}, map[Platform]error{}
	for i, p := range asked {
		found = append(found, results[i]...)
		if errs[i] != nil {
			failed[p.name] = errs[i]
		}
	}
	if len(failed) > 0 {
		return found, &PartialError{Errors: failed}
	}
	return found, nil
}
