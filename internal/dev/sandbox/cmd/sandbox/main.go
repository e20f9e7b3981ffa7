// Command sandbox installs the project's tools, runs a local cluster, and runs the demo.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

const usage = `usage:
  sandbox tools [name ...]        install tools (by default, those that tests need) and print their paths
  sandbox up [-chart archive]     run a local cluster until Ctrl-C
  sandbox demo [-chart archive]   compare a class's waits and nodes with no headroom, a boost and a booking`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) == 0 {
		return errors.New(usage)
	}
	switch command, rest := args[0], args[1:]; command {
	case "tools":
		return installTools(ctx, rest)
	case "up":
		return withEnvironment(ctx, command, rest, runUntilInterrupted)
	case "demo":
		return withEnvironment(ctx, command, rest, runDemo)
	default:
		return fmt.Errorf("unknown command %q\n%s", command, usage)
	}
}

// withEnvironment runs use against a new environment, and then removes the environment whatever happened.
func withEnvironment(ctx context.Context, command string, args []string, use func(context.Context, *environment) error) error {
	flags := flag.NewFlagSet(command, flag.ExitOnError)
	archive := flags.String("chart", "", "a packaged JupyterHub chart to serve instead of the stand-in")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q\n%s", flags.Arg(0), usage)
	}
	env := &environment{}
	err := env.start(ctx, *archive)
	if err == nil {
		err = use(ctx, env)
	}
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted") // The interrupt caused the original error, so report the interrupt instead.
	}
	return errors.Join(err, env.remove())
}
