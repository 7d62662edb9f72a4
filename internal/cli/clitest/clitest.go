//go:build linux || darwin

// Package clitest runs testscript files against the whole program.
//
// Beside testscript's own commands, a script has these:
//
//	exits CODE ARG...     run computekit, and require that exit code
//	start ARG...          start computekit, with its output in the files out and err
//	signal INT|TERM       signal the started program's process group, as a terminal does
//	ends CODE             wait for the started program, and require that exit code
//	await FILE PATTERN    wait until the file matches
//	capture NAME PATTERN  set a variable to the first group of a match in the last standard output or error
package clitest

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/cli"
	"github.com/computekit/computekit/pkg/jobs/localjobs"
)

const (
	program  = "computekit"
	stateDir = "state"
)

// Main is the TestMain of a package that calls [Run]. It puts the test binary on PATH as computekit.
func Main(m testscript.TestingM) {
	testscript.Main(m, map[string]func(){program: func() { os.Exit(cli.Main()) }})
}

// Run runs the scripts in a folder. They inherit no platform's settings, so they reach only what setup gives them.
// A request for any other host goes to a proxy that fails the test.
func Run(t *testing.T, dir string, setup func(*testscript.Env)) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("a script asked for %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	if signal.Ignored(os.Interrupt) { // as in a shell's background job; the programs would inherit that
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	}
	s := &scripts{started: map[*testscript.TestScript]*exec.Cmd{}}
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "await": await, "capture": capture, "start": s.start, "signal": s.signal, "ends": s.ends,
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("COMPUTEKIT_STATE_DIR", filepath.Join(env.WorkDir, stateDir))
			env.Setenv("HTTP_PROXY", proxy.URL)
			env.Setenv("HTTPS_PROXY", proxy.URL)
			if _, err := os.Stat("/etc/paasta"); err == nil { // the one setting that lies outside the home folder
				env.Setenv("PAASTA_SYSTEM_CONFIG_DIR", env.WorkDir)
			}
			setup(env)
			env.Defer(func() { deleteLocalJobs(t, env.WorkDir) })
			env.Values[program] = env.Vars
			return nil
		},
	})
}

// deleteLocalJobs ends whatever a script that failed has left running.
func deleteLocalJobs(t *testing.T, work string) {
	local, err := localjobs.New(filepath.Join(work, stateDir))
	if !assert.NoError(t, err) {
		return
	}
	for status, err := range local.List(context.Background(), nil) {
		if assert.NoError(t, err) {
			job, err := local.Attach(context.Background(), status.Handle)
			if assert.NoError(t, err) {
				assert.NoError(t, job.Delete(context.Background()))
			}
		}
	}
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	requireCode(ts, args[0], ts.Exec(program, args[1:]...))
}

func requireCode(ts *testscript.TestScript, want string, err error) {
	code := 0
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		code = exit.ExitCode()
		if status := exit.Sys().(syscall.WaitStatus); status.Signaled() {
			code = 128 + int(status.Signal())
		}
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != want {
		ts.Fatalf("the exit code is %d, not %s", code, want)
	}
}

func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[1])
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		data, _ := os.ReadFile(ts.MkAbs(args[0])) // it may not exist yet
		if pattern.Match(data) {
			return
		}
		if time.Now().After(deadline) {
			ts.Fatalf("%s never matched; it holds %q", args[0], data)
		}
	}
}

func capture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
	if match == nil {
		ts.Fatalf("nothing matches %s", args[1])
	}
	ts.Setenv(args[0], match[1])
}

// scripts holds the program that each script has started.
type scripts struct {
	mu      sync.Mutex
	started map[*testscript.TestScript]*exec.Cmd
}

func (s *scripts) get(ts *testscript.TestScript) *exec.Cmd {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.started[ts]
}

func (s *scripts) start(ts *testscript.TestScript, _ bool, args []string) {
	create := func(name string) *os.File {
		file, err := os.Create(ts.MkAbs(name))
		ts.Check(err)
		ts.Defer(func() { _ = file.Close() })
		return file
	}
	cmd := exec.Command(program, args...)
	cmd.Dir = ts.MkAbs(".")
	for _, setting := range ts.Value(program).([]string) {
		name, _, _ := strings.Cut(setting, "=")
		cmd.Env = append(cmd.Env, name+"="+ts.Getenv(name)) // the script may have changed it
	}
	cmd.Stdout, cmd.Stderr = create("out"), create("err")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	ts.Check(cmd.Start())
	ts.Defer(func() {
		if cmd.Process.Signal(os.Interrupt) == nil { // the script failed before it ended the program
			_ = cmd.Wait()
		}
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.started[ts] = cmd
}

func (s *scripts) signal(ts *testscript.TestScript, _ bool, args []string) {
	signals := map[string]syscall.Signal{"INT": syscall.SIGINT, "TERM": syscall.SIGTERM}
	ts.Check(syscall.Kill(-s.get(ts).Process.Pid, signals[args[0]]))
}

func (s *scripts) ends(ts *testscript.TestScript, _ bool, args []string) {
	err := s.get(ts).Wait()
	ts.Logf("[out]\n%s[err]\n%s", ts.ReadFile("out"), ts.ReadFile("err"))
	requireCode(ts, args[0], err)
}
