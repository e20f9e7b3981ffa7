package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/yaml"
)

// ClusterAutoscalerVariable is the environment variable that names a Cluster Autoscaler binary with the kwok cloud provider.
// The sandbox does not install one.
const ClusterAutoscalerVariable = "HEADROOM_TEST_CLUSTER_AUTOSCALER"

// ClusterAutoscalerStatus is the name of the ConfigMap in which the Cluster Autoscaler writes its status.
const ClusterAutoscalerStatus = "cluster-autoscaler-status"

// ClusterAutoscalerOptions are the settings that only the Cluster Autoscaler has.
type ClusterAutoscalerOptions struct {
	// Namespace is where it writes its status. Empty means kube-system.
	Namespace string
	// Args follow the sandbox's own flags, and so override them.
	Args []string
}

const (
	// nodeGroupLabel says which node group a node belongs to. Each zone has one group, named "users-" and the zone.
	nodeGroupLabel = "sandbox.test/node-group"
	// bootAnnotation is read by stages/nodes.yaml. The kwok provider creates a node at once, so it is the node's readiness that is delayed.
	bootAnnotation = "sandbox.test/boot"
	// defaultGroupSize is the largest size of a node group until a limit is set.
	defaultGroupSize = 100
)

const kwokProviderConfig = `
apiVersion: v1alpha1
readNodesFrom: configmap
configmap: {name: kwok-provider-templates}
nodegroups: {fromNodeLabelKey: ` + nodeGroupLabel + `}
nodes: {skipTaint: true}
`

// clusterAutoscaler runs the Cluster Autoscaler with the same nodes, in the same zones, as Karpenter has.
type clusterAutoscaler struct {
	*Cluster
	options Options

	restarting sync.Mutex
	process    *Process
}

func (a *clusterAutoscaler) namespace() string {
	return cmp.Or(a.options.ClusterAutoscaler.Namespace, metav1.NamespaceSystem)
}

func (a *clusterAutoscaler) start(ctx context.Context) error {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: a.namespace()}}
	if _, err := a.Client.CoreV1().Namespaces().Create(ctx, namespace, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	if a.options.Buffers {
		if err := a.defineBuffers(ctx); err != nil {
			return err
		}
	}
	return a.restart(ctx, defaultGroupSize, defaultGroupSize)
}

// defineBuffers serves CapacityBuffers in the version that the Cluster Autoscaler for this release of Kubernetes reads.
// Karpenter's definition has the same fields, and is installed with the sandbox's tools.
func (a *clusterAutoscaler) defineBuffers(ctx context.Context) error {
	definitions, err := karpenterDefinitions(ctx)
	if err != nil {
		return err
	}
	const name = "capacitybuffers.autoscaling.x-k8s.io"
	manifest := string(definitions[name])
	if version.MustParse(a.Version).LessThan(version.MajorMinor(1, 35)) {
		manifest = strings.Replace(manifest, "name: v1beta1", "name: v1alpha1", 1)
	}
	return a.define(ctx, name, []byte(manifest))
}

// limit lets the second zone's group keep the nodes that it has, and gives the rest of the limit to the first.
func (a *clusterAutoscaler) limit(ctx context.Context, nodes int) error {
	inSecond, err := a.nodeNames(ctx, nodeGroupLabel+"=users-zone-b")
	if err != nil {
		return err
	}
	return a.restart(ctx, max(0, nodes-len(inSecond)), len(inSecond))
}

func (a *clusterAutoscaler) countNodes(ctx context.Context) (int, error) {
	names, err := a.nodeNames(ctx, nodeGroupLabel)
	return len(names), err
}

func (a *clusterAutoscaler) removeNodes(ctx context.Context) error {
	names, err := a.nodeNames(ctx, nodeGroupLabel)
	if err != nil {
		return err
	}
	return a.RemoveNodes(ctx, names)
}

func (a *clusterAutoscaler) nodeNames(ctx context.Context, selector string) (names []string, err error) {
	nodes, err := a.Client.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: selector})
	if err != nil {
		return nil, fmt.Errorf("listing the Cluster Autoscaler's nodes: %w", err)
	}
	for _, node := range nodes.Items {
		names = append(names, node.Name)
	}
	return names, nil
}

