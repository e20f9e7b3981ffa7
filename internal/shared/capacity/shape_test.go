package capacity_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

func TestNodeWithATemporaryTaintMatchesButIsNotSchedulable(t *testing.T) {
	for key, temporary := range map[string]bool{
		corev1.TaintNodeNotReady: true, "karpenter.sh/unregistered": true, "node.cilium.io/agent-not-ready": true, "ToBeDeletedByClusterAutoscaler": true,
		"readiness.k8s.io/network-not-ready": true, "cloud.google.com/impending-node-termination": true, "NodeWithImpairedVolumes": true,
		"karpenter.sh/controller": false, "hub.jupyter.org/dedicated": false, "node-role.kubernetes.io/control-plane": false,
	} {
		nodes := []*corev1.Node{{Spec: corev1.NodeSpec{Taints: []corev1.Taint{{Key: key, Effect: corev1.TaintEffectNoSchedule}}}}}
		if suiting, admitting := (capacity.Shape{}).MatchingNodes(nodes), (capacity.Shape{}).SchedulableNodes(nodes); (len(suiting) == 1) != temporary || len(admitting) > 0 {
			t.Errorf("with taint %s, %d nodes match and %d are schedulable", key, len(suiting), len(admitting))
		}
	}
}
