package trainer_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

func TestInCluster(t *testing.T) {
	s := startTLS(t)
	usual := *trainer.ServiceAccountDir
	*trainer.ServiceAccountDir = s.dir
	t.Cleanup(func() { *trainer.ServiceAccountDir = usual })
	address := must(url.Parse(s.URL))(t)
	t.Setenv("KUBERNETES_SERVICE_HOST", address.Hostname())
	t.Setenv("KUBERNETES_SERVICE_PORT", address.Port())
	t.Setenv("POD_NAMESPACE", "")
	_, err := trainer.NewClient()
	require.ErrorIs(t, err, sdk.ErrInvalid, "no token is mounted")

	writeFile(t, s.dir, "token", "stale")
	writeFile(t, s.dir, "namespace", "mounted\n")
	c := must(trainer.NewClient())(t)
	assert.Equal(t, "mounted", c.Namespace())
	_, err = s.create(c)
	require.ErrorIs(t, err, sdk.ErrUnauthorized)
	writeFile(t, s.dir, "token", "rotated")
	assert.Equal(t, []string{"Bearer stale", "Bearer rotated"}, s.sent(c))

	t.Setenv("POD_NAMESPACE", "given")
	assert.Equal(t, "given", must(trainer.NewClient())(t).Namespace())
	_, err = trainer.NewClient(trainer.WithKubeContext("production"))
	require.ErrorContains(t, err, "production", "what was asked for is not replaced by the pod's cluster")
	_, err = trainer.NewClient(trainer.WithKubeconfig(writeFile(t, s.dir, "empty", "")))
	require.ErrorIs(t, err, sdk.ErrInvalid)

	t.Setenv("KUBECONFIG", writeFile(t, s.dir, "config", s.kubeconfig("{token: own}")))
	c = must(trainer.NewClient(trainer.WithKubeContext("two")))(t)
	assert.Equal(t, []string{"Bearer own"}, s.sent(c), "a kubeconfig comes first")
	assert.Equal(t, "given", c.Namespace(), "its context has no namespace")
}

func TestProxyURL(t *testing.T) {
	s := startTLS(t)
	var tunnels atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		tunnels.Add(1)
		assert.Equal(t, "CONNECT "+s.Listener.Addr().String(), r.Method+" "+r.Host)
		assert.Equal(t, "Basic dTpw", r.Header.Get("Proxy-Authorization"))
		assert.Empty(t, r.Header.Get("Authorization"))
		server := must(net.Dial("tcp", s.Listener.Addr().String()))(t)
		client, _, err := http.NewResponseController(w).Hijack()
		if !assert.NoError(t, err) {
			return
		}
		defer func() { _ = client.Close() }()
		fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(server, client) }()
		_, _ = io.Copy(client, server)
	}))
	defer proxy.Close()

	config := strings.Replace(s.kubeconfig("{token: t}"), "ca.crt",
		fmt.Sprintf(`ca.crt, proxy-url: "http://u:p@%s"`, proxy.Listener.Addr()), 1)
	for _, own := range []sdk.Option{{}, sdk.WithHTTPClient(&http.Client{})} {
		c := must(trainer.NewClient(trainer.WithKubeconfig(writeFile(t, s.dir, "config", config)), own))(t)
		assert.Equal(t, []string{"Bearer t"}, s.sent(c))
		assert.Equal(t, 2, s.requests[0].ProtoMajor)
	}
	assert.EqualValues(t, 2, tunnels.Load())
}

func TestConfigurationErrorsHoldNoSecret(t *testing.T) {
	s := startTLS(t)
	config := strings.Replace(s.kubeconfig("{token: t}"), "ca.crt", `ca.crt, proxy-url: "htp://u:private@127.0.0.1:1"`, 1)
	_, err := trainer.NewClient(trainer.WithKubeconfig(writeFile(t, s.dir, "config", config)))
	require.ErrorContains(t, err, "proxy-url")
	assert.NotContains(t, err.Error(), "private")

	user := s.plugin("2999")
	writeFile(t, s.dir, "plugin", "#!/bin/sh\necho '{\"status\": {\"token\": \"private\"}}'\n")
	_, err = s.create(must(s.client(user))(t))
	require.ErrorContains(t, err, "credential plugin")
	assert.NotContains(t, err.Error(), "private")
}

// The token dies while the wait is on its watch, and the server then ends the connection.
func TestCredentialIsRenewedDuringAWait(t *testing.T) {
	for name, user := range map[string]func(*tlsCluster) string{
		"token file": func(*tlsCluster) string { return "{tokenFile: token}" },
		"plugin":     func(s *tlsCluster) string { return s.plugin("2999", "first", "second") },
	} {
		t.Run(name, func(t *testing.T) {
			ctx, srv, admin := start(t)
			srv.HoldTrainJob("demo")
			s := startTLS(t)
			writeFile(t, s.dir, "token", "first")
			var valid atomic.Value
			valid.Store("Bearer first")
			backend := httputil.NewSingleHostReverseProxy(must(url.Parse(srv.URL))(t))
			backend.ErrorLog = s.Config.ErrorLog
			s.serve = http.StripPrefix("/prefix", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				switch token := r.Header.Get("Authorization"); {
				case token != valid.Load():
					w.WriteHeader(http.StatusUnauthorized)
				case token == "Bearer second":
					srv.ReleaseTrainJob("demo")
					fallthrough
				default:
					backend.ServeHTTP(w, r)
				}
			}))
			must(admin.StartTrainJob(ctx, demo()))(t)

			c := must(s.client(user(s), trainer.WithNamespace("default"), sdk.WithPollInterval(time.Hour)))(t)
			job := must(c.WaitForTrainJob(ctx, "demo", sdk.WithProgress(func(p sdk.Progress) {
				if p.State == string(trainer.StatusRunning) && valid.Load() == "Bearer first" {
					writeFile(t, s.dir, "token", "second")
					valid.Store("Bearer second")
					s.CloseClientConnections()
				}
			})))(t)
			assert.Equal(t, trainer.StatusComplete, trainer.StatusOf(job))
		})
	}
}
