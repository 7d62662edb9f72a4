package lightning

import (
	"fmt"
	"hash/crc64"
	"io"
	"iter"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
)

// commandOutput joins streams that each start from the command's first byte, in constant memory.
type commandOutput struct {
	// to is the caller's writer. Without one, the output is collected.
	to        io.Writer
	collected strings.Builder
	// written counts the bytes passed on. Their checksum shows whether a later stream starts with them.
	written  int
	checksum uint64
}

// read passes on what is new in one stream. It returns the exit code once it has seen a finished command's whole
// output.
func (o *commandOutput) read(pieces iter.Seq2[lightningapi.StudioCommandOutput, error]) (int, error) {
	exitCode, started := unfinished, false
	var seen replay
	for piece, err := range pieces {
		if err != nil {
			return unfinished, err
		}
		running := piece.ExitCode == unfinished
		if started && running != (exitCode == unfinished) {
			// Only a stream that is finished from its first piece is known to hold each byte once.
			return unfinished, nil
		}
		if !started || exitCode == 0 {
			exitCode, started = piece.ExitCode, true
		}
		fresh := seen.skip(piece.Output, o.written, running)
		if seen.position >= o.written && seen.checksum != o.checksum {
			break
		}
		if err := o.write(fresh); err != nil {
			return unfinished, err
		}
		if fresh != "" {
			seen.position, seen.checksum = o.written, o.checksum
		}
	}
	if exitCode != unfinished && (seen.position != o.written || seen.checksum != o.checksum) {
		// The early output was not the start of the real one. A repeat is better than a loss.
		o.written, o.checksum = 0, 0
		o.collected.Reset()
		return unfinished, nil
	}
	return exitCode, nil
}

func (o *commandOutput) write(text string) error {
	if text == "" {
		return nil
	}
	if o.to == nil {
		o.collected.WriteString(text)
	} else if _, err := io.WriteString(o.to, text); err != nil {
		return fmt.Errorf("writing the output: %w", err)
	}
	o.written, o.checksum = o.written+len(text), extend(o.checksum, text)
	return nil
}

// replay is how far one stream has come.
type replay struct {
	position int
	checksum uint64
	held     string
}

// skip consumes text up to the position written, and returns the rest.
func (r *replay) skip(text string, written int, running bool) string {
	text, r.held = r.held+text, ""
	if running {
		// A character that is only half printed arrives as U+FFFD, and whole in the next stream.
		whole := strings.TrimRight(text, "\uFFFD")
		text, r.held = whole, text[len(whole):]
	}
	old := text[:min(written-r.position, len(text))]
	r.position, r.checksum = r.position+len(old), extend(r.checksum, old)
	return text[len(old):]
}

func extend(checksum uint64, text string) uint64 {
	return crc64.Update(checksum, crc64.MakeTable(crc64.ISO), []byte(text))
}
