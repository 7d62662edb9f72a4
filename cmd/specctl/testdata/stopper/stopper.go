// Package stopper is a user's code that reaches operations only through a workflow.
package stopper

import (
	"context"

	"github.com/computekit/computekit/pkg/hyperstack"
)

// Stop stops one machine.
func Stop(ctx context.Context, client *hyperstack.Client) error {
	_, err := client.StopVM(ctx, 1)
	return err
}
