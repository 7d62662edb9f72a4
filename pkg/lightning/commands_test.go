package lightning_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func TestRunCommand(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	srv.SetCommand("make", "one\ntwo\n", 0)
	srv.SetCommand("make test", "FAIL\n", 2)

	var output strings.Builder
	result, err := c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: "make", Output: &output})
	require.NoError(t, err)
	assert.Equal(t, []any{"one\ntwo\n", "", 0}, []any{output.String(), result.Output, result.ExitCode})

	result, err = c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: "make test"})
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, []any{"FAIL\n", 2}, []any{result.Output, result.ExitCode})

	_, err = c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: " "})
	assert.ErrorIs(t, err, sdk.ErrInvalid)
}

func TestCommandOutputSurvivesABrokenStream(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	srv.SetCommand("make", "one\ntwo\nthree\n", 0)
	srv.Script("StudioCommands.Stream",
		sdktest.Text(http.StatusOK, `{"result": {"output": "on", "exitCode": -1}}`),
		sdktest.Text(http.StatusOK, `{"result": {"output": "one\ntw"}}`+"\n"+`{"result": {"outp`))
	result, err := c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: "make"})
	require.NoError(t, err)
	assert.Equal(t, "one\ntwo\nthree\n", result.Output)
	assert.Len(t, srv.Calls("StudioCommands.Run"), 1)

	srv.Script("StudioCommands.Stream",
		sdktest.Text(http.StatusOK, `{"result": {"output": "a"}}`+"\n"+`{"error": {"code": 13, "message": "agent died"}}`))
	result, err = c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: "make"})
	require.ErrorContains(t, err, "agent died")
	assert.Equal(t, []any{"a", -1}, []any{result.Output, result.ExitCode})
}

// piece is one line of a command's stream.
func piece(output string, exitCode int) string {
	return fmt.Sprintf(`{"result": {"output": %q, "exitCode": %d}}`+"\n", output, exitCode)
}

type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

func TestOutputIsWrittenWhileTheCommandRuns(t *testing.T) {
	const whole = "one\ntwo é\nthree\n"
	for name, test := range map[string]struct {
		streams []string
		want    writes
	}{
		"growing": {[]string{piece("one\n", -1), piece("on", -1) + piece("e\ntwo", -1), piece("", -1)},
			writes{"one\n", "two", " é\nthree\n"}},
		"half a character": {[]string{piece("one\ntwo \uFFFD", -1)}, writes{"one\ntwo ", "é\nthree\n"}},
		"held open":        {[]string{piece("one\n", -1) + piece(whole, 0)}, writes{"one\n", "two é\nthree\n"}},
		"not the start":    {[]string{piece("busy", -1), piece("still busy", -1), piece(whole, 0)}, writes{"busy", whole}},
		"longer than all":  {[]string{piece(whole+"more", -1), piece(whole, 0)}, writes{whole + "more", whole}},
	} {
		ctx, srv, c := start(t)
		run := func(request lightning.CommandRequest) string {
			srv.Script("StudioCommands.Run", reply(`{"sessionName": "s"}`))
			for _, stream := range append(test.streams, piece(whole, 0)) {
				srv.Script("StudioCommands.Stream", sdktest.Text(http.StatusOK, stream))
			}
			result, err := c.RunCommand(ctx, teamspace, studio, request)
			require.NoError(t, err, name)
			return result.Output
		}
		var got writes
		run(lightning.CommandRequest{Command: "make", Output: &got})
		assert.Equal(t, test.want, got, name)
		assert.Equal(t, whole, run(lightning.CommandRequest{Command: "make"}), name)
	}
}

func TestACommandEndsWithItsStudio(t *testing.T) {
	ctx, srv, c := withStudio(t, true)
	srv.Handle("StudioCommands.Stream", always(unavailable))
	srv.Script("Studios.GetStatus", sdktest.Proceed(), reply(`{}`))
	result, err := c.RunCommand(ctx, teamspace, studio, lightning.CommandRequest{Command: "make"}, sdk.WithAttempts(1))
	require.ErrorIs(t, err, sdk.ErrFailed)
	assert.Equal(t, -1, result.ExitCode)
	assert.Len(t, srv.Calls("StudioCommands.Stream"), 2)
}
