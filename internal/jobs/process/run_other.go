//go:build !linux && !darwin

package process

import (
	"context"
	"fmt"
)

// Run fails, since this system is not supported.
func Run(_ context.Context, command Command) int {
	fmt.Fprintln(command.Stdout, "computekit: commands run only on Linux and macOS")
	return cannotRun
}
