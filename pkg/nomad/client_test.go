package nomad_test

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// setEnvironment leaves only the given NOMAD_ variables, each as "NAME=value" without that prefix.
func setEnvironment(t *testing.T, variables ...string) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "NOMAD_") {
			t.Setenv(name, "")
		}
	}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv("NOMAD_"+name, value)
	}
}

// recordingAgent answers every request with a leader, and keeps the last.
func recordingAgent(t *testing.T) (*httptest.Server, *http.Request) {
	last := new(http.Request)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		*last = *r
		_, _ = io.WriteString(w, `"leader"`)
	}))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	t.Cleanup(server.Close)
	return server, last
}

func askLeader(t *testing.T, opts ...sdk.Option) error {
	t.Helper()
	c, err := nomad.NewClient(opts...)
	require.NoError(t, err)
	_, err = c.Status.GetLeader(t.Context(), sdk.WithAttempts(1))
	return err
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestNewClientReadsTheEnvironment(t *testing.T) {
	server, last := recordingAgent(t)
	server.Start()
	setEnvironment(t, "ADDR= "+server.URL+"/prefix/\n", "TOKEN=secret\n",
		"NAMESPACE=team", "REGION=west", "HTTP_AUTH=ann:pass:word")

	require.NoError(t, askLeader(t))
	assert.Equal(t, "/prefix/v1/status/leader?namespace=team&region=west", last.URL.String())
	assert.Equal(t, "secret", last.Header.Get("X-Nomad-Token"))
	user, password, _ := last.BasicAuth()
	assert.Equal(t, "ann/pass:word", user+"/"+password)

	withUser := strings.Replace(server.URL, "://", "://bob:own@", 1)
	require.NoError(t, askLeader(t, sdk.WithBaseURL(withUser), sdk.WithToken("mine"),
		nomad.WithNamespace("other"), nomad.WithRegion("")))
	assert.Equal(t, "/v1/status/leader?namespace=other", last.URL.String())
	assert.Equal(t, "mine", last.Header.Get("X-Nomad-Token"))
	user, _, _ = last.BasicAuth()
	assert.Equal(t, "bob", user)
}

func TestTheDefaultAddressIsLocal(t *testing.T) {
	setEnvironment(t)
	var target string
	intercept := roundTripFunc(func(r *http.Request) (*http.Response, error) {
		target = r.URL.String()
		return nil, io.ErrClosedPipe
	})
	require.Error(t, askLeader(t, sdk.WithHTTPClient(&http.Client{Transport: intercept})))
	assert.Equal(t, "http://127.0.0.1:4646/v1/status/leader", target)
}

func TestABadVariableIsNamedUnlessOverridden(t *testing.T) {
	notPEM := filepath.Join(t.TempDir(), "notes")
	require.NoError(t, os.WriteFile(notPEM, []byte("text"), 0o600))
	for _, variables := range [][]string{
		{"ADDR=nomad.example:4646"}, {"ADDR=unix://"}, {"TOKEN=hunter\n2"}, {"SKIP_VERIFY=yes"},
		{"CACERT=" + notPEM}, {"CACERT=" + notPEM + ".absent"}, {"CAPATH=" + t.TempDir()}, {"CAPATH=" + notPEM + ".absent"},
		{"CLIENT_CERT=" + notPEM}, {"CLIENT_KEY=" + notPEM}, {"CLIENT_CERT=" + notPEM, "CLIENT_KEY=" + notPEM},
	} {
		setEnvironment(t, variables...)
		name, _, _ := strings.Cut(variables[0], "=")
		_, err := nomad.NewClient()
		require.ErrorIs(t, err, sdk.ErrInvalid, variables)
		assert.ErrorContains(t, err, "NOMAD_"+name)
		assert.NotContains(t, err.Error(), "hunter")

		_, err = nomad.NewClient(sdk.WithBaseURL("https://127.0.0.1"), sdk.WithToken(""), nomad.WithTLSConfig(nil))
		assert.NoError(t, err, variables)
	}
}

func TestTLSVariables(t *testing.T) {
	server, last := recordingAgent(t)
	server.TLS = &tls.Config{ClientAuth: tls.RequestClientCert}
	server.StartTLS()
	authorities := t.TempDir()
	certificate, key := filepath.Join(authorities, "ca.pem"), filepath.Join(t.TempDir(), "key.pem")
	private, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(certificate,
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	require.NoError(t, os.WriteFile(key, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600))

	for _, test := range []struct {
		variables []string
		trusted   bool
	}{
		{nil, false},
		{[]string{"SKIP_VERIFY=0"}, false},
		{[]string{"SKIP_VERIFY=1"}, true},
		{[]string{"CAPATH=" + authorities}, true},
		{[]string{"CACERT=" + certificate, "CAPATH=/is/not/read"}, true},
		{[]string{"CACERT=" + certificate, "TLS_SERVER_NAME=example.com"}, true},
		{[]string{"CACERT=" + certificate, "TLS_SERVER_NAME=other.test"}, false},
	} {
		setEnvironment(t, append(test.variables, "ADDR="+server.URL)...)
		assert.Equal(t, test.trusted, askLeader(t) == nil, test.variables)
	}

	setEnvironment(t, "ADDR="+server.URL, "CACERT="+certificate, "CLIENT_CERT="+certificate, "CLIENT_KEY="+key)
	var traced string
	require.NoError(t, askLeader(t, sdk.WithHTTPClient(&http.Client{}),
		sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
			return roundTripFunc(func(r *http.Request) (*http.Response, error) {
				traced = sdk.Operation(r.Context())
				return next.RoundTrip(r)
			})
		})))
	assert.Len(t, last.TLS.PeerCertificates, 1)
	assert.Equal(t, "Status.GetLeader", traced)
}

func TestAUnixSocketAsTheAddress(t *testing.T) {
	t.Chdir(t.TempDir()) // a socket's path must be short
	listener, err := net.Listen("unix", "api.sock")
	require.NoError(t, err)
	server, last := recordingAgent(t)
	require.NoError(t, server.Listener.Close())
	server.Listener = listener
	server.Start()

	setEnvironment(t, "ADDR=unix://api.sock")
	require.NoError(t, askLeader(t))
	assert.Equal(t, "/v1/status/leader", last.URL.Path)

	// Such a transport would send the token to the default address.
	_, err = nomad.NewClient(sdk.WithHTTPClient(&http.Client{Transport: &http.Transport{}}))
	requireError(t, err, sdk.ErrInvalid, "WithTransportWrapper")
}
