package upstream

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/sumdb/dirhash"
)

// Mode says which revisions to fetch.
type Mode int

// The modes of [Manifest.Fetch].
const (
	Pinned    Mode = iota // the pinned revisions, verified
	Latest                // what upstream publishes today
	LatestPin             // the same, at addresses that can be pinned
)

// Fetched is a document that [Manifest.Fetch] put or found in place.
type Fetched struct {
	// Pin is the manifest's entry, and Got the same entry as it describes the file in place.
	Pin, Got Source
	// Downloaded is false if the pinned file was already there.
	Downloaded bool

	data []byte
}

// Changed reports whether the file differs from the pinned one.
func (f Fetched) Changed() bool { return f.Got.hash() != f.Pin.hash() }

func (s Source) hash() string { return s.SHA256 + s.Sum }

// Fetch puts the published documents in dir. It replaces nothing until all have arrived and could be read.
func (m *Manifest) Fetch(ctx context.Context, dir string, mode Mode) ([]Fetched, error) {
	f := fetcher{dir: dir, mode: mode, heads: map[string]string{}}
	var all []Fetched
	anyNew := false
	for _, source := range m.Documents {
		if source.Derived {
			continue
		}
		fetched, err := f.fetch(ctx, source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", source.File, err)
		}
		all, anyNew = append(all, fetched), anyNew || fetched.Downloaded
	}
	if anyNew {
		if err := install(ctx, dir, all); err != nil {
			return nil, err
		}
	}
	for i := range all {
		all[i].data = nil
	}
	return all, nil
}

type fetcher struct {
	dir  string
	mode Mode
	// heads holds each repository's newest commit, so that its documents come from the same one.
	heads map[string]string
}

func (f fetcher) fetch(ctx context.Context, pin Source) (Fetched, error) {
	latest := f.mode != Pinned && (pin.LatestURL != "" || pin.Format == GoModule)
	if !latest {
		if data, ok := pin.readIfPinned(ctx, f.dir); ok {
			return Fetched{Pin: pin, Got: pin, data: data}, nil
		}
	}
	fetch := f.fetchURL
	if pin.Format == GoModule {
		fetch = fetchModule
	}
	got, data, err := fetch(ctx, pin, latest)
	return Fetched{Pin: pin, Got: got, Downloaded: true, data: data}, err
}

func (s Source) readIfPinned(ctx context.Context, dir string) ([]byte, bool) {
	if info, err := os.Stat(s.in(dir)); err != nil || !info.Mode().IsRegular() || info.Size() > maxArchiveBytes {
		return nil, false
	}
	data, err := os.ReadFile(s.in(dir))
	if err != nil {
		return nil, false
	}
	var hash string
	if s.Format == GoModule {
		hash, err = dirhash.HashZip(s.in(dir), dirhash.Hash1)
	} else {
		hash, err = s.digest(ctx, data)
	}
	return data, err == nil && hash == s.hash()
}

func (s Source) digest(ctx context.Context, data []byte) (string, error) {
	if s.Format != PythonClient {
		return fmt.Sprintf("%x", sha256.Sum256(data)), nil
	}
	files, text, err := unpack(ctx, data)
	if err != nil {
		return "", err
	}
	if files == nil {
		_, err := decodeText(text)
		return "", errors.Join(errors.New("expected an archive"), err)
	}
	client, err := findPythonClient(files)
	if client == nil {
		return "", cmp.Or(err, errors.New("the archive holds no generated Python client"))
	}
	return client.digest()
}

func (f fetcher) fetchURL(ctx context.Context, pin Source, latest bool) (Source, []byte, error) {
	got := pin
	switch {
	case latest && f.mode == LatestPin && pin.Repository != "":
		head, err := f.head(ctx, pin.Repository)
		if err != nil {
			return got, nil, fmt.Errorf("%s: %w", redacted(pin.Repository), err)
		}
		got.Revision, got.URL = head, strings.ReplaceAll(pin.URL, pin.Revision, head)
	case latest:
		got.URL = pin.LatestURL
	}
	data, _, err := download(ctx, got.URL, maxArchiveBytes)
	if err == nil {
		got.SHA256, err = pin.digest(ctx, data)
	}
	if err == nil && !latest && got.SHA256 != pin.SHA256 {
		err = fmt.Errorf("its sha256 is %s, but %s pins %s", got.SHA256, ManifestFile, pin.SHA256)
		if _, cause := decodeText(data); cause != nil && pin.Format != PythonClient {
			err = fmt.Errorf("%w (%w)", err, cause)
		}
	}
	if err != nil {
		return got, nil, fmt.Errorf("%s: %w", redacted(got.URL), err)
	}
	if latest && got.URL == pin.LatestURL {
		got.Revision = "sha256-" + got.SHA256[:12]
	}
	return got, data, nil
}

// advertisedHead finds HEAD in the list of references with which a Git server starts a fetch.
var advertisedHead = regexp.MustCompile(`\n0000[0-9a-f]{4}([0-9a-f]{40}|[0-9a-f]{64}) HEAD\x00`)

func (f fetcher) head(ctx context.Context, repository string) (string, error) {
	repository = strings.TrimSuffix(strings.TrimSuffix(repository, "/"), ".git")
	if f.heads[repository] == "" {
		references, _, err := download(ctx, repository+".git/info/refs?service=git-upload-pack", maxDocumentBytes)
		if err != nil {
			return "", err
		}
		match := advertisedHead.FindSubmatch(references)
		if match == nil {
			return "", errors.New("it does not answer as a Git repository with a HEAD")
		}
		f.heads[repository] = string(match[1])
	}
	return f.heads[repository], nil
}

func fetchModule(ctx context.Context, pin Source, latest bool) (Source, []byte, error) {
	var module *cachedModule
	var err error
	if latest {
		module, err = downloadModule(ctx, pin.Module, "latest")
	} else {
		module, err = pin.pinnedModule(ctx)
	}
	if err != nil {
		return pin, nil, err
	}
	got := pin
	got.Revision, got.Sum = module.Version, module.Sum
	data, err := os.ReadFile(module.Zip)
	return got, data, err
}

// install checks that the documents load in a staging folder, and then renames them into place.
func install(ctx context.Context, dir string, all []Fetched) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(dir, ".fetch-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(staging) }()

	for _, fetched := range all {
		if err := writeFile(fetched.Pin.in(staging), fetched.data); err != nil {
			return err
		}
	}
	for _, fetched := range all {
		if err := fetched.prepare(ctx, staging, dir); err != nil {
			return fmt.Errorf("%s: %w", fetched.Pin.File, err)
		}
	}
	for _, fetched := range all {
		if fetched.Downloaded {
			if err := os.Rename(fetched.Pin.in(staging), fetched.Pin.in(dir)); err != nil {
				return err
			}
		}
	}
	return nil
}

// prepare finds whatever would stop the file from being renamed or used.
func (f Fetched) prepare(ctx context.Context, staging, dir string) error {
	if f.Pin.Use != UsePart {
		if _, err := f.Pin.load(ctx, staging); err != nil {
			return err
		}
	}
	if info, err := os.Lstat(f.Pin.in(dir)); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder: move it away first", f.Pin.in(dir))
	}
	return errors.Join(ctx.Err(), os.MkdirAll(filepath.Dir(f.Pin.in(dir)), 0o755))
}
