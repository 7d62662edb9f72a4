package jobs

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	placeholder = codec.Redacted
	// Cutting shorter values, such as "1", would garble messages and hide nothing.
	minSecretLength = 4
)

// redactor cuts a spec's secrets from text, since platforms quote what they refuse. The zero value cuts nothing.
// It is a function so that printing a [Job] cannot show them.
type redactor func(string) string

func newRedactor(spec Spec) redactor {
	var forms []string
	for _, secret := range spec.SecretEnv {
		value := string(secret)
		if len(value) < minSecretLength {
			continue
		}
		encoded, _ := json.Marshal(value) // a string always encodes
		quoted := strconv.Quote(value)
		forms = append(forms, value, string(encoded[1:len(encoded)-1]), quoted[1:len(quoted)-1])
		// A driver may have escaped the value against expansion. The long parts between such characters survive that.
		for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return strings.ContainsRune("$%'\"\\\n", r) }) {
			if len(part) >= 2*minSecretLength {
				forms = append(forms, part)
			}
		}
	}
	slices.SortFunc(forms, func(a, b string) int { return len(b) - len(a) })
	var pairs []string
	for _, form := range forms {
		pairs = append(pairs, form, placeholder)
	}
	return strings.NewReplacer(pairs...).Replace
}

func (r redactor) text(text string) string {
	if r == nil {
		return text
	}
	return r(text)
}

func (r redactor) error(err error) error {
	if err == nil {
		return nil
	}
	original := err.Error()
	if failure, ok := errors.AsType[*sdk.Error](err); ok && r != nil {
		failure.Message = r(failure.Message)
	}
	if text := r.text(original); text != original {
		return redactedError{text, err}
	}
	return err
}

type redactedError struct {
	text  string
	cause error
}

func (r redactedError) Error() string { return r.text }
func (r redactedError) Unwrap() error { return r.cause }
