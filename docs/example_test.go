//go:build linux || darwin

package docs_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"testing"

	"github.com/computekit/computekit/pkg/jobs"
	_ "github.com/computekit/computekit/pkg/jobs/localjobs"
)

// TestMain keeps the example's job out of the user's own state folder.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "docs")
	check(err)
	check(os.Setenv("COMPUTEKIT_STATE_DIR", dir))
	m.Run()
	check(os.RemoveAll(dir))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// The README opens with this example.
func Example() {
	ctx := context.Background()
	target, err := jobs.Open(ctx, "local") // or nomad://NAMESPACE, trainer://NAMESPACE, lightning://OWNER/TEAMSPACE
	check(err)
	job, err := target.Submit(ctx, jobs.Spec{Command: []string{"echo", "hello"}})
	check(err)
	for line, err := range job.Logs(ctx) {
		check(err)
		fmt.Print(line.Text)
	}
	status, err := job.Wait(ctx) // err is nil only if the job succeeded
	check(err)
	fmt.Println(status.State)
	// Output:
	// hello
	// succeeded
}
