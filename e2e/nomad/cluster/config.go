//go:build unix

package cluster

import (
	"fmt"
	"path/filepath"
	"strings"
)

// By default Nomad probes cloud metadata addresses, Consul, Vault, Docker and its maker's update
// service. These settings turn each of those off, on servers too, and must stay.
//
// The short heartbeats mark a silent node down after about 10 seconds, or 20 after an election.
const baseConfig = `
name                 = %q
data_dir             = %q
bind_addr            = "127.0.0.1"
log_level            = "WARN"
disable_update_check = true
advertise {
  http = "127.0.0.1"
  rpc  = "127.0.0.1"
  serf = "127.0.0.1"
}
ports {
  http = %d
  rpc  = %d
  serf = %d
}
server {
  enabled                = %t
  bootstrap_expect       = %d
  min_heartbeat_ttl      = "3s"
  heartbeat_grace        = "5s"
  failover_heartbeat_ttl = "20s"
  server_join {
    retry_join     = [%s]
    retry_interval = "1s"
  }
}
client {
  enabled           = %t
  servers           = [%s]
  network_interface = "lo"
  cpu_total_compute = 20000
  options = {
    "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean,consul,vault"
    "driver.allowlist"     = "raw_exec"
  }
}
consul {
  auto_advertise   = false
  server_auto_join = false
  client_auto_join = false
}
plugin "raw_exec" {
  config {
    enabled = true
  }
}
`

type ports struct{ http, rpc, gossip int }

func loopback(port int) string { return fmt.Sprintf("127.0.0.1:%d", port) }

func (c *Cluster) configOf(m *Member) string {
	var rpc, gossip []string
	for _, server := range c.Servers {
		rpc = append(rpc, fmt.Sprintf("%q", loopback(server.ports.rpc)))
		gossip = append(gossip, fmt.Sprintf("%q", loopback(server.ports.gossip)))
	}
	return fmt.Sprintf(baseConfig, m.Name, filepath.Join(m.daemon.Dir, "data"), m.ports.http, m.ports.rpc, m.ports.gossip,
		m.isServer, len(c.Servers), strings.Join(gossip, ", "), !m.isServer, strings.Join(rpc, ", "))
}
