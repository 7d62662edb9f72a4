package generate_test

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/specctl/generate/testdata/sampleapi"
	"github.com/computekit/computekit/pkg/sdk"
)

var host = netip.MustParseAddr("10.0.0.1")

var targets = map[string]sampleapi.Target{
	`"all"`:                                {All: new("all")},
	`0`:                                    {Slot: new(0)},
	`["a"]`:                                {Names: &[]string{"a"}},
	`{"type":"host","Address":"10.0.0.1"}`: {Host: &sampleapi.Host{Type: "host", Address: &host}},
	`{"name":"n"}`:                         {Named: &sampleapi.Named{Name: "n"}},
	`{"kind":"CopySource","From":null}`:    {Source: &sampleapi.Source{Copy: &sampleapi.CopySource{Kind: "CopySource"}}},
	`{"kind":"blank","name":"n"}`: {Source: &sampleapi.Source{
		Blank: &sampleapi.BlankSource{Kind: "blank", Extra: sdk.Extra{"name": []byte(`"n"`)}},
	}},
	`{"kind":"blank","Size":1,"name":"n"}`: {Source: &sampleapi.Source{
		Blank: &sampleapi.BlankSource{Kind: "blank", Size: 1, Extra: sdk.Extra{"name": []byte(`"n"`)}},
	}},
}

func TestAUnionTakesTheVariantThatFits(t *testing.T) {
	for wire, want := range targets {
		var got sampleapi.Target
		require.NoError(t, json.Unmarshal([]byte(wire), &got))
		assert.Equal(t, want, got)
		encoded, err := json.Marshal(got)
		require.NoError(t, err)
		assert.JSONEq(t, wire, string(encoded))
	}
}

func TestAnUnknownVariantIsKeptWhole(t *testing.T) {
	const disk = `{"name":"d","source":{"kind":"later","n":18446744073709551616},` +
		`"Targets":["some",1.5,null,[1],{"type":"rack"},{"kind":"blank","Size":"big"}]}`
	c := expect(t,
		exchange{request: `POST /v1/disks application/json {"name":""}`, status: http.StatusCreated, reply: disk},
		exchange{request: "POST /v1/disks application/json " + disk, status: http.StatusNoContent},
	)
	outcome, err := c.Disks.Create(t.Context(), &sampleapi.Disk{})
	require.NoError(t, err)
	require.NotNil(t, outcome.Disk)
	for _, target := range outcome.Disk.Targets {
		if target.Source == nil {
			assert.NotEmpty(t, target.Unknown)
		}
	}
	outcome, err = c.Disks.Create(t.Context(), outcome.Disk)
	require.NoError(t, err, "a declared 204 is a success")
	assert.Equal(t, &sampleapi.Outcome{}, outcome)
}

func TestAVariantIsSentWithItsTag(t *testing.T) {
	c := expect(t, exchange{
		request: `POST /v1/disks application/json {"name":"","source":{"kind":"blank"},"Targets":[{"type":"host"}]}`,
		status:  http.StatusAccepted, reply: `{"id":"j","parent":null,"limits":{}}`,
	})
	disk := &sampleapi.Disk{
		Source: &sampleapi.Source{Blank: &sampleapi.BlankSource{}}, Targets: []sampleapi.Target{{Host: &sampleapi.Host{}}},
	}
	outcome, err := c.Disks.Create(t.Context(), disk)
	require.NoError(t, err)
	require.NotNil(t, outcome.Job)
	assert.Equal(t, "j", outcome.Job.ID)

	disk.Source.Copy = &sampleapi.CopySource{}
	_, err = c.Disks.Create(t.Context(), disk)
	require.ErrorContains(t, err, "Source needs exactly one variant, and has Blank and Copy")
	_, err = c.Disks.Create(t.Context(), &sampleapi.Disk{Source: &sampleapi.Source{}})
	assert.ErrorContains(t, err, "has none")
}

func TestASecretInAUnionStaysSecret(t *testing.T) {
	source := sampleapi.Source{Copy: &sampleapi.CopySource{From: new("tape"), Key: "hunter2"}}
	var log bytes.Buffer
	slog.New(slog.NewJSONHandler(&log, nil)).Info("",
		"source", source, "disk", sampleapi.Disk{Source: &source}, "keys", sampleapi.Keyring{"hunter2"},
		"event", sdk.Event[sampleapi.Source]{Data: source})
	assert.Contains(t, log.String(), "tape")
	assert.NotContains(t, log.String(), "hunter2")

	c := connect(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "bad hunter2", http.StatusBadRequest) })
	_, err := c.Disks.Create(t.Context(), &sampleapi.Disk{Source: &source})
	assert.ErrorContains(t, err, "bad [redacted]")
}

// FuzzUnion checks that whatever is decoded sets one field, and that encoding it loses nothing.
func FuzzUnion(f *testing.F) {
	for wire := range targets {
		f.Add([]byte(wire))
	}
	f.Add([]byte(`{"kind":"blank","Size":0,"name":"0"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var first, second sampleapi.Target
		if json.Unmarshal(data, &first) != nil {
			require.False(t, json.Valid(data), "valid JSON is at worst unknown")
			return
		}
		encoded, err := first.MarshalJSON()
		require.NoError(t, err)
		require.NoError(t, second.UnmarshalJSON(encoded))
		again, err := second.MarshalJSON()
		require.NoError(t, err)
		require.Equal(t, string(encoded), string(again))
	})
}

func eventServer(t *testing.T, contentType, events string) *sampleapi.Client {
	return connect(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "text/event-stream", r.Header.Get("Accept"))
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, events)
	})
}

func TestServerSentEvents(t *testing.T) {
	c := eventServer(t, "text/event-stream; charset=utf-8",
		": hello\n\nid: 1\nevent: made\ndata: {\"name\":\ndata: \"a\"}\n\ndata\n\ndata:{\"name\":\"b\"}\n\n")
	assert.Equal(t, []sdk.Event[sampleapi.Disk]{
		{ID: "1", Type: "made", Data: sampleapi.Disk{Name: "a"}}, {ID: "1", Data: sampleapi.Disk{Name: "b"}},
	}, collect(t, c.Disks.Watch(t.Context())))
}

func TestAnEventArrivesWhileTheStreamIsOpen(t *testing.T) {
	c := connect(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/base/v1/hosts/10.0.0.1/log", r.URL.Path)
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = io.WriteString(w, "data: up\r\r")
		assert.NoError(t, http.NewResponseController(w).Flush())
		<-r.Context().Done()
	})
	var lines []string
	for event, err := range c.Disks.Tail(t.Context(), host) {
		require.NoError(t, err)
		lines = append(lines, event.Data)
		break
	}
	assert.Equal(t, []string{"up"}, lines)
}

func TestABrokenEventStreamEndsWithAnError(t *testing.T) {
	for _, c := range []struct{ contentType, events, want string }{
		{"text/html", "<html>", "not an event stream"},
		{"text/event-stream", "data: {}\n", "ended inside an event"},
		{"text/event-stream", "data: {", "ended inside an event"},
		{"text/event-stream", "data: [\n\n", "reading the reply"},
		{"text/event-stream", "data: 12345\ndata: 67890\n\n", "longer than 8 bytes"},
	} {
		var errs []error
		for _, err := range eventServer(t, c.contentType, c.events).Disks.Watch(t.Context(), sdk.WithMaxResponseSize(8)) {
			errs = append(errs, err)
		}
		require.Len(t, errs, 1)
		assert.ErrorContains(t, errs[0], c.want)
	}
}
