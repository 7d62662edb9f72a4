package faults

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
)

const (
	// marker is in every credential and secret field.
	marker = "MARKER5ecret"
	// nonce is in every other text. A server may replace it, to tell one call's reply from another's.
	nonce = "NONCE"
	// reserved holds the characters that mean something in a URL, a header or JSON.
	reserved = ` a/../b?c=d&e#f%2F+;:"\<é>`
	// injection would add a header if it were not escaped.
	injection = "\r\nX-Injected: 1"

	unknownMember = "addedByANewerServer"
	sampleSpan    = 90 * time.Second
)

var sampleTime = time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)

// A filling says how much goes into a sample.
type filling struct {
	// depth is how many levels of objects get their optional members.
	depth int
	// unknownMembers adds one to each object, and unknownEnums replaces each enum's value.
	unknownMembers, unknownEnums bool
	// zeros gives a zero to each scalar for which zero and absent differ.
	zeros bool
	// filled holds the objects that have had all their members once. That ends cycles, and keeps samples small.
	filled map[*openapi3.Schema]bool
}

const everyLevel = 1000

// sharing returns a filling whose samples, taken together, fill each nested object once.
func (f filling) sharing() filling {
	if f.filled == nil {
		f.filled = map[*openapi3.Schema]bool{}
	}
	return f
}

// sample makes a JSON value from the OpenAPI document itself, so that it shares no mistake with the generator.
func (f filling) sample(schema *openapi3.Schema, keys map[string]any) any {
	return f.sharing().value(schema, keys, 0)
}

// resolve unwraps a one-element allOf, and gathers the x- keys on the way.
func resolve(schema *openapi3.Schema, outer map[string]any) (*openapi3.Schema, map[string]any) {
	keys := schema.Extensions
	if len(outer) > 0 {
		keys = map[string]any{}
		maps.Copy(keys, schema.Extensions)
		maps.Copy(keys, outer)
	}
	if len(schema.AllOf) == 1 {
		return resolve(schema.AllOf[0].Value, keys)
	}
	return schema, keys
}

func (f filling) value(schema *openapi3.Schema, keys map[string]any, level int) any {
	schema, keys = resolve(schema, keys)
	inherited := keys
	if keys["x-go-pointer"] != nil {
		inherited = maps.Clone(keys)
		delete(inherited, "x-go-pointer")
	}
	switch {
	case len(schema.OneOf) > 0:
		return f.value(schema.OneOf[0].Value, inherited, level)
	case schema.Type.Is("array"):
		items := make([]any, max(1, schema.MinItems))
		for i := range items {
			items[i] = f.value(schema.Items.Value, inherited, level)
		}
		return items
	case schema.Type.Is("object") || len(schema.Properties) > 0:
		return f.object(schema, inherited, level)
	case schema.Type == nil:
		return freeForm()
	case keys["x-encoding"] != nil || schema.Format == "date-time":
		return timeSample(keys["x-encoding"])
	case len(schema.Enum) > 0 && f.unknownEnums && schema.Type.Is("string"):
		return "ADDED_BY_A_NEWER_SERVER"
	case len(schema.Enum) > 0:
		i := slices.IndexFunc(schema.Enum, func(v any) bool { return v != "" && v != 0.0 && v != nil })
		return parseJSON(must(json.Marshal(schema.Enum[max(i, 0)])))
	}
	return scalar(schema, keys, f.zeros && keys["x-go-pointer"] == true)
}

func (f filling) object(schema *openapi3.Schema, keys map[string]any, level int) any {
	object := map[string]any{}
	if values := schema.AdditionalProperties.Schema; values != nil && len(schema.Properties) == 0 {
		object["key"+reserved] = f.value(values.Value, keys, level)
		return object
	}
	whole := level < f.depth && (level == 0 || !f.filled[schema])
	f.filled[schema] = f.filled[schema] || whole
	if keys["x-envelope"] != true {
		level++
	}
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		if whole || slices.Contains(schema.Required, name) {
			object[strings.TrimSuffix(name, "*")] = f.value(schema.Properties[name].Value, nil, level)
		}
	}
	if f.unknownMembers || uint64(len(object)) < schema.MinProps {
		object[unknownMember] = freeForm()
	}
	return object
}

// freeForm has numbers that a float64 would change.
func freeForm() any {
	return map[string]any{"values": []any{json.Number("12345678901234567890123"), json.Number("0.10"), nil, false, nonce}}
}

func timeSample(encoding any) any {
	switch encoding {
	case "zoneless":
		return sampleTime.Format("2006-01-02T15:04:05")
	case "micro-time":
		return sampleTime.Format("2006-01-02T15:04:05.000000Z")
	case "unix":
		return number(sampleTime.Unix())
	case "unix-milli":
		return number(sampleTime.UnixMilli())
	case "unix-nano":
		return number(sampleTime.UnixNano())
	case "nanoseconds":
		return number(int64(sampleSpan))
	case "seconds":
		return number(int64(sampleSpan / time.Second))
	case "duration-text":
		return sampleSpan.String()
	}
	return sampleTime.Format(time.RFC3339)
}

// wideNumbers do not survive a float64, or for the fractions a float32.
var wideNumbers = map[string]string{
	"int32": "7", "int64": "9007199254740993", "uint64": "9007199254740995",
	"float": "1.123456789012", "double": "1.123456789012",
}

func scalar(schema *openapi3.Schema, keys map[string]any, zero bool) any {
	digits, numeric := wideNumbers[schema.Format]
	switch {
	case schema.Type.Is("boolean"):
		return !zero
	case schema.Type.Is("string") && !numeric:
		return text(schema, keys["x-secret"] == true, zero)
	case schema.Min != nil && *schema.Min > 0:
		digits = strconv.FormatFloat(*schema.Min, 'f', -1, 64)
	case zero:
		digits = "0"
	case schema.Max != nil:
		digits = strconv.FormatFloat(*schema.Max, 'f', -1, 64)
	case !numeric && schema.Type.Is("number"):
		digits = wideNumbers["double"]
	case !numeric:
		digits = wideNumbers["int32"]
	}
	if schema.Type.Is("string") {
		return digits
	}
	return json.Number(digits)
}

// text returns the most awkward string that the schema allows.
func text(schema *openapi3.Schema, secret, zero bool) string {
	stem := nonce
	if secret {
		stem = marker
	}
	candidates := []string{stem + reserved + injection, stem, stem + ":" + stem, stem + "@example.test"}
	switch {
	case schema.Format == "byte":
		return base64.StdEncoding.EncodeToString([]byte(candidates[0]))
	case zero:
		candidates = append([]string{""}, candidates...)
	}
	for _, candidate := range candidates {
		length := uint64(len(candidate))
		if length >= schema.MinLength && (schema.MaxLength == nil || length <= *schema.MaxLength) &&
			(schema.Pattern == "" || regexp.MustCompile(schema.Pattern).MatchString(candidate)) {
			return candidate
		}
	}
	panic("add a text that matches " + schema.Pattern)
}

// parseJSON keeps every digit. What is not JSON comes back as text.
func parseJSON(data []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if decoder.Decode(&value) != nil {
		return string(data)
	}
	return value
}
