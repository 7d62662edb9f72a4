package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Position is a place in a spec.
type Position struct {
	File  string
	Line  int
	Place string // the keys that lead there, such as components.schemas.Job.properties.ID
}

// Problem is one fault in a spec.
type Problem struct {
	Position
	Message string
}

func (p Problem) String() string {
	where := p.File
	if p.Line > 0 {
		where += fmt.Sprintf(":%d", p.Line)
	}
	if p.Place != "" {
		where += ": " + p.Place
	}
	return where + ": " + p.Message
}

// Problems is the error of an invalid spec: all its faults, one a line.
type Problems []Problem

// Addf records a fault.
func (p *Problems) Addf(at Position, format string, args ...any) {
	*p = append(*p, Problem{at, fmt.Sprintf(format, args...)})
}

// Err returns the faults in the order of the file, or nil if there are none.
func (p Problems) Err() error {
	if len(p) == 0 {
		return nil
	}
	sorted := slices.Clone(p)
	slices.SortFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Place, b.Place), cmp.Compare(a.Message, b.Message))
	})
	// A shared parameter is read once for each operation that uses it.
	return slices.Compact(sorted)
}

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}
