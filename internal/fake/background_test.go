package fake_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestNothingOutlivesTheServer(t *testing.T) {
	server := sdktest.NewServer("paasta")
	background, ended := fake.NewBackground(server), 0
	run := func(ctx context.Context) {
		<-ctx.Done()
		ended++
	}
	background.Go(run)
	server.Close()
	background.Go(run)
	server.Close()
	assert.Equal(t, 1, ended)
}
