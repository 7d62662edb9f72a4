package transport

import (
	"bytes"
	"io"
	"sync"
)

const (
	partSize = 256 << 10
	// A server's Content-Length is trusted up to this size, which is also the largest buffer kept for reuse.
	maxPooledSize = 32 << 20
)

var (
	replyBuffers = sync.Pool{New: func() any { return new(replyBuffer) }}
	laterParts   = sync.Pool{New: func() any { return new([partSize]byte) }}
)

// replyBuffer holds a body in parts. One slice that doubled as it went would allocate twice as much,
// and the length of a compressed reply is not known ahead.
type replyBuffer struct {
	first bytes.Buffer
	// parts starts with the bytes of first.
	parts [][]byte
	size  int64
}

// fill reads r to its end. expected is its length, or -1.
func (b *replyBuffer) fill(r io.Reader, expected int64) error {
	expected = min(expected, maxPooledSize-2*bytes.MinRead)
	b.first.Grow(int(expected) + bytes.MinRead)
	room := max(expected+1, int64(max(b.first.Cap(), partSize)-bytes.MinRead))
	size, err := b.first.ReadFrom(io.LimitReader(r, room))
	b.parts, b.size = append(b.parts, b.first.Bytes()), size

	for full := size == room; full && err == nil; {
		part := bytes.NewBuffer(laterParts.Get().(*[partSize]byte)[:0])
		// ReadFrom would replace a buffer with less than MinRead to spare.
		size, err = part.ReadFrom(io.LimitReader(r, partSize-bytes.MinRead))
		b.parts, b.size, full = append(b.parts, part.Bytes()), b.size+size, size == partSize-bytes.MinRead
	}
	return err
}

// join leaves the whole body in the first part.
func (b *replyBuffer) join() {
	b.first.Grow(int(b.size) - b.first.Len())
	for _, part := range b.parts[1:] {
		b.first.Write(part)
	}
	b.dropLaterParts()
	b.parts[0] = b.first.Bytes()
}

func (b *replyBuffer) dropLaterParts() {
	if len(b.parts) > 1 {
		for _, part := range b.parts[1:] {
			laterParts.Put((*[partSize]byte)(part[:partSize]))
		}
		clear(b.parts[1:])
		b.parts = b.parts[:1]
	}
}

func (b *replyBuffer) recycle() {
	b.dropLaterParts()
	if b.first.Cap() <= maxPooledSize {
		b.first.Reset()
		clear(b.parts)
		b.parts, b.size = b.parts[:0], 0
		replyBuffers.Put(b)
	}
}
