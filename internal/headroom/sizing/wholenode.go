package sizing

import (
	"math"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

func (s Settings) usersPerPlaceholder() int64 { return int64(max(1, s.UsersPerNode)) }

// placeholdersFor returns how many placeholders make room for that many users.
func (s Settings) placeholdersFor(users int64) int32 {
	each := s.usersPerPlaceholder()
	return int32(min(math.MaxInt32, (max(0, users)+each-1)/each))
}

// seatResource is the single resource of a node's model, since the settings say only how many users of one size fit on it.
const seatResource corev1.ResourceName = "seats"

func seats(parts int64) corev1.ResourceList {
	return corev1.ResourceList{seatResource: *resource.NewQuantity(parts, resource.DecimalSI)}
}

// openedNodes counts how many more users fit on the nodes that users have opened. No whole-node placeholder can hold that
// room, but the next users take it first. It counts nothing for other pools, whose placeholders fill such room themselves.
type openedNodes struct {
	nodeParts int64
	nodes     map[string]*capacity.Node
	free      tally
}

func newOpenedNodes(config Config) openedNodes {
	return openedNodes{nodeParts: int64(config.UsersPerNode) * partsPerSeat, nodes: map[string]*capacity.Node{}}
}

// place puts a user on a node, and returns the pod to give to remove. That is nil if the node's room does not count.
func (o *openedNodes) place(node Node, weight int64) *capacity.Pod {
	if o.nodeParts == 0 || !node.Schedulable {
		return nil
	}
	if o.nodes[node.Name] == nil {
		allocatable := seats(o.nodeParts - partsOf(node.Occupied) + roundingSlack)
		allocatable[corev1.ResourcePods] = *resource.NewQuantity(math.MaxInt64, resource.DecimalSI)
		o.nodes[node.Name] = capacity.NewNode(allocatable)
	}
	pod := &capacity.Pod{Node: node.Name, Requests: seats(weight)}
	o.change(pod, node.Zone, (*capacity.Node).Place)
	return pod
}

func (o *openedNodes) remove(pod *capacity.Pod, zone string) {
	if pod != nil {
		o.change(pod, zone, (*capacity.Node).Remove)
	}
}

// change places or removes a pod, and corrects the free room. A node that has no user left is no longer an opened one.
func (o *openedNodes) change(pod *capacity.Pod, zone string, operation func(*capacity.Node, *capacity.Pod)) {
	model := o.nodes[pod.Node]
	if !model.Empty() {
		o.free.add(zone, -model.Fit(seats(partsPerSeat)))
	}
	operation(model, pod)
	if model.Empty() {
		delete(o.nodes, pod.Node)
	} else {
		o.free.add(zone, model.Fit(seats(partsPerSeat)))
	}
}
