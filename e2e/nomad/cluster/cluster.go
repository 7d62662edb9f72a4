//go:build unix

// Package cluster runs a real Nomad cluster on loopback for a test: three servers, and two nodes that run raw_exec
// tasks. Its agents can be killed, frozen and started again. For one agent alone, see package agent.
//
// Stop a job before you purge it: purging live jobs has crashed the servers of Nomad 1.11.3.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/e2e/nomad/internal/daemon"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// Cluster is a running cluster with a leader and ready nodes, open and over plain HTTP.
type Cluster struct {
	// Servers holds s1, s2 and s3, and Nodes holds c1 and c2.
	Servers, Nodes []*Member
}

// Start starts a cluster that ends with the test. It uses the nomad on PATH, or else installs [agent.Newest].
func Start(t testing.TB) *Cluster {
	t.Helper()
	c, err := launch(find(t))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.close()) })
	return c
}

// Shared is a cluster for several tests. Their package's TestMain must call [agent.Main], which ends it.
type Shared struct {
	once    sync.Once
	cluster *Cluster
	err     error
}

// Get starts the cluster on its first use.
func (s *Shared) Get(t testing.TB) *Cluster {
	t.Helper()
	program := find(t)
	s.once.Do(func() {
		s.cluster, s.err = launch(program)
		if s.err == nil {
			daemon.Share(s.cluster.close)
		}
	})
	require.NoError(t, s.err)
	return s.cluster
}

// Options is [Member.Options] of the first server.
func (c *Cluster) Options() []sdk.Option { return c.Servers[0].Options() }

// Environment is [Member.Environment] of the first server.
func (c *Cluster) Environment() []string { return c.Servers[0].Environment() }

// Client is [Member.Client] of the first server.
func (c *Cluster) Client(t testing.TB, opts ...sdk.Option) *nomad.Client {
	t.Helper()
	return c.Servers[0].Client(t, opts...)
}

// Leader waits until a running server leads. It returns that one, and another that is running.
func (c *Cluster) Leader(t testing.TB) (leader, follower *Member) {
	t.Helper()
	running := slices.DeleteFunc(slices.Clone(c.Servers), func(m *Member) bool { return !m.daemon.Running() })
	require.GreaterOrEqual(t, len(running), 2, "an election takes two servers")
	require.NoError(t, running[0].daemon.Await("a leader", func(ctx context.Context) error {
		address, err := running[0].client.Status.GetLeader(ctx)
		i := slices.IndexFunc(running, func(m *Member) bool { return loopback(m.ports.rpc) == address })
		if i < 0 {
			return errors.Join(err, fmt.Errorf("the leader is %q", address))
		}
		leader, follower = running[i], running[(i+1)%len(running)]
		return nil
	}))
	return leader, follower
}

// Resume calls [Member.Resume] for every agent.
func (c *Cluster) Resume(t testing.TB) {
	t.Helper()
	for _, m := range c.Servers {
		require.NoError(t, m.daemon.Start()) // one server alone would find no leader
	}
	for _, m := range slices.Concat(c.Servers, c.Nodes) {
		m.Resume(t)
	}
}

func find(t testing.TB) string {
	t.Helper()
	return testenv.Program(t, "nomad", testenv.Package{Name: "nomad", Version: agent.Newest})
}

func launch(program string) (*Cluster, error) {
	c := new(Cluster)
	if err := c.boot(program); err != nil {
		return nil, errors.Join(err, c.close())
	}
	return c, nil
}

func (c *Cluster) boot(program string) error {
	for _, name := range []string{"s1", "s2", "s3", "c1", "c2"} {
		if err := c.add(program, name); err != nil {
			return err
		}
	}
	if err := c.start(c.Servers); err != nil {
		return err
	}
	if err := c.Servers[0].daemon.Await("the keyring", c.checkKeyring); err != nil {
		return err
	}
	return c.start(c.Nodes)
}

func (c *Cluster) add(program, name string) error {
	free, err := testenv.FreePorts(3)
	if err != nil {
		return err
	}
	m := &Member{
		Name: name, Address: "http://" + loopback(free[0]),
		isServer: name[0] == 's', ports: ports{free[0], free[1], free[2]},
	}
	m.client, err = nomad.NewClient(append(m.Options(), sdk.WithAttempts(1), sdk.WithTimeout(10*time.Second))...)
	if err != nil {
		return err
	}
	m.daemon, err = daemon.New(program)
	if err != nil {
		return err
	}
	if m.isServer {
		c.Servers = append(c.Servers, m)
	} else {
		c.Nodes = append(c.Nodes, m)
	}
	return nil
}

func (c *Cluster) start(members []*Member) error {
	for _, m := range members {
		if err := m.daemon.Configure(c.configOf(m), ""); err != nil {
			return err
		}
		if err := m.daemon.Start(); err != nil {
			return err
		}
	}
	for _, m := range members {
		if err := m.await(); err != nil {
			return err
		}
	}
	return nil
}

// checkKeyring writes a variable, which needs the leader to have its key ready for use and not only listed.
func (c *Cluster) checkKeyring(ctx context.Context) error {
	variables := c.Servers[0].client.Variables
	if _, err := variables.Put(ctx, "ready", &nomadapi.Variable{Items: map[string]sdk.Secret{"a": "b"}}); err != nil {
		return err
	}
	return variables.Delete(ctx, "ready")
}

// close ends the nodes first, since they need the servers to stop their tasks.
func (c *Cluster) close() (err error) {
	for _, m := range slices.Concat(c.Nodes, c.Servers) {
		var stopTasks func(context.Context) error
		if m.NodeID != "" {
			stopTasks = func(ctx context.Context) error {
				if err := daemon.StopJobs(ctx, m.client); err != nil {
					return err
				}
				return m.client.Nodes.GarbageCollect(ctx, nil)
			}
		}
		err = errors.Join(err, m.daemon.Close(stopTasks))
	}
	return err
}
