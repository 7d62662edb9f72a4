package testenv

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

func TestLostValues(t *testing.T) {
	for _, tc := range []struct{ name, recorded, result, lost string }{
		{"zero is absent", `{"a":0,"b":"","c":null,"d":[],"e":{"f":false},"g":"0001-01-01T00:00:00Z"}`, `{}`, ""},
		{"number spellings", `[1.0,"25",1e3,0.1]`, `[1,25,1000,0.10000000000000001]`, ""},
		{"time spellings", `["2026-01-02T03:04:05","2026-01-02 05:04:05+02:00","90m"]`,
			`["2026-01-02T03:04:05Z","2026-01-02T03:04:05Z","1h30m0s"]`, ""},
		{"quoted decimals", `{"a":"0.150000000","b":"0E-9"}`, `{"a":"0.15"}`, ""},
		{"rounded decimal", `"0.150000001"`, `"0.15"`, "$:"},
		{"dropped member", `{"a":{"b":[{"c":1}]}}`, `{"a":{"b":[{}]}}`, "$.a.b[0].c"},
		{"dropped object", `{"a":{"b":true}}`, `{}`, "$.a.b"},
		{"dropped item", `[0,0]`, `[0]`, "$:"},
		{"rounded integer", `9007199254740993`, `9007199254740992`, "$:"},
		{"dropped fraction", `"2026-01-02T03:04:05.5Z"`, `"2026-01-02T03:04:05Z"`, "$:"},
		{"digits in a string", `"007"`, `"7"`, "$:"},
		{"invented value", `{"a":null}`, `{"a":{"b":1}}`, "$.a"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			lost, err := lostValues([]byte(tc.recorded), json.RawMessage(tc.result), nil)
			require.NoError(t, err)
			if tc.lost == "" {
				assert.Empty(t, lost)
				return
			}
			require.Len(t, lost, 1)
			assert.Contains(t, lost[0], tc.lost)
		})
	}
}

func TestLostValuesUnwraps(t *testing.T) {
	recorded := []byte(`{"status":true,"data":{"items":[1]}}`)
	AssertNoLoss(t, recorded, []int{1}, "data", "items")
	_, err := lostValues(recorded, nil, []string{"itmes"})
	assert.ErrorContains(t, err, `no member "itmes"`)
}

func TestExtraMembers(t *testing.T) {
	type Task struct{ Extra sdk.Extra }
	type Job struct {
		Tasks map[string][]*Task
		Extra sdk.Extra
	}
	job := &Job{Tasks: map[string][]*Task{"a": {nil, {Extra: sdk.Extra{"gpu": nil}}, {Extra: sdk.Extra{"gpu": nil}}}},
		Extra: sdk.Extra{"tier": nil}}
	assert.Equal(t, []string{"Job.tier", "Task.gpu"}, ExtraMembers(job))
	assert.Empty(t, ExtraMembers(nil))
}
