// This program makes one call, and exists to have its size measured.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/hyperstack"
)

func main() {
	c, err := hyperstack.NewClient()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.VMs.List(context.Background(), nil))
}
