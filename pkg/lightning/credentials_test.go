package lightning_test

import (
	"encoding/base64"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/lightning/lightningtest"
	"github.com/computekit/computekit/pkg/sdk"
)

type env = map[string]string

// environment points the variables at a fake, with an empty home folder, which it returns.
func environment(t *testing.T, variables env) (*lightningtest.Server, string) {
	t.Helper()
	_, srv, _ := start(t)
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("LIGHTNING_CLOUD_URL", srv.URL)
	for name, value := range variables {
		t.Setenv("LIGHTNING_"+name, value)
	}
	return srv, home
}

func authorization(t *testing.T, srv *lightningtest.Server, c *lightning.Client) string {
	t.Helper()
	_, err := c.Auth.WhoAmI(t.Context())
	require.NoError(t, err)
	calls := srv.Calls("Auth.WhoAmI")
	return calls[len(calls)-1].Header.Get("Authorization")
}

func basic(pair string) string { return "Basic " + base64.StdEncoding.EncodeToString([]byte(pair)) }

func utf16LE(text string) string {
	encoded := []byte{0xff, 0xfe}
	for _, b := range []byte(text) {
		encoded = append(encoded, b, 0)
	}
	return string(encoded)
}

func TestCredentialsAreTakenInOrder(t *testing.T) {
	const saved = `{"user_id": "saved-user", "api_key": "saved-key", "auth_token": ""}`
	for name, test := range map[string]struct {
		env             env
		tokenFile, file string
		want            string
	}{
		"token file":           {env{"AUTH_TOKEN": "jwt", "API_KEY": "lit_sa_k"}, "from-file\r\n", saved, "Bearer from-file"},
		"blank token file":     {env{"AUTH_TOKEN": "jwt"}, " \n", "", "Bearer jwt"},
		"missing token file":   {env{"AUTH_TOKEN_FILE": "~/none", "AUTH_TOKEN": "jwt"}, "", "", "Bearer jwt"},
		"token":                {env{"AUTH_TOKEN": " jwt\n", "API_KEY": "lit_sa_k"}, "", saved, "Bearer jwt"},
		"service account":      {env{"API_KEY": "lit_sa_k", "USER_ID": "u"}, "", saved, "Bearer token-1"},
		"user and key":         {env{"API_KEY": "k", "USER_ID": "u"}, "", saved, basic("u:k")},
		"key alone":            {env{"API_KEY": "k"}, "", saved, "Bearer k"},
		"user alone":           {env{"USER_ID": "u"}, "", saved, basic("saved-user:saved-key")},
		"saved token":          {nil, "", `{"user_id": "u", "api_key": "k", "auth_token": "saved"}`, "Bearer saved"},
		"saved with nulls":     {nil, "", `{"user_id": "u", "api_key": "k", "auth_token": null, "new": 1}`, basic("u:k")},
		"saved by Notepad":     {nil, "", "\ufeff" + saved + "\r\n", basic("saved-user:saved-key")},
		"saved by PowerShell":  {nil, "", utf16LE(saved), basic("saved-user:saved-key")},
		"unused file is junk":  {env{"AUTH_TOKEN": "jwt"}, "", "junk", "Bearer jwt"},
		"token file over junk": {nil, "from-file", "junk", "Bearer from-file"},
	} {
		t.Run(name, func(t *testing.T) {
			srv, home := environment(t, test.env)
			serveTokens(srv, 3600)
			if test.tokenFile != "" {
				t.Setenv("LIGHTNING_AUTH_TOKEN_FILE", writeFile(t, filepath.Join(home, "token"), test.tokenFile))
			}
			if test.file != "" {
				writeFile(t, filepath.Join(home, ".lightning", "credentials.json"), test.file)
			}
			c, err := lightning.NewClient()
			require.NoError(t, err)
			assert.Empty(t, srv.Calls(), "NewClient makes no request")
			assert.Equal(t, test.want, authorization(t, srv, c))
		})
	}
}

