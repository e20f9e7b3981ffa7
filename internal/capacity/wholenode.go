package capacity

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// marginPercent of a node is left over, so that a DaemonSet can grow a little before the placeholder no longer fits.
const marginPercent = 5

// WholeNode returns the CPU and memory that fill the smallest of the nodes, beside the DaemonSets that suit
// each and the static pods on it. It returns nil if there is no node, or one has nothing left.
func WholeNode(nodes []*corev1.Node, daemons []Shape, static []Pod) corev1.ResourceList {
	free := map[string]corev1.ResourceList{}
	for _, node := range nodes {
		free[node.Name] = node.Status.Allocatable.DeepCopy()
	}
	for _, daemon := range daemons {
		for _, node := range daemon.Suiting(nodes) {
			take(free[node.Name], daemon.Requests)
		}
	}
	for _, pod := range static {
		if room := free[pod.Node]; room != nil {
			take(room, pod.Requests)
		}
	}
	var milliCPU, mebibytes int64
	for i, node := range nodes {
		room, all := free[node.Name], node.Status.Allocatable
		cpu := room.Cpu().MilliValue() - all.Cpu().MilliValue()*marginPercent/100
		memory := (room.Memory().Value() - all.Memory().Value()*marginPercent/100) >> 20
		if i == 0 {
			milliCPU, mebibytes = cpu, memory
		}
		milliCPU, mebibytes = min(milliCPU, cpu), min(mebibytes, memory)
	}
	if milliCPU <= 0 || mebibytes <= 0 {
		return nil
	}
	return corev1.ResourceList{
		corev1.ResourceCPU:    *resource.NewMilliQuantity(milliCPU, resource.DecimalSI),
		corev1.ResourceMemory: *resource.NewQuantity(mebibytes<<20, resource.BinarySI),
	}
}
