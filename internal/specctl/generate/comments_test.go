package generate

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDescriptionsFollowTheName(t *testing.T) {
	for description, want := range map[string]string{
		"":                     "",
		"A unit of work.":      "Job is a unit of work.",
		"Whether it ran":       "Job is whether it ran.",
		"Limits restarts.":     "Job limits restarts.",
		"Job groups tasks.":    "Job groups tasks.",
		"GPUs that it holds.":  "Job: GPUs that it holds.",
		"Address of the host.": "Job: Address of the host.",
	} {
		assert.Equal(t, want, describe("Job", description))
	}
}

func TestCommentJoinsProseAndKeepsListsAndCode(t *testing.T) {
	assert.Equal(t, "// One two:\n//   - a\n//\n//     code()\n//\n// End.",
		comment("One\r\ntwo:\n- a\n\n  code()\n", "", "End."))
}
