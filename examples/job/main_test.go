//go:build linux || darwin

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/pkg/jobs"
)

func TestSecondStartFindsTheFirstRun(t *testing.T) {
	t.Setenv("COMPUTEKIT_STATE_DIR", t.TempDir())
	spec := must(jobs.LoadSpec("job.yaml"))
	first := must(run(t.Context(), "local", spec))
	assert.Equal(t, jobs.Succeeded, first.State)
	assert.Equal(t, first, must(run(t.Context(), "local", spec)))
}
