package trainer_test

import (
	"context"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/trainer"
)

// A tlsCluster records requests, and rejects the token "stale".
type tlsCluster struct {
	*httptest.Server
	t   *testing.T
	dir string
	// serve, if set, answers instead.
	serve http.Handler

	mu       sync.Mutex
	requests []*http.Request
}

func startTLS(t *testing.T) *tlsCluster {
	s := &tlsCluster{t: t, dir: t.TempDir()}
	t.Setenv("HOME", s.dir)
	t.Setenv("USERPROFILE", s.dir)
	t.Setenv("KUBECONFIG", "")
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.serve != nil {
			s.serve.ServeHTTP(w, r)
			return
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.requests = append(s.requests, r)
		if r.Header.Get("Authorization") == "Bearer stale" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprint(w, `{"metadata": {"name": "demo"}}`)
	}))
	s.Config.ErrorLog = log.New(io.Discard, "", 0)
	s.EnableHTTP2 = true
	s.StartTLS()
	t.Cleanup(s.Close)
	writeFile(t, s.dir, "ca.crt", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw})))
	return s
}

func (s *tlsCluster) kubeconfig(user string) string {
	return fmt.Sprintf(`current-context: one
clusters: [{name: c, cluster: {server: "%s/prefix", certificate-authority: ca.crt}}]
users: [{name: u, user: %s}]
contexts:
  - {name: one, context: {cluster: c, user: u, namespace: team-one}}
  - {name: two, context: {cluster: c, user: u}}
`, s.URL, user)
}

func (s *tlsCluster) client(user string, opts ...sdk.Option) (*trainer.Client, error) {
	return trainer.NewClient(append(opts, trainer.WithKubeconfig(writeFile(s.t, s.dir, "config", s.kubeconfig(user))))...)
}

// sent is create for a call that must succeed.
func (s *tlsCluster) sent(c *trainer.Client, opts ...sdk.Option) []string {
	return must(s.create(c, opts...))(s.t)
}

// create makes an unsafe call, and returns the credentials of the requests that it took.
func (s *tlsCluster) create(c *trainer.Client, opts ...sdk.Option) (credentials []string, err error) {
	s.mu.Lock()
	s.requests = nil
	s.mu.Unlock()
	_, err = c.TrainJobs.Create(s.t.Context(), c.Namespace(), &api.TrainJob{}, nil, opts...)
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.requests {
		credentials = append(credentials, r.Header.Get("Authorization"))
	}
	return credentials, err
}

// plugin returns a user whose plugin gives the tokens in turn.
func (s *tlsCluster) plugin(expires string, tokens ...string) string {
	if runtime.GOOS == "windows" {
		s.t.Skip("the plugin is a shell script")
	}
	writeFile(s.t, s.dir, "tokens", strings.Join(tokens, "\n")+"\n")
	writeFile(s.t, s.dir, "plugin", `#!/bin/sh
cd "${0%/*}" && echo >>runs || exit 3
while read -r _; do read -r token <&3; done <runs 3<tokens
test -n "$token" || exit 3
echo '{"apiVersion": "client.authentication.k8s.io/v1beta1", "kind": "ExecCredential",
  "status": {"token": "'$token'", "expirationTimestamp": "`+expires+`-01-01T00:00:00Z"}}'
`)
	return "{exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: ./plugin, args: null, env: null}}"
}

func TestKubeconfigList(t *testing.T) {
	s := startTLS(t)
	first := writeFile(t, s.dir, "other/first", "\ufeffusers: [{name: u, user: {token: ' first ', as: visitor}}]\r\n")
	second := writeFile(t, s.dir, "second", s.kubeconfig("{token: second}"))
	t.Setenv("KUBECONFIG",
		strings.Join([]string{filepath.Join(s.dir, "missing"), first, " " + second + "\n"}, string(os.PathListSeparator)))

	c := must(trainer.NewClient())(t)
	assert.Equal(t, []string{"Bearer first"}, s.sent(c))
	assert.Equal(t, "/prefix/apis/trainer.kubeflow.org/v1alpha1/namespaces/team-one/trainjobs", s.requests[0].URL.Path)
	assert.Equal(t, "visitor", s.requests[0].Header.Get("Impersonate-User"))
	assert.Equal(t, "other", c.Namespace(trainer.WithNamespace("other")))
	assert.Equal(t, "default", must(trainer.NewClient(trainer.WithKubeContext("two")))(t).Namespace())
	assert.Equal(t, []string{"Bearer own"}, s.sent(must(trainer.NewClient(sdk.WithToken("own")))(t)))
}

func TestKubeconfigAtHome(t *testing.T) {
	s := startTLS(t)
	writeFile(t, s.dir, ".kube/config",
		strings.Replace(s.kubeconfig("{username: u, password: p}"), "ca.crt", "../ca.crt", 1))
	c := must(trainer.NewClient(trainer.WithKubeconfig(""), trainer.WithNamespace("")))(t)
	assert.Equal(t, []string{"Basic dTpw"}, s.sent(c))
	assert.Equal(t, "team-one", c.Namespace())
}

func TestBaseURLIgnoresKubeconfig(t *testing.T) {
	s := startTLS(t)
	t.Setenv("KUBECONFIG", writeFile(t, s.dir, "config", s.kubeconfig("{token: private}")))
	c := must(trainer.NewClient(sdk.WithBaseURL(s.URL), sdk.WithHTTPClient(s.Client())))(t)
	assert.Equal(t, []string{""}, s.sent(c))
	assert.Equal(t, "default", c.Namespace())
}