func TestTokenFileIsReadForEachRequest(t *testing.T) {
	srv, home := environment(t, env{"AUTH_TOKEN_FILE": "~/token"})
	path := writeFile(t, filepath.Join(home, "token"), "first")
	c, err := lightning.NewClient()
	require.NoError(t, err)
	assert.Equal(t, "Bearer first", authorization(t, srv, c))

	writeFile(t, path, "second")
	assert.Equal(t, "Bearer second", authorization(t, srv, c))

	require.NoError(t, os.Remove(path))
	_, err = c.Auth.WhoAmI(t.Context())
	require.ErrorIs(t, err, sdk.ErrUnauthorized)
	assert.Len(t, srv.Calls(), 2, "no request goes out without credentials")
}

func TestBadConfigurationNamesItsSource(t *testing.T) {
	for name, test := range map[string]struct {
		env        env
		file, want string
		kind       error
	}{
		"nothing": {nil, "", "set LIGHTNING_API_KEY", sdk.ErrUnauthorized},
		"empty file": {nil, `{"user_id": "u", "api_key": ""}`,
			"credentials.json has no auth_token", sdk.ErrUnauthorized},
		"missing token file": {env{"AUTH_TOKEN_FILE": "~/none"}, "", "~/none is missing", sdk.ErrUnauthorized},
		"other path": {env{"CREDENTIAL_PATH": "~/other.json"}, `{"api_key": "k"}`,
			"other.json does not exist", sdk.ErrUnauthorized},
		"unreadable token": {env{"AUTH_TOKEN_FILE": "~/", "AUTH_TOKEN": "jwt"},
			"", "LIGHTNING_AUTH_TOKEN_FILE", sdk.ErrInvalid},
		"broken file": {nil, `{"api_key": hunter2}`, "credentials.json: it is not a JSON object", sdk.ErrInvalid},
		"two lines":   {env{"AUTH_TOKEN": "hunter2\nmore"}, "", "LIGHTNING_AUTH_TOKEN", sdk.ErrInvalid},
		"bad address": {env{"AUTH_TOKEN": "jwt", "CLOUD_URL": "lightning"}, "", "LIGHTNING_CLOUD_URL", sdk.ErrInvalid},
	} {
		t.Run(name, func(t *testing.T) {
			_, home := environment(t, test.env)
			if test.file != "" {
				writeFile(t, filepath.Join(home, ".lightning", "credentials.json"), test.file)
			}
			_, err := lightning.NewClient()
			require.ErrorIs(t, err, test.kind)
			assert.ErrorContains(t, err, test.want)
			assert.NotContains(t, err.Error(), "hunter2")
		})
	}
}

func TestOptionsMakeTheEnvironmentUnnecessary(t *testing.T) {
	srv, _ := environment(t, env{"CLOUD_URL": "junk", "AUTH_TOKEN_FILE": "~/", "CLUSTER_ID": "elsewhere"})
	c, err := lightning.NewClient(sdk.WithBaseURL(srv.URL+"/v1/"), lightning.WithAPIKey("u", "k"))
	require.NoError(t, err)
	assert.Equal(t, basic("u:k"), authorization(t, srv, c))
	_, err = c.ListAvailableMachines(t.Context(), teamspace, "")
	require.NoError(t, err)

	for _, bad := range []sdk.Option{
		lightning.WithAPIKey("", "k"), lightning.WithAPIKey("a:b", "k"), lightning.WithServiceAccountKey("k"),
	} {
		_, err = lightning.NewClient(sdk.WithBaseURL(srv.URL), bad)
		assert.ErrorIs(t, err, sdk.ErrInvalid)
	}
}

func TestAFixedCredentialIsNotResentAfterA401(t *testing.T) {
	ctx, srv, c := start(t)
	srv.Handle("Auth.WhoAmI", always(refusal(http.StatusUnauthorized, 16, "expired")))
	_, err := c.Auth.WhoAmI(ctx)
	require.ErrorIs(t, err, sdk.ErrUnauthorized)
	assert.Len(t, srv.Calls(), 1)
}
