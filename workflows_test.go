package computekit_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

type workflowJob struct {
	Permissions map[string]string
	Steps       []struct{ Run, Uses string }
}

// actionlint knows only the expressions that GitHub itself distrusts, and does not read composite actions.
func TestWorkflowsKeepTextOutOfShellsAndCodeAwayFromWriteTokens(t *testing.T) {
	files, err := filepath.Glob(".github/workflows/*.yml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range append(files, ".github/actions/check-drift/action.yml") {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		var workflow struct {
			Permissions map[string]string
			Jobs        map[string]workflowJob
			Runs        workflowJob
		}
		require.NoError(t, yaml.Unmarshal(data, &workflow), file)
		jobs := workflow.Jobs
		if jobs == nil {
			jobs = map[string]workflowJob{"action": workflow.Runs}
		} else {
			assert.NotNil(t, workflow.Permissions, "%s leaves its permissions to the repository's default", file)
			assert.False(t, canWrite(workflow.Permissions), file)
		}
		for name, job := range jobs {
			for _, step := range job.Steps {
				assert.NotContains(t, step.Run, "${{", "%s, %s: pass the value through env", file, name)
				if canWrite(job.Permissions) {
					assert.NotRegexp(t, `\b(go|make|specctl)\b`, step.Run+" "+step.Uses, "%s, %s", file, name)
				}
			}
		}
	}
}

func canWrite(permissions map[string]string) bool {
	for _, level := range permissions {
		if level == "write" {
			return true
		}
	}
	return false
}
