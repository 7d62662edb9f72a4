package codec_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk"
)

// task is shaped like a generated model.
type task struct {
	Name     string                `json:"name,omitzero"`
	Count    *int                  `json:"count,omitzero"`
	Index    uint64                `json:"index,omitzero"`
	Price    float64               `json:"price,omitzero"`
	Size     int64                 `json:"size,omitzero" wire:"quoted"`
	Sizes    map[string]int64      `json:"sizes,omitzero" wire:"quoted"`
	Created  time.Time             `json:"created,omitzero"`
	Nano     time.Time             `json:"nano,omitzero" wire:"unix-nano"`
	Unix     *time.Time            `json:"unix,omitzero" wire:"unix"`
	Zoneless time.Time             `json:"zoneless,omitzero" wire:"zoneless"`
	Micro    time.Time             `json:"micro,omitzero" wire:"micro-time"`
	Delay    time.Duration         `json:"delay,omitzero"`
	TTL      *time.Duration        `json:"ttl,omitzero" wire:"duration-text"`
	Limit    time.Duration         `json:"limit,omitzero" wire:"seconds"`
	Payload  []byte                `json:"payload,omitzero"`
	Config   map[string]any        `json:"config,omitzero"`
	Port     codec.Scalar          `json:"port,omitzero"`
	Token    sdk.Secret            `json:"token,omitzero"`
	Items    map[string]sdk.Secret `json:"items,omitzero"`
	Child    *task                 `json:"child,omitzero"`
	Old      string                `json:"-" retired:"Name"`
	Extra    sdk.Extra             `json:",embed,inline"`
	_        struct{}
}

func (m task) MarshalJSON() ([]byte, error) { return codec.Marshal(&m) }
func (m task) LogValue() slog.Value         { return codec.LogValue(&m) }

type group struct {
	Role  string        `json:"role" default:"worker"`
	Limit time.Duration `json:"limit,omitzero" wire:"seconds" default:"3600"`
	Extra sdk.Extra     `json:",embed,inline"`
	_     struct{}
}

func (m group) MarshalJSON() ([]byte, error) { return codec.Marshal(&m) }

const whole = `{"name":"a","count":0,"index":18446744073709551615,"price":0.1,` +
	`"size":"9007199254740993","sizes":{"a":"1"},` +
	`"created":"2026-01-02T03:04:05.123456789+02:00","nano":1767323045123456789,"unix":1767323045.25,` +
	`"zoneless":"2026-01-02T03:04:05","micro":"2026-01-02T03:04:05.120000Z","delay":5000000000,"ttl":"0s","limit":1.5,` +
	`"payload":"aGk=","config":{"big":12345678901234567890123,"list":[1.10,null,true]},"port":8080,"token":"hush",` +
	`"child":{"port":"8080","child":{},"later":null},"newer":{"n":1e400}}`

func decode(text string, out any) error { return codec.Unmarshal([]byte(text), out) }

func TestRoundTripLosesNothing(t *testing.T) {
	var decoded task
	require.NoError(t, decode(whole, &decoded))
	assert.Equal(t, time.Date(2026, 1, 2, 3, 4, 5, 123456789, time.UTC), decoded.Nano)
	assert.Equal(t, 1500*time.Millisecond, decoded.Limit)

	marshalers := map[string]func(any) ([]byte, error){"codec": codec.Marshal, "encoding/json": json.Marshal}
	for name, marshal := range marshalers {
		encoded, err := marshal(decoded)
		require.NoError(t, err, name)
		assert.Equal(t, whole, string(encoded), name)
	}
}

func TestDecodingAcceptsWhatServersSend(t *testing.T) {
	moment := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	for input, want := range map[string]task{
		`{"name":null,"count":null,"index":null,"size":null,"created":null}`: {},
		`{"nano":null,"delay":null,"port":null,"child":null}`:                {},

		`{"created":"","nano":0,"delay":""}`:          {},
		`{"count":"3","index":"7","price":"0E-9"}`:    {Count: new(3), Index: 7},
		`{"count":3.0,"index":12e2,"size":5}`:         {Count: new(3), Index: 1200, Size: 5},
		`{"payload":"\/w=="}`:                         {Payload: []byte{0xff}},
		`{"price":"-Infinity"}`:                       {Price: math.Inf(-1)},
		`{"created":"2026-01-02T03:04:05"}`:           {Created: moment},
		`{"created":"2026-01-02 03:04:05.000"}`:       {Created: moment},
		`{"created":"Fri, 02 Jan 2026 03:04:05 GMT"}`: {Created: moment},
		`{"unix":"1767323045"}`:                       {Unix: &moment},
		`{"unix":1.767323045e9}`:                      {Unix: &moment},
		`{"delay":"1h0m0s","ttl":5}`:                  {Delay: time.Hour, TTL: new(time.Duration(5))},
		"{\"name\":\"a\xffb\"}":                       {Name: "a\ufffdb"},
		`{"name":"a","name":"b"}`:                     {Name: "b"},
	} {
		var got task
		require.NoError(t, decode(input, &got), input)
		assert.Equal(t, want, got, input)
	}
}

