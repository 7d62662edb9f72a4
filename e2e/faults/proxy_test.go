package faults

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/sdk"
)

// childVariable names the API that TestChild calls. A process reads its proxy and its CAs only once, hence the child.
const childVariable = "COMPUTEKIT_FAULTS_CHILD"

// TestChild calls reservedHost with nothing but the environment's settings, and prints the outcome.
func TestChild(t *testing.T) {
	name := os.Getenv(childVariable)
	if name == "" {
		t.Skip("run by TestPrivateCAAndProxy")
	}
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("the client went round the proxy")
	}}
	a := must(loadAPI(name))
	var opts []sdk.Option
	if len(sources[name]) == 0 {
		opts = []sdk.Option{sdk.WithBaseURL("https://" + reservedHost), sdk.WithToken(token)}
	}
	client, err := a.newClient(opts...)
	require.NoError(t, err)
	m := a.plainRead()
	results, err := m.try(t, client)
	require.NoError(t, errors.Join(err, m.answer(shallow).check(results, err, nonce)))
}

// tunnel is a proxy that leads reservedHost, and nothing else, to a server.
func tunnel(to *server, tunnels *atomic.Int64) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		tunnels.Add(1)
		user, _, _ := (&http.Request{Header: http.Header{"Authorization": r.Header["Proxy-Authorization"]}}).BasicAuth()
		if r.Method != http.MethodConnect || r.Host != reservedHost+":443" || user != "welcome" || hasHeaderWith(r, token) {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		far := must(net.Dial("tcp", to.Listener.Addr().String()))
		near, _, err := http.NewResponseController(w).Hijack()
		must(0, err)
		_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() {
			_, _ = io.Copy(near, far)
			_ = near.Close()
		}()
		_, _ = io.Copy(far, near)
		_ = far.Close()
	}
}

func TestPrivateCAAndProxy(t *testing.T) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		t.Skip("Go does not read SSL_CERT_FILE here")
	}
	eachAPI(t, func(t *testing.T, a *api) {
		s, dir := newStub(t, a, http2), t.TempDir()
		s.handle(a.plainRead().answer(shallow).ServeHTTP)
		var tunnels atomic.Int64
		proxy := serve(t, http1, tunnel(s.server, &tunnels))
		given := setting{address: "https://" + reservedHost, key: token}
		authority := given.write(dir, "ca.pem", "%s", privateCA().pem)

		run := func(user, trust string) (string, error) {
			child := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^TestChild$", "-test.timeout=1m")
			child.Env = append(child.Env, trust, childVariable+"="+a.name, "HOME="+dir,
				"SSL_CERT_DIR="+filepath.Join(dir, "none"),
				"HTTPS_PROXY="+strings.Replace(proxy.URL, "//", "//"+user+":"+marker+"@", 1))
			if len(sources[a.name]) > 0 {
				for name, value := range sources[a.name][0].setUp(dir, given) {
					child.Env = append(child.Env, name+"="+value)
				}
			}
			output, err := child.CombinedOutput()
			return string(output), err
		}
		// Nomad has a variable for its CA, and Trainer the kubeconfig. The others take the system's.
		trust := map[string]string{"nomad": "NOMAD_CACERT=" + authority, "trainer": "SSL_CERT_FILE=" + os.DevNull}[a.name]
		if trust == "" {
			trust = "SSL_CERT_FILE=" + authority
		}

		output, err := run("welcome", trust)
		require.NoError(t, err, output)
		require.Len(t, s.arrived(), 1)
		assert.Equal(t, reservedHost, s.arrived()[0].Host)
		assert.Empty(t, s.arrived()[0].Header["Proxy-Authorization"])

		if *long || a.name == "paasta" { // the smallest spec makes the quickest child
			tunnels.Store(0)
			output, err = run("stranger", trust)
			require.Error(t, err)
			assert.Contains(t, output, "Proxy Authentication Required")
			assert.Empty(t, leak(output))
			assert.EqualValues(t, 1, tunnels.Load(), "a refusal by the proxy was retried")
		}
	})
}
