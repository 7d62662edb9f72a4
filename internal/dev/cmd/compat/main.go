// Compat fails when the exported API of pkg/ or gen/ no longer offers all that it did. Run it from the module's root.
//
//	compat                 compare with the signature list in api/
//	compat -base REVISION  compare with a git revision
//	compat -update         add what is new to the list, unless something broke
//	compat -update -force  rewrite the list even so, for a new major version
//
// It exits with 0 if nothing broke, 1 if something did and 2 for an error.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/computekit/computekit/internal/dev/compat"
)

const listDir = "api"

type options struct {
	base          string
	update, force bool
}

func main() { os.Exit(run(context.Background(), ".", os.Args[1:], os.Stdout, os.Stderr)) }

func run(ctx context.Context, root string, args []string, stdout, stderr io.Writer) int {
	var o options
	flags := flag.NewFlagSet("compat", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&o.base, "base", "", "compare with this git `revision`, not with the list in api/")
	flags.BoolVar(&o.update, "update", false, "write the current API to api/, unless something broke")
	flags.BoolVar(&o.force, "force", false, "with -update, write the list even if something broke")
	if err := flags.Parse(args); err != nil {
		return 2
	}
	if flags.NArg() > 0 || o.force && !o.update {
		flags.Usage()
		return 2
	}
	compatible, err := check(ctx, root, o, stdout)
	switch {
	case err != nil:
		fmt.Fprintln(stderr, "compat:", err)
		return 2
	case !compatible:
		return 1
	}
	return 0
}

func check(ctx context.Context, root string, o options, out io.Writer) (compatible bool, err error) {
	earlier, err := baseline(ctx, root, o)
	if err != nil {
		return false, err
	}
	current, err := compat.Read(ctx, root)
	if err != nil {
		return false, err
	}
	breaks := compat.Breaks(earlier, current)
	for _, broken := range breaks {
		fmt.Fprintln(out, broken)
	}
	if len(breaks) > 0 && !o.force {
		fmt.Fprintf(out, "Breaking changes to the exported API: %d.\n", len(breaks))
		return false, nil
	}
	if o.update {
		return true, compat.WriteList(filepath.Join(root, listDir), current)
	}
	fmt.Fprintf(out, "Nothing broke in the exported API of %d packages.\n", len(earlier))
	return true, nil
}

func baseline(ctx context.Context, root string, o options) (compat.Surface, error) {
	if o.base != "" {
		return compat.ReadRevision(ctx, root, o.base)
	}
	list, err := compat.ReadList(filepath.Join(root, listDir))
	if errors.Is(err, fs.ErrNotExist) {
		if o.update {
			return compat.Surface{}, nil
		}
		return nil, fmt.Errorf("there is no signature list in %s/; write one with -update, or name a revision with -base",
			listDir)
	}
	return list, err
}
