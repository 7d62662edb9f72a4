package nomadtest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
)

// The fake knows a part of Nomad's filter language: comparisons joined by "and" and "or", without parentheses.
const (
	quotedPattern   = `"(?:[^"\\]|\\.)*"|` + "`[^`]*`"
	selectorPattern = `([A-Z]\w*(?:\.\w+|\[(?:` + quotedPattern + `)\])*)`
	valuePattern    = `(` + quotedPattern + `|[\w.-]+)`
	joinPattern     = `(?:\s+(and|or)\s+|\s*$)`
)

var (
	comparisonForm = regexp.MustCompile(`^\s*` + selectorPattern +
		`\s*(==|!=|(?:not )?contains|(?:not )?matches|is (?:not )?empty)(?:\s*` + valuePattern + `)??` + joinPattern)
	membershipForm = regexp.MustCompile(`^\s*` + valuePattern + `\s+((?:not )?in)\s+` + selectorPattern + joinPattern)
	selectorStep   = regexp.MustCompile(quotedPattern + `|\w+`)
)

type comparison struct{ selector, operator, value string }

// filtered returns the items that match the request's filter. One that the fake cannot apply is reported by Err.
func filtered[T any](r *request, items []T) []T {
	expression := r.URL.Query().Get("filter")
	if expression == "" {
		return items
	}
	alternatives, parsed := parseFilter(expression)
	if !parsed {
		fake.Unsupported(r, "the filter %q", expression)
		return items
	}
	return where(items, func(item T) bool {
		var object any
		data, _ := json.Marshal(item)    // the fake serves it, so it can be encoded
		_ = sdk.Unmarshal(data, &object) // and decoded
		return slices.ContainsFunc(alternatives, func(all []comparison) bool {
			return !slices.ContainsFunc(all, func(c comparison) bool { return !c.holds(object) })
		})
	})
}

// parseFilter returns alternatives, each of which is comparisons that must all hold.
func parseFilter(rest string) (alternatives [][]comparison, parsed bool) {
	var all []comparison
	for {
		var c comparison
		match := comparisonForm.FindStringSubmatch(rest)
		if match != nil {
			c = comparison{match[1], match[2], unquote(match[3])}
		} else {
			match = membershipForm.FindStringSubmatch(rest)
			if match == nil {
				return nil, false
			}
			c = comparison{match[3], strings.Replace(match[2], "in", "contains", 1), unquote(match[1])}
		}
		if _, err := regexp.Compile(c.value); err != nil && strings.HasSuffix(c.operator, "matches") {
			return nil, false
		}
		all, rest = append(all, c), rest[len(match[0]):]
		if match[4] != "and" {
			alternatives, all = append(alternatives, all), nil
		}
		if match[4] == "" {
			return alternatives, true
		}
	}
}

func unquote(text string) string {
	if unquoted, err := strconv.Unquote(text); err == nil {
		return unquoted
	}
	return text
}

func (c comparison) holds(object any) bool {
	for _, step := range selectorStep.FindAllString(c.selector, -1) {
		members, _ := object.(map[string]any)
		object = members[unquote(step)]
	}
	operator, negated := strings.Replace(c.operator, "not ", "", 1), strings.Contains(c.operator, "not ")
	switch operator {
	case "==", "!=":
		return equals(object, c.value) == (operator == "==")
	case "matches":
		text, _ := object.(string)
		return regexp.MustCompile(c.value).MatchString(text) != negated
	case "contains":
		return contains(object, c.value) != negated
	}
	return (object == nil || slices.Contains([]string{"", "[]", "map[]"}, fmt.Sprint(object))) != negated
}

// equals takes an absent member for a zero value, which the models leave out.
func equals(object any, value string) bool {
	if object == nil {
		return value == "" || value == "0" || value == "false"
	}
	return fmt.Sprint(object) == value
}

func contains(object any, value string) bool {
	switch object := object.(type) {
	case string:
		return strings.Contains(object, value)
	case []any:
		return slices.ContainsFunc(object, func(item any) bool { return equals(item, value) })
	case map[string]any:
		_, found := object[value]
		return found
	}
	return false
}
