package upstream

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/dirhash"
)

func hashOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

var (
	oldCommit = strings.Repeat("a", 40)
	newCommit = strings.Repeat("b", 40)
)

// publisher hosts a spec and a part of it, of which the part has changed since the pin.
type publisher struct {
	*host
	pinned, latest contents
}

func newPublisher(t *testing.T) publisher {
	spec := "openapi: 3.0.0\npaths: {/a: {$ref: parts/a.yaml}}"
	p := publisher{
		host:   newHost(t, contents{}),
		pinned: contents{"spec.yaml": spec, "parts/a.yaml": "get: {}"},
		latest: contents{"spec.yaml": spec, "parts/a.yaml": "put: {}"},
	}
	for name := range p.pinned {
		p.set(oldCommit+"/"+name, p.pinned[name])
		p.set(newCommit+"/"+name, p.latest[name])
		p.set("HEAD/"+name, p.latest[name])
	}
	p.set("repo.git/info/refs", "001e# service=git-upload-pack\n0000003c"+newCommit+" HEAD\x00multi_ack\n0000")
	return p
}

func (p publisher) manifest(commit, comment string, files contents) string {
	return fmt.Sprintf(`# Kept as it is.
version: 1
documents:
  - file: spec.yaml
    format: openapi
    repository: %[1]s/repo
    revision: &commit %[2]s%[3]s
    url: "%[1]s/%[2]s/spec.yaml"
    latest-url: %[1]s/HEAD/spec.yaml
    sha256: %[4]s

  - {file: parts/a.yaml, format: openapi, use: part, repository: %[1]s/repo, revision: *commit,
     url: %[1]s/%[2]s/parts/a.yaml, sha256: %[5]s, latest-url: %[1]s/HEAD/parts/a.yaml}
  - {file: served.json, format: openapi, derived: true}
`, p.URL, commit, comment, hashOf(files["spec.yaml"]), hashOf(files["parts/a.yaml"]))
}

func TestFetchPinnedThenLatestThenPinned(t *testing.T) {
	p := newPublisher(t)
	manifest, dir := mustParse(t, p.manifest(oldCommit, "", p.pinned)), filepath.Join(t.TempDir(), "new")
	fetch := func(mode Mode) []Fetched {
		fetched, err := manifest.Fetch(t.Context(), dir, mode)
		require.NoError(t, err)
		return fetched
	}
	assert.True(t, fetch(Pinned)[0].Downloaded)
	assert.Equal(t, p.pinned, readContents(t, dir))
	assert.False(t, fetch(Pinned)[0].Downloaded)
	assert.Len(t, p.requests(), 2)

	latest := fetch(Latest)
	assert.Equal(t, []bool{false, true}, []bool{latest[0].Changed(), latest[1].Changed()})
	docs, err := manifest.Load(t.Context(), dir)
	require.NoError(t, err)
	assert.Equal(t, []string{"PUT /a"}, routes(docs[0]))

	fetch(Pinned)
	assert.Equal(t, p.pinned, readContents(t, dir))
}

func TestFailedFetchLeavesEveryFile(t *testing.T) {
	for _, c := range []struct {
		mode              Mode
		name, text, cause string
	}{
		{Pinned, oldCommit + "/parts/a.yaml", "post: {}", "its sha256 is " + hashOf("post: {}")},
		{Pinned, oldCommit + "/parts/a.yaml", "<html>", "HTML page"},
		{Latest, "HEAD/parts/a.yaml", "<html>", "HTML page"},
		{Latest, "HEAD/spec.yaml", "", "empty"},
		{Latest, "HEAD/spec.yaml", referringTo("served.json"), "cannot follow"},
		{LatestPin, "repo.git/info/refs", "<html>", "does not answer as a Git repository"},
	} {
		p := newPublisher(t)
		p.set(c.name, c.text)
		mine := contents{"spec.yaml": "mine", "parts/a.yaml": "mine", "served.json": "{}"}
		dir := mine.folder(t)
		_, err := mustParse(t, p.manifest(oldCommit, "", p.pinned)).Fetch(t.Context(), dir, c.mode)
		require.ErrorContains(t, err, c.cause)
		assert.Equal(t, mine, readContents(t, dir))
	}
}

func TestRepinKeepsTheLayout(t *testing.T) {
	p := newPublisher(t)
	repin := func(text string) string {
		fetched, err := mustParse(t, text).Fetch(t.Context(), t.TempDir(), LatestPin)
		require.NoError(t, err)
		repinned, err := Repin([]byte(text), fetched)
		require.NoError(t, err)
		return string(repinned)
	}
	assert.Equal(t, p.manifest(newCommit, "", p.latest), repin(p.manifest(oldCommit, " # v1", p.pinned)))

	unchanged := p.manifest(oldCommit, " # v1", p.latest)
	assert.Equal(t, unchanged, repin(unchanged), "a new commit that changes no document moves no pin")

	live := newHost(t, contents{"live": testdata(t, "kilns.yaml")}).URL + "/live"
	text := fmt.Sprintf("version: 1\ndocuments: [{file: a, format: openapi, %s, latest-url: %s}]", anyPin, live)
	plain := mustParse(t, repin(text)).Documents[0]
	assert.Equal(t, plain.LatestURL, plain.URL)
	assert.Equal(t, "sha256-"+hashOf(testdata(t, "kilns.yaml"))[:12], plain.Revision)
}

