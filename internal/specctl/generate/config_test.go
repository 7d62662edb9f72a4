package generate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/generate"
)

// configure gives the sample other output-options, and whatever follows them.
func (c checkout) configure(options string) {
	c.write("oapi-config/sample.yaml",
		"package: sampleapi\noutput: gen/sampleapi\ngenerate: {models: true, client: true}\noutput-options: "+options)
}

// code generates the sample, and returns all its files with single spaces.
func (c checkout) code() string {
	c.generate()
	var all []string
	for _, source := range c.files("gen/sampleapi") {
		all = append(all, strings.Fields(source)...)
	}
	return strings.Join(all, " ")
}

func TestConfigKeysHaveTheirEffect(t *testing.T) {
	for _, c := range []struct {
		options    string
		has, lacks []string
	}{
		{"{skip-prune: false}", []string{"type Frame ", "type Group ", "type Limits "}, []string{"type Unreached "}},
		{"{include-tags: [Files]}", []string{") Upload("}, []string{") Create(", "type Frame "}},
		{"{exclude-tags: [Files]}", []string{") Create("}, []string{") Upload("}},
		{"{include-operation-ids: [Jobs.Get]}", []string{") Get(", "type Job "}, []string{") Create("}},
		{"{exclude-operation-ids: [Jobs.Get]}", []string{") Create("}, []string{") Get("}},
		{"{skip-prune: true, exclude-schemas: [Unreached]}", []string{"type Keyring "}, []string{"type Unreached "}},
		{"{yaml-tags: true}", []string{"Name string `db:\"name\" json:\"name\" yaml:\"name\"`"}, nil},
		{"{struct-tags: {tags: [{name: toml, template: '{{.FieldName}}'}]}}", []string{`toml:"Price"`}, nil},
		{
			"{type-mapping: {number: {default: {type: big.Float, import: math/big}}, " +
				"integer: {formats: {uint64: {type: uint32}}}}}",
			[]string{"Price big.Float", `"math/big"`, "attempt uint32", "transport.PathText(attempt)", "Bytes int64"}, nil,
		},
		{
			"{type-mapping: {number: {default: {type: num.Real}}}}\nadditional-imports: [{alias: num, package: a.example/n}]",
			[]string{`num "a.example/n"`}, nil,
		},
	} {
		t.Run(c.options, func(t *testing.T) {
			checkout := newCheckout(t)
			checkout.configure(c.options)
			code := checkout.code()
			for _, text := range c.has {
				assert.True(t, strings.Contains(code, text), "%q is missing", text)
			}
			for _, text := range c.lacks {
				assert.False(t, strings.Contains(code, text), "%q is there", text)
			}
		})
	}
}

func TestOtherConfigKeysAreRefusedByName(t *testing.T) {
	c := newCheckout(t)
	for options, want := range map[string]string{
		"{name-normalizer: ToCamelCase}":                                 "output-options.name-normalizer is not supported",
		"{client-type-name: API}":                                        "output-options.client-type-name is not supported",
		"{}\ncompatibility: {old-aliasing: true}":                        "compatibility.old-aliasing is not supported",
		"{}\nimport-mapping: {a.yaml: a}":                                "import-mapping is not supported",
		"{type-mapping: {string: {formats: {int64: {type: int32}}}}}":    "string.formats.int64 is not supported",
		"{type-mapping: {string: {formats: {uuid: {type: uuid.UUID}}}}}": "uuid.UUID needs the import path",
		"{exclude-schemas: [Limits]}":                                    "exclude-schemas: the generated code uses Limits",
		"{overlay: {path: absent.yaml}}":                                 "absent.yaml",
	} {
		c.configure(options)
		_, err := generate.Plan(c.root)
		assert.ErrorContains(t, err, want)
	}
}

func TestAnExcludedSchemaCanBeWrittenByHand(t *testing.T) {
	c := newCheckout(t)
	c.configure("{exclude-schemas: [Limits]}")
	c.write("gen/sampleapi/limits.go", "package sampleapi\n\ntype Limits struct{}\n")
	assert.Equal(t, 1, strings.Count(c.code(), "type Limits "))
}

func TestAnOverlayChangesOnlyWhatItNames(t *testing.T) {
	c := newCheckout(t)
	c.generate()
	c.configure("{skip-prune: true, overlay: {path: overlay.yaml}}")
	overlay := func(target, update string) {
		c.write("overlay.yaml", "overlay: 1.0.0\ninfo: {title: T, version: '1'}\n"+
			"actions: [{target: '"+target+"', update: "+update+"}]\n")
	}

	overlay("$.components.schemas.Frame.properties",
		"{Text: {x-go-name: Line}, At: {type: string, x-go-type: netip.Addr, x-go-type-import: {path: net/netip}}}")
	assert.Equal(t, []string{"gen/sampleapi/jobs_models.go"}, c.generate().Written())
	assert.Regexp(t, `Line string \S+ At netip.Addr`, c.code())

	overlay("$.components.schemas.Frame.properties.Text", "{x-go-nam: Line}")
	_, err := generate.Plan(c.root)
	require.ErrorContains(t, err, "after overlay.yaml: components.schemas.Frame.properties.Text.x-go-nam: unknown key")

	overlay("$.components.schemas.Absent", "{description: A thing.}")
	_, err = generate.Plan(c.root)
	assert.ErrorContains(t, err, "Absent")
}
