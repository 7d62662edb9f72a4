package upstream

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Load reads the description in a file, folder or archive, or at an http or https URL. Its content tells the format.
func Load(ctx context.Context, location string) (*Document, error) {
	doc, err := load(ctx, location)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", redacted(location), err)
	}
	return doc, nil
}

// LoadFS reads the description in one file of fsys.
func LoadFS(fsys fs.FS, name string) (*Document, error) {
	data, err := readRegular(fsys, name)
	if err != nil {
		return nil, err
	}
	doc, err := readText(data, fsOrigin(fsys, name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return doc, nil
}

func load(ctx context.Context, location string) (*Document, error) {
	if isURL(location) {
		data, address, err := download(ctx, location, maxArchiveBytes)
		if err != nil {
			return nil, err
		}
		return readData(ctx, data, remoteOrigin(ctx, address))
	}
	if strings.Contains(location, "://") {
		return nil, errors.New("expected a path, or an http or https URL")
	}
	if target, err := filepath.EvalSymlinks(location); err == nil {
		location = target
	}
	return loadLocal(ctx, location, folderOrigin(filepath.Dir(location), filepath.Base(location)))
}

func loadLocal(ctx context.Context, name string, from origin) (*Document, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, errors.Unwrap(err) // The caller names the file.
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return readFolder(ctx, name)
	}
	if info.Size() > maxArchiveBytes {
		return nil, fmt.Errorf("larger than the limits of %d MiB for a document and %d MiB for an archive",
			maxDocumentBytes>>20, maxArchiveBytes>>20)
	}
	data, err := readLimited(f, maxArchiveBytes)
	if err != nil {
		return nil, err
	}
	return readData(ctx, data, from)
}

func readFolder(ctx context.Context, dir string) (*Document, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	files, err := listFolder(ctx, root.FS())
	if err != nil {
		return nil, err
	}
	return readBundle(files)
}

func readData(ctx context.Context, data []byte, from origin) (*Document, error) {
	files, text, err := unpack(ctx, data)
	switch {
	case err != nil:
		return nil, err
	case files != nil:
		return readBundle(files)
	}
	return readText(text, from)
}

func readBundle(files *bundle) (*Document, error) {
	switch client, err := findPythonClient(files); {
	case err != nil:
		return nil, err
	case client != nil:
		return client.read()
	}
	if root, ok := findModule(files); ok {
		return readModuleFiles(files, root)
	}
	return readCRDFolder(files)
}

func readText(data []byte, from origin) (*Document, error) {
	if text, err := decodeText(data); err == nil && isRouteTable(text) {
		return readRouteTable(text)
	}
	parser := &treeParser{}
	trees, err := parser.parse(data)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(trees, isKubernetesObject) {
		r := newCRDReader(parser)
		r.add("", trees)
		return r.result()
	}
	if len(trees) > 1 {
		return nil, fmt.Errorf("the file holds %d documents, which only CustomResourceDefinitions may", len(trees))
	}
	return readOpenAPI(trees[0], from, parser)
}
