package generate

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/computekit/computekit/internal/specctl/atomicfile"
)

// Changes is what separates gen/ from the specs.
type Changes struct {
	root    string
	written Files // by path from the root
	removed []string
}

// Written returns the files that are missing or differ, as paths from the root.
func (c *Changes) Written() []string { return slices.Sorted(maps.Keys(c.written)) }

// Removed returns the generated files that no spec gives any more, as paths from the root.
func (c *Changes) Removed() []string { return slices.Sorted(slices.Values(c.removed)) }

func (c *Changes) onDisk(file string) string { return filepath.Join(c.root, filepath.FromSlash(file)) }

// compare records how dir differs from files. A file without our header is someone's work, and is never touched.
func (c *Changes) compare(dir string, files Files) error {
	entries, err := os.ReadDir(c.onDisk(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	pending := maps.Clone(files)
	for _, entry := range entries {
		file := path.Join(dir, entry.Name())
		wanted, isWanted := files[entry.Name()]
		if !isWanted && (entry.IsDir() || path.Ext(file) != ".go") {
			continue
		}
		current, err := os.ReadFile(c.onDisk(file))
		if err != nil {
			return err
		}
		// A conflict marker may precede the header, and an interrupted write may have left nothing.
		isOurs := len(current) == 0 || bytes.Contains(current[:min(len(current), 200)], []byte(headerPrefix))
		switch {
		case isWanted && bytes.Equal(current, wanted):
			delete(pending, entry.Name())
		case isWanted && !isOurs:
			return fmt.Errorf("%s has no \"Code generated\" header and would be overwritten; move or delete it", file)
		case !isWanted && isOurs:
			c.removed = append(c.removed, file)
		}
	}
	if c.written == nil {
		c.written = Files{}
	}
	for name, content := range pending {
		c.written[path.Join(dir, name)] = content
	}
	return nil
}

// removeOthers records the generated files of every package in gen/ that is not one of the APIs'.
func (c *Changes) removeOthers(apis []string) error {
	entries, err := os.ReadDir(c.onDisk("gen"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		if entry.IsDir() && !slices.ContainsFunc(apis, func(api string) bool { return packageName(api) == entry.Name() }) {
			if err := c.compare(path.Join("gen", entry.Name()), nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// Apply makes the changes. If a file cannot be written, the old code stays whole.
func (c *Changes) Apply() error {
	files := map[string][]byte{}
	for file, content := range c.written {
		files[c.onDisk(file)] = content
	}
	if err := atomicfile.WriteAll(files); err != nil {
		return err
	}
	for _, file := range c.removed {
		if err := os.Remove(c.onDisk(file)); err != nil {
			return err
		}
		_ = os.Remove(filepath.Dir(c.onDisk(file))) // succeeds once the folder is empty
	}
	return nil
}
