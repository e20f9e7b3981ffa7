package sandbox

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// RunScheduler does what a kubelet would for one pod of a scheduler's Deployment. It runs the cluster's version of
// kube-scheduler with that pod's arguments, ConfigMap files and service account, and returns once it is listening. A
// scheduler that crashes is not an error here: see Exited and Log.
func (c *Cluster) RunScheduler(ctx context.Context, namespace, deploymentName string) (*Process, error) {
	deployment, err := c.Client.AppsV1().Deployments(namespace).Get(ctx, deploymentName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	args, err := c.schedulerArgs(ctx, namespace, deployment.Spec.Template.Spec)
	if err != nil {
		return nil, fmt.Errorf("running scheduler %s/%s: %w", namespace, deploymentName, err)
	}
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	// When a flag is repeated, the last value is used, so these override the pod's own flags.
	process, err := c.run(c.programs.scheduler, append(args, "--bind-address="+loopback, "--secure-port="+port))
	if err != nil {
		return nil, err
	}
	process.Address = "https://" + net.JoinHostPort(loopback, port)
	return process.awaitListening(ctx, port)
}

// awaitListening returns the process once it listens on a loopback port, or has exited. If it does neither, it is killed.
func (p *Process) awaitListening(ctx context.Context, port string) (*Process, error) {
	if err := waitFor(ctx, p.name, listening(port), p); err != nil && !p.Exited() {
		p.Kill()
		return nil, err
	}
	return p, nil
}

// Probe calls a path of a scheduler or a scaler as a kubelet's probe does, with no credentials and without
// checking the certificate, and returns the HTTP status code.
func (p *Process) Probe(ctx context.Context, path string) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.Address+path, nil)
	if err != nil {
		return 0, err
	}
	transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

func (c *Cluster) schedulerArgs(ctx context.Context, namespace string, pod corev1.PodSpec) ([]string, error) {
	container := pod.Containers[0]
	command := slices.Concat(container.Command, container.Args)
	if len(command) == 0 || path.Base(command[0]) != "kube-scheduler" {
		return nil, fmt.Errorf("its command %q does not start with kube-scheduler", command)
	}
	kubeconfig, err := c.inClusterKubeconfig(ctx, namespace, pod)
	if err != nil {
		return nil, err
	}
	root, err := c.mountConfigMaps(ctx, namespace, pod.Volumes, container.VolumeMounts)
	if err != nil {
		return nil, err
	}
	args := rebasePaths(command[1:], container.VolumeMounts, root)

	// Each of these falls back to the in-cluster configuration, which exists only inside a pod.
	for _, flag := range []string{"--authentication-kubeconfig", "--authorization-kubeconfig"} {
		if kube.FlagValue(args, flag) == "" {
			args = append(args, flag+"="+kubeconfig)
		}
	}
	configFile := kube.FlagValue(args, "--config")
	if configFile == "" {
		return append(args, "--kubeconfig="+kubeconfig), nil
	}
	if !strings.HasPrefix(configFile, root) {
		return nil, fmt.Errorf("no ConfigMap is mounted at %s", configFile)
	}
	return args, addClientConnection(configFile, kubeconfig)
}

func (c *Cluster) inClusterKubeconfig(ctx context.Context, namespace string, pod corev1.PodSpec) (string, error) {
	account, err := c.Client.CoreV1().ServiceAccounts(namespace).Get(ctx, cmp.Or(pod.ServiceAccountName, "default"), metav1.GetOptions{})
	if err != nil {
		return "", err
	}
	if mounted := cmp.Or(pod.AutomountServiceAccountToken, account.AutomountServiceAccountToken); mounted != nil && !*mounted {
		return "", errors.New("its pod mounts no service account token")
	}
	return c.KubeconfigFor(ctx, namespace, account.Name)
}

func addClientConnection(configFile, kubeconfig string) error {
	text, err := os.ReadFile(configFile)
	if err != nil {
		return err
	}
	config := map[string]any{}
	if err := yaml.UnmarshalStrict(text, &config); err != nil {
		return fmt.Errorf("reading its configuration: %w", err)
	}
	if len(config) == 0 {
		return errors.New("its configuration is empty")
	}
	if err := unstructured.SetNestedField(config, kubeconfig, "clientConnection", "kubeconfig"); err != nil {
		return err
	}
	if text, err = yaml.Marshal(config); err != nil {
		return err
	}
	return os.WriteFile(configFile, text, 0o600)
}
