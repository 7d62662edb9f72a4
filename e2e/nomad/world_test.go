//go:build e2e

package nomad_test

import (
	"context"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/e2e/nomad/agent"
	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
)

const worldConfig = `
log_file  = "DIR/nomad.log"
log_level = "INFO"
server {
  oidc_issuer       = "https://127.0.0.1"
  encrypt           = "Y29tcHV0ZWtpdC10ZXN0LWdvc3NpcC1rZXktMDAwMDA="
  event_buffer_size = 1000
}
client {
  host_network "loopback" {
    interface = "lo"
  }
}
telemetry {
  prometheus_metrics = true
}`

const webHCL = `
job "web" {
  meta { owner = "test" }
  ui {
    description = "A service"
    link {
      label = "Home"
      url   = "http://127.0.0.1"
    }
  }
  affinity {
    attribute = "${attr.kernel.name}"
    value     = "linux"
  }
  spread { attribute = "${node.datacenter}" }
  update {
    min_healthy_time = "10ms"
    health_check     = "manual"
    canary           = 1
  }
  group "work" {
    count = 1
    scaling {
      min = 0
      max = 3
    }
    network {
      port "http" {}
    }
    volume "data" {
      type   = "host"
      source = "data"
      sticky = true
    }
    service {
      name     = "web"
      provider = "nomad"
      port     = "http"
      check {
        type     = "tcp"
        interval = "1s"
        timeout  = "1s"
      }
    }
    task "prepare" {
      driver = "raw_exec"
      lifecycle { hook = "prestart" }
      config { command = "/bin/true" }
    }
    task "main" {
      driver = "raw_exec"
      config {
        command = "/bin/sh"
        args    = ["-c", "echo hello; exec sleep 600"]
      }
      identity { env = true }
      template {
        data        = "text"
        destination = "local/text"
      }
      action "greet" {
        command = "/bin/echo"
        args    = ["hi"]
      }
    }
  }
}`

// world is a cluster with one of everything in it.
type world struct {
	*nomad.Client
	t     *testing.T
	ctx   context.Context
	agent *agent.Agent
	// names has a value for each path placeholder.
	names map[string]string
}

// must checks the error at the end of a call's results.
func (w *world) must(results ...any) {
	w.t.Helper()
	err, _ := results[len(results)-1].(error)
	require.NoError(w.t, err)
}

func (w *world) populate() {
	w.names = map[string]string{
		"nodeID": w.agent.NodeID, "jobID": "web", "serviceName": "web", "namespaceName": "team", "poolName": "default",
		"path": "app/config", "policyName": "reader", "roleName": "readers", "methodName": "jwt", "profile": "heap",
	}
	ctx := w.ctx
	w.must(w.Namespaces.Create(ctx, &nomadapi.Namespace{
		Name: "team", Capabilities: &nomadapi.NamespaceCapabilities{EnabledTaskDrivers: []string{"raw_exec"}},
	}))
	w.must(w.NodePools.Create(ctx, &nomadapi.NodePool{Name: "gpu", NodeIdentityTTL: time.Hour}))
	w.must(w.Variables.Put(ctx, "app/config", variableWith("key", "value")))
	w.populateACLs()
	w.populateJobs()
}

