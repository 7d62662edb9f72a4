package upstream

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/pathtext"
)

// shapes lists a document's routes, parameters, fields and types, for comparing two readings of it.
func shapes(doc *openapi3.T, unknown Facts) map[string]string {
	all := map[string]string{}
	var walk func(place string, ref *openapi3.SchemaRef)
	walk = func(place string, ref *openapi3.SchemaRef) {
		switch {
		case ref == nil:
			return
		case ref.Ref != "":
			all[place] = ref.Ref
			return
		case len(ref.Value.AllOf) == 1:
			walk(place, ref.Value.AllOf[0])
			return
		}
		s := ref.Value
		kind, format := s.Type.Slice(), s.Format
		if kind == nil && len(s.Properties) > 0 {
			kind = []string{openapi3.TypeObject}
		}
		if unknown.Has(Formats) && format != "date-time" {
			format = ""
		}
		all[place] = fmt.Sprint(kind, format, s.Enum, s.Nullable)
		walk(place+"[]", s.Items)
		walk(place+"{}", s.AdditionalProperties.Schema)
		for name, property := range s.Properties {
			walk(place+"."+name, property)
		}
	}
	for name, schema := range doc.Components.Schemas {
		walk(name, schema)
	}
	for route, item := range doc.Paths.Map() {
		for method, operation := range item.Operations() {
			place := method + " " + pathtext.Blank(route)
			all[place] = fmt.Sprint(operation.Extensions["x-streaming"])
			for _, p := range append(item.Parameters, operation.Parameters...) {
				name := p.Value.Name
				if p.Value.In == openapi3.ParameterInPath {
					before, _, _ := strings.Cut(route, "{"+name+"}")
					name = fmt.Sprint(strings.Count(before, "{"))
				}
				walk(fmt.Sprint(place, " ", p.Value.In, " ", name, " ", p.Value.Required), p.Value.Schema)
			}
			if body := operation.RequestBody; body != nil {
				for _, media := range body.Value.Content {
					walk(fmt.Sprint(place, " body ", body.Value.Required), media.Schema)
				}
			}
			for status, response := range operation.Responses.Map() {
				if status == "200" || !unknown.Has(Statuses) {
					all[place+" "+status] = ""
					for _, media := range response.Value.Content {
						walk(place+" "+status, media.Schema)
					}
				}
			}
		}
	}
	return all
}

func assertSameShapes(t *testing.T, want, got map[string]string) {
	t.Helper()
	var differences []string
	for place, shape := range want {
		if other, ok := got[place]; !ok || other != shape {
			differences = append(differences, fmt.Sprintf("%s: want %q, got %q", place, shape, other))
		}
	}
	for place := range got {
		if _, ok := want[place]; !ok {
			differences = append(differences, place+": unexpected")
		}
	}
	assert.Empty(t, differences[:min(len(differences), 20)])
	t.Logf("compared %d facts", len(want))
}

func TestRealDocumentsAreValidOnceRead(t *testing.T) {
	for name, want := range map[string][2]int{ // operations, schemas
		"hyperstack/openapi.yaml": {219, 339},
		"paasta/swagger.json":     {29, 51},
		"paasta/oapi.yaml":        {29, 56},
		"trainer/swagger.json":    {0, 394},
		"trainer/crds":            {37, 8},
	} {
		t.Run(name, func(t *testing.T) {
			doc := mustLoad(t, testenv.Upstream(t, name))
			assert.Equal(t, want, [2]int{len(routes(doc)), len(doc.Components.Schemas)})
			assert.NoError(t, doc.Validate(t.Context()))
		})
	}
}

func TestRealCRDsGiveTheRoutesThatAreServed(t *testing.T) {
	served := append(routes(mustLoad(t, testenv.Upstream(t, "trainer/served/trainer.kubeflow.org_v1alpha1.json"))),
		routes(mustLoad(t, testenv.Upstream(t, "trainer/served/jobset.x-k8s.io_v1alpha2.json")))...)
	assert.ElementsMatch(t, served, routes(mustLoad(t, testenv.Upstream(t, "trainer", "crds"))))
}

// COMPUTEKIT_LIGHTNING_SDK lists checkouts or archives of Lightning's SDK, separated as in PATH.
func TestRealPythonClientAgreesWithTheWireFacts(t *testing.T) {
	locations := filepath.SplitList(os.Getenv("COMPUTEKIT_LIGHTNING_SDK"))
	if len(locations) == 0 {
		t.Skip("COMPUTEKIT_LIGHTNING_SDK is not set")
	}
	factsByOperations := map[int]string{
		614: "wire-facts.json", 619: "history/v2026.07.03.json", 602: "history/2025.11.13.post0.json",
	}
	for _, location := range locations {
		client := mustLoad(t, location)
		name := factsByOperations[len(routes(client))]
		require.NotEmpty(t, name, "%s is not at a recorded revision", location)
		want := shapes(mustLoad(t, testenv.Upstream(t, "lightning/"+name)).T, client.Unknown)
		got := shapes(client.T, client.Unknown)
		// The wire facts give Any its "@type". The client lists no members for it, or in 2025 those of the binary encoding.
		delete(want, "ProtobufAny.@type")
		delete(got, "ProtobufAny.typeUrl")
		delete(got, "ProtobufAny.value")
		assertSameShapes(t, want, got)
	}
}
