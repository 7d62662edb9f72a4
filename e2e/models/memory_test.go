//go:build linux && !race

package models

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// A reply of 100 MiB takes that as text, twice if Do joins it, and 256 MiB as values before it is refused.
// The garbage collector doubles the sum.
const memoryCap = 1 << 30

func TestDenseRepliesAreRefusedUnderACap(t *testing.T) {
	job := func(t *testing.T, c *nomad.Client) error {
		_, err := c.Jobs.Get(t.Context(), "j")
		return err
	}
	ownStruct := func(t *testing.T, c *nomad.Client) error {
		return c.Do(t.Context(), http.MethodGet, "/v1/job/j", nil, new(struct{ TaskGroups []nomadapi.TaskGroup }))
	}
	const groups, config = `{"TaskGroups":[`, `{"TaskGroups":[{"Tasks":[{"Config":{"a":[`
	for name, reply := range map[string]struct {
		start, item string
		call        func(*testing.T, *nomad.Client) error
	}{
		"models":          {groups, `{},`, job},
		"free-form":       {config, `{"a":0},`, job},
		"unknown-members": {`{"Constraints":[`, `{"a":0},`, job},
		"own-struct":      {groups, `{},`, ownStruct},
	} {
		t.Run(name, func(t *testing.T) {
			if os.Getenv("COMPUTEKIT_TEST_CAPPED") == "" {
				child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$")
				child.Env = append(os.Environ(), "COMPUTEKIT_TEST_CAPPED=1", "GOGC=100", "GOMAXPROCS=2")
				output, err := child.CombinedOutput()
				require.NoError(t, err, "%.2000s", output)
				return
			}
			require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: memoryCap, Max: memoryCap}))
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				_, _ = io.WriteString(w, reply.start)
				mebibyte := strings.Repeat(reply.item, 1<<20/len(reply.item))
				for range 100 {
					_, _ = io.WriteString(w, mebibyte)
				}
			}))
			defer server.Close()
			client, err := nomad.NewClient(sdk.WithBaseURL(server.URL), sdk.WithToken("token"))
			require.NoError(t, err)
			assert.ErrorIs(t, reply.call(t, client), sdk.ErrTooLarge)
		})
	}
}
