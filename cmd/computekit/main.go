// Computekit runs jobs, and shows what is costing money, from a terminal.
//
// Run "computekit --help" for its commands. Its manual is docs/cli.md.
package main

import (
	"os"

	"github.com/computekit/computekit/internal/cli"
)

func main() { os.Exit(cli.Main()) }
