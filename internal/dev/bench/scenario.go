package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/faultproxy"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
)

// hubValues is a template, because real hubs each have different values. It disables the chart's scheduler, placeholders
// and priority classes, so that there is no cluster-scoped object on which helm_release would fail.
const hubValues = `
scheduling:
  userScheduler: {enabled: false}
  userPlaceholder: {enabled: false}
  podPriority: {enabled: false}
singleuser:
  extraEnv: {COURSE: "%s"}
cull:
  timeout: %d
`

// An upgrade changes only cull.timeout, from the first of these values to the second. That restarts the hub.
const firstTimeout, nextTimeout = 3600, 7200

// settleTime is a pause that lets the controllers finish the work of one command before the next is timed.
const settleTime = 2 * time.Second

// A providerUnderTest describes how to declare hubs with one provider.
type providerUnderTest struct {
	name, resource string
	// preamble is a format string for the terraform and provider blocks. Its argument is the kubeconfig's path.
	preamble string
	// archiveKey is the argument that names a local chart.
	archiveKey string
}

var (
	helmProvider = providerUnderTest{name: "helm_release", resource: "helm_release", archiveKey: "chart", preamble: `
		terraform {
			required_providers { helm = { source = "hashicorp/helm" } }
		}
		provider "helm" { kubernetes = { config_path = %q } }`}
	// With its manifest experiment, helm_release also shows what an upgrade changes, and sees drift.
	manifestProvider = providerUnderTest{name: "helm_release with manifest", resource: "helm_release", archiveKey: "chart", preamble: `
		terraform {
			required_providers { helm = { source = "hashicorp/helm" } }
		}
		provider "helm" {
			kubernetes  = { config_path = %q }
			experiments = { manifest = true }
		}`}
	headroomProvider = providerUnderTest{name: "headroom_hub", resource: "headroom_hub", archiveKey: "chart_path", preamble: `
		terraform {
			required_providers { headroom = { source = "headroom-tf/headroom" } }
		}
		provider "headroom" { config_path = %q }`}

	compared = []providerUnderTest{helmProvider, manifestProvider, headroomProvider}
)

// A scenario is an install, a plan with no change and an upgrade, all with one provider.
type scenario struct {
	providerUnderTest
	*fixture
	hubs  int
	local bool
	// folders, if set, have real hubs to use in place of the generated ones. The cluster is then not cleared afterwards.
	folders []string
	// keys has more values for the hub in each folder. See fixedKeys.
	keys map[string]string
}

func (s scenario) String() string {
	if s.folders != nil {
		return fmt.Sprintf("%s, %d real hubs", s.name, s.hubs)
	}
	return fmt.Sprintf("%s, %d hubs from %s", s.name, s.hubs, map[bool]string{false: "the repository", true: "an archive"}[s.local])
}

// A cost is the time, memory and downloads that one Terraform command used.
type cost struct {
	elapsed time.Duration
	// cpu is the CPU time of Terraform and the provider. clusterCPU is that of the rest of the machine.
	cpu, clusterCPU time.Duration
	// memory is the peak memory of the command's largest process, in bytes.
	memory         int64
	indexDownloads int
}

func (c cost) String() string {
	return fmt.Sprintf("%s (%s of CPU time, and %s in the cluster)", seconds(c.elapsed), seconds(c.cpu), seconds(c.clusterCPU))
}

type costs struct{ install, plan, upgrade cost }

func (s scenario) configuration(kubeconfig string, timeout int) string {
	if s.folders != nil {
		return fmt.Sprintf(s.preamble, kubeconfig) + s.wrapperResources(timeout)
	}
	source := fmt.Sprintf("repository = %q\nchart = \"jupyterhub\"\nversion = %q", s.repository.URL, s.version)
	if s.local {
		source = fmt.Sprintf("%s = %q", s.archiveKey, s.archive)
	}
	keys := "{}"
	if s.providerUnderTest == manifestProvider {
		keys = fixedKeys(nil)
	}
	return fmt.Sprintf(s.preamble, kubeconfig) + fmt.Sprintf(`
		resource %q "course" {
			count            = %d
			name             = "jupyterhub"
			namespace        = "hub-${count.index}"
			create_namespace = true
			wait             = true
			max_history      = 10
			values           = [%q, %q]
			%s
		}`, s.resource, s.hubs, fmt.Sprintf(hubValues, "course-${count.index}", timeout), keys, source)
}

// withWorkspace calls work with an initialized workspace, and then removes the hubs from the cluster.
func (s scenario) withWorkspace(ctx context.Context, kubeconfig string, work func(*workspace.Workspace) error) error {
	w, err := workspace.New(ctx, workspace.Options{Peers: true, Install: true})
	if err != nil {
		return err
	}
	if err = w.Write("main.tf", s.configuration(kubeconfig, firstTimeout)); err == nil {
		err = w.Init(ctx)
	}
	if err == nil {
		err = work(w)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s, err)
	}
	if s.folders != nil {
		return w.Remove()
	}
	return errors.Join(w.Remove(), s.clear(ctx, s.hubs))
}

