package sdk

import (
	"fmt"
	"io"
	"reflect"
	"slices"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
)

// WithZero sends fields even if they hold false, 0, "" or nothing, which is otherwise left out. Each is a pointer to
// a field of the call's params, or of its body at any depth. A field that is not zero is sent as it is.
//
// A call that changes something fails with [ErrInvalid] if a pointer leads elsewhere, such as into a copy of the body.
func WithZero(fields ...any) Option { return override("WithZero", fields, false) }

// WithNull sends fields of the call's body as null, whatever they hold. Each is a pointer, as for [WithZero].
func WithNull(fields ...any) Option { return override("WithNull", fields, true) }

func override(name string, fields []any, null bool) Option {
	var overrides []*codec.Override
	var err error
	for _, field := range fields {
		if v := reflect.ValueOf(field); v.Kind() != reflect.Pointer || v.IsNil() {
			err = fmt.Errorf("%w: sdk.%s takes pointers to fields, such as &body.Count, not a %T", ErrInvalid, name, field)
		}
		overrides = append(overrides, &codec.Override{Field: field, Null: null})
	}
	return Option(option.New(func(s *option.Settings) error {
		if err != nil {
			return err
		}
		earlier, _ := option.Lookup[[]*codec.Override](s)
		return option.Apply(s, []option.Option{option.Value(slices.Concat(earlier, overrides))})
	}))
}

// File is one file of a multipart request.
type File struct {
	// Name is the file's name. The default is that of its field.
	Name string
	// ContentType defaults to what the API declares, or else to application/octet-stream.
	ContentType string
	// Content is streamed from its current position, and is not closed. The request can be retried only if it is
	// also an [io.ReaderAt] and an [io.Seeker], as an [os.File] is.
	Content io.Reader `json:"-"`
}