// restart runs the Cluster Autoscaler with these largest sizes of its two groups, which it reads only when it starts.
func (a *clusterAutoscaler) restart(ctx context.Context, inZoneA, inZoneB int) error {
	a.restarting.Lock()
	defer a.restarting.Unlock()
	if a.process != nil {
		a.process.Kill() // After SIGTERM, the kwok provider would delete all its nodes.
	}
	first, firstErr := a.nodeTemplate("zone-a", inZoneA)
	second, secondErr := a.nodeTemplate("zone-b", inZoneB)
	if err := errors.Join(firstErr, secondErr,
		a.applyConfigMap(ctx, "kwok-provider-config", "config", kwokProviderConfig),
		a.applyConfigMap(ctx, "kwok-provider-templates", "templates", first+"---\n"+second),
		// The status of an earlier process must not be taken for that of the new one.
		a.applyConfigMap(ctx, ClusterAutoscalerStatus, "status", ""),
	); err != nil {
		return err
	}
	port, err := freePort()
	if err != nil {
		return err
	}
	a.process, err = a.run(a.programs.clusterAutoscaler, a.args(port), "KUBECONFIG="+a.Kubeconfig, "KWOK_PROVIDER_MODE=local", "POD_NAMESPACE="+a.namespace())
	if err != nil {
		return err
	}
	return waitFor(ctx, "the Cluster Autoscaler's first scan", func(ctx context.Context) error {
		status, err := a.Client.CoreV1().ConfigMaps(a.namespace()).Get(ctx, ClusterAutoscalerStatus, metav1.GetOptions{})
		if err == nil && !strings.Contains(status.Data["status"], "users-zone-a") {
			return errors.New("its status has no node group")
		}
		return err
	}, a.process)
}

// args shortens delays, and leaves every flag that decides which nodes and pods may be removed at its default.
func (a *clusterAutoscaler) args(port string) []string {
	return append([]string{
		"--cloud-provider=kwok",
		"--kubeconfig=" + a.Kubeconfig,
		"--namespace=" + a.namespace(),
		"--address=" + net.JoinHostPort(loopback, port),
		"--leader-elect=false",                     // A leader would exit when it loses its Lease in an outage.
		"--kube-api-content-type=application/json", // Before 1.36, it cannot write a CapacityBuffer's status otherwise.
		"--kube-client-qps=200",
		"--kube-client-burst=400",
		"--scan-interval=2s",
		"--scale-down-delay-after-add=0s",
		"--unremovable-node-recheck-timeout=2s",
		"--scale-down-unneeded-time=" + cmp.Or(a.options.RemoveEmptyAfter, time.Minute).String(),
		"--capacity-buffer-controller-enabled=" + strconv.FormatBool(a.options.Buffers),
		"--capacity-buffer-pod-injection-enabled=" + strconv.FormatBool(a.options.Buffers),
	}, a.options.ClusterAutoscaler.Args...)
}

// nodeTemplate returns the YAML from which the kwok provider makes a node group.
func (a *clusterAutoscaler) nodeTemplate(zone string, largest int) (string, error) {
	group := "users-" + zone
	node, err := Node{
		Name:   group,
		Labels: map[string]string{nodeGroupLabel: group, PurposeLabel: "user", corev1.LabelTopologyZone: zone},
		Taints: []corev1.Taint{{Key: "hub.jupyter.org/dedicated", Value: "user", Effect: corev1.TaintEffectNoSchedule}},
	}.object()
	if err != nil {
		return "", err
	}
	node.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Node"}
	// Without this condition, Kubernetes would remove the taint that keeps pods off the node.
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionFalse, Reason: "Booting"}}
	node.Annotations = map[string]string{"cluster-autoscaler.kwok.nodegroup/max-count": strconv.Itoa(largest), bootAnnotation: a.options.NodeBoot.String()}
	text, err := yaml.Marshal(node)
	return string(text), err
}

func (a *clusterAutoscaler) applyConfigMap(ctx context.Context, name, key, text string) error {
	object := applycorev1.ConfigMap(name, a.namespace()).WithData(map[string]string{key: text})
	if _, err := a.Client.CoreV1().ConfigMaps(a.namespace()).Apply(ctx, object, metav1.ApplyOptions{FieldManager: "sandbox", Force: true}); err != nil {
		return fmt.Errorf("writing ConfigMap %s: %w", name, err)
	}
	return nil
}

// clusterAutoscalerProgram returns the absolute path of the binary that ClusterAutoscalerVariable names.
func clusterAutoscalerProgram() (string, error) {
	program := os.Getenv(ClusterAutoscalerVariable)
	if program == "" {
		return "", fmt.Errorf("%s must name a Cluster Autoscaler binary", ClusterAutoscalerVariable)
	}
	if _, err := os.Stat(program); err != nil {
		return "", fmt.Errorf("%s: %w", ClusterAutoscalerVariable, err)
	}
	return filepath.Abs(program)
}