func TestMismatchNamesThePathAndNotTheValue(t *testing.T) {
	const notWhole = ": want a whole number within range"
	for input, want := range map[string]string{
		`{"name":5}`:                        "at /name: got a number, want a string",
		`{"child":{"count":"hush"}}`:        "at /child/count" + notWhole,
		`{"count":1.5}`:                     "at /count" + notWhole,
		`{"count":""}`:                      "at /count" + notWhole,
		`{"index":-1}`:                      "at /index" + notWhole,
		`{"index":1e999999999}`:             "at /index" + notWhole,
		`{"child":{"created":"hush"}}`:      "at /child/created: want a time such as 2006-01-02T15:04:05Z",
		`{"created":1767323045}`:            "at /created: want a time such as 2006-01-02T15:04:05Z",
		`{"child":{"child":{"nano":true}}}`: "at /child/child/nano: got a boolean, want a string or a number",
		`{"payload":"aGk"}`:                 "at /payload: got a string, want base64",
		`{"payload":"aG\nk="}`:              "at /payload: got a string, want base64",
		`{"port":[]}`:                       "at /port: got an array, want a string or a number",
		`{"child":[]}`:                      "at /child: got an array, want an object",
		`[]`:                                "at the top level: got an array, want an object",
		`{"name":hush}`:                     "malformed JSON at byte 8",
	} {
		assert.EqualError(t, decode(input, new(task)), want, input)
	}
}

func TestCallersOwnStructs(t *testing.T) {
	type own struct {
		Count int32
		Size  int64 `json:",string"`
		When  time.Time
		Tasks []task
		Free  any
	}
	var got own
	require.NoError(t, decode(`{"count":1,"size":"2","when":"2026-01-02","tasks":[{"limit":1,"x":1}],"free":1.0}`, &got))
	assert.Equal(t, own{
		Count: 1, Size: 2, When: time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC), Free: json.Number("1.0"),
		Tasks: []task{{Limit: time.Second, Extra: sdk.Extra{"x": json.RawMessage("1")}}},
	}, got)
	require.EqualError(t, decode(`{"tasks":[{"name":1}]}`, &got),
		"at /tasks/0/name: got a number, want a string")
	require.ErrorContains(t, decode(`{}`, got), "must point to a value")
}

func TestResultsShareNoMemory(t *testing.T) {
	var first, second []map[string]task
	input := []byte(`[{"a":{"name":"x\\n","count":1,"more":[1]}},{"b":{"sizes":{"s":2}}}]`)
	require.NoError(t, codec.Unmarshal(input, &first))
	clear(input)
	require.Error(t, decode(`[{"c":{"count":7,"name":1}}]`, &second))
	require.NoError(t, decode(`[{"c":{"name":"x\n"}},{}]`, &second))

	assert.Equal(t, []map[string]task{
		{"a": {Name: `x\n`, Count: new(1), Extra: sdk.Extra{"more": json.RawMessage("[1]")}}},
		{"b": {Sizes: map[string]int64{"s": 2}}},
	}, first)
	assert.Equal(t, []map[string]task{{"c": {Name: "x\n"}}, {}}, second)
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, member := range []string{"config", "unknown", "child"} {
		deep := strings.Repeat(`{"`+member+`":`, 20000)
		require.ErrorIs(t, decode(deep, new(task)), codec.ErrLimit, member)
	}
}

func TestTinyItemsCannotFillMemory(t *testing.T) {
	type heavy struct{ Padding [4 << 20]byte }
	var items map[string]*heavy
	input := "{" + strings.Repeat(`"a":{},`, 100) + `"b":{}}`
	require.ErrorIs(t, decode(input, &items), codec.ErrLimit)
}

func TestLongListsArriveWhole(t *testing.T) {
	want := make([][]int, 3)
	for i := range 40_000 {
		want[i%2] = append(want[i%2], i)
	}
	want[2] = []int{}
	data, err := codec.Marshal(want)
	require.NoError(t, err)
	var got [][]int
	require.NoError(t, codec.Unmarshal(data, &got))
	assert.Equal(t, want, got)
}

func TestEncodingErrors(t *testing.T) {
	type own struct{ Tasks []task }
	_, err := codec.Marshal(task{Config: map[string]any{"a/b": own{[]task{{Old: "x"}}}}})
	require.EqualError(t, err, "at /config/a~1b/Tasks/0: the server no longer takes Old: set Name")
	_, err = codec.Marshal(task{Extra: sdk.Extra{"a": json.RawMessage("{")}})
	require.Error(t, err)

	loop := new(task)
	loop.Child = loop
	_, err = codec.Marshal(loop)
	require.ErrorIs(t, err, codec.ErrLimit)
	loop.Child, loop.Config = nil, map[string]any{"a": struct{ Task *task }{loop}}
	_, err = codec.Marshal(loop)
	require.ErrorIs(t, err, codec.ErrLimit)
}

func TestNonFiniteNumbersAreStrings(t *testing.T) {
	encoded, err := codec.Marshal(task{Price: math.NaN()})
	require.NoError(t, err)
	assert.JSONEq(t, `{"price":"NaN"}`, string(encoded))
}

