package lightning

import (
	"cmp"
	"hash/maphash"

	"github.com/computekit/computekit/gen/lightningapi"
)

// rememberedLines bounds the memory of a follower, at about 6 MB.
const rememberedLines = 50_000

// seenLines tells a repeated log line from a new one. It knows the latest lines one by one, so that a line which is
// saved late still gets through, and of older ones only how far each job's log had come.
type seenLines struct {
	seed   maphash.Seed
	recent map[lineKey]struct{}
	order  []lineKey
	oldest int
	passed map[uint64]lineKey
	// bare counts the messages that came as plain text, which their saved forms would repeat.
	bare map[uint64]int
}

// lineKey includes the job, because the members of a multi-machine job print the same things at the same time.
type lineKey struct {
	job, message       uint64
	microseconds, line int64
}

func newSeenLines() *seenLines {
	return &seenLines{
		seed: maphash.MakeSeed(), recent: map[lineKey]struct{}{}, passed: map[uint64]lineKey{}, bare: map[uint64]int{},
	}
}

// add records a line and reports whether it is new.
func (s *seenLines) add(entry lightningapi.LogEntry) bool {
	key := lineKey{
		job: maphash.String(s.seed, entry.ResourceID), message: maphash.String(s.seed, entry.Message),
		microseconds: entry.Timestamp.UnixMicro(), line: entry.Line,
	}
	if entry.Timestamp.IsZero() && entry.Line == 0 {
		// With no position, two equal lines are two lines.
		if len(s.bare) >= rememberedLines {
			clear(s.bare)
		}
		s.bare[key.message]++
		return true
	}
	if _, repeated := s.recent[key]; repeated {
		return false
	}
	if passed, found := s.passed[key.job]; found && key.compare(passed) <= 0 {
		return false
	}
	s.remember(key)
	if s.bare[key.message] > 0 {
		s.bare[key.message]--
		return false
	}
	return true
}

func (s *seenLines) remember(key lineKey) {
	s.recent[key] = struct{}{}
	if len(s.order) < rememberedLines {
		s.order = append(s.order, key)
		return
	}
	forgotten := s.order[s.oldest]
	s.order[s.oldest], s.oldest = key, (s.oldest+1)%rememberedLines
	delete(s.recent, forgotten)
	if passed, found := s.passed[forgotten.job]; !found || forgotten.compare(passed) > 0 {
		s.passed[forgotten.job] = forgotten
	}
}

func (k lineKey) compare(other lineKey) int {
	return cmp.Or(cmp.Compare(k.microseconds, other.microseconds), cmp.Compare(k.line, other.line))
}
