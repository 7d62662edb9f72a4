package jobs

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/computekit/computekit/internal/jobs/drivers"
)

// These bounds are far above any real job. They keep drivers' arithmetic from overflowing.
const (
	maxCount     = drivers.MaxNodes
	maxMemory    = 1 << 50
	maxTimeLimit = 10 * 365 * 24 * time.Hour
)

// The patterns are the strictest of all platforms', so that a valid spec is valid everywhere.
var (
	namePattern     = regexp.MustCompile(`^[a-z]([a-z0-9-]*[a-z0-9])?$`)
	labelPattern    = regexp.MustCompile(`^[[:alnum:]]([\w.-]*[[:alnum:]])?$`)
	variablePattern = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
)

func validName(name string) bool { return len(name) <= 63 && namePattern.MatchString(name) }

func validLabel(text string) bool { return len(text) <= 63 && labelPattern.MatchString(text) }

// validText reports whether text survives both JSON and a command line.
func validText(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "\x00") }

func (s Spec) validate() error {
	if len(s.Command) == 0 {
		return errors.New("the job has no command")
	}
	return cmp.Or(s.validateFields(), s.validateModel(), s.validateSecrets())
}

func (s Spec) validateModel() error {
	if s.GPUModel != "" && s.GPUs == 0 {
		return fmt.Errorf("the GPU model %q needs a number of GPUs", s.GPUModel)
	}
	return nil
}

func (s Spec) validateSecrets() error {
	for _, name := range slices.Sorted(maps.Keys(s.SecretEnv)) {
		if _, both := s.Env[name]; both {
			return fmt.Errorf("the variable %s is both plain and secret", name)
		}
	}
	return nil
}

// validateFields checks each field that is set, by itself.
func (s Spec) validateFields() error {
	switch {
	case s.Name != "" && !validName(s.Name):
		return fmt.Errorf("the name %q must be up to 63 lower-case letters, digits and hyphens, "+
			"start with a letter, and not end with a hyphen", s.Name)
	case !validText(s.Image) || strings.ContainsFunc(s.Image, unicode.IsSpace):
		return fmt.Errorf("the image %q holds white space or is not text", s.Image)
	case !validText(s.GPUModel) || strings.TrimSpace(s.GPUModel) != s.GPUModel:
		return fmt.Errorf("the GPU model %q has white space around it or is not text", s.GPUModel)
	case len(s.Command) > 0 && s.Command[0] == "":
		return errors.New("the command's program is empty")
	case slices.ContainsFunc(s.Command, func(arg string) bool { return !validText(arg) }):
		return errors.New("the command holds a NUL or is not UTF-8")
	case s.CPUs != 0 && !(s.CPUs >= 0.001 && s.CPUs <= maxCount):
		return fmt.Errorf("the number of CPUs is %v: it must be from 0.001 to %d", s.CPUs, maxCount)
	case s.Memory != 0 && (s.Memory < 1<<20 || s.Memory > maxMemory):
		return fmt.Errorf("the memory is %d bytes: it must be from 1 MiB to 1 PiB", s.Memory)
	case s.TimeLimit != 0 && (s.TimeLimit < time.Second || s.TimeLimit > maxTimeLimit):
		return fmt.Errorf("the time limit is %v: it must be from a second to ten years", s.TimeLimit)
	}
	return cmp.Or(
		validateCount("nodes", s.Nodes), validateCount("GPUs", s.GPUs), validateCount("retries", s.Retries),
		validateVariables(s.Env), validateVariables(s.SecretEnv), validateLabels(s.Labels))
}

func validateCount(what string, count int) error {
	if count < 0 || count > maxCount {
		return fmt.Errorf("the number of %s is %d: it must be from 0 to %d", what, count, maxCount)
	}
	return nil
}

func validateVariables[Value ~string](variables map[string]Value) error {
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		switch before, _, assigns := strings.Cut(name, "="); {
		case assigns: // what follows may be a secret
			return fmt.Errorf("the variable name %q is followed by = and a value", before)
		case !variablePattern.MatchString(name):
			return fmt.Errorf("the variable name %q must be letters, digits and underscores, with no digit first", name)
		case name == drivers.EnvRank || name == drivers.EnvNodes || name == drivers.EnvLeader:
			return fmt.Errorf("the variable %s is set by the target", name)
		case !validText(string(variables[name])):
			return fmt.Errorf("the variable %s holds a NUL or is not UTF-8", name)
		}
	}
	return nil
}

func validateLabels(labels map[string]string) error {
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if value := labels[key]; !validLabel(key) || value != "" && !validLabel(value) {
			return fmt.Errorf("the label %q: %q must have a key and value of up to 63 letters, digits, dots, hyphens "+
				"and underscores, with a letter or digit at each end", key, value)
		}
		if strings.HasPrefix(strings.ToLower(key), "computekit") {
			return fmt.Errorf("the label %q starts with computekit, which is reserved", key)
		}
	}
	return nil
}
