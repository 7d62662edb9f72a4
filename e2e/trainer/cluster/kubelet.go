//go:build e2e

package cluster

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

const nodeName = "worker"

// A kubelet stands in for the scheduler and for one node. The API server relays requests for logs to it.
type kubelet struct {
	client *trainer.Client
	dir    string

	mu sync.Mutex
	// pods holds the latest pod of each namespace and name.
	pods map[string]*pod
}

func startKubelet(t *testing.T, s *APIServer) {
	k := &kubelet{client: s.Admin, dir: t.TempDir(), pods: map[string]*pod{}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", k.serveLog)
	server := httptest.NewTLSServer(routes)
	s.Create(t, "/api/v1/nodes", `{metadata: {name: %s}, status: {addresses: [{type: InternalIP, address: 127.0.0.1}],
  daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}`, nodeName, server.Listener.Addr().(*net.TCPAddr).Port)

	var running sync.WaitGroup
	ctx := t.Context()
	running.Go(func() {
		for change, err := range k.client.WatchPods(ctx, trainer.WatchQuery{AllNamespaces: true}) {
			if err == nil {
				k.sync(ctx, change, &running)
			} else if ctx.Err() == nil {
				t.Errorf("the kubelet's watch has ended: %v", err)
			}
		}
	})
	t.Cleanup(func() {
		running.Wait()
		server.CloseClientConnections()
		server.Close()
	})
}

func (k *kubelet) sync(ctx context.Context, change trainer.Change[api.Pod], running *sync.WaitGroup) {
	k.mu.Lock()
	defer k.mu.Unlock()
	meta := change.Object.Metadata
	key := meta.Namespace + "/" + meta.Name
	p := k.pods[key]
	if p == nil || p.Metadata.UID != meta.UID {
		p = newPod(k, change.Object)
		k.pods[key] = p
		running.Go(func() { p.run(ctx) })
	}
	if change.Type == api.WatchEventTypeDeleted || !meta.DeletionTimestamp.IsZero() {
		p.delete()
	}
}

// retry repeats a request through any outage, until it works or its object is gone.
func retry(ctx context.Context, request func() error) {
	for {
		err := request()
		if err == nil || errors.Is(err, sdk.ErrNotFound) || errors.Is(err, sdk.ErrConflict) ||
			!sleep(ctx, 200*time.Millisecond) {
			return
		}
	}
}

// sleep reports whether ctx has lasted.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
