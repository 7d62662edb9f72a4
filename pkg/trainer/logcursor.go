package trainer

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"time"
)

// A logCursor is a position in a container's log: the latest timestamp seen, and the number of bytes
// copied since it first appeared.
type logCursor struct {
	latest time.Time
	copied int
}

// since is where to ask for more. The server can resume only at a whole second.
func (c *logCursor) since() time.Time { return c.latest.Truncate(time.Second) }

// copy writes the part of a reply that is new, without its timestamps. Long lines pass in pieces,
// so a progress bar that never ends its line takes no memory.
func (c *logCursor) copy(w io.Writer, reply io.Reader) (advanced bool, err error) {
	reader := bufio.NewReaderSize(reply, 32<<10)
	skip, caughtUp := c.copied, c.latest.IsZero()
	var stamp time.Time
	for lineStart := true; ; {
		piece, readErr := reader.ReadSlice('\n')
		if lineStart {
			head, rest, cut := bytes.Cut(piece, []byte(" "))
			if parsed, err := time.Parse(time.RFC3339Nano, string(head)); cut && err == nil {
				stamp, piece = parsed, rest
			} else if !cut && readErr != nil && isStampPrefix(piece) {
				piece = nil // the reply broke off inside a timestamp
			}
		}
		lineStart = readErr == nil

		if stamp.After(c.latest) {
			c.latest, c.copied, skip = stamp, 0, 0
		}
		// Standard output and standard error are stamped apart, so times can step back a little.
		// A line from an earlier second will be in no later reply, and is not counted.
		counted := !stamp.Before(c.since())
		caughtUp = caughtUp || stamp.Equal(c.latest)
		if !caughtUp {
			piece = nil
		} else if counted {
			n := min(skip, len(piece))
			piece, skip = piece[n:], skip-n
			c.copied += len(piece)
		}
		if len(piece) > 0 {
			advanced = true
			if _, err := w.Write(piece); err != nil {
				return advanced, err
			}
		}
		if readErr == io.EOF { // a wrapped one is a broken connection
			return advanced, nil
		} else if readErr != nil && !errors.Is(readErr, bufio.ErrBufferFull) {
			return advanced, readErr
		}
	}
}

func isStampPrefix(piece []byte) bool {
	return len(piece) <= len(time.RFC3339Nano) && len(bytes.Trim(piece, "0123456789-:.+TZ")) == 0
}
