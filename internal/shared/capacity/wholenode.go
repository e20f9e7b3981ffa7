package capacity

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// marginPercent is how much of a node a whole-node placeholder leaves unused, so that a DaemonSet can grow a little before the placeholder no longer fits.
const marginPercent = 5

// idleNodes returns a model of each node, by name, with only the DaemonSets that suit it and the static pods on it.
func idleNodes(nodes []*corev1.Node, daemons []Shape, static []Pod) map[string]*Node {
	models := ModelsOf(nodes, static)
	for _, daemon := range daemons {
		for _, node := range daemon.MatchingNodes(nodes) {
			models[node.Name].Place(&Pod{Requests: daemon.Requests})
		}
	}
	return models
}

// StillFits reports whether a size that WholeNode returned earlier is still usable. It is not if it fits none of the
// nodes, or if DaemonSets and static pods crowd it out of a node that is large enough. A smaller node beside one that fits changes nothing.
func StillFits(size corev1.ResourceList, nodes []*corev1.Node, daemons []Shape, static []Pod) bool {
	idle, placeholder, fitsOne := idleNodes(nodes, daemons, static), Shape{Requests: size}, false
	for _, node := range nodes {
		fits := len(placeholder.Lacking(idle[node.Name].Free())) == 0
		if largeEnough := len(placeholder.Lacking(node.Status.Allocatable)) == 0; largeEnough && !fits {
			return false
		}
		fitsOne = fitsOne || fits
	}
	return fitsOne
}

// WholeNode returns the CPU and memory that fill the smallest of the nodes, beside its DaemonSets and static pods and
// minus the margin. It returns nil if there are no nodes, or if one of them has no room left.
func WholeNode(nodes []*corev1.Node, daemons []Shape, static []Pod) corev1.ResourceList {
	idle := idleNodes(nodes, daemons, static)
	var milliCPU, mebibytes int64 = math.MaxInt64, math.MaxInt64
	for _, node := range nodes {
		room, all := idle[node.Name].Free(), node.Status.Allocatable
		cpu := room.Cpu().MilliValue() - all.Cpu().MilliValue()*marginPercent/100
		memory := (room.Memory().Value() - all.Memory().Value()*marginPercent/100) >> 20
		milliCPU, mebibytes = min(milliCPU, cpu), min(mebibytes, memory)
	}
	if len(nodes) == 0 || milliCPU <= 0 || mebibytes <= 0 {
		return nil
	}
	return corev1.ResourceList{
		corev1.ResourceCPU:    *resource.NewMilliQuantity(milliCPU, resource.DecimalSI),
		corev1.ResourceMemory: *resource.NewQuantity(mebibytes<<20, resource.BinarySI),
	}
}

// PodsPerNode returns how many pods with these requests fit on each of the nodes, beside its DaemonSets and static pods.
// There must be at least one node. No margin is left, because the scheduler leaves none.
func PodsPerNode(requests corev1.ResourceList, nodes []*corev1.Node, daemons []Shape, static []Pod) int64 {
	fewest := int64(math.MaxInt64)
	for _, node := range idleNodes(nodes, daemons, static) {
		fewest = min(fewest, node.Fit(requests))
	}
	return fewest
}

// PodsWithin estimates PodsPerNode from the size of a whole-node placeholder. It assumes the kubelet's default limit of
// pods, and that a node has enough of any resource that the size does not mention.
func PodsWithin(requests, size corev1.ResourceList) int64 {
	const defaultMaxPods = 110
	room, counted := corev1.ResourceList{corev1.ResourcePods: *resource.NewQuantity(defaultMaxPods, resource.DecimalSI)}, corev1.ResourceList{}
	for name, amount := range size {
		room[name], counted[name] = amount, requests[name]
	}
	return NewNode(room).Fit(counted)
}

// SeatMemory returns the memory that a pod without disks must request, so that no more of it fit on a node than of a user who
// also needs the disks. It is zero if the requests already see to that. It goes by the median node, because a few large
// ones would otherwise make every seat large, and it never exceeds the room on the smallest.
func SeatMemory(requests, disks corev1.ResourceList, nodes []*corev1.Node, daemons []Shape, static []Pod) resource.Quantity {
	var shares []int64
	var smallest int64 = math.MaxInt64
	for _, node := range idleNodes(nodes, daemons, static) {
		users, room := node.Fit(Merged(requests, disks)), node.left(corev1.ResourceMemory).Value()
		if users == 0 {
			continue
		}
		smallest = min(smallest, room)
		var share int64
		if users < node.Fit(requests) {
			// Half a seat is left over, so that the count holds if the room grows or shrinks a little.
			share = room * 2 / (2*users + 1)
		}
		shares = append(shares, share)
	}
	if len(shares) == 0 {
		return resource.Quantity{}
	}
	slices.Sort(shares)
	return *resource.NewQuantity(min(shares[(len(shares)-1)/2], smallest)>>20<<20, resource.BinarySI)
}
