//go:build e2e

package nomad_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/specs"
)

// richHCL has every block that an agent without Consul or Vault accepts. It places nothing.
const richHCL = `
job "rich" {
  affinity {
    attribute = "${attr.kernel.name}"
    value     = "linux"
  }
  spread {
    attribute = "${node.datacenter}"
    target "dc1" { percent = 50 }
  }
  group "work" {
    count = 0
    update { min_healthy_time = "0s" }
    migrate {}
    restart { attempts = 0 }
    reschedule { unlimited = true }
    disconnect { lost_after = "1h" }
    ephemeral_disk {}
    volume "data" {
      type   = "host"
      source = "data"
    }
    network {
      port "http" {}
    }
    service {
      name     = "rich"
      provider = "nomad"
      port     = "http"
      check {
        type     = "tcp"
        interval = "10s"
        timeout  = "1s"
        check_restart { limit = 2 }
      }
    }
    task "main" {
      driver = "raw_exec"
      config { command = "/bin/true" }
      resources {
        cores = 1
        device "nvidia/gpu" {}
      }
      artifact { source = "http://127.0.0.1/never-fetched" }
      volume_mount {
        volume      = "data"
        destination = "/data"
      }
      template {
        data        = "text"
        destination = "local/text"
        uid         = 0
        change_mode = "script"
        change_script { command = "/bin/true" }
        wait {
          min = "0s"
          max = "5s"
        }
      }
    }
  }
}`

func TestWritingAJobBackChangesNothing(t *testing.T) {
	t.Parallel()
	c, ctx := openAgent.Get(t).Client(t), limited(t)
	rich, err := c.Jobs.Parse(ctx, &nomadapi.JobParseRequest{JobHCL: richHCL})
	require.NoError(t, err)
	periodic, system := idleJob("back-periodic"), shellJob("back-system", "true")
	periodic.Periodic = &nomadapi.PeriodicConfig{Spec: "0 0 1 1 *", SpecType: "cron", Enabled: new(false)}
	system.Type, system.Datacenters, system.TaskGroups[0].ReschedulePolicy = nomadapi.JobTypeSystem, []string{"mars"}, nil

	for _, job := range []*nomadapi.Job{rich, idleJob("back-batch"), periodic, system} {
		mustRegister(t, c, job)
		read, err := c.Jobs.Get(ctx, job.ID)
		require.NoError(t, err)
		_, err = c.Jobs.Update(ctx, job.ID, enforced(read, read.JobModifyIndex))
		require.NoError(t, err)
		assertOneVersion(t, c, job.ID)
	}
}

func TestExplicitZerosSurviveTheModels(t *testing.T) {
	t.Parallel()
	c, ctx := openAgent.Get(t).Client(t), limited(t)
	hcl, err := os.ReadFile("testdata/zeros.nomad.hcl")
	require.NoError(t, err)
	var raw sdk.Response
	parsed, err := c.Jobs.Parse(ctx, &nomadapi.JobParseRequest{JobHCL: string(hcl)}, sdk.WithResponse(&raw))
	require.NoError(t, err)
	require.NoError(t, c.Do(ctx, "PUT", "/v1/jobs", map[string]any{"Job": json.RawMessage(raw.Body)}, nil))
	read, err := c.Jobs.Get(ctx, parsed.ID)
	require.NoError(t, err)
	for _, job := range []*nomadapi.Job{parsed, read} {
		mustRegister(t, c, job)
	}
	assertOneVersion(t, c, parsed.ID)
}

func TestAnEditLeavesATagOnItsVersion(t *testing.T) {
	t.Parallel()
	c, ctx := openAgent.Get(t).Client(t), limited(t)
	mustRegister(t, c, idleJob("tagged"))
	_, err := c.Jobs.TagVersion(ctx, "tagged", "golden", &nomadapi.JobTagRequest{})
	require.NoError(t, err)
	_, err = c.EditJob(ctx, "tagged", func(job *nomadapi.Job) error {
		job.Priority = 60
		return nil
	})
	require.NoError(t, err)
	history, err := c.Jobs.ListVersions(ctx, "tagged", nil)
	require.NoError(t, err)
	require.Len(t, history.Versions, 2)
	assert.Nil(t, history.Versions[0].VersionTag)
	assert.Equal(t, "golden", history.Versions[1].GetVersionTag().Name)
}

