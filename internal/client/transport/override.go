package transport

import (
	"fmt"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
)

// overrides returns the fields that sdk.WithZero and sdk.WithNull name.
func (r *Request) overrides() []*codec.Override {
	overrides, _ := option.Lookup[[]*codec.Override](&r.Settings)
	return overrides
}

// checkOverrides refuses a change that would silently go without one of them. A workflow gives its options to
// every call that it makes, so a read passes, and so does any call after the one that had the field.
func (r *Request) checkOverrides() error {
	for _, override := range r.overrides() {
		if !override.Found() && r.call.Safety != Read {
			return fmt.Errorf("the %T in sdk.WithZero or sdk.WithNull points to no field of the body or params", override.Field)
		}
	}
	return nil
}
