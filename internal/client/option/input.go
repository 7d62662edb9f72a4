package option

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
)

// Env returns the first of the environment variables that is not blank, trimmed, and its name.
func Env(names ...string) (name, value string) {
	for _, name := range names {
		if value := Trim(os.Getenv(name)); value != "" {
			return name, value
		}
	}
	return "", ""
}

// Trim removes what editors and shells leave around a value: white space and a byte order mark.
func Trim(value string) string {
	return strings.TrimSpace(strings.TrimPrefix(value, "\ufeff"))
}

// ParseBaseURL checks a server's address. Its errors never repeat a password or query.
func ParseBaseURL(raw string) (*url.URL, error) {
	raw = Trim(raw)
	if raw == "" {
		return nil, errors.New("the base URL is empty")
	}
	if !strings.Contains(raw, "://") {
		return nil, errors.New("the base URL has no scheme: start it with https:// or http://")
	}
	base, err := url.Parse(raw)
	switch {
	case err != nil && strings.Contains(raw, "@"):
		return nil, errors.New("the base URL cannot be parsed: escape any reserved characters in its password")
	case err != nil:
		return nil, fmt.Errorf("the base URL cannot be parsed: %w", errors.Unwrap(err))
	case base.Scheme != "http" && base.Scheme != "https":
		return nil, fmt.Errorf("the base URL has the scheme %q: use https or http", base.Scheme)
	case base.Hostname() == "":
		return nil, errors.New("the base URL has no host")
	case base.RawQuery != "" || base.Fragment != "":
		return nil, errors.New("the base URL has a query or fragment: pass parameters with sdk.WithQuery")
	}
	return base, nil
}

// CleanToken trims a credential and refuses one that could not travel in a header.
func CleanToken(token string) (string, error) {
	token = Trim(token)
	if !ValidHeaderValue(token) {
		return "", errors.New("the token holds a line break or another control character")
	}
	return token, nil
}

// ValidHeaderValue reports whether value is free of control characters.
func ValidHeaderValue(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return r < ' ' && r != '\t' || r == 0x7f })
}

// ValidHeaderName reports whether name is an HTTP token.
func ValidHeaderName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
	})
}
