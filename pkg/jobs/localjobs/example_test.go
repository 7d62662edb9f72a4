//go:build linux || darwin

package localjobs_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/jobs/localjobs"
)

func ExampleNew() {
	dir, err := os.MkdirTemp("", "jobs")
	if err != nil {
		log.Fatal(err)
	}
	target, err := localjobs.New(dir)
	if err != nil {
		log.Fatal(err)
	}
	status, err := target.Run(context.Background(), jobs.Spec{
		Command: []string{"test", "-d", "bin"},
		Customize: func(request any) error {
			request.(*localjobs.Request).Dir = "/usr"
			return nil
		},
	})
	fmt.Println(status.State, err, os.RemoveAll(dir))
	// Output: succeeded <nil> <nil>
}
