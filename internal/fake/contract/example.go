package contract

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
)

// An Example is the smallest successful reply that an operation's spec allows and its method accepts.
type Example struct {
	Status      int
	ContentType string
	Body        []byte
}

// Example returns a reply with empty lists and streams, and objects that have only their required members.
// Its times are now. The route must be in the spec.
func (route *Route) Example(now time.Time) Example {
	status := http.StatusSwitchingProtocols
	for status < http.StatusMultipleChoices && route.Operation.Responses.Status(status) == nil {
		status++
	}
	response := route.Operation.Responses.Status(status)
	if response == nil {
		return Example{Status: http.StatusOK}
	}
	example := Example{Status: status}
	if len(response.Value.Content) == 0 {
		return example
	}
	mediaType := slices.Min(slices.Collect(maps.Keys(response.Value.Content)))
	media := response.Value.Content[mediaType]
	example.ContentType = strings.Replace(mediaType, "*/*", "application/octet-stream", 1)
	keys := route.Operation.Extensions
	if keys["x-stream"] != nil || media.Schema == nil || !isJSON(mediaType, media) {
		return example
	}
	// A method cannot do without the members that it unwraps or pages through, required or not.
	var needed []string
	pagination, _ := keys["x-pagination"].(map[string]any)
	for _, key := range []any{keys["x-unwrap"], pagination["items"]} {
		if path, ok := key.(string); ok {
			needed = append(needed, path)
		}
	}
	example.Body, _ = json.Marshal(smallest(media.Schema.Value, nil, needed, now)) // it holds only JSON's own types
	return example
}

// smallest returns a value of the schema. encoding is the x-encoding of the property that refers to it.
func smallest(schema *openapi3.Schema, encoding any, needed []string, now time.Time) any {
	encoding = cmp.Or(encoding, schema.Extensions["x-encoding"])
	switch variants := slices.Concat(schema.AllOf, schema.OneOf, schema.AnyOf); {
	case len(variants) > 0:
		return smallest(variants[0].Value, encoding, needed, now)
	case len(schema.Enum) > 0:
		return schema.Enum[0]
	case schema.Type.Is("array"):
		items := make([]any, schema.MinItems)
		for i := range items {
			items[i] = smallest(schema.Items.Value, encoding, nil, now)
		}
		return items
	case schema.Type.Is("boolean"):
		return true // an envelope's flag says that the call succeeded
	case schema.Type.Is("integer"), schema.Type.Is("number"):
		return cmp.Or(schema.Min, new(0.0))
	case schema.Type.Is("string"):
		return smallestText(schema, encoding, now)
	}
	object := map[string]any{}
	for name, property := range schema.Properties {
		rest, wanted := below(needed, name)
		isFlag := schema.Extensions["x-envelope"] == true && name == "status" && property.Value.Type.Is("boolean")
		if wanted || isFlag || slices.Contains(schema.Required, name) {
			object[strings.TrimSuffix(name, "*")] = smallest(property.Value, nil, rest, now)
		}
	}
	return object
}

func smallestText(schema *openapi3.Schema, encoding any, now time.Time) string {
	switch {
	case encoding == "duration-text":
		return "0s"
	case encoding == "zoneless":
		return now.UTC().Format("2006-01-02T15:04:05")
	case schema.Format == "date-time" || encoding == "micro-time":
		return now.UTC().Format(time.RFC3339)
	case slices.Contains([]string{"int32", "int64", "uint64", "float", "double"}, schema.Format):
		return "0"
	}
	return strings.Repeat("x", int(schema.MinLength))
}

// below returns what remains of the paths that lead through a member, and whether any does.
func below(paths []string, member string) (rest []string, found bool) {
	for _, path := range paths {
		step, tail, _ := strings.Cut(path, ".")
		prefix, wild := strings.CutSuffix(strings.TrimSuffix(step, "[]"), "*")
		if member == prefix || wild && strings.HasPrefix(member, prefix) {
			rest, found = append(rest, tail), true
		}
	}
	return rest, found
}
