package faults

import (
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"testing"

	"go.uber.org/goleak"
)

var (
	long         = flag.Bool("long", false, "run at full size, and print the figures")
	faultedCalls = flag.Int("calls", 104_000, "how many faulted calls the long form makes")
	seed         = flag.Uint64("seed", 1, "the seed from which faults are drawn")
)

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		os.Exit(m.Run())
	}
	clearEnvironment()
	debug.SetGCPercent(300) // the specs are a large heap to mark again and again
	goleak.VerifyTestMain(m)
}

// clearEnvironment keeps a developer's own credentials, servers and proxies out of the tests.
func clearEnvironment() {
	for _, entry := range os.Environ() {
		name, _, _ := strings.Cut(entry, "=")
		lower := strings.ToLower(name)
		prefix, _, _ := strings.Cut(lower, "_")
		if constructors[prefix] != nil || strings.HasPrefix(name, "KUBE") || strings.HasSuffix(lower, "_proxy") {
			_ = os.Unsetenv(name)
		}
	}
}

// sized picks the value for the short or the long form.
func sized[T any](short, full T) T {
	if *long {
		return full
	}
	return short
}

// figure prints one measurement of the long form.
func figure(format string, args ...any) {
	if *long {
		fmt.Printf(format+"\n", args...)
	}
}