func (w *world) populateACLs() {
	ctx := w.ctx
	w.must(w.ACLPolicies.Put(ctx, "reader", &nomadapi.ACLPolicy{
		Name: "reader", Rules: `namespace "default" { policy = "read" }`,
		JobACL: &nomadapi.JobACL{Namespace: "default", JobID: "web"},
	}))
	role, err := w.ACLRoles.Create(ctx,
		&nomadapi.ACLRole{Name: "readers", Policies: []nomadapi.ACLRolePolicyLink{{Name: "reader"}}})
	w.must(err)
	token, err := w.ACLTokens.Create(ctx, &nomadapi.ACLToken{
		Type: nomadapi.ACLTokenTypeClient, Policies: []string{"reader"},
		Roles: []nomadapi.ACLTokenRoleLink{{ID: role.ID}}, ExpirationTTL: time.Hour,
	})
	w.must(err)
	require.Equal(w.t, time.Hour, token.ExpirationTTL)

	public, _, err := ed25519.GenerateKey(nil)
	w.must(err)
	key, err := x509.MarshalPKIXPublicKey(public)
	w.must(err)
	w.must(w.ACLAuthMethods.Create(ctx, &nomadapi.ACLAuthMethod{
		Name: "jwt", Type: nomadapi.ACLAuthMethodTypeJWT, TokenLocality: "local", MaxTokenTTL: time.Hour,
		Config: &nomadapi.ACLAuthMethodConfig{
			JWTValidationPubKeys: []string{string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: key}))},
			ClockSkewLeeway:      time.Minute,
		},
	}))
	rule, err := w.ACLBindingRules.Create(ctx,
		&nomadapi.ACLBindingRule{AuthMethod: "jwt", BindType: nomadapi.ACLBindTypeRole, BindName: "readers"})
	w.must(err)
	w.names["roleID"], w.names["accessorID"], w.names["ruleID"] = role.ID, token.AccessorID, rule.ID
}

func (w *world) populateJobs() {
	ctx, mode := w.ctx, nomadapi.HostVolumeAttachmentModeFileSystem
	volume, err := w.HostVolumes.Create(ctx, &nomadapi.HostVolumeRequest{Volume: &nomadapi.HostVolume{
		Name: "data", PluginID: "mkdir", RequestedCapabilities: []nomadapi.HostVolumeCapability{
			{AccessMode: nomadapi.HostVolumeAccessModeSingleNodeMultiWriter, AttachmentMode: mode},
			{AccessMode: nomadapi.HostVolumeAccessModeSingleNodeWriter, AttachmentMode: mode},
		},
	}})
	w.must(err)
	w.names["volumeID"] = volume.Volume.ID
	until(w.t, "the volume", func() bool {
		volume, err := w.HostVolumes.Get(ctx, volume.Volume.ID)
		return err == nil && volume.State == nomadapi.HostVolumeStateReady
	})

	job, err := w.Jobs.Parse(ctx, &nomadapi.JobParseRequest{JobHCL: webHCL, Canonicalize: true})
	w.must(err)
	receipt, err := w.Jobs.Register(ctx,
		&nomadapi.JobRegisterRequest{Job: job, Submission: &nomadapi.JobSubmission{Source: webHCL, Format: "hcl2"}})
	w.must(err)
	w.names["evalID"] = receipt.EvalID

	// These two leave a failed allocation with a replacement on its way, and a failed placement.
	failing, large := shellJob("failing", "exit 1"), shellJob("large", "true")
	failing.TaskGroups[0].ReschedulePolicy = nil
	large.TaskGroups[0].Tasks[0].Resources.MemoryMB = 1 << 30
	w.must(w.Jobs.Register(ctx, jobRequest(failing)))
	w.must(w.Jobs.Register(ctx, jobRequest(large)))

	w.names["allocID"], w.names["deploymentID"] = w.awaitWeb(0)
	until(w.t, "output and a check result", func() bool {
		log, err := w.Files.Stat(ctx, w.names["allocID"], &nomadapi.FilesStatParams{Path: "alloc/logs/main.stdout.0"})
		checks, _ := w.Allocations.GetChecks(ctx, w.names["allocID"])
		return err == nil && log.Size > 0 && len(checks) > 0
	})
	policies, err := w.ScalingPolicies.List(ctx, nil)
	w.must(err)
	w.names["policyID"] = policies[0].ID
}

// awaitWeb waits until a version of the job "web" is running.
func (w *world) awaitWeb(version uint64) (allocID, deploymentID string) {
	until(w.t, "web to run", func() bool {
		allocations, err := w.Jobs.ListAllocations(w.ctx, "web", nil)
		w.must(err)
		i := slices.IndexFunc(allocations, func(a nomadapi.AllocationStub) bool {
			return a.JobVersion == version && a.TaskStates["main"].State == nomadapi.TaskStatusRunning
		})
		if i >= 0 {
			allocID = allocations[i].ID
		}
		return i >= 0
	})
	deployment, err := w.Jobs.GetLatestDeployment(w.ctx, "web")
	w.must(err)
	return allocID, deployment.ID
}
