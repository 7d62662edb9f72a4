package paasta_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type files map[string]string

func writeConfig(t *testing.T, contents files) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range contents {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return dir
}

func TestEndpointsComeFromTheMergedConfiguration(t *testing.T) {
	home, homeEKS, away, awayEKS := newServer(t), newServer(t), newServer(t), newServer(t)
	servers := map[string]*sdktest.Server{
		"home": home.Server, "eks-home": homeEKS.Server, "away": away.Server, "eks-away": awayEKS.Server,
	}
	t.Setenv("PAASTA_SYSTEM_CONFIG_DIR", " "+writeConfig(t, files{
		"cluster.json": "\ufeff{\r\n  \"cluster\": \"home\"\r\n}\r\n",
		"api.json": fmt.Sprintf(`{"api_endpoints": {"home": "%s/dropped?too#and", "eks-home": %q}}`,
			home.URL, homeEKS.URL),
		"more.json/deep.json": fmt.Sprintf(`{"api_endpoints": {"away": %q, "eks-away": "%s/v1/"}}`, away.URL, awayEKS.URL),
		"api.json.bak":        `not read`,
	})+"\n")

	for _, tc := range []struct {
		opts                []sdk.Option
		general, remoteRuns string
	}{
		{nil, "home", "eks-home"},
		{[]sdk.Option{paasta.WithEKS()}, "eks-home", "eks-home"},
		{[]sdk.Option{paasta.WithCluster("away")}, "away", "eks-away"},
		{[]sdk.Option{paasta.WithEKS(), paasta.WithCluster("away")}, "eks-away", "eks-away"},
		{[]sdk.Option{paasta.WithCluster("eks-away")}, "eks-away", "eks-away"},
		{[]sdk.Option{sdk.WithBaseURL(away.URL), paasta.WithCluster("home")}, "away", "away"},
	} {
		c, err := paasta.NewClient(tc.opts...)
		require.NoError(t, err)
		general, remoteRuns := servers[tc.general], servers[tc.remoteRuns]
		versions, stops := len(general.Calls("System.GetVersion")), len(remoteRuns.Calls("RemoteRuns.Stop"))

		_, err = c.System.GetVersion(t.Context())
		require.NoError(t, err)
		require.NoError(t, c.StopRemoteRun(t.Context(),
			&paasta.RemoteRunResult{Service: "web", Instance: "main", User: "ada"}))
		assert.Len(t, general.Calls("System.GetVersion"), versions+1, tc.general)
		assert.Len(t, remoteRuns.Calls("RemoteRuns.Stop"), stops+1, tc.remoteRuns)
	}
}

func TestWithoutAnEKSEntryOnlyRemoteRunsFail(t *testing.T) {
	srv := newServer(t)
	dir := writeConfig(t, files{"a.json": fmt.Sprintf(`{"cluster": "home", "api_endpoints": {"home": %q}}`, srv.URL)})
	c, err := paasta.NewClient(paasta.WithConfigDir(dir))
	require.NoError(t, err)

	_, err = c.StartRemoteRun(t.Context(), request)
	assert.ErrorContains(t, assertKind(t, err, sdk.ErrInvalid), `"eks-home"`)
	_, err = c.System.GetVersion(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []string{"System.GetVersion"}, operations(srv))
}

