package faults

import (
	"errors"
	"net/http"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

const (
	workers = 256
	// allowance is for what connections leave behind, which does not depend on the number of calls.
	allowance = 512 << 10
)

// liveHeap collects twice, since pools let go of their buffers only on the second round.
func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// reserveGoroutines has the runtime allocate its records of that many, which it reuses and never frees.
func reserveGoroutines(count int) {
	var parked sync.WaitGroup
	release := make(chan struct{})
	for range count {
		parked.Go(func() { <-release })
	}
	close(release)
	parked.Wait()
}

func TestMemoryStaysFlatUnderLoad(t *testing.T) {
	reserveGoroutines(16 * workers)
	turn := 0
	eachAPI(t, func(t *testing.T, a *api) {
		turn++
		for _, over := range sized(protocols[turn%2:][:1], protocols) {
			m := a.plainRead()
			answer := m.answer(shallow)
			s := serve(t, over, func(w http.ResponseWriter, r *http.Request) { answer.send(w, r, r.Header.Get(trialHeader)) })
			client := a.connect(t, s)
			args := m.arguments(client, shallow)
			atRest := runtime.NumGoroutine()
			load := func(calls int) float64 {
				call := func(i int) {
					id := "call" + strconv.Itoa(i) + "x"
					results, err := m.call(t.Context(), client, args, sdk.WithHeader(trialHeader, id))
					assert.NoError(t, errors.Join(err, answer.check(results, nil, id)))
				}
				call(-1) // without a connection to share, every goroutine would make a handshake
				inParallel(workers, calls, call)
				require.Eventually(t, func() bool { // both ends of a connection hold buffers until their goroutines end
					s.client.CloseIdleConnections()
					return runtime.NumGoroutine() <= atRest+1 // this function has one of its own
				}, 20*time.Second, 2*time.Millisecond, "goroutines are left over")
				return liveHeap()
			}
			calls := sized(2*workers, 20*workers)
			before := load(workers)
			grown := load(calls) - before
			// Closed connections stay reachable for a moment after their goroutines have ended. A leak stays for good.
			for deadline := time.Now().Add(20 * time.Second); grown >= allowance && time.Now().Before(deadline); {
				time.Sleep(100 * time.Millisecond)
				grown = liveHeap() - before
			}
			assert.Less(t, grown, float64(allowance), "bytes kept after %d calls over %s", calls, over)
			figure("load: %-10s %d goroutines made %d calls over %-7s and the heap changed by %+.0f KiB",
				a.name, workers, calls, over, grown/1024)
			runtime.KeepAlive(client)
		}
	})
}

func TestRetryBudgetSparesAServerThatIsDown(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		for _, outage := range []string{"answers 503", "resets connections", "refuses connections"} {
			m := a.plainRead()
			answer := m.answer(shallow)
			var failures, requests atomic.Int64
			fails := func() bool { return requests.Add(1) <= failures.Load() }
			s := serve(t, http1, func(w http.ResponseWriter, r *http.Request) {
				switch {
				case outage == "refuses connections" || !fails():
					w.Header().Set("Connection", "close") // so that each request dials
					answer.ServeHTTP(w, r)
				case outage == "answers 503":
					w.WriteHeader(http.StatusServiceUnavailable)
				default:
					resetConnection(r)
				}
			})
			if outage == "refuses connections" {
				s.refuse.Store(&fails)
			}
			client := a.connect(t, s)
			args := m.arguments(client, shallow)
			call := func() error {
				_, err := m.call(t.Context(), client, args)
				return err
			}

			calls := sized(workers, 8*workers)
			failures.Store(1 << 40)
			inParallel(workers, calls, func(int) { assert.Error(t, call()) })
			perCall := float64(requests.Load()) / float64(calls)
			assert.Less(t, perCall, 1.5, "requests per call while the server %s", outage)
			figure("outage: %-10s made %.2f requests per call while the server %s", a.name, perCall, outage)

			failures.Store(0)
			for range 3 {
				require.NoError(t, call(), "once the server is back")
			}
			failures.Store(requests.Load() + 3)
			require.NoError(t, call(), "retries work again")
		}
	})
}
