package codec_test

import (
	"errors"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

type selfLogging struct{ Password string }

func (selfLogging) LogValue() slog.Value { return slog.GroupValue(slog.Int("length", 4)) }

func TestLogValueTakesAnyValue(t *testing.T) {
	type Task = task
	type embedding struct {
		Task
		Owner string
	}
	type cycle struct{ Next *cycle }
	loop := new(cycle)
	loop.Next = loop
	value := struct {
		Key    sdk.Secret `json:"key"`
		Tasks  map[string][]*task
		Own    selfLogging
		Free   any
		At     time.Time
		Notify func()
		Output io.Writer `json:"-"`
		Err    error     `json:"-"`
	}{
		Key: "hush", Tasks: map[string][]*task{"a": {{Token: "hush"}, nil}},
		Own: selfLogging{"hush"}, Free: sdk.Secret("hush"),
		At: time.Unix(0, 0).UTC(), Notify: func() {}, Output: io.Discard, Err: errors.New("failed"),
	}
	assert.JSONEq(t, `{"key":"[redacted]","Tasks":{"a":[{"token":"[redacted]"},null]},
		"Own":{"length":4},"Free":"[redacted]",
		"At":"1970-01-01T00:00:00Z","Err":"failed"}`, codec.LogValue(&value).String())
	assert.JSONEq(t, `{"Task":{"token":"[redacted]"},"Owner":"ada"}`,
		codec.LogValue(embedding{task{Token: "hush"}, "ada"}).String())
	assert.True(t, strings.HasSuffix(strings.TrimRight(codec.LogValue(loop).String(), "}"), `"..."`))
	assert.Equal(t, "null", codec.LogValue(nil).String())
}
