// This program makes one call, and exists to have its size measured.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/nomad"
)

func main() {
	c, err := nomad.NewClient()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Jobs.Get(context.Background(), "web"))
}
