package main

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
)

const pageSize = 1000

func listing(total, perPage int, latency time.Duration) []sdk.Option {
	return []sdk.Option{
		sdk.WithQuery("total", strconv.Itoa(total)),
		sdk.WithQuery("per_page", strconv.Itoa(perPage)),
		sdk.WithQuery("latency", latency.String()),
	}
}

// liveHeap collects twice, so that pooled buffers do not count.
func liveHeap() float64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func (c *clients) measureHeap(ctx context.Context) ([]figure, error) {
	if _, err := c.peakHeap(ctx, 3*pageSize); err != nil { // fills the codec's caches
		return nil, err
	}
	before := liveHeap()
	page, err := c.nomad.Jobs.List(ctx, nil, listing(pageSize, pageSize, 0)...)
	if err != nil {
		return nil, err
	}
	onePage := liveHeap() - before
	runtime.KeepAlive(page)

	few, err := c.peakHeap(ctx, 100_000)
	if err != nil {
		return nil, err
	}
	many, err := c.peakHeap(ctx, 1_000_000)
	detail := fmt.Sprintf("%.0f kB; %.0f kB at 100,000; a page of %d is %.0f kB", many/1e3, few/1e3, pageSize, onePage/1e3)
	return []figure{
		{"live heap, in pages", many / onePage, 3, detail},
		{"live heap / at 100,000", many / few, 1.1, ""},
	}, err
}

// peakHeap samples the heap 20 times while it iterates, each time once the prefetch has had time to land.
func (c *clients) peakHeap(ctx context.Context, total int) (peak float64, err error) {
	before, count := liveHeap(), 0
	for _, err := range c.nomad.Jobs.All(ctx, nil, listing(total, pageSize, 0)...) {
		if err != nil {
			return 0, err
		}
		count++
		if count%(total/20) == 1 {
			time.Sleep(50 * time.Millisecond)
			peak = max(peak, liveHeap()-before)
		}
	}
	if count != total {
		return 0, fmt.Errorf("got %d of %d items", count, total)
	}
	return peak, nil
}

const (
	slowPages, slowPageSize = 50, 20
	pageLatency, pageWork   = 20 * time.Millisecond, 20 * time.Millisecond
)

func (c *clients) measurePrefetch(ctx context.Context) ([]figure, error) {
	var seconds [2][]float64
	for range min(*rounds, 3) {
		for side, loop := range []func(context.Context, func()) error{c.iterate, c.plainLoop} {
			began, count := time.Now(), 0
			err := loop(ctx, func() {
				count++
				if count%slowPageSize == 0 {
					time.Sleep(pageWork)
				}
			})
			if err != nil {
				return nil, err
			}
			if count != slowPages*slowPageSize {
				return nil, fmt.Errorf("got %d items", count)
			}
			seconds[side] = append(seconds[side], time.Since(began).Seconds())
		}
	}
	return []figure{ratio("time / a plain loop's", seconds[0], seconds[1], 0.6, "s")}, nil
}

func (c *clients) iterate(ctx context.Context, handle func()) error {
	for _, err := range c.nomad.Jobs.All(ctx, nil, listing(slowPages*slowPageSize, slowPageSize, pageLatency)...) {
		if err != nil {
			return err
		}
		handle()
	}
	return nil
}

func (c *clients) plainLoop(ctx context.Context, handle func()) error {
	var response sdk.Response
	opts := append(listing(slowPages*slowPageSize, slowPageSize, pageLatency), sdk.WithResponse(&response))
	for params := new(nomadapi.JobsListParams); ; {
		stubs, err := c.nomad.Jobs.List(ctx, params, opts...)
		for range stubs {
			handle()
		}
		params.NextToken = response.Header.Get("X-Nomad-NextToken")
		if err != nil || params.NextToken == "" {
			return err
		}
	}
}
