package gomodule_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/upstream/gomodule"
)

const goMod = "module example.com/shop\n"

func write(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return dir
}

func TestFieldsBecomeSchemas(t *testing.T) {
	const declarations = `package shop
import ("time"; "encoding/json"; "example.com/shop/kinds"; "example.com/other")
type Tree map[string]Tree
type base struct { ID string; Both int }
type Extra struct { ID int; Both int }
`
	for fields, want := range map[string]string{
		"A string; B *bool; c int": `{"A":{"type":"string"},"B":{"type":"boolean","nullable":true}}`,
		"A int8; B int64; C uint64": `{"A":{"type":"integer"},"B":{"type":"integer",` +
			`"format":"int64"},"C":{"type":"integer","format":"uint64"}}`,
		"A float32 `json:\"a,omitempty\"`": `{"a":{"type":"number"}}`,
		"A int64 `json:\",string\"`":       `{"A":{"type":"string","format":"int64"}}`,
		"A []byte; B int `json:\"-\"`":     `{"A":{"type":"string","format":"byte"}}`,
		"A time.Time; B time.Duration": `{"A":{"type":"string","format":"date-time"},` +
			`"B":{"type":"integer","format":"int64","x-encoding":"nanoseconds"}}`,
		"A map[string][]*Order": `{"A":{"type":"object","additionalProperties":{"type":"array",` +
			`"items":{"$ref":"#/components/schemas/Order"}}}}`,
		"A kinds.Kind":                      `{"A":{"type":"string","enum":["big","small"]}}`,
		"A any; B json.RawMessage":          `{"A":{},"B":{}}`,
		"A other.Thing; B func(); C chan X": `{"A":{}}`,
		"A Tree":                            `{"A":{"type":"object","additionalProperties":{}}}`,
		"*base; Both bool":                  `{"ID":{"type":"string"},"Both":{"type":"boolean"}}`,
		"base; Extra; *Order; A bool":       `{"A":{"type":"boolean"}}`,
	} {
		t.Run(fields, func(t *testing.T) {
			module, err := gomodule.Read(write(t, map[string]string{
				"go.mod":         goMod,
				"shop.go":        declarations + "type Order struct {" + fields + "}",
				"kinds/kinds.go": `package kinds; type Kind string; const (Small Kind = "small"; Big Kind = "big"; Untyped = "no")`,
			}))
			require.NoError(t, err)
			got, err := json.Marshal(module.Models.Components.Schemas["Order"].Value.Properties)
			require.NoError(t, err)
			assert.JSONEq(t, want, string(got))
			assert.NoError(t, module.Models.Validate(t.Context()))
		})
	}
}

func TestServicesGiveMethodsAndNoSchemas(t *testing.T) {
	module, err := gomodule.Read(write(t, map[string]string{
		"go.mod": goMod,
		"shop.go": `package shop
type Client struct{}
func (c *Client) Orders() *Orders { return nil }
type Orders struct{ client *Client }
func (o *Orders) Place() {}
func (o Orders) Cancel() {}
func (o *Orders) send() {}
type Order struct{ ID string }
func (o *Order) Copy() {}`,
		"shop_test.go":    "package shop; type Fixture struct{}",
		"shop_windows.go": "package shop; type Pipe struct{}",
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{"Orders.Cancel", "Orders.Place"}, module.Methods)
	assert.Equal(t, []string{"Order"}, slices.Collect(maps.Keys(module.Models.Components.Schemas)))
}

func TestBadModulesAreNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"go.mod":          {"shop.go": "package shop"},
		"no module line":  {"go.mod": "go 1.26"},
		"no buildable Go": {"go.mod": goMod},
		"shop.go:1":       {"go.mod": goMod, "shop.go": "package shop; type {"},
		"kinds.go:1": {"go.mod": goMod, "shop.go": `package shop; import "example.com/shop/kinds"`,
			"kinds/kinds.go": "package kinds; type {"},
		"exports no structs": {"go.mod": goMod, "shop.go": "package shop"},
	} {
		_, err := gomodule.Read(write(t, files))
		assert.ErrorContains(t, err, want)
	}
}
