//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/internal/daemon"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// Member is one agent of a cluster. Only one goroutine at a time may kill, freeze or start it.
type Member struct {
	// Name is s1, s2 or s3 for a server, and c1 or c2 for a node, where it is also ${node.unique.name}.
	Name string
	// Address is the agent's URL.
	Address string
	// NodeID is "" for a server.
	NodeID string

	isServer bool
	ports    ports
	daemon   *daemon.Daemon
	client   *nomad.Client
}

// Options point a client at this agent, and undo what the NOMAD_ variables would set.
func (m *Member) Options() []sdk.Option {
	return []sdk.Option{
		sdk.WithBaseURL(m.Address), sdk.WithToken(""),
		nomad.WithNamespace(""), nomad.WithRegion(""), sdk.WithHeader("Authorization"),
	}
}

// Client returns a new client of this agent.
func (m *Member) Client(t testing.TB, opts ...sdk.Option) *nomad.Client {
	t.Helper()
	client, err := nomad.NewClient(slices.Concat(m.Options(), opts)...)
	require.NoError(t, err)
	return client
}

// Environment returns every NOMAD_ variable as "name=value", set for this agent or else blank.
func (m *Member) Environment() []string {
	return []string{
		"NOMAD_ADDR=" + m.Address, "NOMAD_TOKEN=", "NOMAD_NAMESPACE=", "NOMAD_REGION=", "NOMAD_HTTP_AUTH=",
		"NOMAD_CACERT=", "NOMAD_CAPATH=", "NOMAD_CLIENT_CERT=", "NOMAD_CLIENT_KEY=", "NOMAD_TLS_SERVER_NAME=",
		"NOMAD_SKIP_VERIFY=",
	}
}

// Kill ends the agent as a crash would. Its tasks go on running.
func (m *Member) Kill() { m.daemon.Kill() }

// Freeze suspends the agent, so that its connections stay open and silent. Its tasks go on running.
func (m *Member) Freeze(t testing.TB) {
	t.Helper()
	require.NoError(t, m.daemon.Signal(syscall.SIGSTOP))
}

// Resume thaws a frozen agent, or starts a killed one on its old ports and data. It returns once a server knows the
// leader, or a node is ready and connected. For an agent that is well it does nothing.
func (m *Member) Resume(t testing.TB) {
	t.Helper()
	require.NoError(t, m.daemon.Start())
	require.NoError(t, m.daemon.Signal(syscall.SIGCONT))
	require.NoError(t, m.await())
}

func (m *Member) await() error {
	if m.isServer {
		return m.daemon.Await(m.Name+" and its signing key", m.checkServer)
	}
	return m.daemon.Await("the node "+m.Name, m.checkNode)
}

// checkServer needs a key, because a node that registers before there is one waits half a minute to try again.
func (m *Member) checkServer(ctx context.Context) error {
	keys, err := m.client.RootKeys.List(ctx)
	if err == nil && len(keys) == 0 {
		err = errors.New("there is none")
	}
	return err
}

// checkNode asks the node too, since its "ready" may be left from before a restart.
func (m *Member) checkNode(ctx context.Context) error {
	self, err := m.client.Agent.Get(ctx)
	if err != nil {
		return err
	}
	if ttl, _ := time.ParseDuration(self.Stats["client"]["heartbeat_ttl"]); ttl <= 0 {
		return errors.New("no server has answered it")
	}
	node, err := m.client.Nodes.Get(ctx, self.Stats["client"]["node_id"])
	if err != nil {
		return err
	}
	if node.Status != nomadapi.NodeStatusReady || !node.Drivers["raw_exec"].Healthy {
		return fmt.Errorf("it is %s, or its driver is not healthy", node.Status)
	}
	if m.NodeID == "" {
		m.NodeID = node.ID
	}
	return nil
}
