package pool

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// placement describes the nodes that any of the pool's placeholders can use, in all its zones. It includes the
// tolerations that admission may give a placeholder with these requests, such as that of a GPU node's taint.
func (s Spec) placement(requests corev1.ResourceList) capacity.Shape {
	return capacity.Shape{
		Requests: requests, NodeSelector: s.NodeSelector, NodeAffinity: s.requiredAffinity(), Tolerations: s.Tolerations,
	}.WithExtendedResourceTolerations()
}

// requiredAffinity returns the pool's required node affinity, narrowed to its zones. It is nil if any node will do.
func (s Spec) requiredAffinity() *corev1.NodeAffinity {
	terms := []corev1.NodeSelectorTerm{{}}
	if s.NodeAffinity != nil && s.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		terms = s.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.DeepCopy().NodeSelectorTerms
	} else if len(s.Zones) == 0 {
		return nil
	}
	if len(s.Zones) > 0 {
		inZones := corev1.NodeSelectorRequirement{Key: corev1.LabelTopologyZone, Operator: corev1.NodeSelectorOpIn, Values: s.Zones}
		for i := range terms {
			terms[i].MatchExpressions = append(terms[i].MatchExpressions, inZones)
		}
	}
	return &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{NodeSelectorTerms: terms}}
}

// missingNodeWarnings returns a warning for each rollout whose placeholders match no node. It returns none if the nodes cannot be listed.
func (p Pools) missingNodeWarnings(ctx context.Context, rollouts []*rollout) (warnings []*problem.Problem) {
	nodes, err := inventory.Nodes(ctx, p.Scope.Client)
	if err != nil {
		return nil
	}
	for _, r := range rollouts {
		shape := capacity.ShapeOf(&corev1.Pod{Spec: r.desired.placeholderPod(r.shard).Spec}).WithExtendedResourceTolerations()
		if r.live.requested == 0 || len(shape.MatchingNodes(nodes)) > 0 {
			continue
		}
		where := ""
		if zone := shape.NodeSelector[corev1.LabelTopologyZone]; zone != "" {
			where = fmt.Sprintf(" in zone %q", zone)
		}
		warnings = append(warnings, problem.New(r.desired.kind().noNodeSummary,
			"No node%s matches the pods of %s. This is expected if the node group is scaled to zero, because the autoscaler will now add a node. "+
				"If %s, check the %s's zones, selector and tolerations. The headroom_diagnosis data source gives the reason.", where, r.workload.Ref(), r.desired.kind().noNodeSymptom, r.desired.Workload().Component))
	}
	return warnings
}