func (s scenario) measure(ctx context.Context) (took costs, err error) {
	err = s.withWorkspace(ctx, s.Kubeconfig, func(w *workspace.Workspace) (err error) {
		if took.install, err = s.install(ctx, w); err != nil || *installsOnly {
			return err
		}
		// With its manifest experiment, helm_release always plans a new generation of a real hub's NetworkPolicy.
		mustBeEmpty := s.providerUnderTest != manifestProvider || s.folders == nil
		if took.plan, err = s.command(ctx, w, "plan", "plan", fmt.Sprint("-detailed-exitcode=", mustBeEmpty)); err != nil {
			return err
		}
		if err := w.Write("main.tf", s.configuration(s.Kubeconfig, nextTimeout)); err != nil {
			return err
		}
		took.upgrade, err = s.command(ctx, w, "upgrade", "apply", "-auto-approve")
		return err
	})
	return took, err
}

// install times the install. With its manifest experiment, helm_release fails to install a hub ("inconsistent result after apply").
// So it installs without the experiment, untimed, and a refresh then stores the manifests.
func (s scenario) install(ctx context.Context, w *workspace.Workspace) (cost, error) {
	if s.providerUnderTest != manifestProvider {
		return s.command(ctx, w, "install", "apply", "-auto-approve")
	}
	configuration := s.configuration(s.Kubeconfig, firstTimeout)
	apply := func(configuration string, flags ...string) error {
		if err := w.Write("main.tf", configuration); err != nil {
			return err
		}
		_, err := w.Run(ctx, append([]string{"apply", "-auto-approve"}, flags...)...)
		return err
	}
	if err := apply(strings.Replace(configuration, "manifest = true", "manifest = false", 1)); err != nil {
		return cost{}, err
	}
	return cost{}, apply(configuration, "-refresh-only")
}

// command times one step of the scenario.
func (s scenario) command(ctx context.Context, w *workspace.Workspace, step string, args ...string) (cost, error) {
	if err := delay.Sleep(ctx, settleTime); err != nil {
		return cost{}, err
	}
	if err := resetPeakMemory(); err != nil {
		return cost{}, err
	}
	log, err := newLog(s.String() + ", " + step)
	if err != nil {
		return cost{}, err
	}
	// The log is not more detailed, because that would slow the step down.
	w = w.WithEnv("TF_LOG", "info").WithEnv("TF_LOG_PATH", log.path)
	if s.providerUnderTest == headroomProvider {
		w = w.WithEnv("TF_LOG_SDK", "warn") // The provider sets this itself while logging is off.
	}
	downloads, cpu, allCPU, start := s.indexDownloads(), childrenCPU(), machineCPU(), time.Now()
	run, err := w.Start(ctx, args...)
	if err != nil {
		return cost{}, err
	}
	if _, err = run.Wait(); err != nil {
		return cost{}, fmt.Errorf("%w\nThe log is in %s", err, log.path)
	}
	took := cost{elapsed: time.Since(start), cpu: childrenCPU() - cpu, memory: run.PeakMemory(), indexDownloads: s.indexDownloads() - downloads}
	took.clusterCPU = max(0, machineCPU()-allCPU-took.cpu)
	log.succeeded(took.elapsed)
	progress("%s: %s", log.step, took)
	return took, nil
}

// childrenCPU returns the CPU time of the child processes that have ended, and of theirs.
func childrenCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage) // It fails only for invalid arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// machineCPU returns the time for which the cores have been busy since the machine started, or zero without /proc.
func machineCPU() time.Duration {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return 0
	}
	stat, err := proc.Stat()
	if err != nil {
		return 0
	}
	total := stat.CPUTotal
	return time.Duration((total.User + total.Nice + total.System + total.IRQ + total.SoftIRQ) * float64(time.Second))
}

// resetPeakMemory resets this process's recorded peak memory, because on Linux a child process inherits that figure.
func resetPeakMemory() error {
	if runtime.GOOS != "linux" {
		return nil
	}
	debug.FreeOSMemory()
	return os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

// requestsPerHub counts API requests in a separate install, because the counting proxy would slow down a timed one.
func (s scenario) requestsPerHub(ctx context.Context) (requests float64, err error) {
	proxy, err := faultproxy.Start(s.Config, s.Token)
	if err != nil {
		return 0, err
	}
	err = s.withWorkspace(ctx, proxy.Kubeconfig, func(w *workspace.Workspace) error {
		_, err := w.Run(ctx, "apply", "-auto-approve")
		return err
	})
	requests = float64(len(proxy.Requests())) / float64(s.hubs)
	progress("%s: %.1f requests for each", s, requests)
	return requests, errors.Join(err, proxy.Close())
}
