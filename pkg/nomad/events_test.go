package nomad_test

import (
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// connection is one reply of the event stream. "5:a,b" is a batch at index 5 with the keys a and b; "" is a heartbeat.
func connection(batches ...string) sdktest.Reply {
	lines := "{}\n"
	for _, batch := range batches {
		index, keys, isBatch := strings.Cut(batch, ":")
		if !isBatch {
			lines += "{}\n"
			continue
		}
		var events []string
		for key := range strings.SplitSeq(keys, ",") {
			events = append(events, fmt.Sprintf(`{"Topic":"Job","Key":%q,"Index":%s}`, key, index))
		}
		lines += fmt.Sprintf(`{"Index":%s,"Events":[%s]}`+"\n", index, strings.Join(events, ","))
	}
	return okText(lines)
}

func eventKeys(events []nomadapi.Event) (keys string) {
	for _, event := range events {
		keys += event.Key
	}
	return keys
}

func TestWatchEventsResumesExactly(t *testing.T) {
	for name, test := range map[string]struct {
		from    uint64
		replies []sdktest.Reply
		want    string
	}{
		"between two batches of one index": {0, []sdktest.Reply{
			connection("4:a", "5:b"), connection("5:b", "5:c", "6:d"),
		}, "abcd"},
		"equal events at one index": {0, []sdktest.Reply{
			connection("5:a"), connection("5:a", "5:a"), connection("5:a,a", "6:b"),
		}, "aab"},
		"on a server that lags": {0, []sdktest.Reply{
			connection("4:a", "5:b"), connection("4:a", "5:b", "9:c"),
		}, "abc"},
		"past the newest index": {8, []sdktest.Reply{connection("5:x", "9:a")}, "a"},
		"through faults": {0, []sdktest.Reply{
			connection("5:a"), sdktest.Disconnect(), okText(`{}{"Index":5,"Eve`),
			connection(), connection("5:a", "", "", "7:b"),
		}, "ab"},
	} {
		t.Run(name, func(t *testing.T) {
			fake, c := startFake(t)
			fake.Script("Events.Stream", test.replies...)
			events, err := take(c.WatchEvents(bounded(t), &nomadapi.EventsStreamParams{Index: test.from}), len(test.want))
			require.NoError(t, err)
			assert.Equal(t, test.want, eventKeys(events))
		})
	}
}

func TestWatchEventsReportsABacklogThatHasMovedOn(t *testing.T) {
	for _, second := range []sdktest.Reply{connection("200:b"), connection("", "2:b")} {
		fake, c := startFake(t)
		fake.Script("Events.Stream", connection("5:a"), second, connection("5:a"), second)
		events, err := take(c.WatchEvents(bounded(t), nil), 2)
		requireError(t, err, sdk.ErrExpired, "index 5")
		assert.Equal(t, "a", eventKeys(events))

		gaps := 0
		events, err = take(c.WatchEvents(bounded(t), nil, nomad.WithGapHandler(func(error) { gaps++ })), 2)
		require.NoError(t, err)
		assert.Equal(t, "ab", eventKeys(events))
		assert.Equal(t, 1, gaps)
		assert.Equal(t, []string{"", "5", "", "5"}, queries(fake, "Events.Stream", "index"))
	}
}

func TestWatchEventsDoesNotHangOnSilence(t *testing.T) {
	silence := sdktest.Raw(func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	for _, token := range []sdktest.Reply{denied, okJSON(nomadapi.ACLToken{})} {
		fake, c := startFake(t, sdk.WithTimeout(500*time.Millisecond))
		fake.Script("Events.Stream", silence, okText(""))
		fake.Handle("ACLTokens.GetOwn", func(*sdktest.Request) sdktest.Reply { return token })
		_, err := take(c.WatchEvents(bounded(t), nil), 1)
		requireError(t, err, sdk.ErrForbidden, "no heartbeat")
	}
}

// BenchmarkEvents reads 1,000 allocation events, raw and through WatchEvents.
func BenchmarkEvents(b *testing.B) {
	const count = 1000
	var body []byte
	for i := range uint64(count) {
		allocation := &nomadapi.Allocation{
			ID: fmt.Sprint(i), Name: "web.app[0]", JobID: "web",
			ClientStatus: nomadapi.AllocationClientStatusRunning, ModifyTime: time.Now(),
			TaskStates: map[string]nomadapi.TaskState{
				"app": {Events: slices.Repeat([]nomadapi.TaskEvent{{Type: "Started", Time: time.Now()}}, 5)},
			},
		}
		event := nomadapi.Event{Topic: nomadapi.TopicAllocation, Key: allocation.ID, Index: i + 1,
			Payload: &nomadapi.EventPayload{Allocation: allocation}}
		line, err := json.Marshal(nomadapi.EventBatch{Index: event.Index, Events: []nomadapi.Event{event}})
		require.NoError(b, err)
		body = append(append(body, line...), '\n')
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(body) }))
	defer server.Close()
	c, err := nomad.NewClient(sdk.WithBaseURL(server.URL), sdk.WithToken(""))
	require.NoError(b, err)

	b.Run("Stream", func(b *testing.B) { drainEvents(b, c.Events.Stream(b.Context(), nil), count) })
	b.Run("WatchEvents", func(b *testing.B) { drainEvents(b, c.WatchEvents(b.Context(), nil), count) })
}

func drainEvents[T any](b *testing.B, events iter.Seq2[T, error], count int) {
	b.ReportAllocs()
	for b.Loop() {
		left := count
		for _, err := range events {
			left--
			if err != nil || left == 0 {
				break
			}
		}
		require.Zero(b, left)
	}
}

func TestWatchEventsTellsAQuietTopicFromAGap(t *testing.T) {
	listing := func(index int) sdktest.Reply { return atIndex(index, okText("[]")) }
	for name, test := range map[string]struct {
		first, jobs, nodes sdktest.Reply
		want               error
	}{
		"nothing has changed":            {connection("5:a", ""), listing(5), listing(3), nil},
		"a job has changed":              {connection("5:a", ""), listing(6), listing(3), sdk.ErrExpired},
		"a node changed along with it":   {connection("5:a", ""), listing(5), listing(5), sdk.ErrExpired},
		"an older state was restored":    {connection("5:a", ""), listing(4), listing(3), sdk.ErrExpired},
		"the nodes cannot be listed":     {connection("5:a", ""), listing(5), denied, sdk.ErrExpired},
		"the index may have had more in": {connection("5:a"), listing(5), listing(3), sdk.ErrExpired},
	} {
		fake, c := startFake(t)
		fake.Script("Events.Stream", test.first, connection("200:b"))
		fake.Script("Jobs.List", test.jobs)
		fake.Script("Nodes.List", test.nodes)
		_, err := take(c.WatchEvents(bounded(t), &nomadapi.EventsStreamParams{Topics: []string{"Job:a", "Node"}}), 2)
		assert.ErrorIs(t, err, test.want, name)
	}
}
