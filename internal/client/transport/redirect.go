package transport

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

const maxRedirects = 5

// redirect returns where to send the request next. If that is nowhere, it adds the reason to failed.
// net/http's own following would forward custom headers to any host, and turn a POST into a GET.
func (x *exchange) redirect(from *url.URL, failed *failure, hops int) *url.URL {
	location := failed.header.Get("Location")
	if failed.status >= http.StatusBadRequest || location == "" {
		return nil
	}
	keepsMethod := failed.status == http.StatusTemporaryRedirect || failed.status == http.StatusPermanentRedirect
	reads := x.call.Method == http.MethodGet || x.call.Method == http.MethodHead

	to, err := from.Parse(location)
	switch {
	case err != nil || to.Scheme != "http" && to.Scheme != "https":
		err = errors.New("its target is no HTTP URL")
	case hops >= maxRedirects:
		err = fmt.Errorf("%d came before it", maxRedirects)
	case x.call.Safety == Unsafe || x.body.once != nil:
		err = errors.New("the request must not be sent twice")
		// The other statuses are also how a server says that it has acted.
		failed.maybeApplied = !keepsMethod && failed.status != http.StatusMovedPermanently
	case !keepsMethod && !reads:
		err = fmt.Errorf("it would turn the %s into a GET", x.call.Method)
	case sameOrigin(from, to):
	case !x.call.Redirects || !reads:
		err = fmt.Errorf("it leads to another origin, %s://%s", to.Scheme, to.Host)
	case from.Scheme == "https" && to.Scheme != "https":
		err = errors.New("it leads from https to http")
	}
	if err != nil {
		failed.cause = fmt.Errorf("a redirect was not followed: %w", err)
		return nil
	}
	to.User = nil
	return to
}

// trusts reports whether credentials may go to target.
func (r *Request) trusts(target *url.URL) bool {
	return !r.call.Anonymous && sameOrigin(r.Settings.BaseURL, target)
}

func sameOrigin(a, b *url.URL) bool {
	return a.Scheme == b.Scheme && strings.EqualFold(a.Hostname(), b.Hostname()) && port(a) == port(b)
}

func port(u *url.URL) string {
	if u.Scheme == "https" {
		return cmp.Or(u.Port(), "443")
	}
	return cmp.Or(u.Port(), "80")
}
