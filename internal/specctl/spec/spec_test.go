package spec_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/spec"
)

const valid = `openapi: 3.0.3
x-format-version: 1
info: {title: Sample, version: "1"}
paths:
  /jobs/{jobID}?kind=gpu#label:
    get:
      operationId: Jobs.List
      summary: Lists.
      x-safety: read
      x-unwrap: jobs
      x-pagination: {style: cursor, param: after, next: next, key: [id]}
      parameters:
        - {name: jobID, in: path, required: true, schema: {type: string}}
        - {name: after, in: query, x-go-name: After, schema: {type: string}}
      responses:
        200: {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Page"}}}}
    put: {operationId: Jobs.Put, summary: Puts., x-safety: unsafe, responses: {204: {description: Done}}, ` +
	`parameters: [{$ref: "#/components/parameters/ID"}]}
components:
  parameters:
    ID: {name: jobID, in: path, required: true, schema: {type: integer}}
  schemas:
    Page:
      type: object
      x-envelope: true
      properties:
        next: {type: string}
        jobs: {type: array, items: {$ref: "#/components/schemas/Job"}}
    Job:
      type: object
      properties:
        id: &text {type: string, x-go-name: ID}
        Count: {type: integer, x-go-pointer: true}
        x-name: {<<: *text, x-go-name: Name}
    State: {type: string, enum: [up, down], x-enum-varnames: [Up, Down]}
`

func TestLoad(t *testing.T) {
	files := fstest.MapFS{"b/openapi.yaml": {Data: []byte(valid)}, "a/upstream.yaml": {}}
	names, err := spec.Names(files)
	require.NoError(t, err)
	assert.Equal(t, []string{"b"}, names)
	api, err := spec.Load(files, "b")
	require.NoError(t, err)

	op := api.Operation("Jobs.List")
	assert.Equal(t, spec.Position{File: "specs/b/openapi.yaml", Line: 6, Place: "paths./jobs/{jobID}?kind=gpu#label.get"},
		op.Position)
	assert.Equal(t, []string{"/jobs/{jobID}", "kind=gpu", "label"}, []string{op.Path, op.FixedQuery, op.Label})
	assert.Equal(t, "Jobs.List", op.Source.OperationID)
	assert.Same(t, api.Schema("Job"), op.Result.Elem.Object())
	assert.Equal(t, []string{"All", "jobs"}, []string{op.Pagination.Method, op.Pagination.Items})

	var fields []string
	for _, field := range api.Schema("Job").Fields {
		fields = append(fields, field.Name)
	}
	assert.Equal(t, []string{"ID", "Count", "Name"}, fields)
	assert.Equal(t, spec.String, api.Schema("Job").Field("x-*").Type.Kind)
}

