//go:build e2e

package nomad_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

func TestListingAcrossNamespacesGivesEveryRowOnce(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		ctx, everywhere := limited(t), nomad.WithNamespace(nomad.AllNamespaces)
		var want []string
		for _, namespace := range []string{"team", "team-a", "team-a-b"} {
			addNamespace(t, c, namespace)
			for i := range 3 {
				id := fmt.Sprint("row-", i)
				_, err := c.Jobs.Register(ctx, jobRequest(idleJob(id)), nomad.WithNamespace(namespace))
				require.NoError(t, err)
				_, err = c.Variables.Put(ctx, id, variableWith("a", "b"), nomad.WithNamespace(namespace))
				require.NoError(t, err)
				want = append(want, namespace+"/"+id)
			}
		}
		for size := 1; size <= len(want); size++ {
			for _, reverse := range []bool{false, true} {
				var jobs []string
				params := &nomadapi.JobsListParams{Prefix: "row-", PerPage: size, Reverse: reverse}
				for job, err := range c.Jobs.All(ctx, params, everywhere) {
					require.NoError(t, err)
					jobs = append(jobs, job.Namespace+"/"+job.ID)
				}
				assert.ElementsMatch(t, want, jobs, "pages of %d, reverse %v", size, reverse)
			}
			var variables []string
			params := &nomadapi.VariablesListParams{Prefix: "row-", PerPage: size}
			for variable, err := range c.Variables.All(ctx, params, everywhere) {
				require.NoError(t, err)
				variables = append(variables, variable.Namespace+"/"+variable.Path)
			}
			assert.ElementsMatch(t, want, variables, "pages of %d", size)
		}
	})
}

func TestCallOptions(t *testing.T) {
	onBothReleases(t, func(t *testing.T, c *nomad.Client) {
		ctx := limited(t)
		for _, id := range []string{"options-a", "options-b"} {
			mustRegister(t, c, idleJob(id))
		}
		var info nomad.ReplyInfo
		jobs, err := c.Jobs.List(ctx, nil, nomad.WithFilter(`ID == "options-b"`), nomad.WithRegion("global"),
			nomad.WithStale(true), nomad.WithReplyInfo(&info))
		require.NoError(t, err)
		require.Len(t, jobs, 1)
		assert.True(t, info.KnownLeader)
		assert.GreaterOrEqual(t, info.Index, jobs[0].ModifyIndex)

		// Nothing reaches this index, so the agent holds the call for longer than its timeout.
		began := time.Now()
		_, err = c.Jobs.Get(ctx, "options-a", nomad.WithWait(1<<40, 3*time.Second),
			sdk.WithTimeout(2*time.Second), sdk.WithAttempts(1))
		require.NoError(t, err)
		assert.GreaterOrEqual(t, time.Since(began), 3*time.Second)
	})
}
