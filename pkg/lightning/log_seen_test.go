package lightning

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/gen/lightningapi"
)

func line(job string, number int64) lightningapi.LogEntry {
	return lightningapi.LogEntry{
		ResourceID: job, Line: number, Timestamp: time.Unix(number/10, 0), Message: "the same words",
	}
}

func TestSeenLines(t *testing.T) {
	seen := newSeenLines()
	assert.True(t, seen.add(line("a", 2)))
	assert.False(t, seen.add(line("a", 2)))
	assert.True(t, seen.add(line("b", 2)), "another machine printed the same")
	assert.True(t, seen.add(line("a", 1)), "it was saved late")

	plain := lightningapi.LogEntry{Message: "the same words"}
	assert.True(t, seen.add(plain))
	assert.False(t, seen.add(line("a", 3)), "it is the saved form of the plain line")
	assert.True(t, seen.add(line("a", 4)))
}

func TestSeenLinesForgetsNothingInBoundedMemory(t *testing.T) {
	seen := newSeenLines()
	for _, want := range []bool{true, false} {
		for number := range int64(2 * rememberedLines) {
			if seen.add(line("a", number+1)) != want {
				t.Fatalf("line %d: new is not %t", number+1, want)
			}
		}
	}
	assert.Len(t, seen.recent, rememberedLines)
	assert.True(t, seen.add(line("b", 1)))
}
