package nomad

import (
	"fmt"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

type gapHandler func(error)

// WithGapHandler lets a stream of events, logs or a file go on past data that Nomad no longer has.
// Such a gap would end it with an error that matches [sdk.ErrExpired] and says what is missing;
// that error goes to handle instead.
func WithGapHandler(handle func(gap error)) sdk.Option {
	return sdk.Option(option.Value(gapHandler(handle)))
}

func gapHandlerOf(settings *option.Settings) gapHandler {
	handle, _ := option.Lookup[gapHandler](settings)
	return handle
}

// report returns the error that ends the stream, or nil if it may go on.
func (handle gapHandler) report(format string, args ...any) error {
	gap := fmt.Errorf("%w: %s", sdk.ErrExpired, fmt.Sprintf(format, args...))
	if handle == nil {
		return gap
	}
	handle(gap)
	return nil
}
