package nomad_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/computekit/computekit/pkg/nomad"
)

func ExampleReadJob() {
	file := strings.NewReader(`{"Job": {"ID": "etl", "TaskGroups": [{"Name": "load", "Count": 2}]}}`)

	job, err := nomad.ReadJob(file)
	if err != nil {
		log.Fatal(err)
	}
	job.TaskGroups[0].Count = new(8)

	fmt.Println(job.ID, job.TaskGroups[0].GetCount())
	// Output: etl 8
}
