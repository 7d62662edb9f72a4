//go:build unix

// Package agent runs a real Nomad agent, server and client in one, on loopback for a test.
package agent

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/internal/daemon"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// The releases that the client is tested against.
const (
	Newest = "1.11.3"
	Oldest = "1.5.6"
)

// Config chooses the kind of agent. The zero Config is an open one over plain HTTP.
type Config struct {
	// Version is a release on conda-forge. Without it the nomad on PATH is used, or else Newest.
	Version string
	// ACL turns access control on, and TLS makes the agent demand client certificates.
	ACL, TLS bool
	// HCL is further configuration.
	HCL string
}

// Agent is a running agent with one ready node, which can run raw_exec tasks.
type Agent struct {
	// Address is the agent's URL.
	Address string
	// Token is the management token, or "" without ACLs.
	Token string
	// TLS trusts the agent and holds a client certificate. It is nil without TLS.
	TLS *tls.Config
	// NodeID identifies the node.
	NodeID string
	// Dir holds the configuration, the data directory and agent.log.
	Dir string

	daemon *daemon.Daemon
	client *nomad.Client
}

// Start starts an agent that ends with the test.
func Start(t testing.TB, config Config) *Agent {
	t.Helper()
	a, err := launch(find(t, config), config)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, a.close()) })
	return a
}

// Shared is an agent for several tests, which must neither kill it nor depend on being alone.
type Shared struct {
	Config Config

	once  sync.Once
	agent *Agent
	err   error
}

// Get starts the agent on its first use.
func (s *Shared) Get(t testing.TB) *Agent {
	t.Helper()
	program := find(t, s.Config)
	s.once.Do(func() {
		s.agent, s.err = launch(program, s.Config)
		if s.err == nil {
			daemon.Share(s.agent.close)
		}
	})
	require.NoError(t, s.err)
	return s.agent
}

// Main runs a package's tests from TestMain, and then ends the shared agents and clusters.
func Main(m *testing.M) {
	// The tests mostly wait, so more can run at once than there are cores. A -parallel flag still wins.
	_ = flag.Set("test.parallel", "8")
	code := m.Run()
	if err := daemon.CloseShared(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func find(t testing.TB, config Config) string {
	t.Helper()
	return testenv.Program(t, "nomad",
		testenv.Package{Name: "nomad", Version: cmp.Or(config.Version, Newest), Exact: config.Version != ""})
}

// Options point a client at the agent, and undo what the NOMAD_ variables would set.
func (a *Agent) Options() []sdk.Option {
	opts := []sdk.Option{
		sdk.WithBaseURL(a.Address), sdk.WithToken(a.Token),
		nomad.WithNamespace(""), nomad.WithRegion(""), sdk.WithHeader("Authorization"),
	}
	if a.TLS != nil {
		opts = append(opts, nomad.WithTLSConfig(a.TLS))
	}
	return opts
}

// Client returns a new client of the agent.
func (a *Agent) Client(t testing.TB, opts ...sdk.Option) *nomad.Client {
	t.Helper()
	client, err := nomad.NewClient(slices.Concat(a.Options(), opts)...)
	require.NoError(t, err)
	return client
}

// Environment returns every NOMAD_ variable as "name=value", set for this agent or else blank.
func (a *Agent) Environment() []string {
	file := func(name string) string {
		if a.TLS == nil {
			return ""
		}
		return filepath.Join(a.Dir, name)
	}
	return []string{
		"NOMAD_ADDR=" + a.Address, "NOMAD_TOKEN=" + a.Token,
		"NOMAD_CACERT=" + file(authorityFile), "NOMAD_CLIENT_CERT=" + file("client.pem"),
		"NOMAD_CLIENT_KEY=" + file("client-key.pem"),
		"NOMAD_NAMESPACE=", "NOMAD_REGION=", "NOMAD_HTTP_AUTH=", "NOMAD_CAPATH=",
		"NOMAD_TLS_SERVER_NAME=", "NOMAD_SKIP_VERIFY=",
	}
}

// Kill ends the agent as a crash would. Its tasks go on running.
func (a *Agent) Kill() { a.daemon.Kill() }

// Restart kills the agent if it is running, starts it on the same ports and data, and waits until it answers.
// Nomad 1.11 can refuse its own node at first, which then takes up to 30 seconds to report and start work again.
func (a *Agent) Restart(t testing.TB) {
	t.Helper()
	require.NoError(t, a.restart())
}

func launch(program string, config Config) (*Agent, error) {
	d, err := daemon.New(program)
	if err != nil {
		return nil, err
	}
	a := &Agent{Dir: d.Dir, daemon: d}
	if err := a.boot(config); err != nil {
		return nil, errors.Join(err, a.close())
	}
	return a, nil
}

// boot starts the agent twice. On a fresh data directory the node registers before the server has a
// signing key, and then waits some 20 seconds to try again; a restart is quicker.
func (a *Agent) boot(config Config) (err error) {
	if err = a.configure(config); err != nil {
		return err
	}
	if config.ACL {
		a.Token = newUUID()
	}
	a.client, err = nomad.NewClient(append(a.Options(), sdk.WithAttempts(1), sdk.WithTimeout(10*time.Second))...)
	if err != nil {
		return err
	}
	if err = a.daemon.Start(); err != nil {
		return err
	}
	if config.ACL {
		if err = a.daemon.Await("ACLs", a.bootstrap); err != nil {
			return err
		}
	}
	err = a.daemon.Await("a signing key", func(ctx context.Context) error {
		keys, err := a.client.RootKeys.List(ctx)
		if err == nil && len(keys) == 0 {
			err = errors.New("there is none")
		}
		return err
	})
	if err != nil {
		return err
	}
	if err = a.restart(); err != nil {
		return err
	}
	return a.daemon.Await("the node's connection", a.connected)
}

// connected checks that the server has a path to the node, whose "ready" may be left from before a restart.
func (a *Agent) connected(ctx context.Context) error {
	self, err := a.client.Agent.Get(ctx)
	if err != nil {
		return err
	}
	if ttl, _ := time.ParseDuration(self.Stats["client"]["heartbeat_ttl"]); ttl <= 0 {
		return errors.New("the server has not answered it")
	}
	return nil
}

func (a *Agent) bootstrap(ctx context.Context) error {
	_, err := a.client.ACLTokens.Bootstrap(ctx, &nomadapi.ACLBootstrapRequest{BootstrapSecret: sdk.Secret(a.Token)},
		sdk.WithToken(""))
	if errors.Is(err, sdk.ErrConflict) {
		return nil // an earlier attempt got through
	}
	return err
}

func (a *Agent) restart() error {
	a.Kill()
	if err := a.daemon.Start(); err != nil {
		return err
	}
	return a.daemon.Await("a ready node", func(ctx context.Context) error {
		nodes, err := a.client.Nodes.List(ctx, nil)
		if err != nil {
			return err
		}
		if len(nodes) == 0 || nodes[0].Status != nomadapi.NodeStatusReady || !nodes[0].Drivers["raw_exec"].Healthy {
			return errors.New("there is none")
		}
		if a.NodeID == "" {
			a.NodeID = nodes[0].ID
		}
		return nil
	})
}

func (a *Agent) close() error {
	if a.NodeID == "" {
		return a.daemon.Close(nil)
	}
	return a.daemon.Close(func(ctx context.Context) error {
		if err := daemon.StopJobs(ctx, a.client); err != nil {
			return err
		}
		return a.client.Nodes.GarbageCollect(ctx, nil)
	})
}

func newUUID() string {
	var b [16]byte
	_, _ = rand.Read(b[:]) // it never fails
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}
