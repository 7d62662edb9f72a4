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
	for name, c := range map[string]struct {
		edit     func(root *yaml.Node)
		from, to string
	}{
		"nothing": {func(*yaml.Node) {}, "", ""},
		"in a line": {
			func(root *yaml.Node) { yamltext.Set(yamltext.Get(root, "pets", "cat"), "age", 3.0) },
			`{lives: 9,   calm: "yes"} #`, `{lives: 9, calm: "yes", age: 3} #`,
		},
		"after a text": {
			func(root *yaml.Node) { yamltext.Insert(yamltext.Get(root, "pets", "dog"), 1, "age", 3) },
			"# Still the story.\n", "# Still the story.\n        age: 3\n",
		},
		"a block, spaced like its neighbours": {
			func(root *yaml.Node) {
				yamltext.Add(yamltext.Get(root, "pets"), "eel", yamltext.Block("on", []string{"no", "a, b"}))
			},
			"name: roll\n", "name: roll\n\n    eel:\n      \"on\": [\"no\", \"a, b\"]\n",
		},
		"in sorted order": {
			func(root *yaml.Node) { yamltext.Add(yamltext.Get(root, "pets"), "cow", true) },
			"# Mostly.\n", "# Mostly.\n    cow: true\n",
		},
		"beside a dash": {
			func(root *yaml.Node) {
				yamltext.Set(yamltext.Get(root, "pets", "dog", "tricks").Content[0], "name", "stay")
			},
			"- name: sit", "- name: stay",
		},
		"under a lone dash": {
			func(root *yaml.Node) {
				yamltext.Set(yamltext.Get(root, "pets", "dog", "tricks").Content[1], "hard", nil)
			},
			"name: roll\n", "name: roll\n          hard: null\n",
		},
		"the key that has the dash": {
			func(root *yaml.Node) { yamltext.Delete(yamltext.Get(root, "pets", "dog", "tricks").Content[0], "name") },
			"- name: sit\n          hard", "- hard",
		},
		"a list item": {
			func(root *yaml.Node) {
				yamltext.Append(yamltext.Get(root, "pets", "dog"), "tricks", yamltext.Block("name", "beg", "hard", true))
			},
			"name: roll\n", "name: roll\n        - name: beg\n          hard: true\n",
		},
		"an anchor": {
			func(root *yaml.Node) {
				plants := yamltext.Get(root, "plants")
				plants.Content = append(plants.Content, yamltext.Value("fern"))
			},
			"&none []", "&none [fern]",
		},
		"a comment inside": {
			func(root *yaml.Node) { yamltext.Set(yamltext.Get(root, "fungi"), "cep", 2) },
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
				c.edit(f.Root)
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
