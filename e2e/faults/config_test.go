package faults

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/fake/contract"
	"github.com/computekit/computekit/pkg/sdk"
)

// A setting is a client's configuration, as its user typed it.
type setting struct {
	address, key string
	// save changes a file's text as an editor would.
	save func(string) string
}

type env = map[string]string

// A source is one place from which a client takes its configuration.
type source struct {
	// name must be in the error for a bad address.
	name string
	// setUp returns the variables to set, after writing any files into dir.
	setUp func(dir string, s setting) env
	// keyless is set where there is no credential, and hostOnly where the address's path is dropped.
	keyless, hostOnly bool
}

func variables(address, key string) source {
	return source{name: address, setUp: func(_ string, s setting) env {
		return env{address: s.address, key: s.key}
	}}
}

func (s setting) write(dir, name, format string, args ...any) string {
	path, text := filepath.Join(dir, name), fmt.Sprintf(format, args...)
	if s.save != nil {
		text = s.save(text)
	}
	must(0, os.WriteFile(path, []byte(text), 0o600))
	return path
}

const kubeconfig = `apiVersion: v1
kind: Config
current-context: c
contexts:
- {name: c, context: {cluster: c, user: u}}
clusters:
- name: c
  cluster:
    server: %q
    certificate-authority-data: %s
users:
- name: u
  user:
    %s: %q
`

func kubeconfigWith(field string, value func(dir string, s setting) string) source {
	return source{name: "KUBECONFIG", setUp: func(dir string, s setting) env {
		authority := base64.StdEncoding.EncodeToString(privateCA().pem)
		return env{"KUBECONFIG": s.write(dir, "config", kubeconfig, s.address, authority, field, value(dir, s))}
	}}
}

// sources adds what the specs do not know. Options are tested for an API that has no entry, too.
var sources = map[string][]source{
	"hyperstack": {variables("HYPERSTACK_API_ADDRESS", "HYPERSTACK_API_KEY")},
	"nomad":      {variables("NOMAD_ADDR", "NOMAD_TOKEN")},
	"lightning": {
		variables("LIGHTNING_CLOUD_URL", "LIGHTNING_API_KEY"),
		{name: "LIGHTNING_CLOUD_URL", setUp: func(dir string, s setting) env {
			path := s.write(dir, "credentials.json", "{\n\"api_key\": %q\n}\n", s.key)
			return env{"LIGHTNING_CLOUD_URL": s.address, "LIGHTNING_CREDENTIAL_PATH": path}
		}},
		{name: "LIGHTNING_CLOUD_URL", setUp: func(dir string, s setting) env {
			path := s.write(dir, "token", "%s\n", s.key)
			return env{"LIGHTNING_CLOUD_URL": s.address, "LIGHTNING_AUTH_TOKEN_FILE": path}
		}},
	},
	"paasta": {{name: "api.json", keyless: true, hostOnly: true, setUp: func(dir string, s setting) env {
		s.write(dir, "api.json", "{\n\"cluster\": \"c\",\n\"api_endpoints\": {\"c\": %q, \"eks-c\": %[1]q}\n}\n", s.address)
		return env{"PAASTA_SYSTEM_CONFIG_DIR": dir}
	}}},
	"trainer": {
		kubeconfigWith("token", func(_ string, s setting) string { return s.key }),
		kubeconfigWith("tokenFile", func(dir string, s setting) string { return s.write(dir, "token", "%s\n", s.key) }),
	},
}

// version returns the first segment of the API's paths if it is like "/v1".
func (a *api) version() string {
	first, _, _ := strings.Cut((must(contract.Load(a.name)).BasePath + a.plainRead().Path)[1:], "/")
	if len(first) == 2 && first[0] == 'v' {
		return "/" + first
	}
	return ""
}

