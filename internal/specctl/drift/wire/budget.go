package wire

import "fmt"

// MaxSteps bounds each of reading, merging and comparing. Real descriptions take steps in proportion to their size,
// and far fewer than this. Long chains of allOf, or cycles that never line up, would take the square of it.
const MaxSteps = 10_000_000

// Budget counts the steps of one such job.
type Budget struct{ spent int }

// Spend reports whether the job may go on after so many more steps.
func (b *Budget) Spend(steps int) bool {
	b.spent += steps
	return b.spent <= MaxSteps
}

// Err returns an error if the budget ran out, in which case the job's result is incomplete.
func (b *Budget) Err() error {
	if b.spent <= MaxSteps {
		return nil
	}
	return fmt.Errorf("the schemas refer to each other in too tangled a way: following them takes more than %d steps",
		MaxSteps)
}

// Cost returns the steps that it takes to compare two schemas and record the pair.
func Cost(a, b *Schema) int {
	const overhead = 16
	return overhead + len(a.Properties) + len(b.Properties) + len(a.Enum) + len(b.Enum) + len(a.Variants)*len(b.Variants)
}
