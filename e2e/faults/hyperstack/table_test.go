// Package hyperstack_test runs Hyperstack's workflows through the fault table.
package hyperstack_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/faults/table"
	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestWorkflows(t *testing.T) {
	table.Run(t, new(hyperstack.Client), slices.Concat(catalogCases, vmCases, volumeCases, clusterCases))
}

// A fixture is a fresh fake with a client.
type fixture struct {
	*hyperstack.Client
	srv *hyperstacktest.Server
	t   *testing.T
}

func newCase(name string, setup func(f fixture) table.Trial) table.Case {
	return table.Case{Name: name, Setup: func(t *testing.T) table.Trial {
		srv := hyperstacktest.NewServer()
		c, err := hyperstack.NewClient(srv.Options()...)
		require.NoError(t, err)
		trial := setup(fixture{c, srv, t})
		trial.Server = srv.Server
		return trial
	}}
}

// count returns a function that counts the requests for an operation that reach the fake from now on.
func (f fixture) count(operation string) func() int {
	before := len(f.srv.Calls(operation))
	return func() int { return len(f.srv.Calls(operation)) - before }
}

func expect[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s is %v, not %v", what, got, want)
	}
	return nil
}

// notNotFound is the Check of a removal, whose caller would take sdk.ErrNotFound for success.
func notNotFound(err error) error {
	return expect("a match with ErrNotFound", errors.Is(err, sdk.ErrNotFound), false)
}

// reading is the trial of a workflow that changes nothing and has one right result.
func reading[T comparable](want T, read func(context.Context, ...sdk.Option) (T, error)) table.Trial {
	var got T
	return table.Trial{
		Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
			got, err = read(ctx, opts...)
			return err
		},
		Verify: func() error { return expect("the result", got, want) },
	}
}

var catalogCases = []table.Case{
	newCase("FindFlavors", func(f fixture) table.Trial {
		// Only the stock report says that this one is sold out.
		f.srv.Handle("Stocks.List", soldOutA100)
		return reading("n3-H100x1 1.9", func(ctx context.Context, opts ...sdk.Option) (string, error) {
			query := hyperstack.FlavorQuery{GPUCount: 1, Environment: hyperstacktest.Environment}
			offers, err := f.FindFlavors(ctx, query, opts...)
			if err != nil {
				return "", err
			}
			return fmt.Sprint(offers[0].Flavor.Name, " ", offers[0].PricePerHour), nil
		})
	}),
	newCase("FindImages", func(f fixture) table.Trial {
		return reading(hyperstacktest.GPUImage, func(ctx context.Context, opts ...sdk.Option) (string, error) {
			images, err := f.FindImages(ctx, hyperstack.ImageQuery{
				Docker: true, Flavor: hyperstacktest.GPUFlavor, Environment: hyperstacktest.Environment,
			}, opts...)
			if err != nil {
				return "", err
			}
			return images[0].Name, nil
		})
	}),
	newCase("GetVMPrice", func(f fixture) table.Trial {
		id := f.srv.AddVM(hyperstackapi.VM{Flavor: &hyperstackapi.Flavor{GPU: "H100-80G-PCIe", GPUCount: 1}})
		return reading(1.9, func(ctx context.Context, opts ...sdk.Option) (float64, error) {
			return f.GetVMPrice(ctx, id, opts...)
		})
	}),
	newCase("GetClusterPrice", func(f fixture) table.Trial {
		id := f.activeCluster().ID
		return reading("2.60", func(ctx context.Context, opts ...sdk.Option) (string, error) {
			price, err := f.GetClusterPrice(ctx, id, opts...)
			return fmt.Sprintf("%.2f", price), err
		})
	}),
	newCase("CreateTemplate", func(f fixture) table.Trial {
		var made *hyperstackapi.Template
		stored := func() []hyperstackapi.Template {
			templates, err := f.Templates.List(f.t.Context(), nil)
			require.NoError(f.t, err)
			return templates
		}
		return table.Trial{
			Call: func(ctx context.Context, opts ...sdk.Option) (err error) {
				made, err = f.CreateTemplate(ctx, hyperstack.TemplateRequest{Name: "base", Content: []byte("a: 1")}, opts...)
				return err
			},
			Verify: func() error { return expect("the id", made.ID, stored()[0].ID) },
			Runs:   func() int { return len(stored()) },
			Left:   func() [][]string { return leftIf(made == nil && len(stored()) > 0, `"base"`) },
		}
	}),
}

func soldOutA100(*sdktest.Request) sdktest.Reply {
	return sdktest.JSON(http.StatusOK, json.RawMessage(
		`{"stocks":[{"region":"CANADA-1","models":[{"model":"A100-80G-PCIe","configurations":{"1x":0}}]}]}`))
}

func leftIf(left bool, name string) [][]string {
	if left {
		return [][]string{{name}}
	}
	return nil
}
