package pool

import (
	"context"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// WholeNode makes each placeholder keep one node free.
type WholeNode struct {
	// Fallback is the size while no node matches. Its resources other than CPU and memory are always asked for.
	Fallback corev1.ResourceList `json:"fallback_requests,omitempty"`
}

// measure returns a whole-node placeholder's requests. Only an apply measures, so nodes that come and go cause no diff.
func (p Pools) measure(ctx context.Context, spec Spec, live *appsv1.Deployment) (corev1.ResourceList, error) {
	nodes, err := diagnose.Nodes(ctx, p.Scope.Client)
	if err != nil {
		return nil, err
	}
	nodes = capacity.Shape{NodeSelector: spec.NodeSelector, NodeAffinity: spec.requiredAffinity(), Tolerations: spec.Tolerations}.Suiting(nodes)
	switch earlier := recordOf(live).Measured; {
	case len(nodes) > 0:
	case len(spec.WholeNode.Fallback) > 0:
		return spec.WholeNode.Fallback, nil
	case len(earlier) > 0:
		return earlier, nil
	default:
		return nil, problem.New("No node to measure",
			"No node matches pool %s/%s, so the size of a whole one is unknown. If the node group is at zero, set whole_node.fallback_requests "+
				"to a little under a node's allocatable; otherwise check the pool's zones, selector and tolerations.", spec.Namespace, spec.Name).At("whole_node")
	}
	measured, err := diagnose.WholeNode(ctx, p.Scope.Client, nodes)
	if err != nil {
		return nil, err
	}
	if measured == nil {
		return nil, problem.New("No room on a whole node",
			"DaemonSets and static pods leave no room on one of the nodes that match pool %s/%s. Narrow its selector to larger nodes.", spec.Namespace, spec.Name).At("whole_node")
	}
	requests := corev1.ResourceList{}
	maps.Copy(requests, spec.WholeNode.Fallback)
	maps.Copy(requests, measured)
	return requests, nil
}

// oneToANode keeps two placeholders, sized for the smallest node, off one large one.
func oneToANode(selector map[string]string) *corev1.PodAntiAffinity {
	return &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{{
		LabelSelector: &metav1.LabelSelector{MatchLabels: selector}, TopologyKey: corev1.LabelHostname,
	}}}
}
