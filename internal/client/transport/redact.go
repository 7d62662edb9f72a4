package transport

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/computekit/computekit/internal/client/codec"
)

const (
	// Cutting shorter values, such as a variable set to "1", would garble messages and hide nothing.
	minSecretLength = 6
	// A shorter part of a secret is likely to be an ordinary word.
	minRunLength   = 12
	maxMessageSize = 4 << 10
)

// secrets are the values of one request that must not come back in an error, longest first.
// Servers and proxies like to quote what they refuse.
type secrets []string

func (x *exchange) secrets() secrets {
	found := append(codec.Secrets(x.body.model), codec.Secrets(x.call.Params)...)
	found = append(found, x.token, x.rejectedToken)
	if x.call.SecretArgs {
		found = append(found, x.call.Args...)
	}
	if password, ok := x.Settings.BaseURL.User.Password(); ok {
		found = append(found, password)
	}
	for _, field := range slices.Concat(x.Settings.Header, x.Settings.Query) {
		if credentialName(field.Name) {
			found = append(found, field.Values...)
		}
	}
	if _, credential, ok := strings.Cut(x.headerFor(x.Settings.BaseURL).Get("Authorization"), " "); ok {
		found = append(found, credential)
	}
	if user, password, ok := (&http.Request{Header: x.header}).BasicAuth(); ok {
		found = append(found, cmp.Or(password, user))
	}
	for _, secret := range found {
		found = append(found, spellings(secret)...)
	}
	found = append(found, x.target.RawQuery, url.QueryEscape(x.target.RawQuery)) // not its runs, which include names
	found = slices.DeleteFunc(found, func(secret string) bool { return len(secret) < minSecretLength })
	slices.SortFunc(found, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(found)
}

// spellings returns the usual escaped forms of a secret. No list of those is complete, so it adds the
// long runs of letters and digits, which every form keeps.
func spellings(secret string) []string {
	quoted, _ := codec.Marshal(secret) // a string always encodes
	found := []string{url.QueryEscape(secret), url.PathEscape(secret), string(quoted[1 : len(quoted)-1])}
	separator := func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for run := range strings.FieldsFuncSeq(secret, separator) {
		if len(run) >= minRunLength {
			found = append(found, run)
		}
	}
	return found
}

func credentialName(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc([]string{"auth", "token", "key", "secret", "password", "cookie"}, func(word string) bool {
		return strings.Contains(name, word)
	})
}

func (s secrets) cutFrom(text string) string {
	for _, secret := range s {
		text = strings.ReplaceAll(text, secret, codec.Redacted)
	}
	return cutQueries(text)
}

// cutQueries removes the query of each URL or path in text, as it may be a signature.
func cutQueries(text string) string {
	const boundaries = " \t\n\"'<>"
	var clean strings.Builder
	for {
		before, after, found := strings.Cut(text, "?")
		if !found {
			return clean.String() + text
		}
		end := strings.IndexAny(after, boundaries)
		if end < 0 {
			end = len(after)
		}
		address, query := before[strings.LastIndexAny(before, boundaries)+1:], after[:end]
		if strings.Contains(address, "://") || strings.Contains(address, "/") && strings.Contains(query, "=") {
			query = codec.Redacted
		}
		clean.WriteString(before + "?" + query)
		text = after[end:]
	}
}

func (s secrets) cutFromError(err error) error {
	if err == nil {
		return nil
	}
	if text := s.cutFrom(err.Error()); text != err.Error() {
		return redactedError{text, err}
	}
	return err
}

type redactedError struct {
	text  string
	cause error
}

func (r redactedError) Error() string { return r.text }
func (r redactedError) Unwrap() error { return r.cause }

// tidy bounds a server's text, and drops its secrets and the control characters that would steer a terminal.
func (s secrets) tidy(text string) string {
	text = s.cutFrom(text)
	plain := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
	if plain != text {
		text = s.cutFrom(plain) // dropping them can join a secret's parts, as in UTF-16
	}
	text = strings.TrimSpace(text)
	if len(text) > maxMessageSize {
		text = strings.ToValidUTF8(text[:maxMessageSize], "") + "..."
	}
	return text
}
