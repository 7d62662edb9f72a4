//go:build e2e

package cluster

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// StartupTime is how long a server may take to come up on a busy machine.
const StartupTime = 3 * time.Minute

var kubernetes = testenv.Package{Name: "kubernetes-server", Version: "1.34"}

// An APIServer is a real kube-apiserver with its etcd. It stops when the test ends.
type APIServer struct {
	// URL is the server's origin.
	URL string
	// Dir holds the servers' files. Its client.crt and client.key are an administrator's certificate.
	Dir string
	// Kubeconfig is the path of an administrator's kubeconfig, whose only context is "local".
	Kubeconfig string
	// AdminToken may do anything. UserToken is that of "user", who has no rights.
	AdminToken, UserToken string
	// Admin is a client that uses Kubeconfig.
	Admin *trainer.Client

	t          *testing.T
	port, etcd string
	stop       func()
}

// StartAPIServer returns once the server is ready. It has no custom resources, and no controller acts on it.
func StartAPIServer(t *testing.T) *APIServer {
	ports := freePorts(t, 3)
	s := &APIServer{
		URL: "https://127.0.0.1:" + ports[0], Dir: t.TempDir(), AdminToken: idToken(), UserToken: rand.Text(),
		t: t, port: ports[0], etcd: "http://127.0.0.1:" + ports[1],
	}
	s.WriteFile("tokens.csv", s.AdminToken+",admin,admin,system:masters\n"+s.UserToken+",user,user\n")
	WriteKeyPair(t, filepath.Join(s.Dir, "client"))
	s.Kubeconfig = s.WriteKubeconfig("admin", "{token: "+s.AdminToken+"}")
	peer := "http://127.0.0.1:" + ports[2]
	s.run(testenv.Program(t, "etcd", testenv.Package{Name: "etcd"}), "--data-dir", s.path("data"),
		"--listen-client-urls", s.etcd, "--advertise-client-urls", s.etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)
	s.start(t)
	admin, err := trainer.NewClient(s.Options()...)
	require.NoError(t, err)
	s.Admin = admin
	return s
}

// idToken returns a random token in the form of an unexpired JWT, so that the oidc auth-provider passes it on.
func idToken() string {
	return "e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"exp":4102444800}`)) + "." + rand.Text()
}

func (s *APIServer) start(t *testing.T) {
	s.stop = s.run(testenv.Program(t, "kube-apiserver", kubernetes),
		"--etcd-servers", s.etcd, "--bind-address", "127.0.0.1", "--advertise-address", "127.0.0.1", "--secure-port", s.port,
		"--cert-dir", s.path("certs"), "--endpoint-reconciler-type", "none", "--service-cluster-ip-range", "10.96.0.0/24",
		"--token-auth-file", s.path("tokens.csv"), "--client-ca-file", s.path("client.crt"), "--authorization-mode", "RBAC",
		"--service-account-issuer", "https://127.0.0.1", "--service-account-key-file", s.path("client.key"),
		"--service-account-signing-key-file", s.path("client.key"), "--disable-admission-plugins", "ServiceAccount")
	eventually(t, func() error {
		client, err := trainer.NewClient(s.Options()...)
		if err != nil {
			return err
		}
		return client.Do(t.Context(), http.MethodGet, "/readyz", nil, nil, sdk.WithAttempts(1))
	})
}

// Restart kills the API server, calls meanwhile, and returns once the server is ready again.
func (s *APIServer) Restart(t *testing.T, meanwhile func()) {
	s.stop()
	meanwhile()
	s.start(t)
}

// Options point a client at the server, as an administrator.
func (s *APIServer) Options() []sdk.Option {
	return []sdk.Option{trainer.WithKubeconfig(s.Kubeconfig), sdk.WithPollInterval(200 * time.Millisecond)}
}

// WriteKubeconfig writes a file for one user, given as YAML with paths relative to Dir, and returns its path.
func (s *APIServer) WriteKubeconfig(name, user string) string {
	return s.WriteFile(name+".kubeconfig", fmt.Sprintf(`
apiVersion: v1
kind: Config
current-context: local
clusters: [{name: local, cluster: {server: %q, certificate-authority: certs/apiserver.crt}}]
users: [{name: me, user: %s}]
contexts: [{name: local, context: {cluster: local, user: me}}]
`, s.URL, user))
}

// WriteFile writes an executable file in Dir, and returns its path.
func (s *APIServer) WriteFile(name, content string) string {
	require.NoError(s.t, os.WriteFile(s.path(name), []byte(content), 0o700))
	return s.path(name)
}

// InstallCRDs applies the definitions in the files that match, over any earlier release of them.
func (s *APIServer) InstallCRDs(t *testing.T, patterns ...string) {
	for _, crd := range readObjects(t, patterns...) {
		path := "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + child(crd, "metadata")["name"].(string)
		require.NoError(t, s.apply(t, path, crd))
	}
}

func (s *APIServer) apply(t *testing.T, path string, o object) error {
	return s.Admin.Do(t.Context(), http.MethodPatch, path, o, nil, sdk.WithTimeout(StartupTime),
		sdk.WithHeader("Content-Type", "application/apply-patch+yaml"), sdk.WithQuery("fieldManager", "test"))
}

// Create posts an object, given as a format string of YAML, to a collection's path.
func (s *APIServer) Create(t *testing.T, path, format string, args ...any) {
	t.Helper()
	var o object
	require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, format, args...), &o))
	require.NoError(t, s.Admin.Do(t.Context(), http.MethodPost, path, o, nil))
}

// NewNamespace creates a namespace, and returns its name.
func (s *APIServer) NewNamespace(t *testing.T) string {
	name := "test-" + strings.ToLower(rand.Text()[:8])
	s.Create(t, "/api/v1/namespaces", "{metadata: {name: %s}}", name)
	return name
}

// Compact has etcd forget what came before a resource version, as it does every few minutes.
func (s *APIServer) Compact(t *testing.T, version string) {
	response, err := http.Post(s.etcd+"/v3/kv/compaction", "application/json",
		strings.NewReader(`{"revision":`+version+`}`))
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.Equal(t, http.StatusOK, response.StatusCode)
}

func (s *APIServer) path(name string) string { return filepath.Join(s.Dir, name) }

func eventually(t *testing.T, try func() error) {
	t.Helper()
	require.EventuallyWithT(t, func(t *assert.CollectT) { assert.NoError(t, try()) }, StartupTime, 200*time.Millisecond)
}

func withTimeout(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), StartupTime)
	t.Cleanup(cancel)
	return ctx
}
