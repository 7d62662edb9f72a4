package codec

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// Sequence splits a stream into JSON values, whether or not line breaks separate them.
type Sequence struct {
	dec    *jsontext.Decoder
	source boundedSource
}

// NewSequence reads from r, and refuses any one value of more than limit bytes.
func NewSequence(r io.Reader, limit int64) *Sequence {
	s := &Sequence{source: boundedSource{r: r, limit: limit}}
	s.dec = jsontext.NewDecoder(&s.source, lenient)
	return s
}

// Next returns the next value, which is valid until the next call. After the last it returns [io.EOF].
// An error of the underlying reader comes back as it is.
func (s *Sequence) Next() ([]byte, error) {
	s.source.valueStart = s.dec.InputOffset()
	value, err := s.dec.ReadValue()
	switch {
	case err == nil:
		return value, nil
	case s.source.err != nil:
		return nil, s.source.err
	}
	return nil, describe(err)
}

type boundedSource struct {
	r                       io.Reader
	limit, read, valueStart int64
	err                     error
}

func (b *boundedSource) Read(p []byte) (int, error) {
	// The decoder asks for more only while the current value is incomplete.
	room := b.limit - (b.read - b.valueStart)
	if room <= 0 && b.err == nil {
		b.err = fmt.Errorf("%w: one event is longer than %d bytes", ErrLimit, b.limit)
	}
	if b.err != nil {
		return 0, b.err
	}
	n, err := b.r.Read(p[:min(int64(len(p)), room)])
	b.read += int64(n)
	if err != nil && !errors.Is(err, io.EOF) {
		b.err = err
	}
	return n, err
}
