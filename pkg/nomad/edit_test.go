package nomad_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func mark(name string) func(*nomadapi.Job) error {
	return func(job *nomadapi.Job) error {
		job.Meta[name] += "x"
		return nil
	}
}

// editableJob registers the job "web", with a member that the models lack.
func editableJob(t *testing.T) (*nomadtest.Server, *nomad.Client) {
	fake, c := startFake(t)
	job := release("1")
	job.TaskGroups[0].Extra = sdk.Extra{"Future": json.RawMessage(`18446744073709551615`)}
	register(t, c, job)
	return fake, c
}

func TestEditJobStartsOverAfterAConflict(t *testing.T) {
	_, c := editableJob(t)
	ctx := bounded(t)
	other := sync.OnceValues(func() (*nomadapi.Job, error) { return c.EditJob(ctx, "web", mark("other")) })
	job, err := c.EditJob(ctx, "web", func(job *nomadapi.Job) error {
		_, err := other()
		return errors.Join(err, mark("mine")(job))
	})
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"release": "1", "other": "x", "mine": "x"}, job.Meta)
	assert.Equal(t, "18446744073709551615", string(job.TaskGroups[0].Extra["Future"]))
}

func TestEditJobRepairsOrReportsAWriteThatNomadLetThrough(t *testing.T) {
	for _, others := range [][]string{{"a"}, {"a", "b"}} {
		fake, c := editableJob(t)
		ctx := bounded(t)
		// The index has been checked, and the other writes land before this one does.
		fake.Script("Jobs.Update", sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) {
			var request nomadapi.JobRegisterRequest
			assert.NoError(t, fake.Calls("Jobs.Update")[0].Decode(&request))
			for _, other := range others {
				job := release("1")
				job.Meta[other] = "x"
				register(t, c, job)
			}
			receipt, err := c.Jobs.Register(ctx, &nomadapi.JobRegisterRequest{Job: request.Job})
			assert.NoError(t, errors.Join(err, json.NewEncoder(w).Encode(receipt)))
		}))
		job, err := c.EditJob(ctx, "web", mark("mine"))
		if len(others) == 1 {
			require.NoError(t, err)
			assert.Equal(t, map[string]string{"release": "1", "a": "x", "mine": "x"}, job.Meta)
			continue
		}
		require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)
		assert.ErrorIs(t, err, sdk.ErrConflict)
		assert.ErrorContains(t, err, `version 3 of job "web" overwrite version 1`)
	}
}

func TestEditJobIsNeverAppliedTwice(t *testing.T) {
	fake, c := editableJob(t)
	ctx := bounded(t)
	fake.Script("Jobs.Update", sdktest.Disconnect(), sdktest.Proceed(), sdktest.LoseReply())
	_, err := c.EditJob(ctx, "web", mark("resent"))
	require.NoError(t, err)
	_, err = c.EditJob(ctx, "web", mark("unconfirmed"))
	require.ErrorIs(t, err, sdk.ErrOutcomeUnknown)

	job, err := c.Jobs.Get(ctx, "web")
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"release": "1", "resent": "x", "unconfirmed": "x"}, job.Meta)
}

func TestEditJobWritesNothingUnlessItShould(t *testing.T) {
	fake, c := editableJob(t)
	ctx, calls := bounded(t), 0
	_, err := c.EditJob(ctx, "web", func(*nomadapi.Job) error { return nil })
	require.NoError(t, err)
	_, err = c.EditJob(ctx, "web", func(*nomadapi.Job) error { calls++; return sdk.ErrConflict })
	assert.Equal(t, sdk.ErrConflict, err)
	assert.Equal(t, 1, calls)
	_, err = c.EditJob(ctx, "web", func(job *nomadapi.Job) error { job.ID = "other"; return nil })
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.EditJob(ctx, "web", nil)
	require.ErrorIs(t, err, sdk.ErrInvalid)
	_, err = c.EditJob(ctx, "missing", mark("a"))
	require.ErrorIs(t, err, sdk.ErrNotFound)
	assert.Empty(t, fake.Calls("Jobs.Update"))
}

func TestEditVariableKeepsValuesOutOfItsError(t *testing.T) {
	_, c := startFake(t)
	ctx := bounded(t)
	_, err := c.EditVariable(ctx, "db", func(variable *nomadapi.Variable) error {
		variable.Items["password"] = "my-secret"
		_, err := c.Variables.Put(ctx, "db", &nomadapi.Variable{Items: map[string]sdk.Secret{"password": "their-secret"}})
		return err
	})
	require.ErrorIs(t, err, sdk.ErrConflict)
	assert.NotContains(t, fmt.Sprintf("%+v", err), "-secret")
}

func TestEditVariableKeepsItemsOutOfAnErrorsBody(t *testing.T) {
	fake, c := startFake(t)
	fake.Handle("Variables.CompareAndSet", func(*sdktest.Request) sdktest.Reply {
		return sdktest.Text(http.StatusConflict, `{"Path":"db","Items":{"password":"hunter2"}}`)
	})
	_, err := c.EditVariable(bounded(t), "db", func(v *nomadapi.Variable) error {
		v.Items["user"] = "app"
		return nil
	})
	conflict, ok := errors.AsType[*sdk.Error](err)
	require.True(t, ok, err)
	assert.Empty(t, conflict.Body)
}