func TestPythonPinSurvivesRepacking(t *testing.T) {
	client := readContents(t, "testdata/client")
	var listing string
	for _, name := range []string{
		"api/kiln_service_api.py", "models/fuel.py", "models/kiln.py", "models/note.py", "models/stream_result_of_heat.py",
	} {
		listing += hashOf(client["kilns/"+name]) + "  " + name + "\n"
	}
	server := newHost(t, contents{})
	manifest := mustParse(t,
		fmt.Sprintf("version: 1\ndocuments: [{file: sdk, format: python-client, revision: v1, url: %s/sdk, sha256: %s}]",
			server.URL, hashOf(listing)))
	tampered := maps.Clone(client)
	tampered["kilns/models/fuel.py"] += "\n"
	for archive, cause := range map[string]string{
		client.zip(t): "", gzipped(t, client.tar(t)): "", tampered.zip(t): "its sha256 is", "<html>": "HTML page",
	} {
		server.set("sdk", archive)
		if _, err := manifest.Fetch(t.Context(), t.TempDir(), Pinned); cause == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, cause)
		}
	}
}

// serveModule points the go command at a loopback proxy with two versions of a module, and returns their sums.
func serveModule(t *testing.T) map[string]string {
	const goMod = "module kilns.example/api\n"
	proxy := newHost(t, contents{"kilns.example/api/@v/list": "v1.0.0\nv1.1.0\n"})
	sums := map[string]string{}
	for version, field := range map[string]string{"v1.0.0": "Name", "v1.1.0": "Label"} {
		root, address := "kilns.example/api@"+version, "kilns.example/api/@v/"+version
		archive := contents{root + "/go.mod": goMod,
			root + "/api.go": "package api\ntype Client struct{}\ntype Kiln struct{ " + field + " string }\n" +
				"type Kilns struct{ client *Client }\nfunc (k *Kilns) List() {}\n"}.zip(t)
		proxy.set(address+".zip", archive)
		proxy.set(address+".mod", goMod)
		proxy.set(address+".info", `{"Version": "`+version+`"}`)
		var err error
		sums[version], err = dirhash.HashZip(filepath.Join(contents{"zip": archive}.folder(t), "zip"), dirhash.Hash1)
		require.NoError(t, err)
	}
	for key, value := range map[string]string{
		"GOPROXY": proxy.URL, "GOSUMDB": "off", "GONOPROXY": "none", "GOFLAGS": "-modcacherw",
		"GOMODCACHE": t.TempDir(), "GOTOOLCHAIN": "local",
	} {
		t.Setenv(key, value)
	}
	return sums
}

func TestGoModule(t *testing.T) {
	sums := serveModule(t)
	pinning := func(version, sum string) string {
		return fmt.Sprintf("version: 1\n"+
			"documents: [{file: api.zip, format: go-module, module: kilns.example/api, revision: %s, sum: %q}]", version, sum)
	}
	text, dir := pinning("v1.0.0", sums["v1.0.0"]), t.TempDir()
	manifest := mustParse(t, text)
	assertField := func(name string) {
		docs, err := manifest.Load(t.Context(), dir)
		require.NoError(t, err)
		assert.Contains(t, docs[0].Components.Schemas["Kiln"].Value.Properties, name)
		assert.Equal(t, []string{"Kilns.List"}, docs[0].Methods)
	}
	assertField("Name")

	for _, downloaded := range []bool{true, false} {
		fetched, err := manifest.Fetch(t.Context(), dir, Pinned)
		require.NoError(t, err)
		assert.Equal(t, downloaded, fetched[0].Downloaded)
	}
	fetched, err := manifest.Fetch(t.Context(), dir, LatestPin)
	require.NoError(t, err)
	assertField("Label")
	repinned, err := Repin([]byte(text), fetched)
	require.NoError(t, err)
	assert.Equal(t, pinning("v1.1.0", sums["v1.1.0"]), string(repinned))

	require.NoError(t, os.Remove(filepath.Join(dir, "api.zip")))
	_, err = mustParse(t, pinning("v1.0.0", sums["v1.1.0"])).Load(t.Context(), dir)
	require.ErrorContains(t, err, "the module's sum is "+sums["v1.0.0"])
	_, err = mustParse(t, pinning("v1.2.0", "h1:")).Fetch(t.Context(), dir, Pinned)
	assert.ErrorContains(t, err, "404")
}
