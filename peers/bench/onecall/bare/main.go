// This program makes one call with net/http alone, and exists to have its size measured.
package main

import (
	"fmt"
	"log"
	"net/http"
	"os"
)

func main() {
	response, err := http.Get(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(response.Status, response.Body.Close())
}
