package pool

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

// A nodeTemplate describes a node that decided a whole-node size. It takes that node's place while the node group is scaled
// to zero. It is stored in the record, so its JSON names never change.
type nodeTemplate struct {
	Allocatable corev1.ResourceList `json:"allocatable"`
	// Labels has all of the node's labels but its host name, because a later DaemonSet may select any of them.
	Labels map[string]string `json:"labels,omitempty"`
	Taints []corev1.Taint    `json:"taints,omitempty"`
	// StaticPods has the requests of each static pod on the node.
	StaticPods []corev1.ResourceList `json:"static_pods,omitempty"`
}

// nodeTemplatesFor describes the node with the least room for CPU and, if it is another one, the node with the least room
// for memory. Every node must have some room.
func nodeTemplatesFor(nodes []*corev1.Node, daemons []capacity.Shape, static []capacity.Pod) (templates []nodeTemplate) {
	sizes := map[*corev1.Node]corev1.ResourceList{}
	for _, node := range nodes {
		sizes[node] = capacity.WholeNode([]*corev1.Node{node}, daemons, static)
	}
	smallest := func(name corev1.ResourceName) *corev1.Node {
		return slices.MinFunc(nodes, func(a, b *corev1.Node) int {
			room := sizes[a][name]
			return room.Cmp(sizes[b][name])
		})
	}
	for _, node := range slices.Compact([]*corev1.Node{smallest(corev1.ResourceCPU), smallest(corev1.ResourceMemory)}) {
		one := nodeTemplate{Allocatable: node.Status.Allocatable, Labels: maps.Clone(node.Labels), Taints: capacity.LastingTaints(node)}
		delete(one.Labels, corev1.LabelHostname)
		for _, pod := range static {
			if pod.Node == node.Name {
				one.StaticPods = append(one.StaticPods, pod.Requests)
			}
		}
		templates = append(templates, one)
	}
	return templates
}

// nodesFromTemplates returns the templates as nodes, and the static pods on those nodes.
func nodesFromTemplates(templates []nodeTemplate) (nodes []*corev1.Node, static []capacity.Pod) {
	for i, one := range templates {
		// The name has a space, so no real node can have it.
		name := fmt.Sprint("template ", i)
		nodes = append(nodes, &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: one.Labels},
			Spec:       corev1.NodeSpec{Taints: one.Taints}, Status: corev1.NodeStatus{Allocatable: one.Allocatable},
		})
		for _, requests := range one.StaticPods {
			static = append(static, capacity.Pod{Node: name, Requests: requests})
		}
	}
	return nodes, static
}
