// Command bench compares the provider with helm_release, and measures how long users wait with and without headroom.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"syscall"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

var (
	rounds = flag.Int("rounds", 3, "how many times each figure is measured")
	hubs   = flag.Int("hubs", 30, "the number of hubs; the scale benchmark also runs ten times as many")
	only   = flag.String("only", "", "a regular expression that selects the providers under test, or the kinds of headroom, by name")
	plots  = flag.String("plots", "", "a folder in which to write SVG plots of the results")

	installsOnly = flag.Bool("installs-only", false, "leave out the plan and the upgrade of the hubs, wrapper and scale benchmarks")
)

var benchmarks = map[string]func(context.Context) error{
	"hubs": compareHubs, "wrapper": compareWrapper, "scale": scaleHubs, "bursts": compareBursts, "classes": compareClasses, "scaler": loadScaler,
	"stream": compareStreams, "demand": compareDemand,
}

func main() {
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := errors.Join(run(ctx, flag.Args()), pruneLogs(), workspace.Cleanup())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, names []string) (err error) {
	if len(names) == 0 {
		names = []string{"hubs", "wrapper", "scale", "bursts", "classes", "stream", "demand", "scaler"}
	}
	if *rounds < 1 || *hubs < 1 {
		return errors.New("-rounds and -hubs must be at least 1")
	}
	if *installsOnly {
		compared = []providerUnderTest{helmProvider, headroomProvider} // See scenario.install.
	}
	if onlyPattern, err = regexp.Compile(*only); err != nil {
		return fmt.Errorf("-only: %w", err)
	}
	for _, name := range names {
		if benchmarks[name] == nil {
			return fmt.Errorf("there is no benchmark %q; choose among hubs, wrapper, scale, bursts, classes, stream, demand and scaler", name)
		}
	}
	fmt.Printf("%d cores, Kubernetes %s, medians of %d rounds. Nodes, volumes and load balancers are simulated.\n", runtime.NumCPU(), tools.KubernetesVersion(), *rounds)
	for _, name := range names {
		if err := benchmarks[name](ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// onlyPattern is the compiled value of the -only flag.
var onlyPattern *regexp.Regexp

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
