package yamltext_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/computekit/computekit/internal/specctl/yamltext"
)

const file = `# Head.
pets:
    # About cats.
    cat: {lives: 9,   calm: "yes"} # Mostly.

    dog:
        story: |
            Once.
            # Still the story.

        tricks:
        - name: sit
          hard: false
        -
          name: roll
# About plants.
plants: &none []
weeds: *none
fungi: {
  # Edible.
  morel: 1
}
`

func TestEditsTouchOnlyTheirLines(t *testing.T) {
	var root *yaml.Node
	at := func(keys ...string) *yaml.Node { return yamltext.Get(root, keys...) }
	for name, c := range map[string]struct {
		edit     func()
		from, to string
	}{
		"nothing": {func() {}, "", ""},
		"in a line": {
			func() { yamltext.Set(at("pets", "cat"), "age", 3.0) },
			`{lives: 9,   calm: "yes"} #`, `{lives: 9, calm: "yes", age: 3} #`,
		},
		"after a text": {
			func() { yamltext.Insert(at("pets", "dog"), 1, "age", 3) },
			"# Still the story.\n", "# Still the story.\n        age: 3\n",
		},
		"a block, spaced like its neighbours": {
			func() { yamltext.Add(at("pets"), "eel", yamltext.Block("on", []string{"no", "a, b"})) },
			"name: roll\n", "name: roll\n\n    eel:\n      \"on\": [\"no\", \"a, b\"]\n",
		},
		"in sorted order": {
			func() { yamltext.Add(at("pets"), "cow", true) },
			"# Mostly.\n", "# Mostly.\n    cow: true\n",
		},
		"beside a dash": {
			func() { yamltext.Set(at("pets", "dog", "tricks").Content[0], "name", "stay") },
			"- name: sit", "- name: stay",
		},
		"under a lone dash": {
			func() { yamltext.Set(at("pets", "dog", "tricks").Content[1], "hard", nil) },
			"name: roll\n", "name: roll\n          hard: null\n",
		},
		"the key that has the dash": {
			func() { yamltext.Delete(at("pets", "dog", "tricks").Content[0], "name") },
			"- name: sit\n          hard", "- hard",
		},
		"a list item": {
			func() { yamltext.Append(at("pets", "dog"), "tricks", yamltext.Block("name", "beg", "hard", true)) },
			"name: roll\n", "name: roll\n        - name: beg\n          hard: true\n",
		},
		"an anchor": {
			func() {
				plants := at("plants")
				plants.Content = append(plants.Content, yamltext.Value("fern"))
			},
			"&none []", "&none [fern]",
		},
		"a comment inside": {
			func() { yamltext.Set(at("fungi"), "cep", 2) },
			"fungi: {\n  # Edible.\n  morel: 1\n}", "# Edible.\nfungi: {morel: 1, cep: 2}",
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, saved := range []func(string) string{
				func(text string) string { return text },
				func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
			} {
				f, err := yamltext.Parse([]byte(saved(file)))
				require.NoError(t, err)
				root = f.Root
				c.edit()
				data, err := f.Bytes()
				require.NoError(t, err)
				assert.Equal(t, saved(strings.Replace(file, c.from, c.to, 1)), string(data))
			}
		})
	}
}

func TestAnyTextSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`[a-c01 #:,{}?'"/.$=-]{0,6}`)).Draw(t, "text")
		f, err := yamltext.Parse([]byte("a: 1\n"))
		require.NoError(t, err)
		yamltext.Set(f.Root, "b", yamltext.Block(text, text, "flow", yamltext.Flow(text, []string{text})))
		data, err := f.Bytes()
		require.NoError(t, err)

		var got struct{ B map[string]any }
		require.NoError(t, yaml.Unmarshal(data, &got))
		require.Equal(t, map[string]any{text: text, "flow": map[string]any{text: []any{text}}}, got.B)
	})
}

func TestParseNeedsAMapping(t *testing.T) {
	_, err := yamltext.Parse([]byte("- a\n"))
	require.ErrorContains(t, err, "not a mapping")
}