func TestDefaultsAreSentWithoutChangingTheModel(t *testing.T) {
	groups := []group{{}, {Role: "master", Limit: time.Minute}}
	encoded, err := codec.Marshal(groups)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"role":"worker","limit":3600},{"role":"master","limit":60}]`, string(encoded))
	assert.Equal(t, group{}, groups[0])
}

func TestRetiredFieldIsNotDroppedSilently(t *testing.T) {
	_, err := codec.Marshal(task{Child: &task{Old: "x"}})
	assert.EqualError(t, err, "at /child: the server no longer takes Old: set Name")
}

func TestSecretsStayOutOfLogsAndPrints(t *testing.T) {
	model := &task{Name: "web", Token: "hush-1", Child: &task{Items: map[string]sdk.Secret{"k": "hush-2"}}}
	var out bytes.Buffer
	slog.New(slog.NewJSONHandler(&out, nil)).Info("m", "task", model)
	slog.New(slog.NewTextHandler(&out, nil)).Info("m", "task", *model)
	fmt.Fprintf(&out, "%v %+v %#v %x", model, *model.Child, model, model.Token)

	assert.NotContains(t, out.String(), "hush")
	assert.Contains(t, out.String(), `"task":{"name":"web","token":"[redacted]"`)
	assert.ElementsMatch(t, []string{"hush-1", "hush-2"}, codec.Secrets(model))
}

func TestParams(t *testing.T) {
	type params struct {
		Prefix string     `query:"prefix"`
		CAS    *uint64    `query:"cas"`
		Topics []string   `query:"topic"`
		Groups []string   `query:"groups,comma"`
		Start  time.Time  `query:"start" wire:"zoneless"`
		Mode   string     `query:"mode" default:"Strict"`
		Offset int        `query:"offset,required"`
		User   string     `query:"user,required"`
		Keys   sdk.Secret `header:"x-keys"`
		_      [0]func()
	}
	query, header := url.Values{"prefix": {"kept"}}, http.Header{}
	require.NoError(t, codec.Params(&params{
		CAS: new(uint64(0)), Topics: []string{"a", "b"}, Groups: []string{"c", "d"}, User: "a&b", Keys: "k=v",
		Start: time.Date(2026, 1, 2, 3, 4, 5, 0, time.FixedZone("", 3600)),
	}, query, header))
	assert.Equal(t, "cas=0&groups=c%2Cd&mode=Strict&offset=0&prefix=kept"+
		"&start=2026-01-02T02%3A04%3A05&topic=a&topic=b&user=a%26b", query.Encode())
	assert.Equal(t, http.Header{"X-Keys": {"k=v"}}, header)

	assert.EqualError(t, codec.Params((*params)(nil), url.Values{}, http.Header{}), "params.User is required")
}

func TestPick(t *testing.T) {
	var names []string
	var total, absent, null int
	members := []*codec.Member{
		{Path: "history*.groups[].names", Into: &names},
		{Path: "history*.total", Into: &total},
		{Path: "absent", Into: &absent},
		{Path: "meta.null", Into: &null},
	}
	document := `{"total":9,"meta":null,
		"history_vm":{"groups":[{"names":["a"]},{"names":null},{"names":["b"]}],"total":"2"}}`
	require.NoError(t, codec.Pick([]byte(document), members...))
	assert.Equal(t, []string{"a", "b"}, names)
	assert.Equal(t, 2, total)
	assert.Equal(t, codec.Member{Path: "absent", Into: &absent}, *members[2])
	assert.True(t, members[3].Null)

	require.EqualError(t, codec.Pick([]byte(`{"meta":[]}`), members...), "at /meta: got an array, want an object")
	for _, broken := range []string{``, `{"meta":{`, `{} {}`, `<html>`, `{"x":1,`} {
		require.ErrorIs(t, codec.Pick([]byte(broken), members...), codec.ErrMalformed, broken)
	}
}

func TestDocumentInParts(t *testing.T) {
	var got task
	parts := bytes.Split([]byte(`{"na||me":900719925|4740993}`), []byte("|"))
	doc := codec.Document{Parts: parts, DigitsAsText: true}
	require.NoError(t, doc.Pick(&codec.Member{Into: &got}))
	assert.Equal(t, "9007199254740993", got.Name)
}

func TestSequence(t *testing.T) {
	input := "{\"a\":1}{}\n {\"b\":\"}\"}\r\n" + `"` + strings.Repeat("x", 100)
	values := codec.NewSequence(iotest.OneByteReader(strings.NewReader(input)), 20)
	for _, want := range []string{`{"a":1}`, `{}`, `{"b":"}"}`} {
		got, err := values.Next()
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
	_, err := values.Next()
	require.ErrorIs(t, err, codec.ErrLimit)

	_, err = codec.NewSequence(strings.NewReader(`{"a":`), 20).Next()
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
	_, err = codec.NewSequence(strings.NewReader("\n"), 20).Next()
	assert.Equal(t, io.EOF, err)
}
