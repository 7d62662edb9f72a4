package jobs

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// memoryDriver holds one run, which never moves by itself. It stages what a real platform does only by chance.
type memoryDriver struct {
	url string
	// state is that of a new run's nodes.
	state State
	// before and after may replace the outcome of a method, by its name. They are called with mu held.
	before, after func(method string) error
	logs          func(node int) []io.ReadCloser

	mu      sync.Mutex
	run     *Status
	created int
}

func (d *memoryDriver) target() *Target {
	return NewTarget(d, sdk.WithPollInterval(time.Millisecond), sdk.Option(option.RetryDelay(time.Millisecond)))
}

func (d *memoryDriver) do(ctx context.Context, method string, act func() error) (*Status, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	err := ctx.Err()
	if err == nil && d.before != nil {
		err = d.before(method)
	}
	if err == nil {
		err = act()
	}
	if err == nil && d.after != nil {
		err = d.after(method)
	}
	if err != nil || d.run == nil {
		return nil, err
	}
	status := *d.run
	status.Nodes = slices.Clone(status.Nodes)
	return &status, nil
}

func (d *memoryDriver) URL() string { return d.url }

func (d *memoryDriver) Prepare(_ context.Context, spec Spec, fingerprint string, _ ...sdk.Option) (any, error) {
	return &Status{
		Name: spec.Name, Fingerprint: fingerprint, State: d.state,
		Nodes: slices.Repeat([]NodeStatus{{State: d.state}}, spec.Nodes),
	}, nil
}

func (d *memoryDriver) Create(ctx context.Context, request any, _ ...sdk.Option) (*Status, error) {
	return d.do(ctx, "Create", func() error {
		if d.run != nil {
			return sdk.ErrConflict
		}
		d.created++
		d.run = request.(*Status)
		d.run.ID = fmt.Sprint(d.created)
		return nil
	})
}

func (d *memoryDriver) Get(ctx context.Context, _, _ string, _ ...sdk.Option) (*Status, error) {
	return d.do(ctx, "Get", func() error {
		if d.run == nil {
			return sdk.ErrNotFound
		}
		return nil
	})
}

func (d *memoryDriver) List(ctx context.Context, _ map[string]string, _ ...sdk.Option) iter.Seq2[*Status, error] {
	return func(yield func(*Status, error) bool) { yield(d.Get(ctx, "", "")) }
}

func (d *memoryDriver) Logs(_ context.Context, _ *Status, node int, _ bool, _ ...sdk.Option) ([]io.ReadCloser, error) {
	return d.logs(node), nil
}

func (d *memoryDriver) Cancel(ctx context.Context, _ *Status, _ ...sdk.Option) error {
	_, err := d.do(ctx, "Cancel", func() error {
		d.run.State = Cancelled
		for rank, node := range d.run.Nodes {
			if !node.State.Ended() {
				d.run.Nodes[rank].State = Cancelled
			}
		}
		return nil
	})
	return err
}

func (d *memoryDriver) Delete(ctx context.Context, _ *Status, _ ...sdk.Option) error {
	_, err := d.do(ctx, "Delete", func() error {
		d.run = nil
		return nil
	})
	return err
}

// failing returns a hook that fails a method with each of errs in turn.
func failing(method string, errs ...error) func(string) error {
	return func(called string) (err error) {
		if called == method && len(errs) > 0 {
			err, errs = errs[0], errs[1:]
		}
		return err
	}
}

func always(method string, err error) func(string) error {
	return func(called string) error {
		if called == method {
			return err
		}
		return nil
	}
}
