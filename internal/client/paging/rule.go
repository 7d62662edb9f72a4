package paging

// Style is how a request names its page.
type Style int

// The styles of the spec's x-pagination.
const (
	// Cursor pages are named by a token from the page before.
	Cursor Style = iota
	// Numbered pages count from 1.
	Numbered
	// Offset pages are named by the number of items before them.
	Offset
)

// Rule is an operation's x-pagination; docs/specs.md explains the fields.
type Rule struct {
	Style            Style
	Param, SizeParam string
	Size             int
	// These are paths into the reply, as in [codec.Member].
	Items, Next, More, Total, Pages string
	NextHeader                      string
	Key                             []string
}
