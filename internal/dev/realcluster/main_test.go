package realcluster

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

// This is a flag, because a variable that stays in a shell would send a later go test ./... to the cluster too.
var useCluster = flag.Bool("cluster", false, "run the tests against the cluster in $KUBECONFIG")

// cluster is what all the tests share. It is nil without the flag.
var cluster *target

// A target is the cluster under test, and the programs that are run against it.
type target struct {
	*kubernetes.Clientset
	kubeconfigs []string
	// kubeContext is fixed at the start, so that a kubectl config use-context does not take Terraform to another cluster.
	kubeContext string
	// nodes are those that the tests may use, with the most free memory first.
	nodes []node
	// absentImage is a tag that the scaler's repository does not have.
	scalerImage, absentImage string
	terraform, cliConfig     string
	plugin                   string
	// interrupted ends at Ctrl-C. The tests then fail, and still clean up.
	interrupted context.Context
}

func TestMain(m *testing.M) {
	flag.Parse()
	if !*useCluster {
		m.Run()
		return
	}
	if err := runAgainstCluster(m); err != nil {
		fmt.Fprintln(os.Stderr, "Error:", err)
		os.Exit(1)
	}
}

func runAgainstCluster(m *testing.M) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cluster = &target{interrupted: ctx, scalerImage: os.Getenv("SCALER_IMAGE")}
	image, err := name.ParseReference(cluster.scalerImage)
	if err != nil {
		return fmt.Errorf("SCALER_IMAGE must name the scaler's image, as make image prints it: %w", err)
	}
	cluster.absentImage = image.Context().Tag("absent").Name()
	if err := cluster.connect(ctx); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "headroom-cluster-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := cluster.installPrograms(ctx, dir); err != nil {
		return err
	}
	m.Run()
	return nil
}

// connect reads only the files in $KUBECONFIG, and never falls back to the user's default cluster.
func (c *target) connect(ctx context.Context) error {
	root, err := tools.RepositoryRoot()
	if err != nil {
		return err
	}
	for _, path := range filepath.SplitList(os.Getenv("KUBECONFIG")) {
		if path == "" {
			continue
		}
		// A relative path is meant from where make runs, and go test runs in the package's folder.
		if !filepath.IsAbs(path) {
			path = filepath.Join(root, path)
		}
		c.kubeconfigs = append(c.kubeconfigs, path)
	}
	files, err := (&clientcmd.ClientConfigLoadingRules{Precedence: c.kubeconfigs}).Load()
	if err != nil {
		return err
	}
	if c.kubeContext = files.CurrentContext; c.kubeContext == "" {
		return fmt.Errorf("KUBECONFIG is %q, which has no current context; set it to the kubeconfig of the cluster to test", os.Getenv("KUBECONFIG"))
	}
	config, err := clientcmd.NewDefaultClientConfig(*files, &clientcmd.ConfigOverrides{}).ClientConfig()
	if err != nil {
		return err
	}
	config.QPS, config.Burst = 50, 100
	if c.Clientset, err = kubernetes.NewForConfig(config); err != nil {
		return err
	}
	if c.nodes, err = usableNodes(ctx); err != nil {
		return err
	}
	info := c.nodes[0].Status.NodeInfo
	fmt.Printf("==> Context %s has %d usable nodes. The tests fill %s, which has kubelet %s and %s.\n",
		c.kubeContext, len(c.nodes), c.nodes[0].Name, info.KubeletVersion, info.ContainerRuntimeVersion)
	return nil
}

// installPrograms builds the provider and the kubectl plugin into dir. It prefers a terraform on PATH to the pinned one,
// because a machine that reaches a private cluster may be unable to download anything.
func (c *target) installPrograms(ctx context.Context, dir string) (err error) {
	if c.terraform, err = exec.LookPath("terraform"); err != nil {
		if c.terraform, err = tools.Terraform(ctx); err != nil {
			return err
		}
	}
	if err := tools.BuildProgram(ctx, ".", filepath.Join(dir, "terraform-provider-headroom"), false); err != nil {
		return err
	}
	c.plugin = filepath.Join(dir, "kubectl-headroom")
	if err := tools.BuildProgram(ctx, "./internal/cmd/kubectl-headroom", c.plugin, false); err != nil {
		return err
	}
	c.cliConfig = filepath.Join(dir, "terraform.rc")
	return os.WriteFile(c.cliConfig, fmt.Appendf(nil, "provider_installation {\n  dev_overrides {\n    %q = %q\n  }\n}\n", providerSource, dir), 0o644)
}
