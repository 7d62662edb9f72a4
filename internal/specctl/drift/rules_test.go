package drift_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/specctl/upstream"
)

// with gives one of the shop's schemas further keywords.
func with(t *testing.T, schema, keywords string) string {
	t.Helper()
	head := "    " + schema + ":\n"
	return edited(t, shop, "3.0.3", "3.1.0", head, head+"      "+strings.ReplaceAll(keywords, "\n", "\n      ")+"\n")
}

func TestARuleThatComesGoesOrChangesIsSeen(t *testing.T) {
	for key, spellings := range map[string][2]string{
		"not":                     {"not: {required: [a]}", "not: {required: [b]}"},
		"if":                      {"if: {required: [a]}", "if: {required: [b]}"},
		"then":                    {"then: {properties: {tags: {maxLength: 1}}}", "then: {properties: {tags: {}}}"},
		"else":                    {"else: {minProperties: 1}", "else: {minProperties: 2}"},
		"contains":                {"contains: {const: 1}", "contains: {const: 2}"},
		"propertyNames":           {"propertyNames: {pattern: a}", "propertyNames: {pattern: b}"},
		"dependentRequired count": {"dependentRequired: {count: [a]}", "dependentRequired: {count: [a, b]}"},
		"dependentSchemas count":  {"dependentSchemas: {count: false}", "dependentSchemas: {count: {required: [a]}}"},
		"patternProperties ^a":    {"patternProperties: {^a: {type: string}}", "patternProperties: {^a: {type: number}}"},
		"unevaluatedProperties":   {"unevaluatedProperties: false", "unevaluatedProperties: {type: string}"},
		"unevaluatedItems":        {"unevaluatedItems: false", "unevaluatedItems: {type: string}"},
		"contentSchema":           {"contentSchema: {type: string}", "contentSchema: {type: number}"},
		"oneOf":                   {"oneOf: [{required: [count]}, {required: [to]}]", "anyOf: [{required: [to]}, {}]"},
	} {
		t.Run(key, func(t *testing.T) {
			sent, received := " NewOrder "+key, " Order "+key
			assertBothWays(t, shop, with(t, "NewOrder", spellings[0]), "!rule-changed"+sent, "rule-changed"+sent)
			assertBothWays(t, shop, with(t, "Order", spellings[0]), "rule-changed"+received, "!rule-changed"+received)
			assertBothWays(t, with(t, "Order", spellings[0]), with(t, "Order", spellings[1]), "!unclassified"+received, "=")

			result := check(t, ourShop(t), upstream.Manifest{}, document(t, "api.yaml", with(t, "NewOrder", spellings[0])))
			assert.Equal(t, []string{"!rule-changed" + sent}, brief(result.Changes))
		})
	}
}

func TestARuleFollowsReferencesButNotTheirNames(t *testing.T) {
	before := with(t, "NewOrder", "not: {description: Old., allOf: ["+address+"], minProperties: 1}")
	assert.Empty(t, diffText(t, before, edited(t, before, "Address", "Place", "Old.", "New.")))
	assert.Contains(t, diffText(t, before, edited(t, before, "zip", "code")), "!unclassified NewOrder not")
}

// Specs store digests, so one must stay what it is.
func TestCheckHoldsARuleToItsDigest(t *testing.T) {
	ours := ourShop(t, "    NewOrder:\n", "    NewOrder:\n      x-upstream-digests: {not: '18db12026976'}\n")
	against := func(theirs string) []string {
		return brief(check(t, ours, upstream.Manifest{}, document(t, "api.yaml", theirs)).Changes)
	}
	assert.Empty(t, against(with(t, "NewOrder", "not: {required: [a]}")))
	assert.Equal(t, []string{"!unclassified NewOrder not"}, against(with(t, "NewOrder", "not: {required: [b]}")))
	assert.Equal(t, []string{"rule-changed NewOrder not"}, against(shop))
}

