package jobname

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFor(t *testing.T) {
	assert.Equal(t, "remote-run-alice-demo-main", For("demo", "main", "alice", false))
	assert.Equal(t, "remote-run-ada-my--web-underscore-shell", For("My_Web", "_shell", "ada", false))
	assert.Equal(t, "remote-run-ada-prod-toolbox-db-main", For("prod-toolbox-db", "any", "ada", true))
	// The hash is from Python's hashlib, which the server uses.
	assert.Equal(t, "remote-run-ada-"+strings.Repeat("s", 43)+"-ld6v", For(strings.Repeat("s", 50), "main", "ada", false))
}
