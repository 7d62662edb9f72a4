package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/specctl/drift"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/internal/specctl/upstream"
	"github.com/computekit/computekit/specs"
)

const petStore = `swagger: "2.0"
paths:
  /pets:
    get:
      operationId: listPets
      responses: {200: {schema: {type: array, items: {$ref: '#/definitions/Pet'}}}}
definitions:
  Pet: {properties: {name: {type: string}}}
`

var (
	grownPetStore  = strings.Replace(petStore, "{name:", "{age: {type: integer}, name:", 1)
	brokenPetStore = strings.Replace(petStore, "{name:", "{nickname:", 1)
)

func saveFile(t *testing.T, text string, elements ...string) string {
	t.Helper()
	file := filepath.Join(elements...)
	require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o755))
	require.NoError(t, os.WriteFile(file, []byte(text), 0o644))
	return file
}

func TestDiffExitCodes(t *testing.T) {
	dir := t.TempDir()
	old := saveFile(t, petStore, dir, "old.yaml")
	for name, c := range map[string]struct {
		text, flags string
		code        int
		output      string
	}{
		"saved on Windows": {"\ufeff" + strings.ReplaceAll(petStore, "\n", "\r\n"), "", exitOK, "No drift."},
		"grown":            {grownPetStore, "", exitDrift, "Pet.age"},
		"grown, tolerated": {grownPetStore, "--fail-on breaking", exitOK, "1 change, 0 breaking."},
		"broken": {brokenPetStore, "--fail-on breaking --format github",
			exitDrift, "::error title=property-removed::Pet.name"},
		"a web page": {"<!DOCTYPE html><html></html>", "", exitError, "HTML"},
		"cut before paths": {"swagger: '2.0'\ndefinitions: {Pet: {properties: {name: {type: string}}}}\n",
			"", exitError, "cut short"},
		"no paths left":     {"swagger: '2.0'\npaths: {}\n", "", exitDrift, "the operation was removed"},
		"unknown format":    {petStore, "--format xml", exitError, "choose text, markdown"},
		"unknown threshold": {petStore, "--fail-on some", exitError, "choose breaking or any"},
		"a third file":      {petStore, "third.yaml", exitError, "give two descriptions"},
	} {
		args := append([]string{"diff", old, saveFile(t, c.text, dir, "new.yaml")}, strings.Fields(c.flags)...)
		code, stdout, stderr := runCaptured(t, args...)
		assert.Equal(t, c.code, code, name)
		assert.Contains(t, stdout+stderr, c.output, name)
	}
}

func TestDiffReadsAURL(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, grownPetStore)
	}))
	defer server.Close()

	code, stdout, _ := runCaptured(t, "diff", "--format", "json",
		saveFile(t, petStore, t.TempDir(), "old.yaml"), server.URL+"/api.yaml")
	assert.Equal(t, exitDrift, code)
	assert.JSONEq(t, `{"changes": [{"kind": "property-added", "breaking": false, "location": "Pet.age",
		"operations": ["GET /pets"], "message": "new optional property: integer"}]}`, stdout)
}

// petCheckout is a checkout with two APIs, cats and dogs, whose specs are in step with their upstreams.
type petCheckout struct {
	t    *testing.T
	root string
}

func newPetCheckout(t *testing.T) *petCheckout {
	c := &petCheckout{t, t.TempDir()}
	for _, api := range []string{"cats", "dogs"} {
		c.accept(api, "")
		c.publish(api, petStore)
	}
	c.expect(exitOK, "Pets.List", "sync")
	return c
}

func (c *petCheckout) publish(api, text string) string {
	return saveFile(c.t, text, c.root, "upstream", api, "api.yaml")
}

func (c *petCheckout) accept(api, entries string) {
	saveFile(c.t, "version: 1\ndocuments:\n"+
		"  - {file: api.yaml, format: openapi, url: 'https://pets.example/api.yaml', revision: v1, sha256: "+
		strings.Repeat("a", 64)+"}\n"+entries, c.root, "specs", api, upstream.ManifestFile)
}

func (c *petCheckout) spec(api string) string {
	data, err := os.ReadFile(filepath.Join(c.root, "specs", api, spec.FileName))
	require.NoError(c.t, err)
	return string(data)
}

func (c *petCheckout) expect(code int, output string, args ...string) (stdout string) {
	c.t.Helper()
	got, stdout, stderr := runCaptured(c.t,
		append(args, "--root", c.root, "--upstream", filepath.Join(c.root, "upstream"))...)
	assert.Equal(c.t, code, got, stdout+stderr)
	assert.Contains(c.t, stdout+stderr, output)
	return stdout
}

