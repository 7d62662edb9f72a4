// Package unittest stands for a user's code, and its test shows how to test that code with a fake.
package unittest

import (
	"context"
	"errors"
	"slices"

	"github.com/computekit/computekit/pkg/hyperstack"
)

// DeleteLabelled deletes every VM that has the label.
func DeleteLabelled(ctx context.Context, c *hyperstack.Client, label string) error {
	// Deleting while paging would shift the pages, so the ids are collected first.
	var ids []int
	for vm, err := range c.VMs.All(ctx, nil) {
		if err != nil {
			return err
		}
		if slices.Contains(vm.Labels, label) {
			ids = append(ids, vm.ID)
		}
	}
	var errs []error
	for _, id := range ids {
		errs = append(errs, c.DeleteVM(ctx, id))
	}
	return errors.Join(errs...)
}
