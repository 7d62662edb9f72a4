package faults

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/fake/contract"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestFakesAnswerEveryOperationFromTheSpec(t *testing.T) {
	eachAPI(t, func(t *testing.T, a *api) {
		srv := sdktest.NewServer(a.name)
		defer srv.Close()
		srv.AllowUnhandled()
		client, err := a.newClient(append(srv.Options(), sdk.WithRateLimit(1e9, time.Second))...)
		require.NoError(t, err)
		for _, m := range a.methods {
			_, err := m.try(t, client)
			assert.NoError(t, err, m)

			route := must(contract.Load(a.name)).Route(m.ID)
			if example := route.Example(time.Now()); example.Body != nil {
				var body any
				require.NoError(t, json.Unmarshal(example.Body, &body))
				schema := route.Operation.Responses.Status(example.Status).Value.Content.Get(example.ContentType).Schema
				assert.NoError(t, schema.Value.VisitJSON(body), m)
			}
		}
		assert.NoError(t, srv.Err())
	})
}
