package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/pkg/inventory"
	"github.com/computekit/computekit/pkg/jobs"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		`C:\jobs "é" 日本`:          `C:\jobs "é" 日本`,
		"a\x1b[2Jb\r\n\t\x00\x7f": `a\x1b[2Jb\r\n\t\x00\x7f`,
		"\u009b\u202e\u2028\xff":  `\u009b\u202e\u2028\xff`,
	} {
		assert.Equal(t, want, escape(text))
	}
}

func TestJSONKeepsTextAndShowsNoControlCharacter(t *testing.T) {
	const text = "é<\x1b\x7f\u009b\u202e\U000e0001\n"
	var out strings.Builder
	require.NoError(t, newConsole(&out, nil).printJSON(text))
	assert.Equal(t, `"é<\u001b\u007f\u009b\u202e\udb40\udc01\n"`+"\n", out.String())
	var decoded string
	require.NoError(t, json.Unmarshal([]byte(out.String()), &decoded))
	assert.Equal(t, text, decoded)
}

func TestReportGivesEachErrorOneLine(t *testing.T) {
	var out strings.Builder
	wrapped := fmt.Errorf("%w: %w", errors.New("a"), errors.New("b\nc"))
	broken := fmt.Errorf("sending: %w", syscall.EPIPE) // a connection's, and no reason to be quiet
	assert.Equal(t, exitFailure, newConsole(nil, &out).finish(errors.Join(wrapped, broken)))
	assert.Equal(t, "computekit: a: b\\nc\ncomputekit: sending: broken pipe\n", out.String())
}

func TestMessageStartsItsOwnLineInATerminal(t *testing.T) {
	for terminal, want := range map[bool]string{true: "\n", false: ""} {
		var screen strings.Builder
		c := newConsole(&screen, &screen)
		c.terminal = terminal
		fmt.Fprint(c.stdout, "50%")
		c.notef("a")
		c.notef("b")
		assert.Equal(t, "50%"+want+"computekit: a\ncomputekit: b\n", screen.String())
	}
}

func TestPrefixKeepsNodesApart(t *testing.T) {
	lines := func(yield func(jobs.Line, error) bool) {
		for _, line := range []jobs.Line{
			{Text: "long "}, {Text: "line\n"}, {Text: "no end"}, {Node: 1, Text: "1%\r"}, {Node: 1, Text: "2%\n"},
		} {
			yield(line, nil)
		}
	}
	var out strings.Builder
	require.NoError(t, copyLines(&out, lines, true))
	assert.Equal(t, "[0] long line\n[0] no end\n[1] 1%\r[1] 2%\n", out.String())
}

func TestFailureNeverExitsWithZero(t *testing.T) {
	for code, want := range map[int]exitCode{-1: 1, 0: 1, 256: 1, 3: 3, 255: 255} {
		assert.Equal(t, want, resultCode(&jobs.Status{State: jobs.Failed, ExitCode: code}))
	}
}

func TestFormatAge(t *testing.T) {
	for age, want := range map[time.Duration]string{
		-time.Minute: "0s", 59 * time.Second: "59s", 119 * time.Second: "1m", 90 * time.Minute: "1h30m",
		50 * time.Hour: "2d2h",
	} {
		assert.Equal(t, want, formatAge(age))
	}
}

func TestUnknownPriceIsNotZero(t *testing.T) {
	unknown, free := inventory.Resource{GPUs: 1}, inventory.Resource{PricePerHour: new(0.0)}
	cheap := inventory.Resource{PricePerHour: new(0.004)}
	assert.Equal(t, "1 resource, 1 GPU, price unknown", summarize([]inventory.Resource{unknown}))
	assert.Equal(t, "1 resource, 0 GPUs, $0.00/h", summarize([]inventory.Resource{free}))
	assert.Equal(t, "2 resources, 1 GPU, at least $0.004/h (1 unknown price)",
		summarize([]inventory.Resource{cheap, unknown}))
}

func TestGPUsOverrideOnlyWhatIsGiven(t *testing.T) {
	const file = "version: 1\ngpus: 2\ngpuModel: A100\n"
	for _, c := range []struct{ file, flag, want string }{
		{file, "4", "A100:4"},
		{file, "H100", "H100:2"},
		{file, "4090:8", "4090:8"},
		{"version: 1", "H100", "H100:1"},
		{"version: 1", "8", ":8"},
	} {
		var flags specFlags
		cmd := new(cobra.Command)
		flags.declare(cmd)
		cmd.SetIn(strings.NewReader(c.file))
		require.NoError(t, cmd.ParseFlags([]string{"-f", "-", "--gpus", c.flag}))
		spec, err := flags.spec(cmd, []string{"true"})
		require.NoError(t, err)
		assert.Equal(t, c.want, fmt.Sprintf("%s:%d", spec.GPUModel, spec.GPUs))
	}
}