func TestDiffSeesTheRestOfADescription(t *testing.T) {
	const (
		hook = "{post: {requestBody: {content: {application/json: {schema: {type: string}}}}}}"
		top  = "paths:\n"
	)
	either := func(first, second string) string { return "to: {oneOf: [" + first + ", " + second + "]}" }
	for name, c := range map[string]struct{ at, before, after, forward, back string }{
		"webhook": {top, top, "webhooks: {paid: " + hook + "}\n" + top,
			"rule-changed webhook paid", "!rule-changed webhook paid"},
		"callback's body": {post, post + "      callbacks: {paid: {'{$url}': " + hook + "}}\n",
			post + "      callbacks: {paid: {'{$url}': {post: {}}}}\n", "!unclassified POST /orders callback paid", "="},
		"operation's server": {post, post, post + "      servers: [{url: /v2}]\n",
			"!rule-changed POST /orders servers", "="},
		"first server": {`servers: [{url: "https://shop.example/v1"}]`, "", "servers: [{url: /v1}]",
			"base-path-changed servers", "="},
		"path style": {"in: path,", "in: path,", "in: path, style: label,",
			"!style-changed DELETE /orders/{id} path id", "="},
		"count of matches": {count, "count: {minContains: 1}", "count: {minContains: 2}",
			"!rule-changed NewOrder.count minContains", "rule-changed NewOrder.count minContains"},
		"tuple": {count, "count: {prefixItems: [{type: string}]}", "count: {prefixItems: [{type: number}]}",
			"!unclassified NewOrder.count prefixItems", "="},
		"required member of a map": {count, "count: {type: object}", "count: {type: object, required: [a]}",
			"!rule-changed NewOrder.count required a", "rule-changed NewOrder.count required a"},
		"open enum": {count, "count: {x-extensible-enum: [a, b]}", "count: {x-extensible-enum: [a]}",
			"!enum-value-removed NewOrder.count=b", "enum-value-added NewOrder.count=b"},
		"received constant": {total, "total: {enum: [1]}", "total: {enum: [2]}",
			"!enum-value-removed Order.total=1; enum-value-added Order.total=2",
			"!enum-value-removed Order.total=2; enum-value-added Order.total=1"},
		"limit in a later part": {count, "count: {allOf: [{type: string, maxLength: 9}, {maxLength: 8}]}",
			"count: {allOf: [{type: string, maxLength: 9}, {maxLength: 7}]}",
			"!limit-changed NewOrder.count", "limit-changed NewOrder.count"},
		"object that two parts describe": {to,
			"to: {allOf: [{properties: {a: " + address + "}}, {properties: {a: {properties: {b: {type: string}}}}}]}",
			"to: {allOf: [{properties: {a: " + address + "}}, {properties: {a: {properties: {b: {type: boolean}}}}}]}",
			"!type-changed NewOrder.to.a.b", "="},
		"limit in a choice of scalars": {to, either("{type: string, maxLength: 9}", "{type: integer}"),
			either("{type: string, maxLength: 5}", "{type: integer}"), "!unclassified NewOrder.to oneOf", "="},
		"variants that overlap": {to, "to: {required: [a, b], properties: {a: {}, b: {}}}",
			either("{required: [a], properties: {a: {}, b: {}}}", "{required: [b], properties: {a: {}, b: {}}}"),
			"!variants-overlap NewOrder.to; variant-added NewOrder.to; became-optional NewOrder.to.b",
			"!variant-removed NewOrder.to; !became-required NewOrder.to|0.b"},
		"mapping": {to, "to: {discriminator: {propertyName: city, mapping: {a: Address}}, oneOf: [" + address + "]}",
			"to: {discriminator: {propertyName: city, mapping: {b: Address}}, oneOf: [" + address + "]}",
			"!discriminator-changed NewOrder.to", "="},
		"variants told apart by a constant": {to,
			either("{properties: {is: {enum: [a]}, n: {type: string}}}", "{properties: {is: {enum: [b]}, n: {type: boolean}}}"),
			either("{properties: {is: {enum: [b]}, n: {type: boolean}}}", "{properties: {is: {enum: [a]}, n: {type: string}}}"),
			"", "="},
	} {
		t.Run(name, func(t *testing.T) {
			assertBothWays(t, edited(t, shop, c.at, c.before), edited(t, shop, c.at, c.after), c.forward, c.back)
		})
	}
}

func TestCheckSeesTheBasePathAndTheCredentialThatOurSpecUses(t *testing.T) {
	const schemes, both = "securitySchemes: {", "securitySchemes: {jwt: {type: http, scheme: bearer}, "
	ours := ourShop(t, "paths:\n", keyed+"paths:\n", schemes, both)
	theirs := edited(t, shop, "/v1", "/v2", "paths:\n", "security: [{jwt: []}]\npaths:\n", schemes, both)
	assert.Equal(t, []string{"!security-removed security apiKey header x-key", "!base-path-changed servers"},
		brief(check(t, ours, upstream.Manifest{}, document(t, "api.yaml", theirs)).Changes))

	bare := ourShop(t, "servers:", "x-servers:", "securitySchemes:", "x-schemes:")
	assert.Equal(t, []string{"security-added security apiKey header x-key", "base-path-changed servers"},
		brief(check(t, bare, upstream.Manifest{}, document(t, "api.yaml", shop)).Changes))
}
