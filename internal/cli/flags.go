package cli

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// duration is a flag for a length of time. Its error shows the units, which pflag's own does not.
type duration time.Duration

func (*duration) Type() string { return "duration" }

func (d *duration) String() string {
	if *d == 0 {
		return "0"
	}
	return time.Duration(*d).String()
}

func (d *duration) Set(text string) error {
	parsed, err := time.ParseDuration(text)
	if err != nil || parsed < 0 {
		return errors.New("it must be a duration such as 90s, 1h30m or 48h")
	}
	*d = duration(parsed)
	return nil
}

// count is a flag for a number from 1.
type count int

func (*count) Type() string { return "int" }

func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (c *count) Set(text string) error {
	parsed, err := strconv.Atoi(text)
	if err != nil || parsed < 1 {
		return errors.New("it must be a whole number from 1")
	}
	*c = count(parsed)
	return nil
}

// gpuRequest is a flag for MODEL:COUNT, MODEL or COUNT. A part that was not given is zero.
type gpuRequest struct {
	model string
	count count
}

func (*gpuRequest) Type() string { return "model:count" }

func (g *gpuRequest) String() string {
	if g.count == 0 {
		return g.model
	}
	return strings.TrimPrefix(g.model+":"+g.count.String(), ":")
}

func (g *gpuRequest) Set(text string) error {
	model, number, counted := strings.Cut(text, ":")
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		model, number, counted = "", text, true
	}
	*g = gpuRequest{model: model}
	if text == "" || counted && g.count.Set(number) != nil {
		return errors.New("it must be a model, a count from 1, or both, such as H100, 8 or H100:8")
	}
	return nil
}

// completeFlag has shells offer the choices for a flag's value, in place of file names.
func completeFlag(cmd *cobra.Command, name string, choices ...string) {
	err := cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	if err != nil {
		panic(err) // the flag is not declared
	}
}
