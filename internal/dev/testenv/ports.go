package testenv

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync/atomic"
)

// FreePorts picks ports below the range that the system hands to outgoing connections and to port 0,
// since one of those could take a server's port before it starts or restarts.
func FreePorts(count int) ([]int, error) {
	const first, span = 10_000, 9_000
	var ports []int
	for tries := 0; len(ports) < count; tries++ {
		port := first + int(portCursor.Add(1))%span
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
		if err == nil {
			ports, err = append(ports, port), listener.Close()
		}
		if err != nil && tries > 100 {
			return nil, fmt.Errorf("finding a free port: %w", err)
		}
	}
	return ports, nil
}

// portCursor starts at random, so that test processes which run at once are unlikely to meet.
var portCursor = func() *atomic.Int32 {
	cursor := new(atomic.Int32)
	cursor.Store(rand.Int32N(1 << 20))
	return cursor
}()
