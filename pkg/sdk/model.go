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
// Add to it to send a member that the model lacks.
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

// Unmarshal decodes JSON into a model as the clients do. Use it in place of encoding/json's, which
// would drop unknown members and misread the platforms' spellings of times and numbers.
// For encoding, encoding/json is right.
func Unmarshal(data []byte, model any) error {
	return codec.Unmarshal(data, model)
}
