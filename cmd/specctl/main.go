// Specctl keeps computekit's API descriptions in step with their upstreams and generates the clients from them.
//
// It exits with 0 for success or no drift, 1 for drift and 2 for an error. Run "specctl --help" for its commands.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
)

const (
	exitOK    = 0
	exitDrift = 1
	exitError = 2
)

// errDrift is what a command returns once it has reported drift. It adds no message of its own.
var errDrift = errors.New("drift found")

// An action does a command's work, given the arguments that are not flags.
type action func(ctx context.Context, env *environment, args []string) error

// A command is one of specctl's verbs. Each has a file of its own, whose init function calls register.
type command struct {
	name    string
	args    string // such as "[api...]"
	summary string // one line, for the list of commands
	help    string // paragraphs, for the command's own --help
	folders []folderFlag
	// setup declares the command's flags and returns the action that reads them.
	setup func(flags *flag.FlagSet) action
}

var commands = map[string]command{}

func register(c command) { commands[c.name] = c }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

// run executes one command line and returns its exit code.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		printCommands(stderr)
		return exitError
	}
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0]) {
		if len(args) == 1 {
			printCommands(stdout)
			return exitOK
		}
		args = []string{args[1], "--help"}
	}
	if slices.Contains([]string{"version", "-version", "--version"}, args[0]) {
		fmt.Fprintln(stdout, "specctl", version())
		return exitOK
	}
	c, ok := commands[args[0]]
	if !ok {
		fmt.Fprintf(stderr, "specctl: unknown command %q\n\n", args[0])
		printCommands(stderr)
		return exitError
	}
	switch err := c.run(ctx, args[1:], &environment{stdout: stdout, stderr: stderr}); {
	case err == nil:
		return exitOK
	case errors.Is(err, errDrift):
		return exitDrift
	default:
		fmt.Fprintf(stderr, "specctl %s: %v\n", c.name, err)
		return exitError
	}
}

// version returns that of the computekit module, whose specs are built in.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func (c command) run(ctx context.Context, args []string, env *environment) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, declare := range c.folders {
		declare(env, flags)
	}
	act := c.setup(flags)

	args, err := parseAnywhere(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		c.printHelp(env.stdout, flags)
		return nil
	}
	if err != nil {
		return fmt.Errorf("%w (see specctl %s --help)", err, c.name)
	}
	if err := env.resolve(); err != nil {
		return err
	}
	return act(ctx, env, args)
}

// parseAnywhere accepts flags before, between and after the arguments, up to a "--".
func parseAnywhere(flags *flag.FlagSet, args []string) ([]string, error) {
	var plain, literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			return append(plain, literal...), nil
		}
		plain, args = append(plain, flags.Arg(0)), flags.Args()[1:]
	}
}

func printCommands(out io.Writer) {
	fmt.Fprint(out, "specctl keeps computekit's API descriptions in step with their upstreams.\n\n"+
		"Usage: specctl COMMAND [flags] [arguments]\n\nCommands:\n")
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, name := range slices.Sorted(maps.Keys(commands)) {
		fmt.Fprintf(table, "  %s %s\t%s\n", name, commands[name].args, commands[name].summary)
	}
	_ = table.Flush()
	fmt.Fprint(out, "\nExit status: 0 for success or no drift, 1 for drift, 2 for an error.\n"+
		"Run \"specctl COMMAND --help\" for a command's flags, and \"specctl --version\" for the version.\n")
}

func (c command) printHelp(out io.Writer, flags *flag.FlagSet) {
	help := strings.TrimSpace(cmp.Or(c.help, c.summary))
	fmt.Fprintf(out, "Usage: specctl %s [flags] %s\n\n%s\n\nFlags:\n", c.name, c.args, help)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		if f.DefValue != "" && f.DefValue != "false" {
			usage += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(out, "  %s\n        %s\n", strings.TrimSpace("--"+f.Name+" "+value), usage)
	})
}
