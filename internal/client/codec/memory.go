package codec

import "fmt"

// Two bytes of JSON can stand for a struct of a kilobyte, so a limit on the reply alone would not bound memory.
// The allowance grows with the bytes read so far, which refuses such a reply near its start.
const (
	baseAllowance    = 256 << 20
	allowancePerByte = 8
)

// What the runtime allocates besides the values themselves, in bytes.
const (
	mapHeaderSize = 48
	mapKeySize    = 16
	// A map keeps a larger value behind a pointer.
	maxInlineSize = 128
	// boxSize covers a string or a slice that is put in an interface.
	boxSize = 24
)

var errMemory = fmt.Errorf("%w: its values would take far more memory than its text", ErrLimit)

// charge accounts for an allocation that is about to be made.
func (d *decoder) charge(size int64) error {
	d.used += size
	if d.used > baseAllowance && d.used > baseAllowance+allowancePerByte*d.InputOffset() {
		return errMemory
	}
	return nil
}

// allocated bounds what the runtime takes for size bytes, which it rounds up to a size class.
func allocated(size int) int64 { return int64(size + size/8 + 8) }

// entryCost bounds what a map of count entries grows by with one more. A map starts with 8 slots, and
// doubles them when 7 in 8 are taken.
func entryCost(count, valueSize int) int64 {
	var cost int64
	if valueSize > maxInlineSize {
		cost, valueSize = allocated(valueSize), 8
	}
	slot := int64(mapKeySize + valueSize + 1)
	switch {
	case count == 0:
		cost += 9 * slot
	case count == 8:
		cost += 12 * slot
	case count > 8:
		cost += 3 * slot
	}
	return cost
}
