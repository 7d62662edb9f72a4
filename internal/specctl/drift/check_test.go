package drift_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/upstream"
)

// ourShop is our spec of the shop: other names, and more exact in places.
func ourShop(t *testing.T, edits ...string) string {
	t.Helper()
	return edited(t, edited(t, shop,
		"listOrders", "Orders.List",
		"    post:\n", "    post:\n      operationId: Orders.Create\n",
		"    delete:\n", "    delete:\n      operationId: Orders.Delete\n      x-upstream-methods: [Orders.Drop]\n",
		"{id}", "{orderID}", "name: id", "name: orderID",
		"schemas/Address", "schemas/Place", "    Address:\n", "    Place:\n      x-upstream-name: Address\n",
	), edits...)
}

func check(t *testing.T, ours string, manifest upstream.Manifest, docs ...*upstream.Document) drift.Result {
	t.Helper()
	api, err := drift.ReadSpec([]byte(ours))
	require.NoError(t, err)
	reference, err := drift.NewReference(&manifest, docs)
	require.NoError(t, err)
	result, err := reference.Check(api)
	require.NoError(t, err)
	return result
}

// checkShop checks our shop against an edited upstream.
func checkShop(t *testing.T, edits ...string) drift.Result {
	t.Helper()
	return check(t, ourShop(t), upstream.Manifest{}, document(t, "api.yaml", edited(t, shop, edits...)))
}

func TestCheckLetsOurSpecSayMore(t *testing.T) {
	const watch = "  /orders?watch=true:\n    get:\n      operationId: Orders.Watch\n" +
		"      parameters: [{name: since, in: query, schema: {type: string}}]\n" +
		"      responses: {'200': {description: x, content: {application/json: {schema: {type: string}}}}}\n" +
		"  /orders/{orderID}:\n"
	for name, c := range map[string]struct{ ours, theirs []string }{
		"format and limit": {ours: []string{
			"zip: {type: string}", "zip: {type: string, format: int64, maxLength: 9, default: '1'}",
		}},
		"enum":             {ours: []string{city, "city: {type: string, enum: [Oslo]}"}},
		"required":         {ours: []string{"    NewOrder:\n", "    NewOrder:\n      required: [count]\n"}},
		"status":           {ours: []string{`"404":`, `"409": {description: x}, "404":`}},
		"string or number": {ours: []string{total, "total: {oneOf: [{type: string}, {type: number}]}"}},
		"raw":              {ours: []string{"to: {$ref: '#/components/schemas/Place'}", "to: {x-raw: true}"}},
		"deprecated":       {ours: []string{"        zip:", "        fax: {type: string, deprecated: true}\n        zip:"}},
		"deprecated value": {ours: []string{"[slow, fast]", "[slow, fast, now], x-enum-deprecated: [now]"}},
		"typed parameter":  {theirs: []string{"{type: integer, maximum: 100, default: 10}", "{type: string}"}},
		"error body": {theirs: []string{
			"Unknown.}", "Unknown., content: {application/json: {schema: {type: string}}}}",
		}},
		"null":              {theirs: []string{"{type: number}", "{type: number, nullable: true}"}},
		"upstream's rename": {theirs: []string{"Address", "Location"}},
		"variants": {
			ours: []string{"  /orders/{orderID}:\n", watch},
			theirs: []string{
				"        - {name: tags",
				"        - {name: since, in: query, schema: {type: string}}\n" +
					"        - {name: watch, in: query, schema: {type: boolean}}\n        - {name: tags",
			},
		},
		"one schema for two": {
			ours: []string{"x-upstream-name: Address", "x-upstream-name: [Address, Town]"},
			theirs: []string{to, "to: {$ref: '#/components/schemas/Town'}",
				"    Address:\n", "    Town: {required: [city], properties: {city: {type: string}}}\n    Address:\n"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			result := check(t, ourShop(t, c.ours...), upstream.Manifest{}, document(t, "api.yaml", edited(t, shop, c.theirs...)))
			assert.Empty(t, brief(result.Changes))
		})
	}
}

func TestCheckSpeaksInOurNames(t *testing.T) {
	result := checkShop(t, "zip", "postcode", "[slow, fast]", "[slow]")

	require.Equal(t, []string{
		"!enum-value-removed NewOrder.speed=fast", "!property-removed Place.zip", "property-added Place.postcode",
	}, brief(result.Changes))
	assert.Equal(t, []string{"Orders.Create", "Orders.List"}, result.Changes[1].Operations)

	touching := drift.Touching(result.Changes, []string{"Orders.List", "Orders.Unknown"})
	assert.Equal(t, []string{"!property-removed Place.zip", "property-added Place.postcode"}, brief(touching))
	assert.Equal(t, []string{"Orders.List"}, touching[0].Operations)
	assert.Empty(t, drift.Touching(result.Changes, []string{"Orders.Delete"}))
}

