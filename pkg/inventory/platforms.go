package inventory

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// parallelism bounds the requests that one listing makes at a time, where each item needs its own.
const parallelism = 8

// platform is what differs between platforms. Each function makes its own client from opts.
type platform struct {
	name Platform
	// hint says what to set.
	hint string
	// source names the variables or files that configure it, never their secrets. It is "" if there are none.
	source func() string
	// check makes one cheap request, with credentials.
	check func(ctx context.Context, opts []sdk.Option) error
	// list may return resources beside an error.
	list func(ctx context.Context, in scope, opts []sdk.Option) ([]Resource, error)
	stop func(ctx context.Context, r Resource, opts []sdk.Option) error
	// offers is nil unless the platform rents out GPUs.
	offers func(ctx context.Context, query GPUQuery, opts []sdk.Option) ([]Offer, error)
}

var platforms = []*platform{
	&hyperstackPlatform, &lightningPlatform, &nomadPlatform, &paastaPlatform, &trainerPlatform, &localPlatform,
}

func platformNamed(name Platform) (*platform, error) {
	var names []string
	for _, p := range platforms {
		if p.name == name {
			return p, nil
		}
		names = append(names, string(p.name))
	}
	return nil, transport.Invalid("there is no platform %q; the platforms are %s", name, strings.Join(names, ", "))
}

// variable returns the first of the names that is set, or "".
func variable(names ...string) string {
	name, _ := option.Env(names...)
	return name
}

// sources joins the main source of settings with those that are set of the others. Without the main one it is "".
func sources(main string, others ...string) string {
	if main == "" {
		return ""
	}
	set := slices.DeleteFunc(others, func(name string) bool { return variable(name) == "" })
	return strings.Join(append([]string{main}, set...), ", ")
}

// existing returns path unless nothing is there. A file that cannot be read counts, so that its client says why.
func existing(path string) string {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return path
}

func existingInHome(path string) string {
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return existing(filepath.Join(home, path))
}

// collect returns the items that came before an error too.
func collect[T any](all iter.Seq2[T, error]) (items []T, _ error) {
	for item, err := range all {
		if err != nil {
			return items, err
		}
		items = append(items, item)
	}
	return items, nil
}

// each calls read for all the items, several at a time. It keeps every result, and the first error.
func each[T any](items []T, read func(T) ([]Resource, error)) ([]Resource, error) {
	results := make([][]Resource, len(items))
	var group errgroup.Group
	group.SetLimit(parallelism)
	for i, item := range items {
		group.Go(func() (err error) {
			results[i], err = read(item)
			return err
		})
	}
	err := group.Wait()
	return slices.Concat(results...), err
}

// unlessGone drops the platform's own "not found". A gateway's does not show that anything is gone.
func unlessGone(err error) error {
	if transport.IsGone(err) {
		return nil
	}
	return err
}
