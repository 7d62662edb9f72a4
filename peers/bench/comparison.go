package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"runtime/pprof"
	"slices"
	"syscall"
	"time"
)

// work returns what it decoded.
type work func(context.Context) (any, error)

// A comparison is the same work done by computekit and by the official client.
type comparison struct {
	name       string
	ours, peer work
	// floor is the request whose reply both sides have to fetch.
	floor request
	// repeat is how often the work is done in one round, so that a round is long enough to time.
	repeat, maxRounds      int
	cpuTarget, bytesTarget float64
}

func (c comparison) measure(ctx context.Context) ([]figure, error) {
	if *profile != "" {
		return nil, c.profile(ctx)
	}
	if err := c.verify(ctx); err != nil {
		return nil, err
	}
	count := *rounds
	if c.maxRounds > 0 {
		count = min(count, c.maxRounds)
	}
	sides := []work{c.ours, c.peer, c.floor.fetch, c.floor.tokenize}
	cpu, allocated := make([][]float64, len(sides)), make([][]float64, len(sides))
	for round := range count {
		for turn := range sides {
			side := (round + turn) % len(sides) // they take turns to go first
			seconds, bytes, err := cost(ctx, sides[side], c.repeat)
			if err != nil {
				return nil, err
			}
			cpu[side], allocated[side] = append(cpu[side], seconds*1e3), append(allocated[side], bytes/1e6)
		}
	}
	figures := []figure{ratio("CPU / peer's", cpu[0], cpu[1], c.cpuTarget, "ms")}
	figures[0].detail = fmt.Sprintf("floor %.2f, with tokens %.2f; %s",
		median(ratios(cpu[2], cpu[1])), median(ratios(cpu[3], cpu[1])), figures[0].detail)
	if c.bytesTarget > 0 {
		figures = append(figures, ratio("allocated bytes / peer's", allocated[0], allocated[1], c.bytesTarget, "MB"))
	}
	return figures, nil
}

// verify also warms up both sides.
func (c comparison) verify(ctx context.Context) error {
	ours, err := c.ours(ctx)
	if err != nil {
		return err
	}
	theirs, err := c.peer(ctx)
	if err != nil {
		return fmt.Errorf("the peer: %w", err)
	}
	return sameValues(ours, theirs)
}

func (c comparison) profile(ctx context.Context) error {
	file, err := os.Create(*profile)
	if err != nil {
		return err
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return err
	}
	_, _, err = cost(ctx, c.ours, c.repeat**rounds)
	pprof.StopCPUProfile()
	if err != nil {
		return err
	}
	return file.Close()
}

// cost returns the CPU time of all threads, garbage collection included, and the bytes allocated, per run.
func cost(ctx context.Context, do work, repeat int) (seconds, bytes float64, err error) {
	// Two collections empty every sync.Pool, so each round pays for its own buffers.
	runtime.GC()
	runtime.GC()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := cpuTime()
	for range repeat {
		if _, err := do(ctx); err != nil {
			return 0, 0, err
		}
	}
	used := cpuTime() - began
	runtime.ReadMemStats(&after)
	return used.Seconds() / float64(repeat), float64(after.TotalAlloc-before.TotalAlloc) / float64(repeat), nil
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // cannot fail with these arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// ratio is the median of the rounds' own ratios, which a slow spell of the machine barely moves.
func ratio(what string, ours, theirs []float64, target float64, unit string) figure {
	each := ratios(ours, theirs)
	detail := fmt.Sprintf("%.4g against %.4g %s; rounds from %.2f to %.2f",
		median(ours), median(theirs), unit, slices.Min(each), slices.Max(each))
	return figure{what, median(each), target, detail}
}

func ratios(ours, theirs []float64) []float64 {
	each := make([]float64, len(ours))
	for i := range each {
		each[i] = ours[i] / theirs[i]
	}
	return each
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
