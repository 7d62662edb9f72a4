// Package atomicfile replaces a set of files so that a failure leaves all of them as they were.
package atomicfile

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// WriteAll replaces every file, or none. It stages them all beside their targets, so that only renames remain,
// and takes those back if one fails.
func WriteAll(files map[string][]byte) (err error) {
	var undo []func() error
	defer func() {
		for _, step := range slices.Backward(undo) {
			if err != nil {
				err = errors.Join(err, step())
			}
		}
	}()

	names := slices.Sorted(maps.Keys(files))
	staged := map[string]string{}
	for _, name := range names {
		for _, dir := range missingFolders(filepath.Dir(name)) {
			if err := os.Mkdir(dir, 0o755); err != nil {
				return err
			}
			undo = append(undo, func() error { return os.Remove(dir) })
		}
		temporary, err := stage(name, files[name])
		if err != nil {
			return err
		}
		staged[name], undo = temporary, append(undo, func() error { return os.RemoveAll(temporary) })
	}
	for _, name := range names {
		previous, err := os.ReadFile(name)
		isNew := errors.Is(err, fs.ErrNotExist)
		if err != nil && !isNew {
			return err
		}
		if err := os.Rename(staged[name], name); err != nil {
			return err
		}
		undo = append(undo, func() error {
			if isNew {
				return os.Remove(name)
			}
			return os.WriteFile(name, previous, 0o644)
		})
	}
	return nil
}

// missingFolders returns dir and those above it that do not exist, the outermost first.
func missingFolders(dir string) []string {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append(missingFolders(filepath.Dir(dir)), dir)
}

// stage writes data to a hidden file beside name, with name's permissions.
func stage(name string, data []byte) (string, error) {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	file, err := os.CreateTemp(filepath.Dir(name), "."+filepath.Base(name)+"-*")
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
