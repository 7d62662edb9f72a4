package paasta_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestListInstances(t *testing.T) {
	srv, c := setup(t)
	refs, err := c.ListInstances(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "[web.main web.worker web.batch]", fmt.Sprint(refs))

	srv.Script("Services.List", ok(`{"services": [["web", "main"], ["web"]]}`))
	_, err = c.ListInstances(t.Context())
	assert.ErrorContains(t, err, "entry 1")
}
