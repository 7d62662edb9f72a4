package nomad

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// EditVariable is [Client.EditJob] for a variable. If there is none at path, change gets one with
// no items and a ModifyIndex of 0, and may create it. A variable that stays locked is [sdk.ErrConflict].
// No error holds an item's value.
func (c *Client) EditVariable(
	ctx context.Context, path string, change func(*nomadapi.Variable) error, opts ...sdk.Option,
) (*nomadapi.Variable, error) {
	opts = option.With(opts, WithStale(false))
	w := waiting.New(c.transport, fmt.Sprintf("variable %q", path), opts)
	return edit(ctx, w, change, func() (*nomadapi.Variable, func() (*nomadapi.Variable, error), error) {
		variable, err := inSlot(ctx, c.limits.requests, func() (*nomadapi.Variable, error) {
			return c.Variables.Get(ctx, path, opts...)
		})
		if transport.IsGone(err) {
			variable, err = &nomadapi.Variable{Path: path}, nil
		}
		if err != nil {
			return nil, nil, err
		}
		if variable.Items == nil {
			variable.Items = map[string]sdk.Secret{}
		}
		namespace, unchanged := variable.Namespace, &nomadapi.VariablesCompareAndSetParams{ModifyIndex: variable.ModifyIndex}
		return variable, func() (*nomadapi.Variable, error) {
			if variable.Path != path || variable.Namespace != namespace {
				return nil, transport.Invalid("an edit cannot change the path or namespace of variable %q", path)
			}
			variable.Lock = nil // a management token is shown it, but no write may carry it
			write := func(ctx context.Context, more ...sdk.Option) (*nomadapi.Variable, error) {
				stored, err := c.Variables.CompareAndSet(ctx, path, variable, unchanged, option.With(opts, more...)...)
				if refusal, ok := errors.AsType[*sdk.Error](err); ok {
					refusal.Body = nil // that of a conflict is the current variable, with its items
				}
				if err == nil && stored.ModifyIndex == 0 {
					return nil, errNoReceipt
				}
				return stored, err
			}
			return waiting.Create(ctx, w, waiting.Creation[*nomadapi.Variable]{
				Send: sendOnce(ctx, w, c.limits.requests, write), LookFor: fmt.Sprintf("the change in variable %q", path),
			})
		}, nil
	})
}

// edit is read-modify-write. read returns the object, and the function that writes it if it is still current.
func edit[T any](
	ctx context.Context, w *waiting.Waiter, change func(*T) error, read func() (*T, func() (*T, error), error),
) (*T, error) {
	if change == nil {
		return nil, transport.Invalid("the function that makes the change is nil")
	}
	var refused error // kept from RetryConflicts, which would take one that matches sdk.ErrConflict for Nomad's
	result, err := waiting.RetryConflicts(ctx, w, func() (*T, error) {
		object, write, err := read()
		if err != nil {
			return nil, err
		}
		before, err := codec.Marshal(object)
		if err != nil {
			return nil, err
		}
		refused = change(object)
		if refused != nil {
			return nil, nil //nolint:nilerr // it is returned below
		}
		if after, err := codec.Marshal(object); err == nil && bytes.Equal(before, after) {
			return object, nil
		}
		return write()
	})
	if refused != nil {
		return nil, refused
	}
	return result, err
}