func TestEachFaultIsNamedWithItsLine(t *testing.T) {
	const (
		count = "Count: {type: integer, x-go-pointer: true}"
		state = "{type: string, enum: [up, down], x-enum-varnames: [Up, Down]}"
		job   = `{$ref: "#/components/schemas/Job"}`
	)
	for _, c := range []struct {
		old, new string
		line     int
		want     string
	}{
		{"x-format-version: 1", "x-format-version: 2", 2, "must be 1"},
		{"3.0.3", "3.1.0", 1, "OpenAPI 3.0"},
		{`, version: "1"`, "", 3, "version must be"},
		{"x-safety: read", "", 6, "needs x-safety"},
		{"x-safety: read", "x-safety: safe", 9, `"safe" is not one of`},
		{"summary: Lists.", "", 6, "needs a summary"},
		{"Jobs.List", "listJobs", 7, "Service.Method"},
		{"x-unwrap: jobs", "x-unwarp: jobs", 10, "unknown key"},
		{"{description: Done}", "{description: Done, x-safety: read}", 17, "unknown key"},
		{"{description: Done}", "{}", 17, "description"},
		{"x-unwrap: jobs", "x-unwrap: job", 10, `Page has no property "job"`},
		{"x-unwrap: jobs", "x-stream: websocket", 6, "x-sends"},
		{"param: after", "param: before", 11, `no query parameter "before"`},
		{"next: next, ", "", 11, "needs next or next-header"},
		{"key: [id]", "key: [ID]", 11, `Job has no property "ID"`},
		{"key: [id]", "keys: [id]", 11, "unknown key"},
		{"key: [id]", "items: next", 11, "must lead to an array"},
		{"name: jobID", "name: other", 6, "no parameter describes {jobID}"},
		{"in: query", "in: cookie", 14, `"cookie" is not one of`},
		{"x-go-name: After, ", "", 14, "needs x-go-name"},
		{`schemas/Job"}`, `schemas/Task"}`, 27, "not a component of this file"},
		{`"#/components/schemas/Job"`, `"other.yaml"`, 27, "not a component of this file"},
		{`schemas/Job"}`, `schemas/Job", x-go-pointer: true}`, 27, "one-element allOf"},
		{count, `Count: {$ref: "#/components/schemas/Page"}`, 32, "Page is an envelope"},
		{count, "Count: {type: object, properties: {A: {type: string}}}", 32, "must be a named component"},
		{count, "Count: {oneOf: [{type: string}, {type: boolean}]}", 32, "x-raw"},
		{count, "Count: {type: integer, x-go-pointer: yes}", 32, "must be true or false"},
		{count, "Count: {type: integer, x-secret: true}", 32, "only a string or bytes"},
		{count, "Count: {type: integer, x-encoding: zoneless}", 32, "needs a string"},
		{count, "Count: {type: integer, x-send-default: true}", 32, "needs a default"},
		{count, "Count: {type: string, format: binary}", 27, "format: byte"},
		{count, "Count: {type: int}", 28, "int"},
		{count, `"a,b": {type: string, x-go-name: AB}`, 32, "struct tag"},
		{count, "Count: {type: string, x-go-name: a b}", 32, "not an exported Go name"},
		{count, "id: {type: string, x-go-name: Again}", 32, "already"},
		{count, "Count: {type: string, x-go-type: 'a;b'}", 32, "not a Go type"},
		{"type: string}}\n      responses", "type: string}, style: label}\n      responses", 14, `"label" is not one of`},
		{"x-unwrap: jobs", "x-unwrap: jobs\n      x-stream: sse", 11, "text/event-stream"},
		{"[Up, Down]", "[Up, Down], x-enum-descriptions: {left: Gone.}", 34, `"left" is not in enum`},
		{state, "{oneOf: [{type: string}, {type: boolean}]}", 34, "needs x-variant-names"},
		{state, "{oneOf: [" + job + "], x-variant-names: [A, B]}", 34, "one name for each of the 1 variants"},
		{state, "{oneOf: [" + job + "], properties: {A: {type: string}}}", 34, "no properties of its own"},
		{state, `{anyOf: [{$ref: "#/components/schemas/State"}]}`, 34, "a variant of itself"},
		{state, "{oneOf: [" + job + "], discriminator: {propertyName: id, mapping: {a: Page}}}", 34, "not a variant"},
		{state, "{allOf: [" + job + ", {type: string}]}", 34, "only objects"},
		{state, "{allOf: [" + job + `, {$ref: "#/components/schemas/State"}]}`, 34, "includes itself"},
		{"[Up, Down]", "[Up]", 34, "one name for each of the 2 values"},
		{"[Up, Down]", "[Up, Down], x-enum-deprecated: [left]", 34, `"left" is not in enum`},
		{"    State:", "    Loop: {type: array, items: {$ref: \"#/components/schemas/Loop\"}}\n    State:",
			34, "contains itself"},

		{"Jobs.Put", "Jobs.List", 17, "the Go name List is already that of paths./jobs/{jobID}?kind=gpu#label.get (line 6)"},
		{"Jobs.Put", "Jobs.All", 17, "the Go name All is already"},
		{"Jobs.Put", "Do.Put", 17, "the Go name Do is one that the generated code needs"},
		{"State:", "JobsService:", 6, "the Go name JobsService is already"},
		{"State:", "JobsListParams:", 6, "the Go name JobsListParams is already"},
		{"State:", "Client:", 34, "the Go name Client is one"},
		{"State:", "state:", 34, "not an exported Go name"},
		{"[Up, Down]", "[Up, Up]", 34, "the Go name StateUp is already"},
		{"x-go-name: Name", "x-go-name: ID", 33, "the Go name ID is already"},
		{"x-go-name: Name", "x-go-name: GetCount", 33, "the Go name GetCount is already"},
		{"x-go-name: Name", "x-go-name: Extra", 33, "the Go name Extra is one"},
		{"x-go-name: Name", "x-go-name: Name, x-retired: [{type: integer, x-go-name: Count}]",
			33, "the Go name Count is already"},
	} {
		_, err := spec.Parse("f.yaml", []byte(strings.Replace(valid, c.old, c.new, 1)))
		if assert.Error(t, err, c.new) {
			assert.Regexp(t, fmt.Sprintf(`(?m)^f\.yaml:%d: .*\Q%s\E`, c.line, c.want), err.Error())
		}
	}
}

