package realcluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// The tests' priorities lie between these two, far below any that a cluster has for its own use.
const (
	lowestPriority  = -2_000_000_000
	highestPriority = -1_900_000_000
)

// userNodes tolerates the taint that JupyterHub's guide puts on users' nodes.
var userNodes = corev1.Toleration{Key: "hub.jupyter.org/dedicated", Operator: corev1.TolerationOpExists}

// leastRoom is what a node must have free. It leaves room for a schedule's clock at all times. That pod has the cluster's
// default priority, and so might otherwise evict somebody else's.
var leastRoom = capacity.Shape{Requests: corev1.ResourceList{
	corev1.ResourceCPU: resource.MustParse("200m"), corev1.ResourceMemory: resource.MustParse("2Gi"), corev1.ResourcePods: resource.MustParse("30"),
}}

type node struct {
	*corev1.Node
	freeMemory int64
}

func (n node) hostname() string { return n.Labels[corev1.LabelHostname] }

// usableNodes returns the nodes that take the tests' pods and have none that those could evict, with the most free memory first.
func usableNodes(ctx context.Context) (usable []node, err error) {
	var all []*corev1.Node
	if err := kube.All(ctx, cluster.CoreV1().Nodes().List, metav1.ListOptions{}, &all); err != nil {
		return nil, fmt.Errorf("listing nodes: %w", err)
	}
	anyPod := capacity.Shape{NodeSelector: map[string]string{corev1.LabelOSStable: "linux"}, Tolerations: []corev1.Toleration{userNodes}}
	for _, candidate := range anyPod.SchedulableNodes(all) {
		free, lowest, err := roomOn(ctx, candidate)
		if err != nil {
			return nil, err
		}
		if lowest > highestPriority && len(leastRoom.Lacking(free)) == 0 {
			usable = append(usable, node{candidate, free.Memory().Value()})
		}
	}
	if len(usable) == 0 {
		return nil, fmt.Errorf("none of the %d nodes is usable. The tests need one that takes pods, has 200m of CPU, 2Gi of memory and 30 pods free, "+
			"and has no pod with a priority below %d. If a run was killed, remove what it left: kubectl delete %s --selector %s",
			len(all), highestPriority, "namespaces,priorityclasses,clusterroles,clusterrolebindings", testLabel)
	}
	slices.SortStableFunc(usable, func(a, b node) int { return cmp.Compare(b.freeMemory, a.freeMemory) })
	return usable, nil
}

// roomOn returns what the node's pods leave free, and the lowest of their priorities if that is below zero.
func roomOn(ctx context.Context, n *corev1.Node) (free corev1.ResourceList, lowest int32, err error) {
	model := capacity.NewNode(n.Status.Allocatable)
	onNode := metav1.ListOptions{FieldSelector: kube.UnfinishedPods + ",spec.nodeName=" + n.Name}
	err = kube.Each(ctx, cluster.CoreV1().Pods(metav1.NamespaceAll).List, onNode, func(pod *corev1.Pod) {
		model.Place(&capacity.Pod{Requests: capacity.ShapeOf(pod).Requests})
		lowest = min(lowest, ptr.Deref(pod.Spec.Priority, 0))
	})
	return model.Free(), lowest, err
}

// mainNodeMemory is held by the one test that may fill the main node. The others' pods are small enough to fit beside it.
var mainNodeMemory sync.Mutex

// halfOfMainNode waits for the test's turn to fill the main node. It returns an amount of memory, in bytes, of which the
// node has room for two and not for three.
func (f *fixture) halfOfMainNode() int64 {
	mainNodeMemory.Lock()
	f.fillsMainNode = true
	free, _, err := roomOn(f.ctx, f.main.Node)
	f.must(err)
	return free.Memory().Value() * 2 / 5 >> 20 << 20
}

// secondNode returns a node other than the main one, or skips the test.
func (f *fixture) secondNode() node {
	if len(cluster.nodes) < 2 {
		f.Skip("the cluster has only one usable node")
	}
	return cluster.nodes[1]
}
