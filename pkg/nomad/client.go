// Package nomad is a client for HashiCorp Nomad.
//
// [NewClient] reads the same environment as the nomad command. The client's services, such as
// Jobs and Allocations, have one method for each route; their models are in package [nomadapi].
// Its own methods, such as [Client.RunJob], are workflows of several calls.
// Package nomadtest has a fake agent for tests.
//
// This program runs a batch job, and prints its output:
//
//	package main
//
//	import (
//		"context"
//		"io"
//		"log"
//		"os"
//
//		"github.com/computekit/computekit/gen/nomadapi"
//		"github.com/computekit/computekit/pkg/nomad"
//	)
//
//	func main() {
//		ctx := context.Background()
//		client, err := nomad.NewClient()
//		if err != nil {
//			log.Fatal(err)
//		}
//		task := nomadapi.Task{Name: "greet", Driver: "docker", Config: map[string]any{"image": "hello-world"}}
//		job := &nomadapi.Job{ID: "hello", TaskGroups: []nomadapi.TaskGroup{{Name: "work", Tasks: []nomadapi.Task{task}}}}
//		result, err := client.RunJob(ctx, job)
//		if err != nil {
//			log.Fatal(err)
//		}
//		logs, err := client.ReadTaskLogs(ctx, result.Tasks[0].AllocationID, "greet", nomadapi.LogTypeStdout)
//		if err != nil {
//			log.Fatal(err)
//		}
//		defer logs.Close()
//		if _, err := io.Copy(os.Stdout, logs); err != nil {
//			log.Print(err)
//		}
//	}
package nomad

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// Client talks to one Nomad agent. It is safe for concurrent use.
type Client struct {
	*nomadapi.Client

	transport *transport.Client
	limits    *limits
	overviews *overviews
}

// NewClient returns a client, and makes no request.
//
// What opts leave unset comes from NOMAD_ADDR (by default http://127.0.0.1:4646; unix:///path names
// a socket), NOMAD_TOKEN, NOMAD_NAMESPACE, NOMAD_REGION, NOMAD_HTTP_AUTH, NOMAD_CACERT, NOMAD_CAPATH,
// NOMAD_CLIENT_CERT, NOMAD_CLIENT_KEY, NOMAD_TLS_SERVER_NAME and NOMAD_SKIP_VERIFY.
func NewClient(opts ...sdk.Option) (*Client, error) {
	t, err := newTransport(opts)
	if err != nil {
		return nil, fmt.Errorf("nomad: %w", err)
	}
	settings, _ := t.Settings(nil) // newTransport has checked them
	return &Client{
		Client: nomadapi.New(t), transport: t,
		limits: newLimits(settings), overviews: &overviews{regions: map[string]*overviewQuery{}},
	}, nil
}

// Namespace returns the namespace that a call with opts goes to, which is "default" unless one is set.
func (c *Client) Namespace(opts ...sdk.Option) string {
	settings, err := c.transport.Settings(opts)
	if err != nil { // a call would report the bad option
		return c.Namespace()
	}
	return cmp.Or(queryValue(settings, "namespace"), "default")
}

func newTransport(opts []sdk.Option) (*transport.Client, error) {
	explicit, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	environment, err := fromEnvironment(explicit)
	if err != nil {
		return nil, err
	}
	opts = append(environment, opts...)
	settings, err := option.Resolve(opts)
	if err != nil {
		return nil, err
	}
	connection, err := connect(settings)
	if err != nil {
		return nil, err
	}
	return transport.New(platform, append(opts, connection))
}

var platform = transport.Platform{
	Version: "/v1",
	// A bearer token would take the place of basic authentication.
	Authorize: func(header http.Header, token string) { header.Set("X-Nomad-Token", token) },
	CheckPath: checkPath,
	Explain:   explain,
	Hold:      hold,
	// It checks a token against its empty state, waits for a leader, and only then refuses.
	RefusesOnRestart: true,
	Rewinds:          rewinds,
}

// The agent's own limits on a blocking query.
const (
	defaultWait = 5 * time.Minute
	maxWait     = 10 * time.Minute
)

func hold(operation string, query url.Values) time.Duration {
	if operation == "Agent.GetProfile" {
		seconds, _ := strconv.Atoi(query.Get("seconds"))
		return time.Duration(seconds) * time.Second
	}
	// On the event stream, index is a place to start from.
	if !query.Has("index") || operation == "Events.Stream" {
		return 0
	}
	wait, err := time.ParseDuration(query.Get("wait"))
	if err != nil || wait <= 0 {
		wait = defaultWait
	}
	wait = min(wait, maxWait)
	return wait + wait/16 // the agent's jitter
}

// rewinds names the listings whose token can lead backwards. The agent stores "team" before
// "team-a", but compares tokens in which "team-a.x" comes before "team.x".
func rewinds(operation string, query url.Values) bool {
	return query.Get("namespace") == AllNamespaces || operation == "VolumeClaims.List"
}
