package upstream

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/computekit/computekit/internal/specctl/pathtext"
)

// Source is one upstream document in a manifest.
type Source struct {
	// File is its name in the API's folder of upstream documents.
	File   string `yaml:"file"`
	Format Format `yaml:"format"`
	// URL gives the pinned revision, and LatestURL the current one. Without the latter, the pin never moves.
	URL       string `yaml:"url"`
	LatestURL string `yaml:"latest-url"`
	// Repository is the Git repository in which the newest revision is looked up when the pin is moved.
	Repository string `yaml:"repository"`
	Revision   string `yaml:"revision"`
	// SHA256 is that of the file, or of the client's sources for a Python client.
	SHA256 string `yaml:"sha256"`
	// Module and Sum take the place of URL and SHA256 for a Go module, whose version is Revision.
	Module string `yaml:"module"`
	Sum    string `yaml:"sum"`
	// Derived marks a document that upstream does not publish. It is read if it is there.
	Derived bool `yaml:"derived"`
	// StandsInFor names the published document that this one replaces, and only while that one is absent.
	StandsInFor string `yaml:"stands-in-for"`
	Use         Use    `yaml:"use"`
	// Paths limits the routes to those that match. A * matches any text.
	Paths []string `yaml:"paths"`
}

// Use says which part of a document counts. By default, all of it does.
type Use string

// The parts of a document that can be chosen.
const (
	UseRoutes Use = "routes" // operations and parameters, without content
	UseModels Use = "models" // schemas alone
	UsePart   Use = "part"   // nothing by itself: another document refers to it
)

var sha256Hex = regexp.MustCompile(`^[0-9a-f]{64}$`)

func (s Source) faults() []string {
	var faults []string
	check := func(ok bool, fault string) {
		if !ok {
			faults = append(faults, fault)
		}
	}
	check(isSafeName(s.File), "file must be a relative name inside the API's folder")
	check(slices.Contains([]Format{OpenAPI, CRD, PythonClient, GoModule, RouteTable}, s.Format),
		"format must be openapi, crd, python-client, go-module or route-table")
	check(slices.Contains([]Use{"", UseRoutes, UseModels, UsePart}, s.Use), "use must be routes, models or part")
	check(s.Derived || s.StandsInFor == "", "only a derived document can stand in for another")
	check(s.Derived || s.Revision != "", "give the revision")
	relative := func(p string) bool { return !strings.HasPrefix(p, "/") }
	check(!slices.ContainsFunc(s.Paths, relative), "each of paths must start with a slash")
	switch addresses := s.URL + s.LatestURL + s.Repository + s.SHA256; {
	case s.Derived:
		check(addresses+s.Module+s.Sum == "", "a derived document is not fetched, so it takes no address or hash")
	case s.Format == GoModule:
		check(module.Check(s.Module, s.Revision) == nil, "module and revision must be a module path and its full version")
		check(strings.HasPrefix(s.Sum, "h1:"), `sum must be the module's "h1:" sum, as in go.sum`)
		check(addresses == "", "a Go module takes module and sum, not url and sha256")
	default:
		check(isAddress(s.URL), `url must be an http or https address (or write "derived: true")`)
		check(s.LatestURL == "" || isAddress(s.LatestURL), "latest-url must be an http or https address")
		check(s.Repository == "" || isAddress(s.Repository) && strings.Contains(s.URL, s.Revision),
			"repository must be an http or https address, and url must then hold the revision")
		check(sha256Hex.MatchString(s.SHA256), "sha256 must be 64 lower-case hexadecimal digits")
		check(s.Module+s.Sum == "", "module and sum are for the format go-module")
	}
	return faults
}

func isAddress(location string) bool {
	address, err := url.Parse(location)
	return err == nil && isURL(location) && address.Host != ""
}

func isSafeName(name string) bool {
	return fs.ValidPath(name) && name != "." && !strings.ContainsAny(name, "\\:\x00")
}

func (s Source) in(dir string) string { return filepath.Join(dir, filepath.FromSlash(s.File)) }

func (s Source) isIn(dir string) bool {
	_, err := os.Lstat(s.in(dir))
	return !errors.Is(err, fs.ErrNotExist)
}

// Load reads the documents in dir, an API's folder of upstream documents, in order of authority.
// It does not check hashes, as the folder may hold the latest revisions.
func (m *Manifest) Load(ctx context.Context, dir string) ([]*Document, error) {
	var docs []*Document
	for _, source := range m.Documents {
		if !m.isRead(source, dir) {
			continue
		}
		doc, err := source.load(ctx, dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source.in(dir), err)
		}
		docs = append(docs, doc)
	}
	return docs, nil
}

func (m *Manifest) isRead(s Source, dir string) bool {
	if s.Use == UsePart {
		return false
	}
	if published, ok := m.source(s.StandsInFor); ok && published.isIn(dir) {
		return false
	}
	if s.Derived {
		return s.isIn(dir)
	}
	return s.isIn(dir) || !slices.ContainsFunc(m.Documents, func(other Source) bool {
		return other.StandsInFor == s.File && other.isIn(dir)
	})
}

func (s Source) load(ctx context.Context, dir string) (*Document, error) {
	var doc *Document
	var err error
	switch {
	case s.isIn(dir):
		doc, err = loadLocal(ctx, s.in(dir), folderOrigin(dir, s.File))
	case s.Format == GoModule:
		doc, err = s.loadPinnedModule(ctx)
	default:
		err = errors.New(`not there: run "specctl fetch", or point COMPUTEKIT_UPSTREAM at the documents`)
	}
	if err != nil {
		return nil, err
	}
	if doc.Format != s.Format {
		return nil, fmt.Errorf("its format is %s, but %s says %s", doc.Format, ManifestFile, s.Format)
	}
	doc.Source = s
	return doc, s.narrow(doc)
}

// narrow applies Use and Paths. A document that lost all its routes must not pass for one that never had any.
func (s Source) narrow(doc *Document) error {
	if s.Use == UseModels || s.Format == GoModule {
		doc.Paths = newDocument(s.Format, 0).Paths
		doc.Unknown |= modelsOnly
		return nil
	}
	if doc.Paths.Len() == 0 && !doc.Unknown.Has(Routes) {
		return nil
	}
	if doc.Paths.Len() == 0 {
		return fmt.Errorf(`it has no paths: the file is cut short, or %s should say "use: models"`, ManifestFile)
	}
	wanted := pathtext.Compile(s.Paths)
	for route := range doc.Paths.Map() {
		if len(wanted) > 0 && !wanted.Match(route) {
			doc.Paths.Delete(route)
		}
	}
	if doc.Paths.Len() == 0 {
		return fmt.Errorf("none of its routes matches paths in %s", ManifestFile)
	}
	if s.Use == UseRoutes {
		dropContent(doc)
	}
	return nil
}

func dropContent(doc *Document) {
	doc.Unknown |= Bodies | MediaTypes
	kept := newDocument(doc.Format, 0).Components.Schemas
	for _, item := range doc.Paths.Map() {
		for _, operation := range item.Operations() {
			operation.RequestBody = nil
			for _, response := range operation.Responses.Map() {
				response.Value.Content, response.Value.Headers = nil, nil
			}
			for _, parameter := range operation.Parameters {
				keepReferred(parameter.Value.Schema, kept)
				for _, media := range parameter.Value.Content {
					keepReferred(media.Schema, kept)
				}
			}
		}
	}
	doc.Components.Schemas = kept
}
