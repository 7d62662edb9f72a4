package paasta

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// systemConfig is the merged JSON files of PaaSTA's system configuration folder.
type systemConfig struct {
	dir     string
	root    *setting
	skipped []string // files and folders that could not be read
}

// setting is one JSON value, with the file that it came from.
type setting struct {
	file    string
	value   any
	members map[string]*setting // nil unless the value is an object
}

// loadSystemConfig follows PaaSTA's rules: it takes every *.json beneath dir, and skips what it cannot read.
func loadSystemConfig(dir string) (*systemConfig, error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("cannot read the configuration folder: %w", err)
	}
	config := &systemConfig{dir: dir, root: &setting{members: map[string]*setting{}}}
	// The separator makes the walk enter a dir that is a symbolic link.
	err := filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			config.skipped = append(config.skipped, path)
		case !entry.IsDir() && strings.HasSuffix(path, ".json"):
			return config.add(path)
		}
		return nil
	})
	return config, err
}

func (c *systemConfig) add(path string) error {
	data, readable := readRegularFile(path)
	if !readable {
		c.skipped = append(c.skipped, path)
		return nil
	}
	object, err := parseObject(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return c.root.merge(newSetting(path, object), nil)
}

// readRegularFile follows links, and leaves a pipe alone because opening one would block.
func readRegularFile(path string) ([]byte, bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	data, err := os.ReadFile(path)
	return data, err == nil
}

func parseObject(data []byte) (map[string]any, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("the file is empty, not a JSON object")
	}
	if bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 {
		return nil, errors.New("the file is UTF-16 or UTF-32: save it as UTF-8")
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line := 1 + bytes.Count(data[:max(syntax.Offset-1, 0)], []byte("\n"))
			return nil, fmt.Errorf("invalid JSON on line %d: %w", line, err)
		}
		return nil, fmt.Errorf("invalid JSON: %w", err)
	}
	object, ok := value.(map[string]any)
	if !ok {
		return nil, errors.New("the file is not a JSON object")
	}
	return object, nil
}

func newSetting(file string, value any) *setting {
	s := &setting{file: file, value: value}
	if object, ok := value.(map[string]any); ok {
		s.members = make(map[string]*setting, len(object))
		for name, member := range object {
			s.members[name] = newSetting(file, member)
		}
	}
	return s
}

// merge joins objects deeply. No file overrides another, so any other key in both is an error, even with equal values.
func (s *setting) merge(other *setting, keys []string) error {
	if s.members == nil || other.members == nil {
		return fmt.Errorf("the key %q is in both %s and %s", strings.Join(keys, "."), s.file, other.file)
	}
	for _, name := range slices.Sorted(maps.Keys(other.members)) {
		existing, found := s.members[name]
		if !found {
			s.members[name] = other.members[name]
		} else if err := existing.merge(other.members[name], append(keys, name)); err != nil {
			return err
		}
	}
	return nil
}

// missing reports a missing setting, and the unread files that may hold it.
func (c *systemConfig) missing(what, hint string) error {
	if len(c.skipped) > 0 {
		hint += "; could not read " + strings.Join(c.skipped, ", ")
	}
	return fmt.Errorf("no file in %s has %s: %s", c.dir, what, hint)
}
