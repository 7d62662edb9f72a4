//go:build e2e

package trainer_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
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

const startupTime = 2 * time.Minute

// An apiServer is a real kube-apiserver with its etcd, on loopback.
type apiServer struct {
	t                     *testing.T
	dir, port, etcd       string
	adminToken, userToken string
	admin                 *trainer.Client
	stop                  func()
}

// idToken returns a random token in the form of an unexpired JWT, so that the oidc auth-provider passes it on.
func idToken() string {
	return "e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"exp":4102444800}`)) + "." + rand.Text()
}

func startAPIServer(t *testing.T) *apiServer {
	s := &apiServer{t: t, dir: t.TempDir(), port: freePort(t), etcd: "http://127.0.0.1:" + freePort(t),
		adminToken: idToken(), userToken: rand.Text()}
	s.write("tokens.csv", s.adminToken+",admin,admin,system:masters\n"+s.userToken+",user,user\n")
	s.writeKeyPair()
	peer := "http://127.0.0.1:" + freePort(t)
	s.run(testenv.Program(t, "etcd", testenv.Package{Name: "etcd"}), "--data-dir", s.path("data"),
		"--listen-client-urls", s.etcd, "--advertise-client-urls", s.etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer)
	s.start()
	return s
}

func (s *apiServer) start() {
	s.stop = s.run(testenv.Program(s.t, "kube-apiserver", testenv.Package{Name: "kubernetes-server", Version: "1.34"}),
		"--etcd-servers", s.etcd, "--bind-address", "127.0.0.1", "--advertise-address", "127.0.0.1", "--secure-port", s.port,
		"--cert-dir", s.path("certs"), "--endpoint-reconciler-type", "none", "--service-cluster-ip-range", "10.96.0.0/24",
		"--token-auth-file", s.path("tokens.csv"), "--client-ca-file", s.path("client.crt"), "--authorization-mode", "RBAC",
		"--service-account-issuer", "https://127.0.0.1", "--service-account-key-file", s.path("client.key"),
		"--service-account-signing-key-file", s.path("client.key"), "--disable-admission-plugins", "ServiceAccount")
	require.EventuallyWithT(s.t, func(t *assert.CollectT) {
		client, err := trainer.NewClient(s.kubeconfig("admin", "{token: "+s.adminToken+"}"))
		require.NoError(t, err)
		require.NoError(t, client.Do(s.t.Context(), http.MethodGet, "/readyz", nil, nil, sdk.WithAttempts(1)))
		s.admin = client
	}, startupTime, 200*time.Millisecond)
}

// run starts a program, and returns the function that kills it.
func (s *apiServer) run(program string, args ...string) (stop func()) {
	log := must(os.CreateTemp(s.dir, filepath.Base(program)+"-*.log"))(s.t)
	command := exec.Command(program, args...)
	command.Stdout, command.Stderr = log, log
	require.NoError(s.t, command.Start())
	stop = func() {
		_, _, _ = command.Process.Kill(), command.Wait(), log.Close()
	}
	s.t.Cleanup(func() {
		stop()
		if s.t.Failed() {
			output, _ := os.ReadFile(log.Name())
			s.t.Logf("the end of %s:\n%s", filepath.Base(log.Name()), output[max(0, len(output)-1000):])
		}
	})
	return stop
}

// kubeconfig writes a file for one user, with paths relative to it.
func (s *apiServer) kubeconfig(name, user string) sdk.Option {
	return trainer.WithKubeconfig(s.write(name+".kubeconfig", fmt.Sprintf(`
current-context: local
clusters: [{name: local, cluster: {server: "https://127.0.0.1:%s", certificate-authority: certs/apiserver.crt}}]
users: [{name: me, user: %s}]
contexts: [{name: local, context: {cluster: local, user: me}}]
`, s.port, user)))
}

// writeKeyPair makes an administrator's certificate that is its own CA. Its key also signs service accounts.
func (s *apiServer) writeKeyPair() {
	key := must(rsa.GenerateKey(rand.Reader, 2048))(s.t)
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "holder", Organization: []string{"system:masters"}},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
		IsCA: true, BasicConstraintsValid: true, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
	}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))(s.t)
	s.write("client.crt", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})))
	s.write("client.key",
		string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})))
}

// install applies CRDs, over any earlier release of them.
func (s *apiServer) install(t *testing.T, patterns ...string) {
	for _, pattern := range patterns {
		for _, file := range must(filepath.Glob(pattern))(t) {
			var crd map[string]any
			require.NoError(t, yaml.Unmarshal(must(os.ReadFile(file))(t), &crd))
			name := crd["metadata"].(map[string]any)["name"].(string)
			require.NoError(t, s.admin.Do(t.Context(), http.MethodPatch,
				"/apis/apiextensions.k8s.io/v1/customresourcedefinitions/"+name, crd, nil,
				sdk.WithHeader("Content-Type", "application/apply-patch+yaml"), sdk.WithQuery("fieldManager", "test")))
		}
	}
}

func (s *apiServer) post(t *testing.T, path, body string, args ...any) {
	t.Helper()
	var object map[string]any
	require.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, body, args...), &object))
	require.NoError(t, s.admin.Do(t.Context(), http.MethodPost, path, object, nil))
}

// compact has etcd forget what came before a resource version, as it does every few minutes.
func (s *apiServer) compact(t *testing.T, version string) {
	response, err := http.Post(s.etcd+"/v3/kv/compaction", "application/json",
		strings.NewReader(`{"revision":`+version+`}`))
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.Equal(t, http.StatusOK, response.StatusCode)
}

func (s *apiServer) path(name string) string { return filepath.Join(s.dir, name) }

func (s *apiServer) write(name, content string) string {
	require.NoError(s.t, os.WriteFile(s.path(name), []byte(content), 0o700))
	return s.path(name)
}

func freePort(t *testing.T) string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer func() { _ = listener.Close() }()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}
