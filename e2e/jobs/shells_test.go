//go:build e2e

package jobs_test

import (
	"os/exec"
	"testing"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/jobs/shell/shelltest"
)

func TestScriptUnderTheShellsOfCommonImages(t *testing.T) {
	for name, applets := range map[string][]string{"dash": nil, "bash": nil, "busybox": {"sleep", "printf", "wc"}} {
		t.Run(name, func(t *testing.T) {
			program, err := exec.LookPath(name)
			if err != nil {
				testenv.Missing(t, "%s is not installed: Debian's package has the same name", name)
			}
			shelltest.Run(t, program, applets...)
		})
	}
}