func TestBadConfigurationNamesItsCause(t *testing.T) {
	const good = `{"cluster": "a", "api_endpoints": {"a": "http://127.0.0.1:1"}}`
	endpoints := func(table string) string { return `{"cluster": "a", "api_endpoints": ` + table + `}` }
	for _, tc := range [][]string{ // the error, then a.json, b.json and c.json
		{`"cluster" is in both *a.json and *b.json`, good, `{"cluster": "a"}`},
		{`"api_endpoints.a" is in both *a.json and *b.json`, good, `{"api_endpoints": {"a": "http://127.0.0.1:1"}}`},
		{`"api_endpoints" is in both`, good, `{"api_endpoints": null}`},
		{`"x.y" is in both *b.json and *c.json`, `{"x": {}}`, `{"x": {"y": []}}`, `{"x": {"y": []}}`},
		{`b.json: invalid JSON on line 3`, good, "{\r\n\"x\": 1,\r\n}"},
		{`b.json: the file is empty`, good, "\n"},
		{`b.json: the file is not a JSON object`, good, "null"},
		{`b.json: the file is UTF-16`, good, "\xff\xfe{\x00}\x00"},
		{`the key "cluster": name one with paasta.WithCluster`},
		{`a.json: "cluster" must be`, `{"cluster": 1}`},
		{`an entry in "api_endpoints"`, `{"cluster": "a"}`},
		{`a.json: "api_endpoints" must map`, endpoints(`[]`)},
		{`entry "a": the entries are b, eks-a; paasta.WithEKS`, endpoints(`{"b": "", "eks-a": ""}`)},
		{`a.json: api_endpoints.a: the base URL has no scheme`, endpoints(`{"a": "host:5054"}`)},
		{`a.json: api_endpoints.a must be a URL`, endpoints(`{"a": 5054}`)},
		{`b.json: "api_client_timeout" must be a number of sec`, good, `{"api_client_timeout": "2m"}`},
	} {
		want, contents := tc[0], files{}
		for i, text := range tc[1:] {
			contents[fmt.Sprintf("%c.json", 'a'+i)] = text
		}
		_, err := paasta.NewClient(paasta.WithConfigDir(writeConfig(t, contents)))
		require.ErrorIs(t, err, sdk.ErrInvalid, want)
		assert.Regexp(t, strings.ReplaceAll(want, "*", ".*"), err.Error())
	}
}

func TestMissingFolderAndBlankOptions(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	t.Setenv("PAASTA_SYSTEM_CONFIG_DIR", missing)
	_, err := paasta.NewClient()
	require.ErrorIs(t, err, os.ErrNotExist)
	assert.ErrorContains(t, err, "PAASTA_SYSTEM_CONFIG_DIR")
	assert.ErrorContains(t, err, missing)

	for _, blank := range []sdk.Option{paasta.WithCluster(" "), paasta.WithConfigDir("")} {
		_, err = paasta.NewClient(blank)
		assert.ErrorContains(t, err, "name is empty")
	}
}

func TestLinksAreFollowedAndUnreadableFilesSkipped(t *testing.T) {
	elsewhere := writeConfig(t, files{"api": `{"api_endpoints": {"a": "http://127.0.0.1:1"}}`})
	dir := t.TempDir()
	if err := os.Symlink(filepath.Join(elsewhere, "api"), filepath.Join(dir, "api.json")); err != nil {
		t.Skipf("no symbolic links: %v", err)
	}
	require.NoError(t, os.Symlink(filepath.Join(elsewhere, "gone"), filepath.Join(dir, "dangling.json")))
	require.NoError(t, os.Symlink(dir, filepath.Join(elsewhere, "paasta")))
	linked := paasta.WithConfigDir(filepath.Join(elsewhere, "paasta"))

	_, err := paasta.NewClient(linked, paasta.WithCluster("a"))
	require.NoError(t, err)
	_, err = paasta.NewClient(linked, paasta.WithCluster("b"))
	assert.Regexp(t, "could not read .*dangling.json", err)
}

func TestConfiguredTimeoutApplies(t *testing.T) {
	srv := newServer(t)
	srv.Script("System.GetVersion", sdktest.Stall())
	dir := writeConfig(t,
		files{"a.json": fmt.Sprintf(`{"cluster": "a", "api_client_timeout": 0.02, "api_endpoints": {"a": %q}}`, srv.URL)})
	c, err := paasta.NewClient(paasta.WithConfigDir(dir))
	require.NoError(t, err)
	_, err = c.System.GetVersion(t.Context())
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestTokens(t *testing.T) {
	t.Setenv("PAASTA_SYSTEM_CONFIG_DIR", filepath.Join(t.TempDir(), "not-needed"))
	for want, opt := range map[string]sdk.Option{
		"":             {},
		"Bearer fixed": sdk.WithToken("fixed"),
		"Bearer fresh": sdk.WithTokenSource(func(context.Context) (string, error) { return "fresh", nil }),
	} {
		srv := newServer(t)
		c, err := paasta.NewClient(sdk.WithBaseURL(srv.URL), opt)
		require.NoError(t, err)
		_, err = c.System.GetVersion(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, srv.Calls()[0].Header.Get("Authorization"))
	}
}