func TestCheckAgainstAGoClient(t *testing.T) {
	module := document(t, "api.zip",
		"openapi: 3.0.3\ncomponents: {schemas: {Address: {properties: {city: {type: string}}}, "+
			"Coupon: {properties: {code: {type: string}}}, Config: {properties: {url: {type: string}}}}}")
	module.Methods = []string{"Orders.Refund"}
	result := check(t, ourShop(t), upstream.Manifest{Schemas: []string{"Cou*"}}, module)

	require.Equal(t, []string{
		"!method-removed Orders.Drop", "!property-removed Place.zip", "schema-added Coupon", "method-added Orders.Refund",
	}, brief(result.Changes))
	assert.Equal(t, []string{"Orders.Delete"}, result.Changes[0].Operations)
	assert.Equal(t, []string{"Orders.Create", "Orders.List"}, result.Changes[1].Operations)
}

func TestCheckSeesAChangeInOneOfTwoDocuments(t *testing.T) {
	for want, edits := range map[string][]string{
		"!disputed Place.zip":                  {"        zip: {type: string}\n", ""},
		"!disputed GET /orders header X-Trace": {"        - {name: X-Trace, in: header, schema: {type: string}}\n", ""},
		"!disputed DELETE /orders/{orderID}":   {"    delete:", "    x-was-delete:"},
		"!disputed Place.city":                 {city, "city: {type: boolean}"},
		"property-added Place.floor":           {"        zip:", "        floor: {type: integer}\n        zip:"},
	} {
		t.Run(want, func(t *testing.T) {
			changed := edited(t, shop, edits...)
			for _, texts := range [][2]string{{changed, shop}, {shop, changed}} {
				result := check(t, ourShop(t), upstream.Manifest{}, document(t, "a.yaml", texts[0]),
					document(t, "b.yaml", texts[1]))
				assert.Contains(t, brief(result.Changes), want)
			}
		})
	}
}

func TestAcceptedDifferences(t *testing.T) {
	theirs := edited(t, shop, "zip", "postcode", "    delete:", "    put:")
	const removed, added = "!operation-removed DELETE /orders/{orderID}", "operation-added PUT /orders/{id}"
	const zip, postcode = "!property-removed Place.zip", "property-added Place.postcode"
	for name, c := range map[string]struct {
		entry       upstream.Accepted
		left, stale []string
	}{
		"exact": {entry: upstream.Accepted{Location: "Place.zip"}, left: []string{removed, added, postcode}},
		"by kind": {entry: upstream.Accepted{Kind: "property-added", Location: "*"},
			left: []string{removed, zip, added}},
		"placeholder":  {entry: upstream.Accepted{Location: "* /orders/{anything}"}, left: []string{zip, postcode}},
		"except":       {entry: upstream.Accepted{Location: "*", Except: []string{"P*.z*p"}}, left: []string{zip}},
		"its document": {entry: upstream.Accepted{Location: "*", Document: "api.yaml"}},
		"other document": {entry: upstream.Accepted{Location: "Gone", Document: "other.yaml"},
			left: []string{removed, zip, added, postcode}},
		"without": {entry: upstream.Accepted{Location: "*", Without: "api.yaml"},
			left: []string{removed, zip, added, postcode}},
		"stale": {entry: upstream.Accepted{Locations: []string{"*", "Place.z"}},
			stale: []string{"stale-acceptance Place.z"}},
	} {
		t.Run(name, func(t *testing.T) {
			result := check(t, ourShop(t), upstream.Manifest{Accepted: []upstream.Accepted{c.entry}},
				document(t, "api.yaml", theirs))
			assert.Equal(t, c.left, brief(result.Changes))
			assert.Equal(t, c.stale, brief(result.Stale))
		})
	}
}

func TestReferenceRefusesBadInput(t *testing.T) {
	misspelt := &upstream.Manifest{Accepted: []upstream.Accepted{{Kind: "property-gone", Location: "*"}}}
	_, err := drift.NewReference(misspelt, []*upstream.Document{document(t, "api.yaml", shop)})
	require.ErrorContains(t, err, `accepted difference 1: unknown kind "property-gone"`)

	_, err = drift.NewReference(&upstream.Manifest{}, nil)
	require.ErrorContains(t, err, "none of the documents")
}
