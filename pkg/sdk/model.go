package sdk

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"

	"github.com/computekit/computekit/internal/client/codec"
)

// Extra holds the members of a JSON object that its model does not know. They are sent back with the
// model, so reading, changing and writing an object loses nothing on a newer server.
// Add to it to send a member that the model lacks. It never overrides a field: a member that names
// one is sent only while that field is zero, which is how to send an explicit null.
type Extra map[string]json.RawMessage

// Secret is a string that fmt and slog print as [redacted]. JSON holds its real value,
// and so does string(secret).
type Secret string

// String returns "[redacted]", or "" for an empty secret.
func (s Secret) String() string {
	if s == "" {
		return ""
	}
	return codec.Redacted
}

// Format redacts the secret for every verb.
func (s Secret) Format(state fmt.State, verb rune) {
	if verb == 'q' || state.Flag('#') {
		fmt.Fprintf(state, "%q", s.String())
		return
	}
	_, _ = io.WriteString(state, s.String())
}

// LogValue redacts the secret in logs.
func (s Secret) LogValue() slog.Value { return slog.StringValue(s.String()) }

// LogValue returns value for slog with every [Secret] in it redacted. A model, request or result does
// that by itself. Use LogValue for a slice or map of them, or a struct of your own, which slog's JSON
// handler would encode with the secrets.
func LogValue(value any) slog.Value { return codec.LogValue(value) }

// Unmarshal decodes JSON into a model as the clients do. Unlike encoding/json, it keeps unknown members
// in [Extra], keeps every digit of a free-form number, and matches names as the model's server does.
// For encoding, use encoding/json.
func Unmarshal(data []byte, model any) error {
	return codec.Unmarshal(data, model)
}