func TestBadKubeconfig(t *testing.T) {
	s := startTLS(t)
	_, err := trainer.NewClient()
	require.ErrorIs(t, err, sdk.ErrInvalid)
	assert.ErrorContains(t, err, filepath.Join(s.dir, ".kube", "config"))
	assert.ErrorContains(t, err, "KUBECONFIG")

	good := s.kubeconfig("{token: t}")
	for content, cause := range map[string]string{
		"clusters: [": "yaml",
		strings.Replace(good, "current-context: one", "current-context: three", 1): "three",
		strings.Replace(good, "current-context: one", "", 1):                       "no current context",
		strings.Replace(good, "ca.crt", "lost.crt", 1):                             "lost.crt",
		strings.Replace(good, "user: u,", "user: nobody,", 1):                      "nobody",
		strings.Replace(good, "cluster: c,", "cluster: nowhere,", 1):               "nowhere",
		strings.Replace(good, "https://", "", 1):                                   "scheme",
		s.kubeconfig("{auth-provider: {name: oidc}}"):                              "client/auth/oidc",
		s.kubeconfig("{tokenFile: lost}"):                                          "lost",
		s.kubeconfig("{auth-provider: {name: gcp}}"):                               "gcp",
	} {
		path := writeFile(t, s.dir, "config", content)
		t.Setenv("KUBECONFIG", path)
		_, err := trainer.NewClient()
		require.ErrorIs(t, err, sdk.ErrInvalid, cause)
		assert.ErrorContains(t, err, path)
		assert.ErrorContains(t, err, cause)
	}
}

func TestTokenFileIsReadAgainAfter401(t *testing.T) {
	s := startTLS(t)
	writeFile(t, s.dir, "token", "stale\n")
	c := must(s.client("{tokenFile: token}"))(t)
	sent, err := s.create(c)
	require.ErrorIs(t, err, sdk.ErrUnauthorized)
	assert.Len(t, sent, 1, "the same token is not tried twice")

	writeFile(t, s.dir, "token", "fresh\r\n")
	assert.Equal(t, []string{"Bearer stale", "Bearer fresh"}, s.sent(c))
}

func TestPlugin(t *testing.T) {
	t.Run("runs again after a 401", func(t *testing.T) {
		s := startTLS(t)
		c := must(s.client(s.plugin("2999", "stale", "fresh")))(t)
		assert.NoFileExists(t, filepath.Join(s.dir, "runs"), "NewClient runs nothing")
		assert.Equal(t, []string{"Bearer stale", "Bearer fresh"}, s.sent(c))
		assert.Equal(t, []string{"Bearer fresh"}, s.sent(c))
	})
	t.Run("runs again on expiry", func(t *testing.T) {
		s := startTLS(t)
		c := must(s.client(s.plugin("2000", "a", "b")))(t)
		assert.Equal(t, []string{"Bearer a"}, s.sent(c))
		assert.Equal(t, []string{"Bearer b"}, s.sent(c))
	})
	t.Run("gets one second chance", func(t *testing.T) {
		s := startTLS(t)
		sent, err := s.create(must(s.client(s.plugin("2999", "stale", "stale", "stale")))(t))
		require.ErrorIs(t, err, sdk.ErrUnauthorized)
		assert.LessOrEqual(t, len(sent), 2)
	})
	t.Run("fails", func(t *testing.T) {
		s := startTLS(t)
		sent, err := s.create(must(s.client(s.plugin("2999")))(t))
		assert.ErrorContains(t, err, "exit code 3")
		assert.NotErrorIs(t, err, sdk.ErrOutcomeUnknown)
		assert.Empty(t, sent)
	})
	t.Run("yields to the context", func(t *testing.T) {
		s := startTLS(t)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		_, err := must(s.client(s.plugin("2999", "a")))(t).GetTrainJob(ctx, "demo")
		assert.ErrorIs(t, err, context.Canceled)
	})
}

func TestOwnHTTPClient(t *testing.T) {
	s := startTLS(t)
	const user = "{token: t}"
	sent := []string{"Bearer t"}
	opaque := func(next http.RoundTripper) sdk.Option {
		return sdk.WithHTTPClient(&http.Client{Transport: roundTripperFunc(next.RoundTrip)})
	}

	for _, own := range []*http.Client{{}, {Transport: &http.Transport{}}} {
		before := own.Transport
		assert.Equal(t, sent, s.sent(must(s.client(user, sdk.WithHTTPClient(own)))(t)), "it gains the CA")
		assert.Equal(t, before, own.Transport, "on a copy")
	}
	assert.Equal(t, sent, s.sent(must(s.client(user, opaque(s.Client().Transport)))(t)))
	assert.Equal(t, sent, s.sent(must(s.client(user))(t), sdk.WithHTTPClient(s.Client())),
		"a call's own client keeps the token")

	_, err := s.create(must(s.client(user, opaque(&http.Transport{})))(t))
	assert.ErrorContains(t, err, "sdk.WithTransportWrapper")
	_, err = s.client("{client-certificate: ca.crt, client-key: ca.crt}", opaque(&http.Transport{}))
	assert.ErrorContains(t, err, "the client certificate cannot be put into the transport")

	traced := 0
	c := must(s.client(user, sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return roundTripperFunc(func(r *http.Request) (*http.Response, error) {
			traced++
			return next.RoundTrip(r)
		})
	})))(t)
	assert.Equal(t, sent, s.sent(c))
	assert.Equal(t, 1, traced)
}
