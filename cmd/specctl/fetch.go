package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/computekit/computekit/internal/specctl/atomicfile"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func init() {
	register(command{
		name:    "fetch",
		args:    "[api...]",
		summary: "Download the upstream documents",
		help: `Downloads the documents that each API's upstream.yaml pins into the upstream folder, and verifies
their hashes. An API's files are replaced only after all of them have arrived and could be read.
Only --pin needs a checkout.

  specctl fetch && specctl check            # compare with the pinned documents
  specctl fetch --latest && specctl check   # compare with today's`,
		folders: []folderFlag{rootFlag, upstreamFlag},
		setup:   setupFetch,
	})
}

func setupFetch(flags *flag.FlagSet) action {
	latest := flags.Bool("latest", false, "take what upstream publishes today, instead of the pinned revisions")
	pin := flags.Bool("pin", false, "with --latest: also record the new revisions and hashes in upstream.yaml")
	return func(ctx context.Context, env *environment, args []string) error {
		mode := upstream.Pinned
		switch {
		case *pin && !*latest:
			return errors.New("--pin needs --latest")
		case *pin:
			if _, err := env.checkout(); err != nil {
				return err
			}
			mode = upstream.LatestPin
		case *latest:
			mode = upstream.Latest
		}
		apis, err := env.apis(args)
		if err != nil {
			return err
		}
		// One upstream that is down does not keep the others from being fetched.
		var failures []error
		for _, api := range apis {
			if err := fetchAPI(ctx, env, api, mode); err != nil {
				failures = append(failures, fmt.Errorf("%s: %w", api, err))
			}
			if ctx.Err() != nil {
				break
			}
		}
		return errors.Join(failures...)
	}
}

func fetchAPI(ctx context.Context, env *environment, api string, mode upstream.Mode) error {
	manifest, err := upstream.ReadManifest(env.specs, api)
	if err != nil {
		return err
	}
	dir := filepath.Join(env.upstream, api)
	fetched, err := manifest.Fetch(ctx, dir, mode)
	if err != nil {
		return err
	}
	for _, f := range fetched {
		fmt.Fprintf(env.stdout, "%s: %s\n", filepath.Join(dir, filepath.FromSlash(f.Pin.File)), fetchOutcome(f))
	}
	if mode != upstream.LatestPin {
		return nil
	}
	return movePins(env, filepath.Join(env.root, "specs", api, upstream.ManifestFile), fetched)
}

func fetchOutcome(f upstream.Fetched) string {
	switch {
	case f.Changed():
		return "downloaded " + f.Got.Revision + ", which differs from the pinned " + f.Pin.Revision
	case f.Downloaded:
		return "downloaded, and matches the pin"
	}
	return "already there, and matches the pin"
}

func movePins(env *environment, name string, fetched []upstream.Fetched) error {
	before, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	after, err := upstream.Repin(before, fetched)
	if err != nil || bytes.Equal(before, after) {
		return err
	}
	if err := atomicfile.WriteAll(map[string][]byte{name: after}); err != nil {
		return err
	}
	fmt.Fprintf(env.stdout, "%s: pins moved\n", name)
	return nil
}
