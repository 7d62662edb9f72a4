package trainer

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"time"
)

// A logCursor is a position in a container's log. The server can resume only at a whole second, so the
// position is a second and the number of bytes already copied since it began.
type logCursor struct {
	second time.Time
	copied int
}

// copy writes the part of a reply that is new, without its timestamps. The reply must have been asked for
// since c.second. Long lines pass in pieces, so a progress bar that never ends its line takes no memory.
func (c *logCursor) copy(w io.Writer, reply io.Reader) (advanced bool, err error) {
	reader := bufio.NewReaderSize(reply, 32<<10)
	skip, resuming := c.copied, c.copied > 0
	var stamp time.Time
	for lineStart := true; ; {
		piece, readErr := reader.ReadSlice('\n')
		if lineStart {
			head, rest, cut := bytes.Cut(piece, []byte(" "))
			if parsed, err := time.Parse(time.RFC3339Nano, string(head)); cut && err == nil {
				stamp, piece = parsed.Truncate(time.Second), rest
			} else if !cut && readErr != nil && isStampPrefix(piece) {
				piece = nil // the reply broke off inside a timestamp
			}
		}
		lineStart = readErr == nil

		// Standard output and standard error are stamped apart, so times can step back a little.
		late := stamp.Before(c.second) && !stamp.IsZero()
		switch {
		case late && resuming:
			piece = nil
		case stamp.After(c.second):
			c.second, c.copied, skip = stamp, 0, 0
		case !late:
			n := min(skip, len(piece))
			piece, skip = piece[n:], skip-n
		}
		if len(piece) > 0 {
			if advanced, resuming = true, false; !late {
				c.copied += len(piece)
			}
			if _, err := w.Write(piece); err != nil {
				return advanced, err
			}
		}
		if readErr == io.EOF { //nolint:errorlint // a wrapped one is a broken connection
			return advanced, nil
		} else if readErr != nil && !errors.Is(readErr, bufio.ErrBufferFull) {
			return advanced, readErr
		}
	}
}

func isStampPrefix(piece []byte) bool {
	return len(piece) <= len(time.RFC3339Nano) && len(bytes.Trim(piece, "0123456789-:.+TZ")) == 0
}
