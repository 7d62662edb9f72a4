package codec_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// tree is a model whose slices nest in themselves.
type tree struct {
	ID       *int      `json:"id,omitzero"`
	Counts   []int64   `json:"counts,omitzero"`
	Children []tree    `json:"children,omitzero"`
	Extra    sdk.Extra `json:",embed,inline"`
	_        struct{}
}

// randomTree mostly repeats a length, so that predictions both hold and fail.
func randomTree(random *rand.Rand, depth int) tree {
	length := func() int { return []int{3, 3, 3, 3, 0, 1, 2, 4, 9}[random.IntN(9)] }
	node := tree{ID: new(random.IntN(3)), Counts: make([]int64, length())}
	for i := range node.Counts {
		node.Counts[i] = random.Int64N(5) - 1
	}
	if depth > 0 {
		node.Children = make([]tree, length())
		for i := range node.Children {
			node.Children[i] = randomTree(random, depth-1)
		}
	}
	return node
}

func TestPredictedLengthsChangeNoResult(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var wanted, decoded []tree
	for range 200 {
		want := randomTree(random, 3)
		data, err := codec.Marshal(want)
		require.NoError(t, err)
		var got tree
		require.NoError(t, codec.Pick(data, &codec.Member{Into: &got}))
		wanted, decoded = append(wanted, want), append(decoded, got)
	}
	require.Equal(t, wanted, decoded) // compared last, to show that no two results share memory
}

func TestFailedArraysPredictNothing(t *testing.T) {
	for range 4 {
		var got []tree
		require.EqualError(t, codec.Unmarshal([]byte(`[0]`), &got), "at /0: got a number, want an object")
	}
}

// Nested arrays decode as in encoding/json, whatever lengths came before.
func FuzzSlices(f *testing.F) {
	f.Add([]byte(`[[1,2],[3,4],[5,6],[7],[8],[9],[0,-1,2],[],null,[1e2]]`))
	f.Add([]byte(`[[1],[2],[3,]]`))
	f.Add([]byte(`[[1],[2],[` + strings.Repeat("3,", 9000) + `4]]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var got, want [][]*int64
		err := codec.Pick(data, &codec.Member{Into: &got})
		if !json.Valid(data) {
			require.Error(t, err)
		} else if json.Unmarshal(data, &want) == nil {
			require.NoError(t, err)
			require.Equal(t, want, got)
		}
	})
}
