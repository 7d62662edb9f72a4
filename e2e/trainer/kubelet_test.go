//go:build e2e

package trainer_test

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// A kubelet serves container logs to the real API server, which checks and relays each request.
type kubelet struct {
	mu      sync.Mutex
	lines   map[string][]logLine
	ended   map[string]bool
	changed chan struct{}
}

type logLine struct {
	time time.Time
	text string
}

func startKubelet(t *testing.T, s *apiServer) *kubelet {
	k := &kubelet{lines: map[string][]logLine{}, ended: map[string]bool{}, changed: make(chan struct{})}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /containerLogs/{namespace}/{pod}/node", k.serve)
	server := httptest.NewTLSServer(routes)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.post(t, "/api/v1/nodes", `{metadata: {name: worker}, status: {addresses: [{type: InternalIP, address: 127.0.0.1}],
  daemonEndpoints: {kubeletEndpoint: {Port: %d}}}}`, server.Listener.Addr().(*net.TCPAddr).Port)
	return k
}

func (k *kubelet) change(apply func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	apply()
	close(k.changed)
	k.changed = make(chan struct{})
}

func (k *kubelet) print(namespace, pod, text string) {
	k.change(func() {
		for line := range strings.Lines(text) {
			k.lines[namespace+"/"+pod] = append(k.lines[namespace+"/"+pod], logLine{time.Now().UTC(), line})
		}
	})
}

func (k *kubelet) end(namespace, pod string) {
	k.change(func() { k.ended[namespace+"/"+pod] = true })
}

func (k *kubelet) serve(w http.ResponseWriter, r *http.Request) {
	pod, query := r.PathValue("namespace")+"/"+r.PathValue("pod"), r.URL.Query()
	since, _ := time.Parse(time.RFC3339, query.Get("sinceTime"))
	for sent := 0; r.Context().Err() == nil; {
		k.mu.Lock()
		lines, ended, changed := k.lines[pod], k.ended[pod], k.changed
		k.mu.Unlock()
		for ; sent < len(lines); sent++ {
			if line := lines[sent]; line.time.Before(since) {
				continue
			} else if query.Get("timestamps") == "true" {
				fmt.Fprint(w, line.time.Format(time.RFC3339Nano), " ")
			}
			fmt.Fprint(w, lines[sent].text)
		}
		if ended || query.Get("follow") != "true" || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
		}
	}
}
