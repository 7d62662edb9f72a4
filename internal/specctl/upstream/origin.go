package upstream

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
)

// An origin is where a document came from, and all that its references can reach:
// its folder and those below, or its host.
type origin struct {
	// name is the document's own name in the origin.
	name string
	// locate names the file that ref means, as seen from the file called from.
	locate func(from string, ref *url.URL) (string, error)
	read   func(name string) ([]byte, error)
}

func locateInFolder(from string, ref *url.URL) (string, error) {
	if ref.Scheme != "" || ref.Host != "" {
		return "", errors.New("a local document can refer only to files in its folder, not to a URL")
	}
	name := path.Join(path.Dir(from), strings.ReplaceAll(ref.Path, `\`, "/"))
	if path.IsAbs(ref.Path) || !fs.ValidPath(name) {
		return "", errors.New("it leads outside the document's folder")
	}
	return name, nil
}

func fsOrigin(fsys fs.FS, name string) origin {
	return origin{name: name, locate: locateInFolder, read: func(name string) ([]byte, error) {
		return readRegular(fsys, name)
	}}
}

// folderOrigin reads through os.Root, so a symbolic link cannot lead out either.
func folderOrigin(dir, name string) origin {
	return origin{name: name, locate: locateInFolder, read: func(name string) ([]byte, error) {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return nil, err
		}
		defer func() { _ = root.Close() }()
		return readRegular(root.FS(), name)
	}}
}

// readRegular reads a regular file. It calls Stat first, because opening a pipe would block.
func readRegular(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%q is not a regular file", name)
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return readLimited(f, maxDocumentBytes)
}

func remoteOrigin(ctx context.Context, address *url.URL) origin {
	// Names appear in errors, so they go without the password.
	public := *address
	public.User, public.Fragment = nil, ""
	locate := func(from string, ref *url.URL) (string, error) {
		base, err := url.Parse(from)
		if err != nil {
			return "", err
		}
		target := base.ResolveReference(ref)
		if !sameOrigin(address, target) {
			return "", errors.New("a remote document can refer only to its own host, not to another or to a local file")
		}
		target.User, target.Fragment = nil, ""
		return target.String(), nil
	}
	read := func(name string) ([]byte, error) {
		target, err := url.Parse(name)
		if err != nil {
			return nil, err
		}
		target.User = address.User
		data, _, err := download(ctx, target.String(), maxDocumentBytes)
		return data, err
	}
	return origin{name: public.String(), locate: locate, read: read}
}

// sameOrigin also allows a step up from http to https on the usual ports.
func sameOrigin(from, to *url.URL) bool {
	upgrade := from.Scheme == "http" && to.Scheme == "https" && from.Port() == ""
	return strings.EqualFold(from.Host, to.Host) && (from.Scheme == to.Scheme || upgrade)
}

func isURL(location string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(location), "://")
	return found && (scheme == "http" || scheme == "https")
}

// redacted drops the parts of a URL that can hold a credential.
func redacted(location string) string {
	address, err := url.Parse(location)
	if err != nil || !isURL(location) {
		return location
	}
	address.User, address.RawQuery = nil, ""
	return address.String()
}

var httpClient = &http.Client{
	Timeout: downloadTimeout,
	CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > 5 {
			return errors.New("too many redirects")
		}
		if !sameOrigin(via[len(via)-1].URL, next.URL) {
			return fmt.Errorf("redirected to another host: if you trust %s, use that address", redacted(next.URL.String()))
		}
		return nil
	},
}

// download returns a body, and the address that it came from after redirects.
func download(ctx context.Context, address string, limit int64) ([]byte, *url.URL, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, nil, withoutURL(err)
	}
	request.Header.Set("User-Agent", "computekit-specctl")
	response, err := httpClient.Do(request)
	if err != nil {
		return nil, nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, nil, fmt.Errorf("the server answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if response.ContentLength > limit {
		return nil, nil, errTooLarge(limit)
	}
	data, err := readLimited(response.Body, limit)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the download was cut short")
	}
	return data, response.Request.URL, err
}

func withoutURL(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		return wrapper.Err
	}
	return err
}