func TestCheckAcceptsAndForgets(t *testing.T) {
	c := newPetCheckout(t)
	c.expect(exitOK, "No drift.", "check")

	c.publish("dogs", brokenPetStore)
	c.expect(exitOK, "No drift.", "check", "cats")
	c.expect(exitDrift, "dogs:\nbreaking  Pet.name", "check")

	entries := c.expect(exitDrift, "Pet.nickname", "check", "--format", "accepted")
	c.accept("dogs", entries)
	c.expect(exitError, "give a reason", "check")
	c.accept("dogs", strings.ReplaceAll(entries, `reason: ""`, "reason: The server has not changed."))
	c.expect(exitOK, "No drift.", "check")
	c.expect(exitOK, "dogs: unchanged.", "sync")

	c.publish("dogs", petStore)
	c.expect(exitDrift, "stale-acceptance", "check")
	c.expect(exitOK, "stale-acceptance", "check", "--fail-on", "breaking")
}

func TestAnUnreadableUpstreamIsAnError(t *testing.T) {
	c := newPetCheckout(t)
	before := c.spec("cats")
	c.publish("cats", grownPetStore)
	require.NoError(t, os.Remove(c.publish("dogs", "")))

	assert.Empty(t, c.expect(exitError, "specctl fetch", "check"))
	assert.Empty(t, c.expect(exitError, "dogs", "sync"))
	assert.Equal(t, before, c.spec("cats"))
}

func TestSyncCommand(t *testing.T) {
	c := newPetCheckout(t)
	before := c.spec("cats")
	file := c.publish("cats", grownPetStore)

	c.expect(exitDrift, "Pet.age", "sync", "--dry-run")
	assert.Equal(t, before, c.spec("cats"))
	c.expect(exitOK, "cats: absorbed 1 change, 0 breaking.", "sync")
	c.expect(exitOK, "cats: unchanged.", "sync", "--dry-run")
	c.expect(exitOK, "No drift.", "check")

	c.expect(exitOK, "Pets.List", "sync", "--from", file, "fish")
	assert.Contains(t, c.spec("fish"), "age: {type: integer, x-go-name: Age}")
	assert.FileExists(t, filepath.Join(c.root, "oapi-config", "fish.yaml"))
	c.expect(exitError, "exactly one API", "sync", "--from", file)
	c.expect(exitError, "cannot name an API", "sync", "--from", file, "../fish")

	c.publish("dogs", strings.Replace(petStore, "      responses",
		"      parameters: [{name: jar, in: cookie, type: string}]\n      responses", 1))
	c.expect(exitDrift, "Write these into the spec yourself", "sync", "dogs")
}

// publishedUpstream returns a folder of the pinned documents, less the derived ones unless they stand in for another.
func publishedUpstream(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	manifests, err := fs.Glob(specs.Files, "*/"+upstream.ManifestFile)
	require.NoError(t, err)
	for _, file := range manifests {
		api := filepath.Dir(file)
		manifest, err := upstream.ReadManifest(specs.Files, api)
		require.NoError(t, err)
		for _, source := range manifest.Documents {
			data, err := os.ReadFile(filepath.Join(testenv.Upstream(t, api), source.File))
			if err == nil && (!source.Derived || source.StandsInFor != "") {
				saveFile(t, string(data), dir, api, source.File)
			}
		}
	}
	return dir
}

func TestOurSpecsMatchThePinnedDocuments(t *testing.T) {
	all, published, root := testenv.Upstream(t), publishedUpstream(t), testenv.Root(t)
	t.Chdir(t.TempDir()) // as for an installed specctl, which has only the specs built in

	code, stdout, stderr := runCaptured(t, "check", "--upstream", published)
	assert.Equal(t, exitOK, code, stdout+stderr)

	code, stdout, stderr = runCaptured(t, "sync", "--dry-run", "--root", root, "--upstream", all)
	assert.Equal(t, exitOK, code, stdout+stderr)
	assert.Equal(t, 5, strings.Count(stdout, ": unchanged."), stdout)
}

func TestCheckUsedBy(t *testing.T) {
	// Only Hyperstack is there, since the program uses no other.
	data, err := os.ReadFile(testenv.Upstream(t, "hyperstack", "openapi.yaml"))
	require.NoError(t, err)
	text, dir := string(data), t.TempDir()
	for _, route := range []string{"/core/keypairs", "/core/virtual-machines/{vm_id}/stop"} {
		require.Contains(t, text, route+":")
		text = strings.Replace(text, route+":", route+"-moved:", 1)
	}
	saveFile(t, text, dir, "hyperstack", "openapi.yaml")
	t.Chdir(testenv.Root(t))

	code, stdout, stderr := runCaptured(t, "check", "--upstream", dir, "--format", "json",
		"--used-by", "./cmd/specctl/testdata/stopper")
	var report struct{ Changes []drift.Change }
	require.NoError(t, json.Unmarshal([]byte(stdout), &report), stderr)
	assert.Equal(t, exitDrift, code)
	require.Len(t, report.Changes, 1)
	assert.Equal(t, []string{"VMs.Stop"}, report.Changes[0].Operations)
}

func TestCheckRefusesCodeThatIsNewerThanItsSpecs(t *testing.T) {
	env := &environment{root: newPetCheckout(t).root}
	require.NoError(t, env.resolve())
	_, err := checkAPI(t.Context(), env, "cats", []string{"Pets.List", "Pets.Feed"})
	assert.ErrorContains(t, err, "your code calls Pets.Feed")
}
