package sdk

import "context"

// Socket is an open WebSocket that sends In and receives Out, each as one JSON message.
// One goroutine may send while another receives. Ending the context of either closes the socket.
type Socket[In, Out any] interface {
	// Send writes one message.
	Send(ctx context.Context, message *In) error
	// Receive waits for the next message. It returns [io.EOF] once the server has closed normally.
	Receive(ctx context.Context) (*Out, error)
	// Close releases the connection.
	Close() error
}
