package controller

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

// poolNodes are the nodes that suited a pool when the cache was last read.
type poolNodes struct {
	byName map[string]sizing.Node
	// objects are the same nodes as the cache has them, sorted by name.
	objects   []*corev1.Node
	placement contract.Placement
	// starting is true for the nodes that have yet to take pods for the first time.
	starting map[string]bool

	// The users of one hub have the same placement, and come many at a time, so candidatesFor keeps its latest answer.
	lastShape  *capacity.Shape
	lastAnswer []*corev1.Node
}

func (p *pool) suits(node *corev1.Node) bool {
	return len(p.settings.Placement.Shape().MatchingNodes([]*corev1.Node{node})) > 0
}

// isOtherNode reports whether a node is known not to suit the pool. A node can take a pod before the cache has it.
func (r *reconciler) isOtherNode(ctx context.Context, p *pool, name string) bool {
	var node corev1.Node
	return r.client.Get(ctx, client.ObjectKey{Name: name}, &node) == nil && !p.suits(&node)
}

func (r *reconciler) readNodes(ctx context.Context, placement contract.Placement, seat corev1.ResourceList) (*poolNodes, error) {
	var list corev1.NodeList
	if err := r.client.List(ctx, &list); err != nil {
		return nil, err
	}
	all := make([]*corev1.Node, len(list.Items))
	for i := range list.Items {
		all[i] = &list.Items[i]
	}
	slices.SortFunc(all, func(a, b *corev1.Node) int { return cmp.Compare(a.Name, b.Name) })
	shape := placement.Shape()
	nodes := &poolNodes{byName: map[string]sizing.Node{}, starting: map[string]bool{}, placement: placement}
	for _, node := range shape.MatchingNodes(all) {
		// A device plugin reports its GPUs some time after the node is Ready.
		hasDevices := len(node.Status.Allocatable) == 0 || len(capacity.Shape{Requests: seat}.Lacking(node.Status.Allocatable)) == 0
		nodes.byName[node.Name] = engineNode(node, hasDevices && node.DeletionTimestamp == nil && len(shape.SchedulableNodes([]*corev1.Node{node})) > 0)
		// A pointer into the list would keep the other pools' nodes in memory too.
		nodes.objects = append(nodes.objects, new(*node))
	}
	return nodes, nil
}

// engineNode reduces a node to what the engine needs. One that reports no readiness counts as ready since its creation.
func engineNode(node *corev1.Node, schedulable bool) sizing.Node {
	created := node.CreationTimestamp.Time
	reduced := sizing.Node{Name: node.Name, Zone: capacity.Zone(node), Schedulable: schedulable, Created: created, Ready: true, ReadyChanged: created}
	for _, condition := range node.Status.Conditions {
		if condition.Type == corev1.NodeReady {
			reduced.Ready, reduced.ReadyChanged = condition.Status == corev1.ConditionTrue, condition.LastTransitionTime.Time
		}
	}
	reduced.Ready = reduced.Ready && schedulable
	return reduced
}

// isLeaving reports whether a node is being drained or removed.
func isLeaving(node *corev1.Node) bool {
	return node.Spec.Unschedulable || node.DeletionTimestamp != nil || slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool {
		return taint.Key == "karpenter.sh/disrupted" || taint.Key == "ToBeDeletedByClusterAutoscaler"
	})
}

func (n *poolNodes) has(name string) bool {
	_, found := n.byName[name]
	return found
}

func (n *poolNodes) names() []string { return slices.Collect(maps.Keys(n.byName)) }

// candidatesFor returns the pool's nodes on which the pod is placed, or on which it could run if they were empty. Where a
// pending pod wrongly has none, it counts once it is placed.
func (n *poolNodes) candidatesFor(pod *userpods.Pod, seat corev1.ResourceList) []*corev1.Node {
	if pod.Node != "" {
		if i, found := slices.BinarySearchFunc(n.objects, pod.Node, func(node *corev1.Node, name string) int { return cmp.Compare(node.Name, name) }); found {
			return n.objects[i : i+1]
		}
		return nil
	}
	shape := ptr.Deref(pod.Placement, capacity.Shape{})
	if shape.Requests = pod.Requests; n.lastShape == nil || !reflect.DeepEqual(*n.lastShape, shape) {
		candidates := n.objects
		if len(candidates) == 0 {
			candidates = likelyNodes(n.placement)
		}
		n.lastShape, n.lastAnswer = &shape, slices.DeleteFunc(shape.MatchingNodes(candidates), func(node *corev1.Node) bool {
			// A node that is only a guess, or has yet to report its devices, has those that a seat needs.
			return slices.ContainsFunc(shape.Lacking(node.Status.Allocatable), func(name string) bool {
				_, reported := node.Status.Allocatable[corev1.ResourceName(name)]
				_, inSeat := seat[corev1.ResourceName(name)]
				return reported || !inSeat && strings.Contains(name, "/")
			})
		})
	}
	return n.lastAnswer
}

// usualSize returns the allocatable resources that most nodes have. It keeps the previous answer while a node has it, or
// while there are no nodes, because a new one makes the engine weigh every user again.
func (n *poolNodes) usualSize(previous corev1.ResourceList) corev1.ResourceList {
	usual, counts := previous, map[[2]int64]int{}
	var most int
	for _, node := range n.objects {
		size := node.Status.Allocatable
		if !n.byName[node.Name].Schedulable || len(size) == 0 {
			continue
		}
		if equality.Semantic.DeepEqual(size, previous) {
			return previous
		}
		// Nodes of one type differ a little in their memory.
		kind := [2]int64{size.Cpu().MilliValue(), size.Memory().Value() >> 30}
		if counts[kind]++; counts[kind] > most {
			usual, most = size, counts[kind]
		}
	}
	return usual
}

// likelyNodes guesses the nodes of a pool that has none yet. They have the labels that it asks for, and the taints that it
// tolerates by name.
func likelyNodes(placement contract.Placement) (nodes []*corev1.Node) {
	var taints []corev1.Taint
	for _, toleration := range placement.Tolerations {
		if toleration.Key != "" && toleration.Effect != corev1.TaintEffectPreferNoSchedule {
			taints = append(taints, corev1.Taint{Key: toleration.Key, Value: toleration.Value, Effect: cmp.Or(toleration.Effect, corev1.TaintEffectNoSchedule)})
		}
	}
	terms := []corev1.NodeSelectorTerm{{}}
	if affinity := placement.NodeAffinity; affinity != nil && affinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		terms = affinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	}
	for _, term := range terms {
		node := &corev1.Node{Spec: corev1.NodeSpec{Taints: taints}}
		node.Labels = map[string]string{}
		for _, required := range term.MatchExpressions {
			if required.Operator == corev1.NodeSelectorOpIn && len(required.Values) > 0 {
				node.Labels[required.Key] = required.Values[0]
			} else if required.Operator == corev1.NodeSelectorOpExists {
				node.Labels[required.Key] = ""
			}
		}
		maps.Copy(node.Labels, placement.NodeSelector)
		nodes = append(nodes, node)
	}
	return nodes
}
