package report

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/computekit/computekit/internal/specctl/drift"
)

// writeAccepted writes an entry for each API and kind. The reasons are empty, which upstream.yaml refuses,
// so nothing is accepted until someone has said why.
func writeAccepted(out *bytes.Buffer, changes []drift.Change) {
	changes = slices.DeleteFunc(slices.Clone(changes), func(change drift.Change) bool {
		return change.Kind == drift.StaleAcceptance
	})
	slices.SortStableFunc(changes, func(a, b drift.Change) int {
		return cmp.Or(cmp.Compare(a.API, b.API), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Location, b.Location))
	})
	var last drift.Change
	for i, change := range changes {
		if i == 0 || change.API != last.API {
			if change.API != "" {
				fmt.Fprintf(out, "# specs/%s/upstream.yaml\n", Printable(change.API))
			}
			out.WriteString("accepted:\n")
			last = drift.Change{}
		}
		if change.Kind != last.Kind {
			fmt.Fprintf(out, "  - kind: %s\n    reason: \"\"\n    locations:\n", change.Kind)
		}
		if change.Kind != last.Kind || change.Location != last.Location {
			fmt.Fprintf(out, "      - %s # %s\n", strconv.Quote(change.Location), Printable(change.Message))
		}
		last = change
	}
}
