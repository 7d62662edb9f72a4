package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/computekit/computekit/specs"
)

// environment is what all commands share.
type environment struct {
	stdout, stderr io.Writer
	// root is the checkout to work in, or "" when there is none.
	root string
	// upstream is the folder that holds a folder of upstream documents for each API.
	upstream string
	// specs holds <api>/openapi.yaml and <api>/upstream.yaml: the checkout's, or else those built in.
	specs fs.FS
}

// A folderFlag declares a flag that several commands have.
type folderFlag func(*environment, *flag.FlagSet)

func rootFlag(e *environment, flags *flag.FlagSet) {
	flags.StringVar(&e.root, "root", "",
		"the `folder` that holds specs/ (default: the computekit checkout around the current folder, "+
			"else the specs built in)")
}

func upstreamFlag(e *environment, flags *flag.FlagSet) {
	flags.StringVar(&e.upstream, "upstream", "",
		"the `folder` of upstream documents (default: $COMPUTEKIT_UPSTREAM, "+
			"else .upstream in the checkout or current folder)")
}

// resolve fills in what the flags left open.
func (e *environment) resolve() error {
	if e.root == "" {
		e.root = findCheckout()
	} else if !isDir(filepath.Join(e.root, "specs")) {
		return fmt.Errorf("--root %s has no specs folder", e.root)
	}
	e.specs = specs.Files
	if e.root != "" {
		e.specs = os.DirFS(filepath.Join(e.root, "specs"))
	}
	e.upstream = cmp.Or(e.upstream, strings.TrimSpace(os.Getenv("COMPUTEKIT_UPSTREAM")),
		filepath.Join(e.root, ".upstream"))
	return nil
}

// checkout returns the root for a command that writes to it.
func (e *environment) checkout() (string, error) {
	if e.root == "" {
		return "", errors.New("this command needs a computekit checkout: run it inside one, or pass --root")
	}
	return e.root, nil
}

// apis returns the APIs that args name, or all of them if it is empty.
func (e *environment) apis(args []string) ([]string, error) {
	files, err := fs.Glob(e.specs, "*/*.yaml")
	if err != nil {
		return nil, err
	}
	var known, chosen []string
	for _, file := range files {
		known = append(known, path.Dir(file))
	}
	known = slices.Compact(known)
	if len(known) == 0 {
		return nil, fmt.Errorf("no API is described in %s", filepath.Join(e.root, "specs"))
	}
	if len(args) == 0 {
		return known, nil
	}
	for _, api := range args {
		if !slices.Contains(known, api) {
			return nil, fmt.Errorf("unknown API %q: choose from %s", api, strings.Join(known, ", "))
		}
		if !slices.Contains(chosen, api) {
			chosen = append(chosen, api)
		}
	}
	return chosen, nil
}

// findCheckout searches the current folder and its parents. It requires oapi-config too, because a user's own module
// may have a specs folder.
func findCheckout() string {
	dir, err := os.Getwd()
	if err != nil {
		return ""
	}
	for !isDir(filepath.Join(dir, "specs")) || !isDir(filepath.Join(dir, "oapi-config")) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
	return dir
}

func isDir(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
