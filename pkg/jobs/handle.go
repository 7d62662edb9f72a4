package jobs

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
)

// handle names one run. Users store its text, NAME/ID@TARGET, so that form must always be read.
type handle struct{ name, id, target string }

func (h handle) String() string { return h.name + "/" + url.QueryEscape(h.id) + "@" + h.target }

// parseHandle does not quote a bad handle, which may be a secret pasted by mistake.
func parseHandle(text string) (handle, error) {
	run, target, _ := strings.Cut(option.Trim(text), "@")
	name, escaped, _ := strings.Cut(run, "/")
	id, err := url.QueryUnescape(escaped)
	if err != nil || !validName(name) || id == "" || !printable(id) || target == "" {
		return handle{}, transport.Invalid("that is not a job's handle, which has the form NAME/ID@TARGET")
	}
	if _, err := parseTarget(target); err != nil {
		return handle{}, transport.Invalid("the handle's target %w", err)
	}
	return handle{name, id, target}, nil
}

// parseTarget reads a URL or a bare scheme. Its error completes "the target ...".
func parseTarget(text string) (*url.URL, error) {
	if !strings.Contains(text, "://") {
		scheme, query, _ := strings.Cut(text, "?")
		text = scheme + "://?" + query
	}
	target, err := url.Parse(text)
	switch {
	case err != nil || target.Scheme == "" || target.Opaque != "" || target.Fragment != "" || !printable(text):
		return nil, errors.New("must be a scheme such as local, or a URL such as nomad://NAMESPACE")
	case target.User != nil || strings.Contains(target.Host, ":"):
		return nil, errors.New("must not hold an address or a credential: those come from the platform's own settings")
	}
	if _, err := url.ParseQuery(target.RawQuery); err != nil {
		return nil, fmt.Errorf("has a bad query: %w", err)
	}
	return target, nil
}

func printable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}
