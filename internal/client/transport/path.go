package transport

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
)

// locate sets the request's target, and returns the query that its path fixes.
func (r *Request) locate() (url.Values, error) {
	base := *r.Settings.BaseURL
	base.User = nil
	if r.call.URL != "" {
		target, err := base.Parse(r.call.URL)
		if err != nil || target.Scheme != "http" && target.Scheme != "https" {
			return nil, errors.New("the server handed out an address that is no HTTP URL")
		}
		r.target = *target
		return nil, nil
	}

	template, fixed, hasQuery := strings.Cut(r.call.Path, "?")
	path, err := expand(template, r.call.Args)
	if err != nil {
		return nil, err
	}
	platform := &r.client.platform
	if platform.CheckPath != nil {
		if err := platform.CheckPath(template, r.call.Args); err != nil {
			return nil, err
		}
	}
	if platform.PathsOmitVersion && !strings.HasPrefix(template, platform.Version+"/") {
		path = platform.Version + path
	}
	root := strings.TrimSuffix(strings.TrimRight(base.EscapedPath(), "/"), platform.Version)
	if fallback, ok := option.Lookup[basePath](&r.Settings); ok && root == "" {
		root = string(fallback)
	}
	base.RawPath = root + path
	base.Path, err = url.PathUnescape(base.RawPath)
	if err != nil {
		return nil, fmt.Errorf("the path is badly escaped: %w", err)
	}
	r.target = base
	if !hasQuery {
		return nil, nil
	}
	return url.ParseQuery(fixed)
}

// PathText returns an argument whose type comes from x-go-type or a type-mapping as text.
func PathText(arg any) string { return codec.Text(arg) }

// expand fills each {placeholder} of a path template with the next argument.
func expand(template string, args []string) (string, error) {
	if len(args) == 0 {
		return template, nil
	}
	var path strings.Builder
	for _, arg := range args {
		before, rest, opened := strings.Cut(template, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return "", fmt.Errorf("the path has fewer placeholders than its %d arguments", len(args))
		}
		path.WriteString(before)
		segments := []string{arg}
		if short, keepsSlashes := strings.CutSuffix(name, "..."); keepsSlashes {
			name, segments = short, strings.Split(arg, "/")
		}
		for i, segment := range segments {
			// A server or proxy would drop these segments, and so reach another route.
			if segment == "" || segment == "." || segment == ".." {
				return "", fmt.Errorf("%s cannot be %q", segmentOf(name, len(segments)), segment)
			}
			if i > 0 {
				path.WriteByte('/')
			}
			// A bare colon could start a custom verb, as in /orgs:search.
			path.WriteString(strings.ReplaceAll(url.PathEscape(segment), ":", "%3A"))
		}
		template = after
	}
	path.WriteString(template)
	return path.String(), nil
}

func segmentOf(name string, segments int) string {
	if segments > 1 {
		return "a segment of " + name
	}
	return name
}

// escapedRoute checks a path that a caller wrote, and escapes what cannot stand in one.
func escapedRoute(route string) (string, error) {
	parsed, err := url.Parse(route)
	switch {
	case err != nil:
		return "", errors.New("the path cannot be parsed: escape its segments with url.PathEscape")
	case parsed.Scheme != "" || parsed.Host != "":
		return "", errors.New("the path is a whole URL: give only the part after the base URL")
	case strings.Contains(route, "#"):
		return "", errors.New("the path holds a #: escape its segments with url.PathEscape")
	}
	written, query, hasQuery := strings.Cut(strings.TrimPrefix(route, "/"), "?")
	segments := strings.Split(written, "/")
	for i, segment := range segments {
		plain, _ := url.PathUnescape(segment) // Parse has checked the escapes
		if plain == "." || plain == ".." || plain == "" && i < len(segments)-1 {
			return "", fmt.Errorf("a segment of the path cannot be %q", plain)
		}
		if (&url.URL{Path: plain, RawPath: segment}).EscapedPath() != segment {
			segments[i] = url.PathEscape(plain)
		}
	}
	route = "/" + strings.Join(segments, "/")
	if hasQuery {
		route += "?" + query
	}
	return route, nil
}