func TestConfigurationAsPeopleWriteIt(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		s, m := newStub(t, a, http2), a.plainRead()
		args, address := m.arguments(s.client, shallow), s.URL+pathPrefix
		s.handle(m.answer(shallow).ServeHTTP)
		_, err := s.call(t, m, args)
		require.NoError(t, err)
		want := s.arrived()[0]

		works := map[string]setting{
			"as it should be":       {address: address, key: token},
			"a newline on the key":  {address: address, key: token + "\n"},
			"CRLF on the key":       {address: address, key: token + "\r\n"},
			"spaces around the key": {address: address, key: " " + token + " "},
			"a trailing slash":      {address: address + "/", key: token},
			"space after the URL":   {address: address + " \n", key: token},
			"the version":           {address: address + a.version(), key: token},
			"the version and slash": {address: address + a.version() + "/", key: token},
			"a byte order mark":     {address: address, key: token, save: func(text string) string { return "\ufeff" + text }},
			"CRLF in files":         {address: address, key: token, save: strings.NewReplacer("\n", "\r\n").Replace},
		}
		namesTheCause := map[string]setting{
			"scheme":     {address: strings.TrimPrefix(s.URL, "https://"), key: token},
			"line break": {address: address, key: "token\n" + marker},
		}
		// The stub's HTTP client reaches only the stub, should a setting be ignored.
		try := func(t *testing.T, from source, given setting) error {
			opts := []sdk.Option{sdk.WithHTTPClient(s.server.client), sdk.WithBaseURL(given.address), sdk.WithToken(given.key)}
			if from.setUp != nil {
				opts = opts[:1]
				for name, value := range from.setUp(t.TempDir(), given) {
					t.Setenv(name, value)
				}
			}
			t.Setenv("HOME", t.TempDir())
			s.handle(m.answer(shallow).ServeHTTP)
			client, err := a.newClient(opts...)
			if err == nil {
				_, err = m.call(t.Context(), client, args, sdk.WithHeader("Connection", "close"))
			}
			if err == nil {
				got := s.arrived()[0]
				assert.Equal(t, strings.TrimPrefix(want.RequestURI, pathPrefix), strings.TrimPrefix(got.RequestURI, pathPrefix))
				assert.Equal(t, !from.hostOnly && strings.Contains(given.address, pathPrefix),
					strings.HasPrefix(got.RequestURI, pathPrefix))
				for name, values := range want.Header {
					if !from.keyless {
						assert.Equal(t, values, got.Header[name], name)
					}
				}
			}
			return err
		}

		for i, from := range append([]source{{name: "base URL"}}, sources[a.name]...) {
			for name, given := range works {
				t.Run(fmt.Sprint(from.name, i, "/", name), func(t *testing.T) { require.NoError(t, try(t, from, given)) })
			}
			for cause, given := range namesTheCause {
				t.Run(fmt.Sprint(from.name, i, "/", cause), func(t *testing.T) {
					err := try(t, from, given)
					if err == nil && (cause == "scheme" || from.keyless) {
						return // it may work instead
					}
					require.ErrorContains(t, err, cause)
					assert.Empty(t, leak(err.Error()))
					if cause == "scheme" {
						assert.ErrorContains(t, err, from.name)
					}
				})
			}
		}
	})
}

func TestWrongSchemeOrUnknownAuthorityIsNamedAndNotRetried(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		m := a.plainRead()
		plain, secure := serve(t, http1, http.NotFound), serve(t, http2, http.NotFound)
		secure.client.Transport.(*http.Transport).TLSClientConfig.RootCAs = nil
		for cause, c := range map[string]struct {
			server  *server
			address string
		}{
			"HTTP response to HTTPS client": {plain, strings.Replace(plain.URL, "http:", "https:", 1)},
			"HTTP request to an HTTPS":      {secure, strings.Replace(secure.URL, "https:", "http:", 1)},
			"certificate":                   {secure, secure.URL},
		} {
			client, dials := a.connect(t, c.server, sdk.WithBaseURL(c.address)), c.server.dials.Load()
			_, err := m.try(t, client)
			assert.ErrorContains(t, err, cause)
			assert.Equal(t, dials+1, c.server.dials.Load(), cause)
		}
	})
}
