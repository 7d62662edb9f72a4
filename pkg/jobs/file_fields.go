package jobs

import (
	"errors"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/pkg/sdk"
)

var fileKeys = []string{
	"version", "name", "image", "command", "env", "secretEnv", "nodes", "gpus", "gpuModel", "cpus", "memory",
	"timeLimit", "retries", "labels",
}

func decodeField(key, value *yaml.Node, spec *Spec) (err error) {
	const whole = "a whole number"
	name := key.Value
	if !slices.Contains(fileKeys, name) {
		return errorAt(key, "there is no key %q; the keys are %s", name, strings.Join(fileKeys, ", "))
	}
	switch name {
	case "name":
		spec.Name, err = decodeText(value, name)
	case "image":
		spec.Image, err = decodeText(value, name)
	case "command":
		spec.Command, err = decodeList(value, name, `[python, train.py] or [sh, -c, "a | b"]`)
	case "env":
		spec.Env, err = decodeMap(value, name, func(entry map[string]string) Spec { return Spec{Env: entry} })
	case "secretEnv":
		spec.SecretEnv, err = decodeSecrets(value)
	case "nodes":
		spec.Nodes, err = decodeScalar(value, name, whole, strconv.Atoi)
	case "gpus":
		spec.GPUs, err = decodeScalar(value, name, whole+", with any model in gpuModel", strconv.Atoi)
	case "gpuModel":
		spec.GPUModel, err = decodeText(value, name)
	case "cpus":
		spec.CPUs, err = decodeScalar(value, name, "a number such as 4 or 0.5", parseFloat)
	case "memory":
		spec.Memory, err = decodeScalar(value, name, "a size with a unit, such as 512MiB or 16GB", parseSize)
	case "timeLimit":
		spec.TimeLimit, err = decodeScalar(value, name, "a duration such as 90s, 1h30m or 48h", time.ParseDuration)
	case "retries":
		spec.Retries, err = decodeScalar(value, name, whole, strconv.Atoi)
	case "labels":
		spec.Labels, err = decodeMap(value, name, func(entry map[string]string) Spec { return Spec{Labels: entry} })
	}
	return err
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

func resolveAlias(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

// eachPair visits a mapping's entries in order. An empty value counts as an empty mapping.
func eachPair(node *yaml.Node, what string, visit func(key, value *yaml.Node) error) error {
	if node.Kind != yaml.MappingNode && !isNull(node) {
		return errorAt(node, "%s must be a mapping, with entries such as key: value", what)
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key := resolveAlias(pair[0])
		if line, repeated := lines[key.Value]; repeated {
			return errorAt(key, "%q is set on line %d already", key.Value, line)
		}
		lines[key.Value] = key.Line
		if err := visit(key, resolveAlias(pair[1])); err != nil {
			return err
		}
	}
	return nil
}

// decodeText returns a scalar as it was typed, so that 1.10, 007 and no stay text.
func decodeText(node *yaml.Node, what string) (string, error) {
	switch {
	case isNull(node):
		return "", errorAt(node, "%s has no value; if you mean the text %q, put it in quotes", what, node.Value)
	case node.Kind != yaml.ScalarNode || node.Style&yaml.TaggedStyle != 0 && node.ShortTag() != "!!str":
		return "", errorAt(node, "%s must be one value; put text with characters such as : { [ ! in quotes", what)
	}
	return node.Value, nil
}

func decodeScalar[T any](node *yaml.Node, key, want string, parse func(string) (T, error)) (T, error) {
	value, err := parse(strings.TrimSpace(node.Value))
	if err != nil {
		return value, errorAt(node, "%s is %q, but must be %s", key, node.Value, want)
	}
	return value, nil
}

func decodeList(node *yaml.Node, key, example string) (list []string, err error) {
	if node.Kind != yaml.SequenceNode && !isNull(node) {
		return nil, errorAt(node, "%s must be a list, such as %s", key, example)
	}
	for _, item := range node.Content {
		text, err := decodeText(resolveAlias(item), "an item of "+key)
		if err != nil {
			return nil, err
		}
		list = append(list, text)
	}
	return list, nil
}

// decodeMap validates each entry as the spec that place makes of it, so that an error has the entry's own line.
func decodeMap(node *yaml.Node, what string, place func(map[string]string) Spec) (map[string]string, error) {
	entries := map[string]string{}
	err := eachPair(node, what, func(key, value *yaml.Node) error {
		if err := validateAt(key, place(map[string]string{key.Value: ""})); err != nil {
			return err
		}
		text, err := decodeText(value, key.Value)
		if err != nil {
			return err
		}
		entries[key.Value] = text
		return validateAt(key, place(map[string]string{key.Value: text}))
	})
	return entries, err
}

func decodeSecrets(node *yaml.Node) (map[string]sdk.Secret, error) {
	names, err := decodeList(node, "secretEnv", "[HF_TOKEN], naming variables that are set where the job is submitted")
	if err != nil {
		return nil, err
	}
	secrets := map[string]sdk.Secret{}
	for i, name := range names {
		value, set := os.LookupEnv(name)
		secrets[name] = sdk.Secret(value)
		if err := validateAt(node.Content[i], Spec{SecretEnv: map[string]sdk.Secret{name: secrets[name]}}); err != nil {
			return nil, err
		}
		if !set {
			return nil, errorAt(node.Content[i], "the secret variable %s is not set in this environment", name)
		}
	}
	return secrets, nil
}

func parseFloat(text string) (float64, error) { return strconv.ParseFloat(text, 64) }

var sizePattern = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?([MGT])(i?)B?$`)

// parseSize reads units as Kubernetes does: G is 10⁹ bytes, and Gi is 2³⁰.
func parseSize(text string) (int64, error) {
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, errors.New("no size")
	}
	number, err := parseFloat(match[1])
	base := 1000.0
	if match[3] == "i" {
		base = 1024
	}
	size := number * math.Pow(base, float64(strings.Index("MGT", match[2])+2))
	if err != nil || size >= math.MaxInt64 {
		return 0, strconv.ErrRange
	}
	return int64(math.Round(size)), nil
}
