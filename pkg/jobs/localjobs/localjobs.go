// Package localjobs runs jobs as processes on this machine, on Linux and macOS. It is for development: it has no
// images, no queue and no limits on resources. Importing it registers the target "local" with [jobs.Open]:
//
//	import _ "github.com/computekit/computekit/pkg/jobs/localjobs"
//
// A job inherits the submitter's environment and working directory, and outlives the submitter. Each node is a process
// group, which ends with the node's command. Stopping it sends SIGTERM, and SIGKILL five seconds later.
//
// Each job has a supervisor, which is a second copy of your program that this package's init function takes over.
// Your main package does not run in it, but the init functions of other packages may.
//
// State and logs are kept until the job is deleted, in the folder jobs under $COMPUTEKIT_STATE_DIR. That defaults to
// $XDG_STATE_HOME/computekit or ~/.local/state/computekit, and must not be shared between machines. The command and
// its variables are never written there.
//
// The native request is a [*Request], and the native object a [*Run].
package localjobs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"runtime"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/jobs/drivers"
	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	scheme = "local"
	// maxNodes keeps a spec that was meant for a cluster from swamping this machine.
	maxNodes = 64
)

func init() {
	jobs.Register(scheme, func(_ context.Context, target *url.URL, _ ...sdk.Option) (jobs.Driver, error) {
		if target.Host != "" || target.Path != "" || target.RawQuery != "" {
			return nil, transport.Invalid("nothing may follow %q; COMPUTEKIT_STATE_DIR sets its folder", scheme)
		}
		return newDriver("")
	})
}

// New returns a target that keeps its state under dir, in place of $COMPUTEKIT_STATE_DIR. Handles do not hold the
// folder, so attach to them with [jobs.Target.Attach]. The options are those of [jobs.NewTarget].
// On systems other than Linux and macOS, the error is [errors.ErrUnsupported].
func New(dir string, opts ...sdk.Option) (*jobs.Target, error) {
	d, err := newDriver(dir)
	if err != nil {
		return nil, err
	}
	return jobs.NewTarget(d, opts...), nil
}

// Request is what a job's supervisor is given.
type Request struct {
	_ [0]func()

	// Spec is the job, with its defaults filled in.
	Spec jobs.Spec `json:"spec"`
	// Dir is the command's working directory.
	Dir string `json:"dir"`

	// name and fingerprint are kept from edits.
	name, fingerprint string
}

// LogValue implements [slog.LogValuer]. It leaves out the values of secret variables.
func (r Request) LogValue() slog.Value {
	return slog.GroupValue(slog.Any("spec", r.Spec), slog.String("dir", r.Dir))
}

// Run describes a job on this machine.
type Run struct {
	_ [0]func()

	// Dir holds the job's state, and each node's output as RANK.log.
	Dir string `json:"dir"`
	// SupervisorPID is the id of the job's supervisor, or 0 once the job has ended.
	SupervisorPID int `json:"supervisorPID"`
}

// driver keeps each job in the folder of its name, under dir.
type driver struct{ dir string }

func newDriver(dir string) (*driver, error) {
	if !supported {
		return nil, fmt.Errorf("%w: local jobs run on Linux and macOS, not on %s", errors.ErrUnsupported, runtime.GOOS)
	}
	dir = cmp.Or(dir, os.Getenv("COMPUTEKIT_STATE_DIR"))
	if state := os.Getenv("XDG_STATE_HOME"); dir == "" && filepath.IsAbs(state) {
		dir = filepath.Join(state, "computekit")
	}
	if dir == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return nil, transport.Invalid("%w: set COMPUTEKIT_STATE_DIR to a folder for local jobs", err)
		}
		dir = filepath.Join(home, ".local", "state", "computekit")
	}
	dir, err := filepath.Abs(filepath.Join(dir, "jobs"))
	return &driver{dir}, err
}

func (*driver) URL() string { return scheme }

func (*driver) Prepare(_ context.Context, spec jobs.Spec, fingerprint string, _ ...sdk.Option) (any, error) {
	const unlimited = "local processes share this machine, with nothing reserved"
	switch {
	case spec.Image != "":
		return nil, drivers.Unsupported("Image", "local jobs are plain processes")
	case spec.GPUModel != "":
		return nil, drivers.Unsupported("GPUs and GPUModel", unlimited)
	case spec.GPUs != 0:
		return nil, drivers.Unsupported("GPUs", unlimited)
	case spec.CPUs != 0:
		return nil, drivers.Unsupported("CPUs", unlimited)
	case spec.Memory != 0:
		return nil, drivers.Unsupported("Memory", unlimited)
	case spec.Nodes > maxNodes:
		return nil, drivers.Unsupported("Nodes", fmt.Sprintf("a local job has at most %d", maxNodes))
	}
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	return &Request{Spec: spec, Dir: dir, name: spec.Name, fingerprint: fingerprint}, nil
}
