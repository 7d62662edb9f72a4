package sdk

import (
	"log/slog"

	"github.com/computekit/computekit/internal/client/codec"
)

// Event is one server-sent event.
type Event[T any] struct {
	// ID is the last id that the server has sent. To resume after it, send it in the header Last-Event-ID.
	ID string
	// Type is the event's name, or "" if it has none.
	Type string
	// Data is what the event carries.
	Data T
}

// LogValue returns e with its secrets redacted.
func (e Event[T]) LogValue() slog.Value { return codec.LogValue(&e) }
