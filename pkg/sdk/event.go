package sdk

// Event is one server-sent event.
type Event[T any] struct {
	// ID is the last id that the server has sent. To resume after it, send it in the header Last-Event-ID.
	ID string
	// Type is the event's name, or "" if it has none.
	Type string
	// Data is what the event carries.
	Data T
}
