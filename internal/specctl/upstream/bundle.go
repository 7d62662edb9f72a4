package upstream

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// A bundle is the source files of a folder or archive. An archive is unpacked only in memory, without its links.
type bundle struct {
	names []string // sorted, with slashes
	read  func(name string) ([]byte, error)
}

var errTooManyEntries = fmt.Errorf("holds more than the limit of %d files", maxEntries)

func isSource(name string) bool {
	return slices.Contains([]string{".py", ".go", ".mod", ".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name))) &&
		!slices.ContainsFunc(strings.Split(name, "/"), isIgnored)
}

func isIgnored(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." ||
		slices.Contains([]string{"node_modules", "site-packages", "__pycache__", "__MACOSX"}, name)
}

func listFolder(ctx context.Context, fsys fs.FS) (*bundle, error) {
	var total int
	files := &bundle{read: func(name string) ([]byte, error) {
		data, err := readRegular(fsys, name)
		total += len(data)
		if total > maxArchiveBytes {
			return nil, errTooLarge(maxArchiveBytes)
		}
		return data, err
	}}
	entries := 0
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case err != nil:
			return err
		case entries > maxEntries:
			return errTooManyEntries
		case entry.IsDir() && isIgnored(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && isSource(name): // A link is followed only within the folder.
			files.names = append(files.names, name)
		}
		return ctx.Err()
	})
	slices.Sort(files.names)
	return files, err
}

// unpack returns the files of a zip or tar archive, or else the text, either of them possibly behind gzip.
func unpack(ctx context.Context, data []byte) (*bundle, []byte, error) {
	archive := unpacker{files: map[string][]byte{}}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return archive.result(archive.readZip(ctx, data))
	}
	var stream io.Reader = bytes.NewReader(data)
	compressed := bytes.HasPrefix(data, []byte("\x1f\x8b"))
	if compressed {
		var err error
		if stream, err = gzip.NewReader(stream); err != nil {
			return archive.result(err)
		}
	}
	buffered := bufio.NewReader(stream)
	head, _ := buffered.Peek(263)
	if len(head) == 263 && (string(head[257:]) == "ustar\x00" || string(head[257:]) == "ustar ") {
		return archive.result(archive.readTar(ctx, buffered))
	}
	if compressed {
		var err error
		if data, err = readLimited(buffered, maxDocumentBytes); err != nil {
			return archive.result(err)
		}
	}
	return nil, data, nil
}

type unpacker struct {
	files          map[string][]byte
	entries        int
	unpacked, kept uint64
}

func (u *unpacker) result(err error) (*bundle, []byte, error) {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, zip.ErrFormat) {
		return nil, nil, errors.New("the archive is damaged or cut short")
	}
	if err != nil {
		return nil, nil, fmt.Errorf("unpacking: %w", err)
	}
	read := func(name string) ([]byte, error) { return u.files[name], nil }
	return &bundle{names: slices.Sorted(maps.Keys(u.files)), read: read}, nil, nil
}

// add checks an entry's declared size, which both archive readers enforce, and keeps the entry if it is a source file.
func (u *unpacker) add(name string, regular bool, size uint64, open func() (io.ReadCloser, error)) error {
	clean := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(clean) {
		return fmt.Errorf("the entry %.200q leads outside the archive", name)
	}
	u.entries++
	if u.entries > maxEntries {
		return errTooManyEntries
	}
	u.unpacked += min(size, maxUnpackedBytes+1)
	if u.unpacked > maxUnpackedBytes {
		return errTooLarge(maxUnpackedBytes)
	}
	if !regular || !isSource(clean) {
		return nil
	}
	if size > maxDocumentBytes {
		return fmt.Errorf("%.200q is %w", name, errTooLarge(maxDocumentBytes))
	}
	u.kept += size + uint64(len(name))
	if u.kept > maxArchiveBytes {
		return errTooLarge(maxArchiveBytes)
	}
	if _, repeated := u.files[clean]; repeated {
		return fmt.Errorf("the entry %.200q appears twice", name)
	}
	content, err := open()
	if err != nil {
		return err
	}
	defer content.Close()
	u.files[clean], err = io.ReadAll(content)
	return err
}

func (u *unpacker) readZip(ctx context.Context, data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		err := u.add(entry.Name, entry.Mode().IsRegular(), entry.UncompressedSize64, entry.Open)
		if err = errors.Join(ctx.Err(), err); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) readTar(ctx context.Context, stream io.Reader) error {
	// Headers and padding count too, as they cost time to inflate.
	limited := &io.LimitedReader{R: stream, N: maxUnpackedBytes}
	archive := tar.NewReader(limited)
	for ctx.Err() == nil {
		before := limited.N
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			// A whole archive ends in two empty blocks, and reading on checks gzip's checksum.
			_, err = io.Copy(io.Discard, limited)
			if err == nil && before-limited.N < 1024 {
				err = io.ErrUnexpectedEOF
			}
		}
		switch {
		case limited.N == 0:
			return errTooLarge(maxUnpackedBytes)
		case err != nil || header == nil:
			return err
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }
		if err := u.add(header.Name, header.Typeflag == tar.TypeReg, uint64(header.Size), open); err != nil {
			return err
		}
	}
	return ctx.Err()
}
