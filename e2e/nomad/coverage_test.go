//go:build e2e

package nomad_test

import (
	"context"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/specs"
)

// notOnOneNode lists the Community operations that cannot succeed on this agent, with the reason.
var notOnOneNode = map[string]string{
	"CSIPlugins.Get": plugin, "CSISnapshots.List": plugin, "CSISnapshots.Create": plugin, "CSISnapshots.Delete": plugin,
	"CSIVolumes.Get": plugin, "CSIVolumes.ListExternal": plugin, "CSIVolumes.Create": plugin, "CSIVolumes.Detach": plugin,
	"CSIVolumes.Register": plugin, "CSIVolumes.Delete": plugin, "CSIVolumes.Deregister": plugin,
	"ACLTokens.StartOIDCLogin": provider, "ACLTokens.FinishOIDCLogin": provider, "ACLTokens.Login": provider,
	"Raft.RemovePeer": "needs a second server", "Agent.Reload": "is newer than this agent",
	"ACLTokens.Bootstrap": "succeeds once, which the harness has done",
}

const plugin, provider = "needs a storage plugin", "needs an identity provider"

func canSucceed(op *spec.Operation) bool { return op.Edition == "" && notOnOneNode[op.ID] == "" }

// TestEveryOperation fills a cluster, calls each GET through its generated method, and then makes
// the remaining writes. No reply may hold a member that the spec lacks, or a value that its model loses.
func TestEveryOperation(t *testing.T) {
	t.Parallel()
	api, err := spec.Load(specs.Files, "nomad")
	require.NoError(t, err)
	a := agent.Start(t, agent.Config{ACL: true, TLS: true, HCL: strings.ReplaceAll(worldConfig, "DIR", t.TempDir())})
	replies := &audit{api: api}
	w := &world{t: t, ctx: limited(t), agent: a, Client: a.Client(t, sdk.WithTransportWrapper(replies.wrap))}

	w.populate()
	for _, operation := range api.Operations {
		if operation.Method == http.MethodGet && operation.Safety == spec.Read && canSucceed(operation) {
			t.Run(operation.ID, func(t *testing.T) { w.get(t, operation) })
		}
	}
	w.change()
	w.readEvents()
	w.tearDown()

	assert.Empty(t, replies.unknownMembers(), "members that the spec lacks")
	called := 0
	for _, operation := range api.Operations {
		if canSucceed(operation) {
			assert.True(t, replies.hasSucceeded(operation.ID), "%s never succeeded", operation.ID)
			called++
		}
	}
	t.Logf("%d of %d operations succeeded", called, len(api.Operations))
}

// get calls an operation with the world's objects as arguments, and with every switch on that adds to the reply.
func (w *world) get(t *testing.T, operation *spec.Operation) {
	ctx, cancel := context.WithCancel(w.ctx)
	defer cancel()
	service := reflect.ValueOf(w.Client.Client).Elem().FieldByName(operation.Service)
	method := service.MethodByName(operation.Name)
	args := []reflect.Value{reflect.ValueOf(ctx)}
	for _, parameter := range operation.PathParams {
		require.Contains(t, w.names, parameter.Name)
		args = append(args, reflect.ValueOf(w.names[parameter.Name]))
	}
	if len(operation.Params) > 0 {
		args = append(args, w.params(method.Type().In(len(args)), operation))
	}
	var response sdk.Response
	results := method.Call(append(args, reflect.ValueOf(sdk.WithResponse(&response))))

	if operation.Stream == spec.StreamJSON {
		for item, err := range results[0].Seq2() {
			require.Nil(t, err.Interface())
			assert.False(t, item.IsZero())
			return
		}
		t.Fatal("the stream ended with no item")
	}
	require.Nil(t, results[len(results)-1].Interface())
	result := results[0].Interface()
	if download, ok := result.(io.ReadCloser); ok {
		defer download.Close()
		_, err := io.ReadFull(download, make([]byte, 1))
		require.NoError(t, err)
		return
	}
	if operation.Reply.IsText() {
		assert.NotEmpty(t, result)
		return
	}
	testenv.AssertNoLoss(t, response.Body, result, strings.Fields(operation.Unwrap)...)
	if operation.Service != "CSIPlugins" && operation.Service != "CSIVolumes" {
		assert.NotEmpty(t, result, "an empty reply proves nothing about its model")
	}
	if operation.Pagination != nil {
		count := 0
		paged := append(slices.Clip(args), reflect.ValueOf(sdk.WithQuery("per_page", "1")))
		for _, err := range service.MethodByName(operation.Pagination.Method).Call(paged)[0].Seq2() {
			require.Nil(t, err.Interface())
			count++
		}
		assert.GreaterOrEqual(t, count, results[0].Len(), "pages of one item lose rows")
	}
}

func (w *world) params(paramsType reflect.Type, operation *spec.Operation) reflect.Value {
	values := map[string]any{
		"Resources": true, "OS": true, "Meta": true, "Related": true, "Diffs": true, "IncludeChildren": true, "OnDisk": true,
		"Task": "main", "LogLevel": "trace", "Index": uint64(1),
	}
	if operation.Service == "Files" {
		values["Path"], values["Type"] = "alloc/logs/main.stdout.0", nomadapi.LogTypeStdout
	}
	if operation.ID == "Files.List" {
		values["Path"] = "alloc"
	}
	params := reflect.New(paramsType.Elem())
	for name, value := range values {
		if field := params.Elem().FieldByName(name); field.IsValid() {
			field.Set(reflect.ValueOf(value))
		}
	}
	return params
}

// readEvents reads the backlog up to a change of its own, so that the audit sees each kind of payload.
func (w *world) readEvents() {
	w.must(w.NodePools.Create(w.ctx, &nomadapi.NodePool{Name: "last"}))
	for batch, err := range w.Events.Stream(w.ctx, &nomadapi.EventsStreamParams{Index: 1}) {
		w.must(err)
		for _, event := range batch.Events {
			if event.Key == "last" {
				assert.Equal(w.t, "last", event.GetPayload().GetNodePool().Name)
				return
			}
		}
	}
}
