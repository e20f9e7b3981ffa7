package sandbox

import (
	"context"
	"fmt"
	"net"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

// RunScaler does what a kubelet would for one pod of a scaler's Deployment. It runs the scaler as built from this
// checkout, with that pod's arguments and service account, and returns once it is listening. A scaler that crashes is not
// an error here: see Exited and Log. The program stays on disk until workspace.Cleanup.
func (c *Cluster) RunScaler(ctx context.Context, namespace, deploymentName string, moreArgs ...string) (*Process, error) {
	program, err := workspace.ScalerProgram(ctx)
	if err != nil {
		return nil, err
	}
	deployment, err := c.Client.AppsV1().Deployments(namespace).Get(ctx, deploymentName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	pod := deployment.Spec.Template.Spec
	kubeconfig, err := c.inClusterKubeconfig(ctx, namespace, pod)
	if err != nil {
		return nil, fmt.Errorf("running scaler %s/%s: %w", namespace, deploymentName, err)
	}
	metricsPort, err := freePort()
	if err != nil {
		return nil, err
	}
	probePort, err := freePort()
	if err != nil {
		return nil, err
	}
	metrics, probes := net.JoinHostPort(loopback, metricsPort), net.JoinHostPort(loopback, probePort)
	onLoopback := []string{"--" + contract.MetricsAddressFlag + "=" + metrics, "--" + contract.ProbeAddressFlag + "=" + probes}
	process, err := c.run(program, slices.Concat(pod.Containers[0].Args, moreArgs, onLoopback), "KUBECONFIG="+kubeconfig)
	if err != nil {
		return nil, err
	}
	process.Address, process.MetricsURL = "http://"+probes, "http://"+metrics+contract.MetricsPath
	return process.awaitListening(ctx, probePort)
}
