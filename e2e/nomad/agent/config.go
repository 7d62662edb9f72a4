//go:build unix

package agent

import (
	"fmt"
	"path/filepath"

	"github.com/computekit/computekit/internal/dev/testenv"
)

// By default Nomad probes cloud metadata addresses, Consul, Vault, Docker and its maker's update
// service. These settings turn each of those off, and must stay.
const baseConfig = `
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
  enabled          = true
  bootstrap_expect = 1
}
client {
  enabled           = true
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

const aclConfig = `
acl {
  enabled = true
}
`

const tlsConfig = `
tls {
  http                = true
  verify_https_client = true
  ca_file             = %q
  cert_file           = %q
  key_file            = %q
}
`

func (a *Agent) configure(config Config) error {
	ports, err := testenv.FreePorts(3)
	if err != nil {
		return err
	}
	at := func(name string) string { return filepath.Join(a.Dir, name) }
	scheme, text := "http", fmt.Sprintf(baseConfig, at("data"), ports[0], ports[1], ports[2])
	if config.ACL {
		text += aclConfig
	}
	if config.TLS {
		a.TLS, err = writeCertificates(a.Dir)
		if err != nil {
			return err
		}
		scheme, text = "https", text+fmt.Sprintf(tlsConfig, at(authorityFile), at("server.pem"), at("server-key.pem"))
	}
	a.Address = fmt.Sprintf("%s://127.0.0.1:%d", scheme, ports[0])
	return a.daemon.Configure(text, config.HCL)
}