// A plain field cannot send its zero. That is right only if the agent refuses the zero or takes it as absent.
func TestPlainJobFieldsNeverNeedTheirZero(t *testing.T) {
	t.Parallel()
	api, err := spec.Load(specs.Files, "nomad")
	require.NoError(t, err)
	c, ctx := openAgent.Get(t).Client(t, nomad.WithNamespace("zeros")), limited(t)
	addNamespace(t, c, "zeros")
	var parsed sdk.Response
	_, err = c.Jobs.Parse(ctx, &nomadapi.JobParseRequest{JobHCL: richHCL, Canonicalize: true}, sdk.WithResponse(&parsed))
	require.NoError(t, err)
	var job map[string]any
	require.NoError(t, json.Unmarshal(parsed.Body, &job))

	// A plan for a job that does not exist lists every value that the agent would store.
	plan := func() (values []string, err error) {
		var reply struct{ Diff any }
		err = c.Do(ctx, "PUT", "/v1/job/rich/plan", map[string]any{"Job": job, "Diff": true}, &reply)
		return slices.Sorted(slices.Values(newValues("", reply.Diff))), err
	}
	_, err = plan()
	require.NoError(t, err)
	var differing []string
	checked := 0
	schema := api.Doc.Components.Schemas["Job"].Value
	eachPlainField(schema, "Job", job, func(path string, object map[string]any, name string, zero any) {
		original := object[name]
		defer func() { object[name] = original }()
		object[name] = zero
		withZero, err := plan()
		checked++
		if err != nil {
			return
		}
		delete(object, name)
		if without, err := plan(); err != nil || !slices.Equal(without, withZero) {
			differing = append(differing, path)
		}
	})
	assert.Greater(t, checked, 120)
	// The agent stores these empty strings as they are. It reads them as its default, and a mount needs a destination.
	const task = "Job.TaskGroups.Tasks."
	assert.Subset(t, []string{
		task + "Artifacts.GetterMode", task + "Templates.LeftDelim", task + "Templates.RightDelim", task + "Templates.Perms",
		task + "VolumeMounts.PropagationMode", task + "VolumeMounts.Destination",
	}, differing)
}

// newValues flattens a diff, whose order varies from one plan to the next.
func newValues(path string, diff any) (values []string) {
	switch diff := diff.(type) {
	case []any:
		for _, item := range diff {
			values = append(values, newValues(path, item)...)
		}
	case map[string]any:
		path += fmt.Sprint("/", diff["Name"])
		values = append(values, fmt.Sprint(path, "=", diff["New"]))
		for _, member := range diff {
			values = append(values, newValues(path, member)...)
		}
	}
	return values
}

func eachPlainField(
	schema *openapi3.Schema, path string, value any, visit func(path string, object map[string]any, name string, zero any),
) {
	if len(schema.AllOf) == 1 {
		schema = schema.AllOf[0].Value
	}
	if items, ok := value.([]any); ok && len(items) > 0 {
		eachPlainField(schema.Items.Value, path, items[0], visit)
	}
	object, ok := value.(map[string]any)
	if !ok {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		field := schema.Properties[name].Value
		switch {
		case field.Extensions["x-go-pointer"] == true:
		case field.Type.Is("string"):
			visit(path+"."+name, object, name, "")
		case field.Type.Is("integer"):
			visit(path+"."+name, object, name, 0)
		case field.Type.Is("boolean"):
			visit(path+"."+name, object, name, false)
		default:
			eachPlainField(field, path+"."+name, object[name], visit)
		}
	}
}

func assertOneVersion(t *testing.T, c *nomad.Client, id string) {
	t.Helper()
	versions, err := c.Jobs.ListVersions(limited(t), id, &nomadapi.JobsListVersionsParams{Diffs: true})
	require.NoError(t, err)
	diffs, _ := json.Marshal(versions.Diffs)
	assert.Len(t, versions.Versions, 1, "%s: %s", id, diffs)
}
