package codec

import (
	"errors"
	"log/slog"
	"reflect"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Redacted stands in for a secret.
const Redacted = "[redacted]"

// LogValue returns a model with its secrets redacted. Without it, slog's JSON handler would call the
// model's MarshalJSON, which must write them.
func LogValue(model any) slog.Value {
	data, err := marshalSecrets(model, func(string) string { return Redacted })
	if err != nil {
		return slog.StringValue(Redacted)
	}
	return slog.AnyValue(redactedJSON(data))
}

// redactedJSON is an object to slog's JSON handler and a string to its text handler.
type redactedJSON string

func (r redactedJSON) MarshalJSON() ([]byte, error) { return []byte(r), nil }

// Secrets returns the secrets in a model or Params struct, so that they can be cut from a server's message.
func Secrets(model any) []string {
	var secrets []string
	_, _ = marshalSecrets(model, func(secret string) string { // a model that cannot be encoded was not sent
		secrets = append(secrets, secret)
		return ""
	})
	return secrets
}

func marshalSecrets(model any, replace func(secret string) string) ([]byte, error) {
	// sdk.Secret, which this package cannot import, is the string type that knows how to log itself.
	hide := json.MarshalToFunc(func(enc *jsontext.Encoder, candidate slog.LogValuer) error {
		value := reflect.Indirect(reflect.ValueOf(candidate))
		if value.Kind() != reflect.String {
			return errors.ErrUnsupported
		}
		return enc.WriteToken(jsontext.String(replace(value.String())))
	})
	return json.Marshal(model, encoding, json.WithMarshalers(json.JoinMarshalers(hide, writers)))
}
