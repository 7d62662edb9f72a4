package compat

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const listSuffix = ".txt"

// ReadList reads a committed API: a file for each package, such as pkg/sdk.txt, under dir.
// If there is none, the error is [fs.ErrNotExist].
func ReadList(dir string) (Surface, error) {
	surface := Surface{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(file string, _ fs.DirEntry, err error) error {
		pkg, isList := strings.CutSuffix(file, listSuffix)
		if err != nil || !isList {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, file))
		surface[pkg] = strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
		return err
	})
	if err == nil && len(surface) == 0 {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, fmt.Errorf("reading the signature list in %s: %w", dir, err)
	}
	return surface, nil
}

// WriteList makes the list in dir that of surface.
func WriteList(dir string, surface Surface) error {
	earlier, err := ReadList(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for pkg, lines := range surface {
		file := filepath.Join(dir, filepath.FromSlash(pkg)+listSuffix)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			return err
		}
		delete(earlier, pkg)
	}
	for pkg := range earlier {
		if err := os.Remove(filepath.Join(dir, filepath.FromSlash(pkg)+listSuffix)); err != nil {
			return err
		}
	}
	return nil
}

// ReadRevision returns the API that the checkout in dir had at a git revision. It leaves the checkout alone.
func ReadRevision(ctx context.Context, dir, revision string) (Surface, error) {
	var stderr bytes.Buffer
	git := exec.CommandContext(ctx, "git", "archive", "--format=zip", "-0", "--end-of-options", revision)
	git.Dir, git.Stderr = dir, &stderr
	archive, err := git.Output()
	if err != nil {
		return nil, fmt.Errorf("reading revision %s: %w: %s", revision, err, bytes.TrimSpace(stderr.Bytes()))
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	copied, err := os.MkdirTemp("", "compat")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(copied) }()
	if err := os.CopyFS(copied, files); err != nil {
		return nil, err
	}
	surface, err := Read(ctx, copied)
	if err != nil {
		return nil, fmt.Errorf("at revision %s: %w", revision, err)
	}
	return surface, nil
}
