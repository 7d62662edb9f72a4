package faults

import (
	"context"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"syscall"

	"github.com/computekit/computekit/pkg/sdk"
)

// A cutter breaks every connection after a random number of bytes from the server.
type cutter struct {
	pool *http.Transport

	mu          sync.Mutex
	random      *rand.Rand
	dials, cuts int
}

// through returns the option that sends a call over connections that carry up to limit bytes.
// Every third carries more, since a workflow may rightly give up where no connection gets any further.
func (s *cutter) through(limit int) sdk.Option {
	s.pool.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.dials++
		return &cutConn{conn, s, s.random.IntN(limit) + limit*oneIf(s.dials%3 == 0)}, nil
	}
	return sdk.WithHTTPClient(&http.Client{Transport: s.pool})
}

type cutConn struct {
	net.Conn
	by   *cutter
	left int
}

func (c *cutConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), c.left+1)])
	c.left -= n
	if c.left >= 0 {
		return n, err
	}
	c.by.mu.Lock()
	defer c.by.mu.Unlock()
	c.by.cuts++
	_ = c.Close()
	return 0, &net.OpError{Op: "read", Net: "tcp", Err: syscall.ECONNRESET}
}