func TestAPatternThatGoCannotCompileIsKept(t *testing.T) {
	const name = `    Name: {type: string, pattern: "^(?!tmp)", default: a}`
	api, err := spec.Parse("f.yaml", []byte(valid+name))
	require.NoError(t, err)
	assert.Equal(t, "^(?!tmp)", api.Doc.Components.Schemas["Name"].Value.Pattern)
}

func TestTheServerIsRead(t *testing.T) {
	secured := strings.NewReplacer(
		"summary: Puts., ", "summary: Puts., security: [{}, {login: []}], ",
		"components:\n", "servers: [{url: '//{host}/v7/', variables: {host: {default: a.example}}}]\n"+
			"components:\n  securitySchemes: {login: {type: http, scheme: basic}}\n",
	).Replace(valid)
	api, err := spec.Parse("f.yaml", []byte(secured))
	require.NoError(t, err)
	assert.Equal(t, spec.Server{BasePath: "/v7", Basic: true}, api.Server)
}

func TestPlaceholdersMustBeUsableAsArguments(t *testing.T) {
	for name, want := range map[string]string{
		"type": "Go keyword", "job_id": "like jobID", "Job": "like jobID", "body": "needs for itself",
	} {
		_, err := spec.Parse("f.yaml", []byte(strings.ReplaceAll(valid, "jobID", name)))
		assert.ErrorContains(t, err, want)
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	broken := strings.NewReplacer("x-safety: read", "", "summary: Puts., ", "",
		"[Up, Down]", "[Up]", `, version: "1"`, "").Replace(valid)
	_, err := spec.Parse("f.yaml", []byte(broken))
	var problems spec.Problems
	require.ErrorAs(t, err, &problems)
	var lines []int
	for _, problem := range problems {
		lines = append(lines, problem.Line)
	}
	assert.Equal(t, []int{3, 6, 17, 34}, lines)
}

func TestFilesThatAreNoSpec(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for content, want := range map[string]string{
		"": "empty", "<html></html>": "not an OpenAPI document", valid[:60]: "line", bomb: "aliases", "a: &a [*a]": "aliases",
	} {
		_, err := spec.Parse("f.yaml", []byte(content))
		assert.ErrorContains(t, err, want)
	}
}

func TestASpecAsWindowsSavesIt(t *testing.T) {
	api, err := spec.Parse("f.yaml", []byte("\ufeff"+strings.ReplaceAll(valid, "\n", "\r\n")))
	require.NoError(t, err)
	assert.Equal(t, "Lists.", api.Operation("Jobs.List").Summary)
}

func TestADamagedSpecGivesProblemsAndNoPanic(t *testing.T) {
	lines := strings.Split(valid, "\n")
	replacements := []string{"", "null", "[]", "{}", "1", "[null]", "{a: null}",
		`{$ref: "#/components/schemas/Job"}`, `{$ref: "#/components/parameters/ID"}`}
	for i, line := range lines {
		key, _, _ := strings.Cut(line, ":")
		for _, replacement := range replacements {
			// Deeper lines belong to the value that is replaced.
			end := i + 1
			for end < len(lines) && indent(lines[end]) > indent(line) {
				end++
			}
			damaged := strings.Join(lines[:i], "\n") + "\n" + strings.Replace(key, "{", "", strings.Count(key, "- {")) +
				": " + replacement + "\n" + strings.Join(lines[end:], "\n")
			if _, err := spec.Parse("f.yaml", []byte(damaged)); err != nil {
				require.ErrorAs(t, err, new(spec.Problems))
			}
		}
	}
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
