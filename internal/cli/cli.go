// Package cli holds the commands of cmd/computekit. It reads flags and prints results; the library does the rest.
//
// Scripts depend on the flags, the exit codes and what goes to standard output, so those may only be added to.
package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/computekit/computekit/internal/client/transport"
)

// Main runs the command in [os.Args], and returns its exit code.
func Main() int {
	c := newConsole(os.Stdout, os.Stderr)
	cmd, err := newRoot(c).ExecuteC()
	var usage usageError
	if errors.As(err, &usage) {
		err = fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	}
	return c.finish(err)
}

func newRoot(c *console) *cobra.Command {
	root := &cobra.Command{
		Use:   "computekit",
		Short: "Run jobs, and see what is costing money",
		Long: `Run jobs on this machine, Nomad, Kubeflow Trainer and Lightning AI, and see what
is costing money there and on Hyperstack and PaaSTA.

Addresses and credentials come from each platform's usual settings. Results go to
standard output, and progress to standard error. If computekit itself fails, it
exits with 125.`,
		Example: `  computekit run -- echo hello
  computekit run --on trainer://research --image pytorch/pytorch --gpus H100:8 -- python train.py
  computekit ps --older-than 6h`,
		Version:                    transport.Version(),
		Args:                       unknownCommand,
		RunE:                       func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetVersionTemplate("computekit {{.Version}}\n")
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	addGroup(root, "Jobs:", newRun(c), newStatus(c), newWait(c), newLogs(c), newCancel(c), newDelete(c))
	addGroup(root, "Platforms:", newPS(c), newGPUs(c), newCheck(c))
	refuseUnknownTopics(root)
	return root
}

// refuseUnknownTopics makes errors of the arguments for which cobra's own commands would print help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				if found, _, _ := root.Find(args); found != root {
					return nil
				}
				return unknownCommand(root, args)
			}
		case "completion":
			cmd.Args = cobra.ArbitraryArgs
			cmd.RunE = func(*cobra.Command, []string) error { return usagef("choose bash, zsh, fish or powershell") }
		}
	}
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// unknownCommand says in one line what cobra would say in several.
func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if similar := root.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("there is no command %q (did you mean %s?)", args[0], strings.Join(similar, " or "))
	}
	return usagef("there is no command %q", args[0])
}

// takes checks the number of a command's arguments. It does not quote them: one may be a secret pasted by mistake.
func takes(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usagef("%s takes %s, but got %d", cmd.Name(), what, len(args))
		}
		return nil
	}
}
