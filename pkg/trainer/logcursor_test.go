package trainer

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestLogCursorSurvivesAnyCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		type line struct {
			time time.Time
			text string
		}
		var lines []line
		var want, got strings.Builder
		now := time.Date(2026, 1, 31, 12, 0, 0, 0, time.UTC)
		for _, text := range rapid.SliceOf(rapid.SampledFrom([]string{"\n", "a\n", "a b\n", "2026\n"})).Draw(t, "lines") {
			now = now.Add(time.Duration(rapid.IntRange(0, 3).Draw(t, "gap")) * 400 * time.Millisecond)
			lines = append(lines, line{now, text})
			want.WriteString(text)
		}

		var cursor logCursor
		for cuts := rapid.IntRange(0, 5).Draw(t, "cuts"); cuts >= 0; cuts-- {
			reply := ""
			for _, line := range lines {
				if !line.time.Before(cursor.since()) {
					reply += line.time.Format(time.RFC3339Nano) + " " + line.text
				}
			}
			if cuts > 0 {
				reply = reply[:rapid.IntRange(0, len(reply)).Draw(t, "cut")]
			}
			_, err := cursor.copy(&got, strings.NewReader(reply))
			require.NoError(t, err)
		}
		require.Equal(t, want.String(), got.String())
	})
}
