package contract

import (
	"net/url"
	"regexp"
	"strings"
)

// How narrowly a segment matches. Of two routes, the first segment that differs decides.
const (
	restSegment        = iota // {path...}
	placeholderSegment        // {id}
	mixedSegment              // {id}:start
	literalSegment            // jobs
)

var placeholder = regexp.MustCompile(`\{([^{}]+)\}`)

// A template is a path with placeholders.
type template []segment

type segment struct {
	kind    int
	text    string         // of a literal segment
	names   []string       // of the placeholders
	pattern *regexp.Regexp // of a mixed segment
}

func parseTemplate(path string) template {
	var t template
	for text := range strings.SplitSeq(path, "/") {
		t = append(t, parseSegment(text))
	}
	return t
}

func parseSegment(text string) segment {
	found := placeholder.FindAllStringSubmatch(text, -1)
	if len(found) == 0 {
		return segment{kind: literalSegment, text: text}
	}
	if found[0][0] == text {
		if name, isRest := strings.CutSuffix(found[0][1], "..."); isRest {
			return segment{kind: restSegment, names: []string{name}}
		}
		return segment{kind: placeholderSegment, names: []string{found[0][1]}}
	}
	s := segment{kind: mixedSegment}
	for _, match := range found {
		s.names = append(s.names, match[1])
	}
	literals := placeholder.Split(text, -1)
	for i, literal := range literals {
		literals[i] = regexp.QuoteMeta(literal)
	}
	s.pattern = regexp.MustCompile("^" + strings.Join(literals, "(.+)") + "$")
	return s
}

// match returns the unescaped placeholder values. It takes escaped segments, so %2F does not split a value.
func (t template) match(escaped []string) (map[string]string, bool) {
	if t[len(t)-1].kind == restSegment && len(escaped) > len(t) {
		last := len(t) - 1
		escaped = append(escaped[:last:last], strings.Join(escaped[last:], "/"))
	}
	if len(escaped) != len(t) {
		return nil, false
	}
	values := map[string]string{}
	for i, s := range t {
		captured, ok := s.capture(escaped[i])
		if !ok {
			return nil, false
		}
		for j, name := range s.names {
			value, err := url.PathUnescape(captured[j])
			if err != nil {
				return nil, false
			}
			values[name] = value
		}
	}
	return values, true
}

func (s segment) capture(escaped string) ([]string, bool) {
	switch s.kind {
	case literalSegment:
		return nil, escaped == s.text
	case mixedSegment:
		groups := s.pattern.FindStringSubmatch(escaped)
		if groups == nil {
			return nil, false
		}
		return groups[1:], true
	default:
		return []string{escaped}, escaped != "" || s.kind == restSegment
	}
}

// specificity orders templates that match one path; the greater is the better match.
func (t template) specificity() []int {
	kinds := make([]int, len(t))
	for i, s := range t {
		kinds[i] = s.kind
	}
	return kinds
}
