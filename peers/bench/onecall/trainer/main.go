// This program makes one call, and exists to have its size measured.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/trainer"
)

func main() {
	c, err := trainer.NewClient()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.TrainJobs.List(context.Background(), "default", nil))
}
