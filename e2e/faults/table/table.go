// Package table runs every step of every workflow under every fault, and checks the outcome against the fake's state.
//
// Each platform lists its workflows in a package beside this one. By default a seeded sample runs. The flag -singles
// runs every single fault, -long adds every pair, and -seed picks another sample.
package table

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/sync/errgroup"

	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

var (
	long    = flag.Bool("long", false, "run every fault and every pair of faults, and print the counts")
	singles = flag.Bool("singles", false, "run every single fault, and a sample of the pairs")
	seed    = flag.Uint64("seed", 1, "the seed from which the sample is drawn")
)

const (
	// sampleSize is how many single faults a case meets by default, and how many pairs.
	sampleSize = 6
	// parallelism is above the number of cores, since a trial mostly sleeps between retries.
	parallelism = 12
	// mostFailures ends a case early, so that one bug does not fill the screen.
	mostFailures = 3
)

// Case is one use of a workflow.
type Case struct {
	// Name is the workflow's method name. A slash adds a variant, as in "RunJob/StopOnCancel".
	Name string
	// Setup starts a fresh fake and prepares the call. It runs once for each combination of faults, concurrently.
	Setup func(t *testing.T) Trial
	// Exempt names the faults that no client can tell from a true reply, such as an empty 200 for a download.
	// Say why in a comment. They are not injected, and are counted apart.
	Exempt func(operation string, fault Fault) bool
}

// Trial is one call of a workflow, and the questions that the fake's own state answers afterwards.
type Trial struct {
	// Server is the fake. It is checked for invalid requests, and closed.
	Server *sdktest.Server
	// Call runs the workflow. It must pass opts, which inject the faults, to the workflow or to its client.
	Call func(ctx context.Context, opts ...sdk.Option) error
	// Verify is required unless WantErr is set. After a nil error, it says what is false about that success.
	Verify func() error
	// WantErr is set where the true answer is an error, such as [sdk.ErrFailed]. Then nil is always wrong.
	// Elsewhere ErrFailed is always wrong, since nothing has failed.
	WantErr error
	// Runs counts how often the work that must happen at most once was done.
	Runs func() int
	// Left lists what still runs or costs money although the caller was not handed it. Each item holds the names that
	// it goes by, and the error must mention one of them.
	Left func() [][]string
	// Check makes any further assertion.
	Check func(err error) error
}

// Run runs the cases. It fails if a method of client that takes a context has none, other than Do.
func Run(t *testing.T, client any, cases []Case) {
	for method := range reflect.TypeOf(client).Methods() {
		takesContext := method.Type.NumIn() > 1 && method.Type.In(1) == reflect.TypeFor[context.Context]()
		if takesContext && method.Name != "Do" {
			listed := slices.ContainsFunc(cases, func(c Case) bool { return strings.HasPrefix(c.Name+"/", method.Name+"/") })
			assert.True(t, listed, "the workflow %s is not in the fault table", method.Name)
		}
	}
	var total counts
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) { (&runner{Case: c, t: t, counts: &total}).run() })
	}
	if *long || *singles {
		fmt.Printf("%s: %d cases, %d steps, %d single faults, %d pairs, %d exempt; %d succeeded, %d unknown, %d wrong\n",
			reflect.TypeOf(client).Elem(), len(cases), total.steps.Load(), total.singles.Load(), total.pairs.Load(),
			total.exempt.Load(), total.succeeded.Load(), total.unknown.Load(), total.wrong.Load())
	}
}

type counts struct{ steps, singles, pairs, exempt, succeeded, unknown, wrong atomic.Int64 }

// runner runs one case.
type runner struct {
	Case
	t        *testing.T
	counts   *counts
	failures atomic.Int64
}

func (r *runner) run() {
	clean := r.tryAll([]plan{nil})
	if r.t.Failed() {
		return
	}
	r.counts.steps.Add(int64(len(clean) / len(faults)))
	random := rand.New(rand.NewPCG(*seed, 0))
	first := r.sample(random, clean, *long || *singles)
	r.counts.singles.Add(int64(len(first)))
	// The second fault meets the steps that follow the first, which include those of any recovery.
	second := r.sample(random, r.tryAll(first), *long)
	r.counts.pairs.Add(int64(len(second)))
	r.tryAll(second)
}

// sample drops the plans that are exempt or add nothing, and then all but a few unless all is set.
func (r *runner) sample(random *rand.Rand, plans []plan, all bool) []plan {
	plans = slices.DeleteFunc(plans, func(p plan) bool {
		last := p[len(p)-1]
		if r.Exempt != nil && r.Exempt(last.operation, last.fault) {
			r.counts.exempt.Add(1)
			return true
		}
		return last.fault == EmptyAfterActing && !last.writes
	})
	if all {
		return plans
	}
	slices.SortFunc(plans, func(a, b plan) int { return strings.Compare(a.String(), b.String()) })
	random.Shuffle(len(plans), func(i, j int) { plans[i], plans[j] = plans[j], plans[i] })
	return plans[:min(len(plans), sampleSize)]
}

// tryAll runs a trial for each plan, and returns those plans with one more fault each.
func (r *runner) tryAll(plans []plan) (next []plan) {
	var (
		group errgroup.Group
		mu    sync.Mutex
	)
	group.SetLimit(parallelism)
	for _, p := range plans {
		if r.failures.Load() >= mostFailures {
			break
		}
		group.Go(func() error {
			r.t.Run(p.String(), func(t *testing.T) {
				steps := r.try(t, p)
				mu.Lock()
				defer mu.Unlock()
				next = append(next, p.extend(steps)...)
			})
			return nil
		})
	}
	_ = group.Wait() // trials report through their own t
	return next
}
