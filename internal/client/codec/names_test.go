package codec_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

type anyCase struct {
	Count *int      `json:"Count,omitzero"`
	Extra sdk.Extra `json:",embed,inline"`
	_     struct{}  `names:"any-case"`
}

func (m anyCase) MarshalJSON() ([]byte, error) { return codec.Marshal(&m) }

type protobuf struct {
	ClusterID string    `json:"clusterId,omitzero"`
	Extra     sdk.Extra `json:",embed,inline"`
	_         struct{}  `names:"protobuf"`
}

func (m protobuf) MarshalJSON() ([]byte, error) { return codec.Marshal(&m) }

func extra(name, value string) sdk.Extra { return sdk.Extra{name: json.RawMessage(value)} }

func TestNamesMatchAsOnTheServer(t *testing.T) {
	for _, test := range []struct {
		input     string
		got, want any
	}{
		{`{"cOUNT":2}`, new(anyCase), &anyCase{Count: new(2)}},
		{`{"Count":1,"count":2}`, new(anyCase), &anyCase{Count: new(2)}},
		{`{"co_unt":2}`, new(anyCase), &anyCase{Extra: extra("co_unt", "2")}},
		{`{"cluster_id":"a"}`, new(protobuf), &protobuf{ClusterID: "a"}},
		{`{"clusterid":"a"}`, new(protobuf), &protobuf{Extra: extra("clusterid", `"a"`)}},
		{`{"Name":"a"}`, new(task), &task{Extra: extra("Name", `"a"`)}},
	} {
		require.NoError(t, decode(test.input, test.got))
		assert.Equal(t, test.want, test.got, test.input)
	}
}

func TestExtraNeverOverridesAField(t *testing.T) {
	for want, model := range map[string]any{
		`{"Count":0}`:                    anyCase{Count: new(0), Extra: extra("count", "2")},
		`{"count":2}`:                    anyCase{Extra: extra("count", "2")},
		`{"clusterId":"a"}`:              protobuf{ClusterID: "a", Extra: extra("cluster_id", `"b"`)},
		`{"name":"a"}`:                   task{Name: "a", Extra: extra("name", `"b"`)},
		`{"name":"a","Name":"b"}`:        task{Name: "a", Extra: extra("Name", `"b"`)},
		`{"child":null}`:                 task{Extra: extra("child", "null")},
		`{"limit":3600,"role":"master"}`: group{Extra: extra("role", `"master"`)},
	} {
		got, err := codec.Marshal(model)
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}

func TestUnmarshalJSONKeepsTheConventionsOfEncodingJSON(t *testing.T) {
	got := task{Name: "kept"}
	require.NoError(t, codec.UnmarshalJSON([]byte(`{"LIMIT":3600}`), &got))
	require.NoError(t, codec.UnmarshalJSON([]byte(`null`), &got))
	assert.Equal(t, task{Name: "kept", Limit: time.Hour}, got)
}
