// Command kubectl-headroom is a kubectl plugin that reports on pools, diagnoses a cluster and boosts a pool, with no Terraform state.
package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"
	_ "time/tzdata" // Windows has no zone files, and a schedule needs them.

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

// version is set by the release build.
var version = "dev"

// Users' scripts rely on the exit codes, so they never change.
const (
	exitOK         = 0
	exitFailed     = 1
	exitProblem    = 2
	exitIncomplete = 3
)

const description = `Shows and raises the spare room that headroom_pool and headroom_buffer keep for users.

Exit codes:
  0  All is well.
  1  The command failed: bad input, no cluster, no such pool, or a refused write.
  2  There is a problem or a finding, or max_replicas caps the boost.
  3  No problem was seen, but something could not be read, or the scaler has not confirmed the boost.`

// outageTimeout is short, because a person is waiting.
const outageTimeout = 10 * time.Second

func main() {
	// The log of client-go would put the API server's own text on the terminal.
	klog.SetLogger(logr.Discard())
	os.Exit((&plugin{stdout: os.Stdout, stderr: os.Stderr, zone: time.Local, connect: connect}).run(context.Background(), os.Args[1:]))
}

// A plugin is one run of the program.
type plugin struct {
	stdout, stderr io.Writer
	// zone is the time zone in which text shows times.
	zone    *time.Location
	connect func(context.Context, *genericclioptions.ConfigFlags) (*kube.Client, error)

	config   *genericclioptions.ConfigFlags
	output   string
	cutoff   int32
	exitCode int
}

// run returns the exit code.
func (p *plugin) run(ctx context.Context, args []string) int {
	root := &cobra.Command{
		Use: "kubectl-headroom", Long: description, Version: version, SilenceUsage: true, SilenceErrors: true,
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl headroom"},
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		PersistentPreRunE: func(*cobra.Command, []string) error {
			if p.output != "text" && p.output != "json" {
				return fmt.Errorf("--output is %q; give text or json", p.output)
			}
			return nil
		},
	}
	p.config = genericclioptions.NewConfigFlags(false)
	p.config.CacheDir = nil // Nothing is cached.
	p.config.AddFlags(root.PersistentFlags())
	root.PersistentFlags().StringVarP(&p.output, "output", "o", "text", "The format of the output: text or json")
	root.AddCommand(p.statusCommand(), p.diagnoseCommand(), p.boostCommand())
	root.SetArgs(args)
	root.SetOut(p.stdout)
	root.SetErr(p.stderr)
	if err := root.ExecuteContext(ctx); err != nil {
		_, _ = fmt.Fprintln(p.stderr, "error:", printable(err.Error()))
		return exitFailed
	}
	return p.exitCode
}

func (p *plugin) addCutoffFlag(command *cobra.Command) {
	command.Flags().Int32Var(&p.cutoff, "priority-cutoff", priority.DefaultCutoff, "The lowest pod priority for which the autoscaler adds a node, as in the provider's priority_cutoff")
}

// conclude sets the exit code. A problem comes before whatever could not be found out.
func (p *plugin) conclude(hasProblem, isIncomplete bool) {
	if hasProblem {
		p.exitCode = exitProblem
	} else if isIncomplete {
		p.exitCode = exitIncomplete
	}
}

// connect asks for the cluster's version first, so that a wrong address or token fails at once and in kubectl's words.
// The provider's client would keep trying, and then give advice about Terraform.
func connect(ctx context.Context, flags *genericclioptions.ConfigFlags) (*kube.Client, error) {
	config, err := flags.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	config.UserAgent, config.WarningHandler = "kubectl-headroom/"+version, rest.NoWarnings{}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	probe, err := discovery.NewDiscoveryClientForConfigAndClient(config, httpClient)
	if err != nil {
		return nil, err
	}
	if _, err := probe.ServerVersionWithContext(ctx); err != nil {
		return nil, fmt.Errorf("connecting to the cluster: %w", err)
	}
	return kube.NewClient(server, clientTransport{httpClient}, outageTimeout)
}

// A clientTransport sends requests through an HTTP client, because that is what applies --request-timeout.
type clientTransport struct{ *http.Client }

func (c clientTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	return c.Do(request)
}
