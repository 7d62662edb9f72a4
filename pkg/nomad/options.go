package nomad

import (
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// AllNamespaces is a value for [WithNamespace] that makes a listing cover every namespace that the token may read.
const AllNamespaces = "*"

// WithNamespace sets the namespace of a client or a call. It overrides the Namespace of a job that
// is registered. With "", the job's own or else the default namespace applies.
func WithNamespace(namespace string) sdk.Option { return withText("namespace", namespace) }

// WithRegion has the agent forward requests to a region. With "", it uses its own.
func WithRegion(region string) sdk.Option { return withText("region", region) }

// WithFilter keeps only the items of a listing that match an expression, such as `Status == "running"`.
// Nomad ignores it where the method's parameters have no Filter.
func WithFilter(expression string) sdk.Option { return withText("filter", expression) }

// WithStale lets any server answer reads, even with no leader, from state that may lag behind.
// [ReplyInfo.LastContact] says by how much.
func WithStale(allow bool) sdk.Option {
	if !allow {
		return sdk.WithQuery("stale") // older agents check only its presence
	}
	return sdk.WithQuery("stale", "true")
}

// WithWait makes a read a blocking query: the agent replies once its index is above index, or
// else after wait, with what it has. A wait of 0 is the agent's default of five minutes, and it
// allows ten at most. The call's timeout grows by as much.
func WithWait(index uint64, wait time.Duration) sdk.Option {
	if wait < 0 {
		return invalidOption("the wait is negative")
	}
	limit := sdk.WithQuery("wait")
	if wait > 0 {
		limit = sdk.WithQuery("wait", wait.String())
	}
	// An empty table reports index 0, which would never block.
	return option.Join(sdk.WithQuery("index", strconv.FormatUint(max(index, 1), 10)), limit)
}

// ReplyInfo is what an agent says about a reply in its headers. See [WithReplyInfo].
type ReplyInfo struct {
	_ [0]func()

	// Index is the position in the cluster's history, to pass to [WithWait]. Some routes leave it 0.
	Index uint64
	// KnownLeader says whether the server that answered knew of a leader.
	KnownLeader bool
	// LastContact is how long ago that server heard from the leader.
	LastContact time.Duration
	// NextToken continues a listing. It is empty on the last page.
	NextToken string
}

// WithReplyInfo stores what the agent says about the call's reply in info. A reply of
// [sdk.ErrNotFound] has an index too, so a caller can wait for an object to appear.
func WithReplyInfo(info *ReplyInfo) sdk.Option {
	if info == nil {
		return invalidOption("the ReplyInfo to fill is nil")
	}
	var storing sync.Mutex // a workflow may make several requests at once
	return sdk.Option(option.Capture(func(_ int, header http.Header, _ []byte) {
		storing.Lock()
		defer storing.Unlock()
		*info = replyInfo(header)
	}))
}

// replyInfo leaves a field zero if its header is missing.
func replyInfo(header http.Header) ReplyInfo {
	index, _ := strconv.ParseUint(header.Get("X-Nomad-Index"), 10, 64)
	milliseconds, _ := strconv.ParseInt(header.Get("X-Nomad-LastContact"), 10, 64)
	return ReplyInfo{
		Index:       index,
		KnownLeader: header.Get("X-Nomad-KnownLeader") == "true",
		LastContact: time.Duration(milliseconds) * time.Millisecond,
		NextToken:   header.Get("X-Nomad-NextToken"),
	}
}

var repeatable = sdk.Option(option.Repeatable())

func withText(name, value string) sdk.Option {
	if value == "" {
		return sdk.WithQuery(name)
	}
	return sdk.WithQuery(name, value)
}

func invalidOption(problem string) sdk.Option {
	return sdk.Option(option.New(func(*option.Settings) error { return transport.Invalid("%s", problem) }))
}

// queryValue returns what the settings give a query parameter, or "".
func queryValue(settings *option.Settings, name string) string {
	for _, field := range slices.Backward(settings.Query) {
		if field.Name == name {
			if len(field.Values) == 0 {
				break
			}
			return field.Values[0]
		}
	}
	return ""
}
