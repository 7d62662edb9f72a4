package wire

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// Rules holds what a description says in terms that are not compared part by part, such as if and then.
// Each keyword maps to a digest of its value, so that a change is seen even where it cannot be classified.
type Rules map[string]string

// The prefixes of the rules that describe calls from the server to the client.
const (
	WebhookRule  = "webhook "
	CallbackRule = "callback "
)

// EncodingRule is the prefix of the rules for how the fields of a form are written.
const EncodingRule = "encoding "

// newRules returns the digests of stated, with those that a spec of ours has recorded.
func (r *reader) newRules(stated map[string]any, extensions map[string]any) Rules {
	recorded, _ := extensions[upstream.DigestsKey].(map[string]any)
	if len(stated)+len(recorded) == 0 {
		return nil
	}
	rules := Rules{}
	for key, value := range recorded {
		rules[key] = Text(value)
	}
	for key, value := range stated {
		if count, ok := value.(*uint64); ok {
			rules[key] = strconv.FormatUint(*count, 10)
		} else {
			rules[key] = r.digest(value)
		}
	}
	return rules
}

// Recorded reports whether a spec of ours holds only the digest of a rule.
func Recorded(extensions map[string]any, key string) bool {
	recorded, _ := extensions[upstream.DigestsKey].(map[string]any)
	return recorded[key] != nil
}

// with returns the rules of both, as for the parts of an allOf.
func (rules Rules) with(others Rules) Rules {
	if len(others) == 0 {
		return rules
	}
	joined := maps.Clone(others)
	delete(joined, "mapping") // A subtype does not inherit the list of subtypes.
	for key, digest := range rules {
		if other := joined[key]; other != "" && other != digest {
			digest = digestOf(min(digest, other) + max(digest, other))
		}
		joined[key] = digest
	}
	return joined
}

// schemaRules returns the keywords of a schema that have no place in [Schema].
func schemaRules(s *openapi3.Schema) map[string]any {
	var stated map[string]any
	add := func(key string, value any, present bool) {
		if present {
			stated = addMissing(stated, map[string]any{key: value})
		}
	}
	for key, ref := range map[string]*openapi3.SchemaRef{
		"not": s.Not, "if": s.If, "then": s.Then, "else": s.Else, "contains": s.Contains,
		"propertyNames": s.PropertyNames, "contentSchema": s.ContentSchema,
	} {
		add(key, ref, ref != nil)
	}
	for name, required := range s.DependentRequired {
		add("dependentRequired "+name, slices.Sorted(slices.Values(required)), true)
	}
	for name, ref := range s.DependentSchemas {
		add("dependentSchemas "+name, ref, true)
	}
	for pattern, ref := range s.PatternProperties {
		add("patternProperties "+pattern, ref, true)
	}
	for key, rest := range map[string]openapi3.BoolSchema{
		"unevaluatedItems": s.UnevaluatedItems, "unevaluatedProperties": s.UnevaluatedProperties,
	} {
		add(key, rest, rest.Schema != nil || rest.Has != nil && !*rest.Has)
	}
	for _, key := range []string{"dependencies", "additionalItems", "$recursiveRef"} {
		add(key, s.Extensions[key], s.Extensions[key] != nil)
	}
	add("minContains", s.MinContains, s.MinContains != nil)
	add("maxContains", s.MaxContains, s.MaxContains != nil)
	add("prefixItems", append(slices.Clone(s.PrefixItems), s.Items), len(s.PrefixItems) > 0)
	add("contentMediaType", s.ContentMediaType, s.ContentMediaType != "")
	add("contentEncoding", s.ContentEncoding, s.ContentEncoding != "")
	add("$dynamicRef", s.DynamicRef, s.DynamicRef != "")
	if extra := s.AdditionalProperties.Schema; extra != nil && !isDescribed(extra) {
		add("additionalProperties", extra, !extra.Value.IsEmpty())
	}
	if s.Discriminator != nil && len(alternatives(s)) == 0 {
		add("mapping", s.Discriminator.Mapping, len(s.Discriminator.Mapping) > 0)
	}
	return stated
}

func (r *reader) operationRules(source *openapi3.Operation) Rules {
	stated := map[string]any{}
	for name, callback := range source.Callbacks {
		stated[CallbackRule+name] = callback.Value
	}
	if source.Servers != nil && len(*source.Servers) > 0 && basePath(*source.Servers) != basePath(r.doc.Servers) {
		stated["servers"] = basePath(*source.Servers)
	}
	for status, response := range source.Responses.Map() {
		if events := response.Value.Content[EventStream]; events != nil && events.ItemSchema != nil {
			stated["events "+status] = events.ItemSchema
		}
	}
	if source.RequestBody != nil {
		content := source.RequestBody.Value.Content
		for _, mediaType := range mediaTypes(content) {
			for name, encoding := range content[mediaType].Encoding {
				if stated[EncodingRule+name] == nil {
					stated[EncodingRule+name] = encodingOf(encoding)
				}
			}
		}
	}
	return r.newRules(stated, source.Extensions)
}

// encodingOf returns how a form's field is written, by OpenAPI's keys.
func encodingOf(encoding *openapi3.Encoding) map[string]any {
	keys := map[string]any{}
	if encoding.ContentType != "" {
		keys["contentType"] = encoding.ContentType
	}
	if encoding.Style != "" {
		keys["style"] = encoding.Style
	}
	if encoding.Explode != nil {
		keys["explode"] = *encoding.Explode
	}
	return keys
}

func (r *reader) documentRules() Rules {
	stated := map[string]any{}
	for name, item := range r.doc.Webhooks {
		stated[WebhookRule+name] = item
	}
	return r.newRules(stated, r.doc.Extensions)
}

// basePath returns the path of the first server, or "" if there is none.
func basePath(servers openapi3.Servers) string {
	if len(servers) == 0 {
		return ""
	}
	server, err := url.Parse(servers[0].URL)
	if err != nil {
		// The host is a template without a default, which leaves the path as good as any.
		_, rest, _ := strings.Cut(servers[0].URL, "//")
		_, path, _ := strings.Cut(rest, "/")
		server = &url.URL{Path: path}
	}
	return "/" + strings.Trim(server.Path, "/")
}
