// Nomadfacts prints the type facts of Nomad's official Go client, at the version in peers/go.mod,
// as an OpenAPI document of models. specctl check and sync read the same facts.
//
//	cd peers && go run ./nomadfacts            # the models
//	cd peers && go run ./nomadfacts -methods   # the methods of its services
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"

	"github.com/computekit/computekit/internal/specctl/upstream/gomodule"
)

const modulePath = "github.com/hashicorp/nomad/api"

func main() {
	methods := flag.Bool("methods", false, "print the methods in place of the models")
	flag.Parse()
	log.SetFlags(0)

	facts, _, err := read()
	if err != nil {
		log.Fatal(err)
	}
	if *methods {
		fmt.Println(strings.Join(facts.Methods, "\n"))
		return
	}
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	if err := out.Encode(facts.Models); err != nil {
		log.Fatal(err)
	}
}

func read() (facts *gomodule.Module, version string, err error) {
	download := exec.Command("go", "mod", "download", "-json", modulePath)
	download.Stderr = os.Stderr
	output, err := download.Output()
	if err != nil {
		return nil, "", fmt.Errorf("finding %s: %w\n%s", modulePath, err, output)
	}
	var module struct{ Dir, Version string }
	if err := json.Unmarshal(output, &module); err != nil {
		return nil, "", err
	}
	facts, err = gomodule.Read(module.Dir)
	return facts, module.Version, err
}
