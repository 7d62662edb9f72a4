package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/computekit/computekit/internal/specctl/atomicfile"
	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/drift/report"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

func init() {
	register(command{
		name:    "sync",
		args:    "[api...]",
		summary: "Write upstream's changes into our specs, without breaking the Go API",
		help: `Writes what "specctl check" reports into specs/<api>/openapi.yaml, and starts that
file, with its oapi-config/<api>.yaml, if it is missing or empty. No Go identifier
is removed, renamed or retyped, and names, summaries, comments and order stay.
New operations get a proposed name and count as unsafe until someone decides
otherwise. Proposed pagination and secrets are marked with x-review, and what
the spec cannot express is listed with its place.

It writes every spec or none. It exits with 1 if it leaves a change for you to
decide. Afterwards, review the diff and run "specctl generate".

  specctl fetch --latest && specctl sync
  specctl sync --from swagger.json newapi`,
		folders: []folderFlag{rootFlag, upstreamFlag},
		setup: func(flags *flag.FlagSet) action {
			var from []string
			const usage = "read this `location` instead of the documents in upstream.yaml; may repeat, in order of authority"
			flags.Func("from", usage, func(location string) error {
				from = append(from, location)
				return nil
			})
			dryRun := flags.Bool("dry-run", false, "write nothing; report what would change, and exit with 1 if anything would")
			return func(ctx context.Context, env *environment, args []string) error {
				return syncAPIs(ctx, env, args, from, *dryRun)
			}
		},
	})
}

func syncAPIs(ctx context.Context, env *environment, apis, from []string, dryRun bool) error {
	root, err := env.checkout()
	switch {
	case err != nil:
	case len(from) == 0:
		apis, err = env.apis(apis)
	case len(apis) != 1:
		err = errors.New("--from needs the name of exactly one API")
	case !spec.IsAPIName(apis[0]):
		err = fmt.Errorf("%q cannot name an API: use lower-case letters and digits", apis[0])
	}
	if err != nil {
		return err
	}

	files, undecided := map[string][]byte{}, false
	var summary bytes.Buffer
	for _, api := range apis {
		file := filepath.Join(root, "specs", api, spec.FileName)
		text, err := os.ReadFile(file)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		reference, err := syncReference(ctx, env, api, from)
		if err != nil {
			return fmt.Errorf("%s: %w", api, err)
		}
		result, err := specsync.Sync(api, text, reference)
		if err != nil {
			return fmt.Errorf("%s: %w", api, err)
		}
		changed := !bytes.Equal(result.Text, text)
		if changed {
			files[file] = result.Text
		}
		config := filepath.Join(root, "oapi-config", api+".yaml")
		if _, err := os.Stat(config); errors.Is(err, fs.ErrNotExist) && len(bytes.TrimSpace(text)) == 0 {
			files[config] = specsync.Config(api)
		}
		undecided = undecided || len(result.Undecided) > 0
		printSync(&summary, api, result, changed)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if dryRun {
		summary.WriteString("This was a dry run; nothing was written.\n")
	} else if err := atomicfile.WriteAll(files); err != nil {
		return err
	}
	if _, err := summary.WriteTo(env.stdout); err != nil || !undecided && (!dryRun || len(files) == 0) {
		return err
	}
	return errDrift
}

// syncReference reads upstream. With --from, upstream.yaml is optional, and gives only the accepted differences.
func syncReference(ctx context.Context, env *environment, api string, from []string) (*drift.Reference, error) {
	if len(from) == 0 {
		return drift.LoadReference(ctx, env.specs, api, filepath.Join(env.upstream, api))
	}
	manifest, err := upstream.ReadManifest(env.specs, api)
	missing := errors.Is(err, fs.ErrNotExist)
	if missing {
		manifest = &upstream.Manifest{}
	} else if err != nil {
		return nil, err
	}
	var docs []*upstream.Document
	for _, location := range from {
		doc, err := upstream.Load(ctx, location)
		if err != nil {
			return nil, err
		}
		if missing && doc.Paths.Len() == 0 {
			manifest.Schemas = []string{"*"}
		}
		docs = append(docs, doc)
	}
	return drift.NewReference(manifest, docs)
}

func printSync(out io.Writer, api string, result *specsync.Result, changed bool) {
	switch {
	case len(result.Absorbed) > 0:
		fmt.Fprintf(out, "%s: absorbed %s\n", api, report.Summary(result.Absorbed))
	case changed:
		fmt.Fprintf(out, "%s: followed what upstream has renamed or brought back.\n", api)
	default:
		fmt.Fprintf(out, "%s: unchanged.\n", api)
	}
	list := func(heading string, changes []drift.Change) {
		for i, change := range changes {
			if i == 0 {
				fmt.Fprint(out, heading)
			}
			fmt.Fprintf(out, "  [%s] %s: %s\n", change.Kind, report.Printable(change.Location), report.Printable(change.Message))
		}
	}
	list("", result.Absorbed)
	for i, id := range result.Proposed {
		if i == 0 {
			fmt.Fprintln(out, "Review the name, summary and x-safety of:")
		}
		fmt.Fprintf(out, "  %s\n", id)
	}
	printNotes(out, "Review these proposals, then remove their x-review:", result.Review)
	printNotes(out, "The generated code will not follow these:", result.Unexpressed)
	list("Write these into the spec yourself, or accept them in upstream.yaml:\n", result.Undecided)
}

func printNotes(out io.Writer, heading string, notes []specsync.Note) {
	if len(notes) > 0 {
		fmt.Fprintln(out, heading)
	}
	for _, note := range notes {
		fmt.Fprintf(out, "  %s: %s\n", report.Printable(note.Location), report.Printable(note.Message))
	}
}
