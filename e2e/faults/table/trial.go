package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/computekit/computekit/pkg/sdk"
)

// hangTimeout is far above what any trial takes, even on a busy machine.
const hangTimeout = time.Minute

var errHung = errors.New("the workflow did not end by itself")

// try runs the case once under a plan, and returns the steps that came after its last fault.
func (r *runner) try(t *testing.T, p plan) []step {
	trial := r.Setup(t)
	defer trial.Server.Close()
	limited, stop := context.WithTimeoutCause(t.Context(), hangTimeout, errHung)
	defer stop()
	ctx, cancel := context.WithCancel(limited)
	defer cancel()

	in := &injector{plan: p, cancel: cancel, seen: map[string]int{}}
	err := trial.Call(ctx, sdk.WithTransportWrapper(in.wrap))
	steps, trace := in.finish()

	problem := errors.Join(context.Cause(limited), trial.check(err, len(p) == 0), trial.Server.Err())
	switch {
	case problem != nil:
		r.failures.Add(1)
		r.counts.wrong.Add(1)
		t.Errorf("%v\nthe workflow returned: %v\nrequests: %s", problem, err, strings.Join(trace, ", "))
	case err == nil:
		r.counts.succeeded.Add(1)
	case errors.Is(err, sdk.ErrOutcomeUnknown):
		r.counts.unknown.Add(1)
	}
	if len(p) == 2 {
		return nil
	}
	return steps
}

// check says what is wrong with a workflow's answer. Without faults, the answer must also be the expected one.
func (trial Trial) check(err error, faultless bool) error {
	var problems []error
	wrong := func(format string, args ...any) { problems = append(problems, fmt.Errorf(format, args...)) }
	switch {
	case faultless && !errors.Is(err, trial.WantErr), err == nil && trial.WantErr != nil:
		wrong("the answer should be %v", trial.WantErr)
	case err == nil:
		if cause := trial.Verify(); cause != nil {
			wrong("the success is false: %w", cause)
		}
	case errors.Is(err, sdk.ErrFailed) && !errors.Is(trial.WantErr, sdk.ErrFailed):
		wrong("the failure is false: nothing has failed")
	}
	if trial.Runs != nil && trial.Runs() > 1 {
		wrong("it ran %d times", trial.Runs())
	}
	if trial.Left != nil {
		named := func(name string) bool { return err != nil && name != "" && strings.Contains(err.Error(), name) }
		for _, names := range trial.Left() {
			if !slices.ContainsFunc(names, named) {
				wrong("%q is left running, and the error does not name it", names)
			}
		}
	}
	if trial.Check != nil {
		problems = append(problems, trial.Check(err))
	}
	return errors.Join(problems...)
}
