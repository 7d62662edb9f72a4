package codec

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type smallModel struct {
	Count  *int                       `json:"count"`
	Labels map[string]string          `json:"labels"`
	Pad    [200]byte                  `json:"-"`
	Extra  map[string]json.RawMessage `json:",embed"`
}

func liveHeap() int64 {
	runtime.GC()
	runtime.GC() // empties the pools
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func objectOf(count int, value string) string {
	members := make([]string, count)
	for i := range members {
		members[i] = fmt.Sprintf(`"%d":%s`, i, value)
	}
	return "{" + strings.Join(members, ",") + "}"
}

// The limit holds only if the decoder's account is never below what the runtime really allocates.
func TestChargesCoverTheHeap(t *testing.T) {
	freeForm := func() any { return new(any) }
	models := func() any { return new([]smallModel) }
	for item, target := range map[string]func() any{
		`{}`: freeForm, `[]`: freeForm, `0`: freeForm, `[[0]]`: freeForm, `{"a":0}`: freeForm,
		objectOf(9, "1"): freeForm, objectOf(15, "1"): freeForm, objectOf(57, "1"): freeForm,
		"\"\xff\xff\xff\"": freeForm,

		`null`: models, `{"count":1}`: models, `{"labels":{"a":"b"}}`: models, `{"unknown":1}`: models,
		objectOf(3, "{}"): func() any { return new([]map[string]smallModel) },
		`{"a":"own"}`:     func() any { return new([]struct{ A string }) },
	} {
		data := []byte("[" + strings.Repeat(item+",", 1<<18/len(item)) + item + "]")
		out, before := target(), liveHeap()
		var charged int64
		require.NoError(t, decodeDocument(data, func(d *decoder) error {
			defer func() { charged = d.used }()
			return d.into(out)
		}))
		held := liveHeap() - before
		assert.LessOrEqual(t, held, charged+64<<10, "%.40s", item)
		assert.Less(t, charged, 6*held, "%.40s", item)
		runtime.KeepAlive(out)
		runtime.KeepAlive(data)
	}
}

func TestDenseDocumentIsRefusedNearItsStart(t *testing.T) {
	data := []byte("[" + strings.Repeat("{},", 1<<20) + "{}]")
	var read int64
	err := decodeDocument(data, func(d *decoder) error {
		defer func() { read = d.InputOffset() }()
		d.used = baseAllowance - 1<<20
		return d.into(new([]smallModel))
	})
	require.ErrorIs(t, err, ErrLimit)
	assert.Less(t, read, int64(64<<10))
}
