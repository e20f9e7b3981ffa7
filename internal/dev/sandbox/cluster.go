// Package sandbox runs a real Kubernetes control plane as plain processes on loopback, for the demo and
// the tests. Only what a cloud would supply is simulated: kubelets, volumes and load balancers.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

// Options chooses what Start runs. The zero value is a cluster with no nodes and no autoscaler.
type Options struct {
	// Kubernetes is a version such as 1.29.4. Empty means $HEADROOM_TEST_KUBERNETES, or else the default.
	Kubernetes string
	// Autoscaler runs Karpenter, which adds user nodes of 4 CPUs and 16 GiB for pending pods. It has its default policy,
	// so it evicts pods in order to use fewer nodes, unless they have kube.DoNotDisruptAnnotation.
	Autoscaler bool
	// ClusterAutoscaler makes Autoscaler run the Cluster Autoscaler instead. It needs ClusterAutoscalerVariable.
	ClusterAutoscaler *ClusterAutoscalerOptions
	// Buffers makes the autoscaler act on CapacityBuffers. Without it, Karpenter's cluster serves them and ignores them.
	Buffers bool
	// NodeBoot is how long one of the autoscaler's nodes takes to join, to the nearest second.
	NodeBoot time.Duration
	// ImagePull is how long a node takes to pull LargeImage. If it is zero, every node has every image.
	ImagePull time.Duration
	// RemoveEmptyAfter is how long the autoscaler leaves an empty or underused node alone. Zero means Karpenter's own
	// default, which is no delay. For the Cluster Autoscaler, whose default is ten minutes, it means one minute.
	RemoveEmptyAfter time.Duration
	// AdmissionPlugins are enabled in addition to the API server's default ones.
	AdmissionPlugins []string
	// APIServerOnly runs only etcd and the API server, with no controllers, scheduler or simulated kubelets.
	APIServerOnly bool
	// Frugal leaves out what costs CPU and no test looks at, such as Services' endpoints and the API server's queues.
	// It is for tests, and would distort a benchmark.
	Frugal bool
	// Progress receives a line for each step. If nil, only installs of tools are reported, on standard error.
	Progress io.Writer
}

// Cluster is a running sandbox. Its methods are safe for concurrent use.
type Cluster struct {
	// Version is the Kubernetes version, such as 1.34.3.
	Version string
	// Kubeconfig is the path of an administrator's kubeconfig, whose one context is named "sandbox".
	Kubeconfig string
	// Config holds an administrator's connection settings: Host, CAData, CertData and KeyData.
	Config *rest.Config
	// Token is an administrator's bearer token, for clients that use no certificate.
	Token string
	// Client is an administrator's client.
	Client kubernetes.Interface

	dir           string
	programs      programs
	progress      io.Writer
	frugal        bool
	apiServerArgs []string
	autoscaler    autoscaler

	lifetime    context.Context // every process is killed when this ends
	endLifetime context.CancelFunc

	mu        sync.Mutex
	apiServer *Process
	processes []*Process
}

// Start installs any missing tools and returns a cluster that is ready for use. ctx applies only to startup: the cluster
// runs until Stop is called or this process exits.
func Start(ctx context.Context, options Options) (*Cluster, error) {
	options.Kubernetes = strings.TrimPrefix(cmp.Or(options.Kubernetes, tools.KubernetesVersion()), "v")
	programs, err := installPrograms(ctx, options)
	if err != nil {
		return nil, err
	}
	// Another process can take a free port before ours binds it.
	const attempts = 3
	for attempt := 1; ; attempt++ {
		cluster, err := startOnce(ctx, options, programs)
		if !errors.Is(err, errPortTaken) || attempt == attempts {
			return cluster, err
		}
	}
}

func startOnce(ctx context.Context, options Options, programs programs) (*Cluster, error) {
	dir, err := os.MkdirTemp("", "headroom-sandbox-")
	if err != nil {
		return nil, err
	}
	c := &Cluster{Version: options.Kubernetes, dir: dir, programs: programs, progress: options.Progress, frugal: options.Frugal}
	c.lifetime, c.endLifetime = context.WithCancel(context.WithoutCancel(ctx))
	c.report("Starting Kubernetes %s", c.Version)
	err = c.startControlPlane(ctx, options)
	if err == nil && options.Autoscaler {
		err = c.startAutoscaler(ctx, options)
	}
	if err != nil {
		c.Stop()
		return nil, fmt.Errorf("starting the sandbox: %w", err)
	}
	return c, nil
}

// Stop ends every process of the cluster and deletes its files. It may be called more than once.
func (c *Cluster) Stop() {
	c.endLifetime()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, process := range c.processes {
		<-process.done
	}
	if err := os.RemoveAll(c.dir); err != nil {
		c.report("Could not delete the sandbox's files: %v", err)
	}
}

// run starts a program with only env, HOME and the settings of Go's runtime in its environment. HOME is the cluster's folder, so that the program
// cannot read the user's kubeconfig or settings.
func (c *Cluster) run(program string, args []string, env ...string) (*Process, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.frugal {
		// With many programs on few cores, more threads only wake each other.
		env = append(env, "GOMAXPROCS=1")
	}
	process, err := startProcess(c.lifetime, c.dir, program, args, append(env, "HOME="+c.dir, "GOGC="+os.Getenv("GOGC")))
	if err != nil {
		return nil, err
	}
	c.processes = append(slices.DeleteFunc(c.processes, (*Process).Exited), process)
	return process, nil
}

func (c *Cluster) path(name string) string {
	return filepath.Join(c.dir, name)
}

func (c *Cluster) writeFile(name string, content []byte) error {
	return os.WriteFile(c.path(name), content, 0o600)
}

func (c *Cluster) report(format string, args ...any) {
	if c.progress != nil {
		_, _ = fmt.Fprintf(c.progress, format+"\n", args...) // Failing to print progress is not an error.
	}
}
