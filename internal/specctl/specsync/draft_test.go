package specsync_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/specsync"
)

// What a drafted client sends is tested in e2e/draft.

const kennel = `
openapi: 3.1.0
paths:
  /pets:
    post:
      operationId: pet_create
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Pet'}}}}
      responses: {"204": {}}
components:
  schemas:
    Pet:
      discriminator: {propertyName: is}
      oneOf: [{$ref: '#/components/schemas/Cat'}, {$ref: '#/components/schemas/Dog'}]
    Cat: {required: [is], properties: {is: {const: cat}, lives: {type: integer}}}
    Dog: {required: [is, leash], properties: {is: {const: dog}, leash: {type: string}}}
`

func findings(t *testing.T, text []byte, reference *drift.Reference) (list []string) {
	t.Helper()
	ours, err := drift.ReadSpec(text)
	require.NoError(t, err)
	result, err := reference.Check(ours)
	require.NoError(t, err)
	for _, change := range result.Changes {
		list = append(list, map[bool]string{true: "!"}[change.Breaking]+string(change.Kind)+" "+change.Location)
	}
	return list
}

func places(notes []specsync.Note) (list []string) {
	for _, note := range notes {
		list = append(list, note.Location)
	}
	return list
}

func TestADraftedUnionIsCheckedAndFollowed(t *testing.T) {
	h := &history{}
	assert.Equal(t, []string{"Pets.Create"}, h.follow(t, referenceTo(t, kennel)).Proposed)

	renamed := referenceTo(t, edited(t, kennel, "leash", "lead"))
	assert.Equal(t, []string{"!property-added Dog.lead", "!property-removed Dog.leash"}, findings(t, h.spec, renamed))
	retagged := referenceTo(t, edited(t, kennel, "{propertyName: is}", "{propertyName: is, mapping: {puss: Cat}}"))
	assert.Equal(t, []string{"!discriminator-changed Pet"}, findings(t, h.spec, retagged))

	grown := referenceTo(t, edited(t, kennel, "Dog'}]", "Dog'}, {required: [is], properties: {is: {const: eel}}}]"))
	assert.Equal(t, []string{"variant-added Pet"}, findings(t, h.spec, grown))
	h.follow(t, grown)
	h.assertIdempotent(t, grown)
	assert.Contains(t, string(h.spec), "x-variant-names: [Cat, Dog, Eel]")
	assert.Equal(t, []string{"variant-removed Pet"},
		locations(mustSync(t, string(h.spec), referenceTo(t, kennel)).Undecided))
}

func TestADraftListsWhatItCannotExpress(t *testing.T) {
	const operation, lives = "      operationId: pet_create\n", "lives: {type: integer}"
	for place, edits := range map[string][]string{
		"Cat if":                      {"    Cat: {", "    Cat: {if: {required: [lives]}, "},
		"Cat.lives prefixItems":       {lives, "lives: {prefixItems: [{type: string}]}"},
		"Cat.lives":                   {lives, "lives: {type: string, pattern: '(?!0)'}"},
		"Cat.lives[]":                 {lives, "lives: {items: {anyOf: [{}, {items: {}}]}}"},
		"Cat":                         {"    Cat: {", "    Cat: {additionalProperties: {type: string}, "},
		"webhook fed":                 {"paths:", "webhooks: {fed: {post: {}}}\npaths:"},
		"POST /pets servers":          {operation, operation + "      servers: [{url: /other}]\n"},
		"POST /pets body":             {"application/json", "application/xml"},
		"POST /pets response 101":     {`"204"`, `"101"`},
		"POST /pets":                  {`"204"`, `"303"`},
		"POST /pets callback adopted": {operation, operation + "      callbacks: {adopted: {'{$url}': {post: {}}}}\n"},
	} {
		t.Run(place, func(t *testing.T) {
			h, reference := &history{}, referenceTo(t, edited(t, kennel, edits...))
			assert.Equal(t, []string{place}, places(h.follow(t, reference).Unexpressed))
			assert.Empty(t, findings(t, h.spec, reference))
		})
	}
}

func TestADraftLeavesOutWhatItWouldSendWrongly(t *testing.T) {
	styled := edited(t, kennel, "  /pets:\n", "  /pets/{id}:\n    parameters: [{name: id, in: path, style: matrix}]\n")
	assert.Equal(t, []string{"operation-added POST /pets/{id}"},
		locations(mustSync(t, "", referenceTo(t, styled)).Undecided))
}

func TestSyncFollowsARule(t *testing.T) {
	h := &history{spec: []byte(ourShop)}
	for _, rule := range []string{"not: {required: [count]}", "not: {required: [speed]}"} {
		result := h.follow(t, shopWith(t, "    Order_payload:\n", "    Order_payload:\n      "+rule+"\n"))
		assert.Equal(t, []string{"NewOrder not"}, places(result.Unexpressed))
	}
	h.follow(t, shopWith(t))
	assert.Equal(t, ourShop, string(h.spec))
}

