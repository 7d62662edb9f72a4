package main

import (
	"bytes"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
)

// acmeDescription is what the imagined platform of docs/generating.md publishes, first without its later parts.
const acmeDescription = `{"openapi": "3.0.3", "info": {"title": "Acme", "version": "1"},
"paths": {"/v1/widgets/{id}": {
  "parameters": [{"name": "id", "in": "path", "required": true, "schema": {"type": "string"}}],
  LATER "delete": {"responses": {"204": {"description": "Gone"}}},
  "get": {"responses": {"200": {"description": "OK",
    "content": {"application/json": {"schema": {"$ref": "#/components/schemas/WidgetV1"}}}}}}}},
"components": {"schemas": {"WidgetV1": {"type": "object", "properties": {
  LATER "region": {"type": "string"},
  "gpu_count": {"type": "integer"}}}}}}`

const acmeProgram = `package main

import (
	"context"
	"fmt"
	"log"

	"github.com/computekit/computekit/pkg/acme"
)

func main() {
	c, err := acme.NewClient()
	if err != nil {
		log.Fatal(err)
	}
	widget, err := c.Widgets.Get(context.Background(), "w1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(widget.GPUs)
	LATER fmt.Print(" ", widget.Region, " ", c.Widgets.Delete(context.Background(), "w1"))
}
`

func withLaterParts(text string, later bool) string {
	if later {
		return strings.ReplaceAll(text, "LATER ", "")
	}
	return regexp.MustCompile(`LATER .*`).ReplaceAllString(text, "")
}

// guide carries out docs/generating.md in a project of its own, with Acme on loopback.
type guide struct {
	t                *testing.T
	repository, root string
	page             string
	later            atomic.Bool
}

func newGuide(t *testing.T) *guide {
	g := &guide{t: t, repository: testenv.Root(t), root: t.TempDir()}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/openapi.json":
			_, _ = io.WriteString(w, withLaterParts(acmeDescription, g.later.Load()))
		case r.URL.Path == "/v1/widgets/w1" && r.Header.Get("Authorization") == "Bearer secret":
			_, _ = io.WriteString(w, `{"gpu_count": 8, "region": "north"}`)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	page, err := os.ReadFile(filepath.Join(g.repository, "docs", "generating.md"))
	require.NoError(t, err)
	g.page = strings.ReplaceAll(string(page), "https://acme.example", server.URL)
	templates := filepath.Join("oapi-config", "templates")
	require.NoError(t, os.CopyFS(filepath.Join(g.root, templates), os.DirFS(filepath.Join(g.repository, templates))))
	t.Setenv("COMPUTEKIT_UPSTREAM", "")
	t.Setenv("ACME_TOKEN", "secret")
	t.Chdir(g.root)
	return g
}

// guideStep matches a block of commands, or a file's name and then its content.
var guideStep = regexp.MustCompile("(?s)```sh\n(.*?)```|\n`([^`\n]+)`:\n\n```\\w+\n(.*?)```")

// follow does the steps under a heading, and returns each command's exit code.
func (g *guide) follow(heading string) (codes []int) {
	_, section, found := strings.Cut(g.page, "\n## "+heading+"\n")
	require.True(g.t, found, heading)
	section, _, _ = strings.Cut(section, "\n## ")
	for _, step := range guideStep.FindAllStringSubmatch(section, -1) {
		if step[2] != "" {
			g.write(step[2], step[3])
		}
		for line := range strings.Lines(step[1]) {
			command, _, _ := strings.Cut(line, "#")
			code, _ := g.specctl(strings.Fields(command)[1:]...)
			codes = append(codes, code)
		}
	}
	return codes
}

func (g *guide) write(file, content string) { saveFile(g.t, content, file) }

func (g *guide) specctl(args ...string) (code int, output string) {
	var out bytes.Buffer
	code = run(g.t.Context(), args, &out, &out)
	g.t.Logf("specctl %s\n%s", strings.Join(args, " "), &out)
	return code, out.String()
}

// runProgram lays the project's Go files over the repository, whose compiled runtime is then reused.
func (g *guide) runProgram() string {
	g.write("cmd/acmeuser/main.go", withLaterParts(acmeProgram, g.later.Load()))
	files, err := fs.Glob(os.DirFS(g.root), "*/*/*.go")
	require.NoError(g.t, err)
	replace := map[string]string{}
	for _, file := range files {
		replace[filepath.Join(g.repository, file)] = filepath.Join(g.root, file)
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	require.NoError(g.t, err)
	g.write("overlay.json", string(overlay))
	program := exec.CommandContext(g.t.Context(), "go", "run", "-C", g.repository, "-overlay",
		filepath.Join(g.root, "overlay.json"), "./cmd/acmeuser")
	output, err := program.CombinedOutput()
	require.NoError(g.t, err, string(output))
	return string(output)
}

func TestFollowingTheGuideAddsAndRefreshesAnAPI(t *testing.T) {
	g := newGuide(t)
	require.Equal(t, []int{exitOK, exitOK, exitOK}, g.follow("Adding an API"))
	assert.Equal(t, "8", g.runProgram())

	g.later.Store(true)
	require.Equal(t, []int{exitOK, exitDrift, exitOK, exitOK}, g.follow("Refreshing a client"))
	assert.Equal(t, "8 north <nil>", g.runProgram())
	assert.Equal(t, []int{exitOK, exitOK, exitOK, exitOK}, g.follow("Refreshing a client"))
}

func TestGenerateChecksAndRefuses(t *testing.T) {
	g := newGuide(t)
	g.follow("Adding an API")
	const file = "specs/acme/openapi.yaml"
	spec, err := os.ReadFile(file)
	require.NoError(t, err)

	g.write(file, strings.Replace(string(spec), "Widgets.Get", "Gadgets.Get", 1))
	code, output := g.specctl("generate", "--check")
	assert.Equal(t, exitDrift, code)
	assert.Contains(t, output, "out of date: gen/acmeapi/gadgets.go")
	assert.Contains(t, output, "left over: gen/acmeapi/widgets.go")

	g.write(file, strings.Replace(string(spec), "x-safety: read", "", 1))
	code, output = g.specctl("generate")
	assert.Equal(t, exitError, code)
	_, problem, _ := strings.Cut(output, "\n")
	assert.Contains(t, g.page, "```text\n"+problem+"```")

	g.write(file, string(spec))
	code, _ = g.specctl("generate", "--check")
	assert.Equal(t, exitOK, code, "neither run may have changed gen/")
}
