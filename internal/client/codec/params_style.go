package codec

import (
	"errors"
	"maps"
	"net/http"
	"net/url"

	"github.com/oapi-codegen/runtime"
)

// The styles that a tag can name, beside OpenAPI's spaceDelimited and pipeDelimited.
const (
	styleComma      = "comma"
	styleExploded   = "explode"
	styleDeepObject = "deepObject"
	styleJSON       = "json"
)

// SetQuery writes a decoded JSON value into a query or a form, in a style of the query tag.
func SetQuery(query url.Values, name, style string, value any) error {
	if style == styleJSON {
		data, err := Marshal(value)
		query.Set(name, string(data))
		return err
	}
	explode := style == "" || style == styleExploded || style == styleDeepObject
	if style != styleDeepObject {
		var err error
		if value, err = flatten(value, url.QueryEscape); err != nil {
			return err
		}
	}
	if style == "" || style == styleExploded || style == styleComma {
		style = "form"
	}
	escaped, err := runtime.StyleParamWithOptions(style, explode, name, value,
		runtime.StyleParamOptions{ParamLocation: runtime.ParamLocationQuery})
	if err != nil {
		return err
	}
	styled, err := url.ParseQuery(escaped) // so that options and pagers can still replace a parameter
	maps.Copy(query, styled)
	return err
}

func setHeader(header http.Header, name, style string, value any) error {
	if style == styleJSON {
		return SetQuery(url.Values(header), name, style, value)
	}
	value, err := flatten(value, func(key string) string { return key })
	if err != nil {
		return err
	}
	text, err := runtime.StyleParamWithOptions("simple", style == styleExploded, name, value,
		runtime.StyleParamOptions{ParamLocation: runtime.ParamLocationHeader})
	header[name] = []string{text}
	return err
}

var errNested = errors.New("only the style deepObject can write an array or an object inside another")

// flatten returns a string, a []string or a map[string]string. The runtime escapes values, but not an object's keys.
func flatten(value any, escapeKey func(string) string) (any, error) {
	switch value := value.(type) {
	case []any:
		texts := make([]string, len(value))
		for i, item := range value {
			if isNested(item) {
				return nil, errNested
			}
			texts[i] = plainText(item)
		}
		return texts, nil
	case map[string]any:
		texts := map[string]string{}
		for key, member := range value {
			if isNested(member) {
				return nil, errNested
			}
			texts[escapeKey(key)] = plainText(member)
		}
		return texts, nil
	}
	return plainText(value), nil
}

func isNested(value any) bool {
	switch value.(type) {
	case []any, map[string]any:
		return true
	}
	return false
}

func plainText(scalar any) string {
	if scalar == nil {
		return ""
	}
	return Text(scalar)
}