func TestADraftProposesPaginationAndSecrets(t *testing.T) {
	const text = `
openapi: 3.0.3
paths:
  /keys:
    get:
      operationId: listKeys
      parameters: [PARAMETERS]
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  data: {items: {properties: {api_key: {type: string}, pin: {type: string, format: password}}}}
                  meta: {properties: {next_token: {type: string}}}
`
	parameter := func(name, kind string) string {
		return "{name: " + name + ", in: query, schema: {type: " + kind + "}},"
	}
	for parameters, want := range map[string]spec.Pagination{
		parameter("cursor", "string"): {Style: spec.Cursor,
			Param: "cursor", Next: "meta.next_token"},
		parameter("page", "integer"):                                {Style: spec.Numbered, Param: "page"},
		parameter("skip", "integer") + parameter("size", "integer"): {Style: spec.Offset, Param: "skip", SizeParam: "size"},
	} {
		result := (&history{}).follow(t, referenceTo(t, edited(t, text, "PARAMETERS", parameters)))
		assert.Equal(t, []string{"Keys.List", "ListKeyResponseDataItem.api_key", "ListKeyResponseDataItem.pin"},
			places(result.Review))
		drafted, err := spec.Parse(spec.FileName, result.Text)
		require.NoError(t, err)
		got := drafted.Operation("Keys.List").Pagination
		assert.Equal(t, want, spec.Pagination{Style: got.Style, Param: got.Param, Next: got.Next, SizeParam: got.SizeParam})
		assert.Equal(t, "data", got.Items)
	}
}

func TestARouteWithEventsOrFilesGetsAMethodForEach(t *testing.T) {
	text := edited(t, kennel,
		"Pet'}}}}", "Pet'}}, multipart/form-data: {schema: {properties: {photo: {type: string, format: binary}}}}}}",
		`"204": {}`, `"200": {content: {application/json: {schema: {type: integer}}, `+
			`text/event-stream: {schema: {properties: {done: {type: boolean}}}}}}`)
	h := &history{}
	assert.Equal(t, []string{"Pets.Create", "Pets.CreateForm", "Pets.CreateEvents"},
		h.follow(t, referenceTo(t, text)).Proposed)
	assert.Subset(t, findings(t, h.spec, referenceTo(t, edited(t, text, "done", "over", "photo", "image"))),
		[]string{"!property-removed CreatePetEventResponse.done", "!property-removed CreatePetFormRequest.photo"})
}

func TestADraftRecordsAnOperationThatNeedsOtherCredentials(t *testing.T) {
	text := edited(t, kennel,
		"paths:\n", "security: [{key: []}]\npaths:\n  /a: {get: {responses: {204: {}}}, put: {responses: {204: {}}}}\n",
		"    post:\n", "    post:\n      security: [{staff: [write]}]\n",
		"components:\n", "components:\n  securitySchemes: {key: {type: apiKey, in: query, name: k}, staff: {type: oauth2}}\n")
	result := (&history{}).follow(t, referenceTo(t, text))
	assert.Equal(t, []string{"POST /pets"}, places(result.Unexpressed))
	assert.Contains(t, string(result.Text), "\nsecurity: [{apiKeyQueryK: []}]\n")
}

func TestADraftDropsADiscriminatorThatChoosesSeveralVariants(t *testing.T) {
	result := (&history{}).follow(t, referenceTo(t, edited(t, kennel, "const: dog", "const: cat")))
	assert.NotContains(t, string(result.Text), "discriminator")
}

func TestADraftMapsTheValuesOfANestedUnion(t *testing.T) {
	nested := edited(t, kennel, "{$ref: '#/components/schemas/Dog'}]",
		"{oneOf: [{$ref: '#/components/schemas/Dog'}, {properties: {is: {const: wolf}}}]}]")
	result := (&history{}).follow(t, referenceTo(t, nested))
	assert.Regexp(t, `dog: (\S+)\s+wolf: `, string(result.Text))
}

func TestADefaultResponseIsTheResultUnlessItIsAnError(t *testing.T) {
	const cat = "{content: {application/json: {schema: {$ref: '#/components/schemas/Cat'}}}}"
	for responses, hasResult := range map[string]bool{
		"default: {content: {'*/*': {schema: {}}}}": true,
		"default: " + cat:                   true,
		"default: " + cat + ", 404: " + cat: false,
	} {
		result := (&history{}).follow(t, referenceTo(t, edited(t, kennel, `"204": {}`, responses)))
		drafted, err := spec.Parse(spec.FileName, result.Text)
		require.NoError(t, err)
		assert.Equal(t, hasResult, drafted.Operation("Pets.Create").Result != nil, responses)
	}
}
