package jobstest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

// awkward holds what shells, Nomad, Kubernetes and templates would expand or split.
var awkward = []string{
	"", " ", "two words", `it's`, `"quoted"`, `back\slash\n`, `\`, "line\nbreak", "last\n", "\ttab", "*", "~", "-n",
	"a;b&c|d>e", "#", "$", "$$", "$$$", "$HOME", "${HOME}", "$${HOME}", "${", "${NOMAD_ALLOC_ID}", "${node.unique.name}",
	"$(COMPUTEKIT_NODES)", "$$(COMPUTEKIT_NODES)", "$(echo no)", "`echo no`", "%{if}", "%s", "{{ .Name }}", "k=v",
	"naïve 日本 🙂",
}

func textStaysText(s *scenario) {
	env, script := map[string]string{}, `printf '%s\0' "$@" >"$at.args"`
	for i, text := range awkward {
		name := fmt.Sprint("TEXT_", i)
		env[name] = text
		script += fmt.Sprintf(`; printf '%%s\0' "${%s-unset}" >>"$at.env"`, name)
	}
	spec := s.spec(script, awkward...)
	spec.Env = env
	s.wait(s.submit(spec), jobs.Succeeded, 0)
	for _, suffix := range []string{".args", ".env"} {
		assert.Equal(s, awkward, strings.Split(strings.TrimSuffix(s.read(spec, suffix), "\x00"), "\x00"), suffix)
	}
}

// lockedBuffer collects log records from any goroutine.
type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

func secrets(s *scenario) {
	core := randomName()
	secret := core + ` "${HOME}" $(X) it's` + "\n"
	spec := s.spec(`printf %s "$TOKEN" >"$at.token"; exit 1`)
	spec.SecretEnv = map[string]sdk.Secret{"TOKEN": sdk.Secret(secret)}
	s.skipUnsupported(spec)
	var shown lockedBuffer
	logger := slog.New(slog.NewJSONHandler(&shown, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.target = s.open(sdk.WithLogger(logger), sdk.WithProgress(func(p sdk.Progress) { fmt.Fprintln(&shown, p) }))

	request := s.dryRun(spec)
	assert.Contains(s, request, "TOKEN")
	job := s.submit(spec)
	status, waitErr := job.Wait(s.ctx)
	require.ErrorIs(s, waitErr, sdk.ErrFailed)
	assert.Equal(s, secret, s.read(spec, ".token"))

	logger.Info("job", "spec", spec, "status", status)
	fmt.Fprintf(&shown, "%s %v %+v %+v", request, waitErr, spec, job)
	require.NoError(s, json.NewEncoder(&shown).Encode(status))
	assert.NotContains(s, shown.String(), core)

	spec.SecretEnv = map[string]sdk.Secret{"TOKEN": "a renewed token"}
	assert.Equal(s, job.Handle(), s.submit(spec).Handle())
}

var fingerprint = regexp.MustCompile(`[0-9a-f]{32}`)

// dryRun returns the native request as JSON, without the fingerprint, which differs for any two specs.
func (s *scenario) dryRun(spec jobs.Spec) string {
	s.Helper()
	request, err := s.target.DryRun(s.ctx, spec)
	require.NoError(s, err)
	data, err := json.Marshal(request)
	require.NoError(s, err)
	return fingerprint.ReplaceAllString(string(data), "")
}

// fields checks that each field either changes the native request, or is refused by name.
func fields(s *scenario) {
	base := s.labelled("")
	for field, set := range map[string]func(*jobs.Spec){
		"Image":     func(spec *jobs.Spec) { spec.Image = "example.com/other:1" },
		"GPUs":      func(spec *jobs.Spec) { spec.GPUs = 1 },
		"GPUModel":  func(spec *jobs.Spec) { spec.GPUs, spec.GPUModel = 1, "H100" },
		"CPUs":      func(spec *jobs.Spec) { spec.CPUs = 8 },
		"Memory":    func(spec *jobs.Spec) { spec.Memory = 24 << 30 },
		"Nodes":     func(spec *jobs.Spec) { spec.Nodes = 2 },
		"TimeLimit": func(spec *jobs.Spec) { spec.TimeLimit = time.Hour },
		"Retries":   func(spec *jobs.Spec) { spec.Retries = 2 },
		"SecretEnv": func(spec *jobs.Spec) { spec.SecretEnv = map[string]sdk.Secret{"TOKEN": "a secret"} },
	} {
		spec := base
		set(&spec)
		_, err := s.target.DryRun(s.ctx, spec)
		s.suite.note("has "+field, err == nil)
		if err == nil {
			assert.NotEqual(s, s.dryRun(base), s.dryRun(spec), "%s is dropped", field)
			continue
		}
		require.ErrorIs(s, err, errors.ErrUnsupported, field)
		assert.ErrorContains(s, err, field)
		_, err = s.target.Submit(s.ctx, spec)
		require.ErrorIs(s, err, errors.ErrUnsupported, field)
	}
	assert.Empty(s, s.list(base.Labels), "a dry run or a refusal made a job")
}

func customize(s *scenario) {
	spec := s.labelled("")
	plain, err := s.target.DryRun(s.ctx, spec)
	require.NoError(s, err)
	spec.Customize = func(request any) error {
		assert.IsType(s, plain, request)
		return assert.AnError
	}
	_, err = s.target.Submit(s.ctx, spec)
	require.ErrorIs(s, err, assert.AnError)
	assert.Empty(s, s.list(spec.Labels))
}
