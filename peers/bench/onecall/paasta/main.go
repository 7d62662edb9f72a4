// This program makes one call, and exists to have its size measured.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/paasta"
)

func main() {
	c, err := paasta.NewClient()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Instances.List(context.Background(), "web"))
}
