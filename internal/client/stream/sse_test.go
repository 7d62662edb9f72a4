package stream

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

func parseAll(r io.Reader) (events []sdk.Event[string], err error) {
	for event, err := range parseEvents(r, 1<<10) {
		if err != nil {
			return events, err
		}
		events = append(events, event)
	}
	return events, nil
}

const everyField = "\uFEFFdata:a\ndata:  b\nretry: 1\n\n:comment\nid: 7\nevent: lost\n\nid: \x00\nevent: e\ndata\n\n"

func TestEventsAreTheSameWithAnyLineEnding(t *testing.T) {
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		events, err := parseAll(strings.NewReader(strings.ReplaceAll(everyField, "\n", ending)))
		require.NoError(t, err)
		assert.Equal(t, []sdk.Event[string]{{Data: "a\n b"}, {ID: "7", Type: "e"}}, events)
	}
}

func TestAnEndlessLineIsRefused(t *testing.T) {
	_, err := parseAll(strings.NewReader(":" + strings.Repeat("x", 1<<16)))
	assert.ErrorIs(t, err, codec.ErrLimit)
}

// FuzzServerSentEvents checks that events depend neither on how the bytes arrive nor on the line ending.
func FuzzServerSentEvents(f *testing.F) {
	f.Add(everyField)
	f.Add("data: a\r\n\r\ndata: b\r")
	f.Fuzz(func(t *testing.T, stream string) {
		stream = stream[:min(len(stream), 1<<10)]
		whole, wholeErr := parseAll(strings.NewReader(stream))
		plain := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(stream)
		for _, reader := range []io.Reader{iotest.OneByteReader(strings.NewReader(stream)), strings.NewReader(plain)} {
			events, err := parseAll(reader)
			require.Equal(t, whole, events)
			require.Equal(t, wholeErr, err)
		}
	})
}
