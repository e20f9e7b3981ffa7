package capacity

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// A Pod is one that holds room on a node, or waits for some.
type Pod struct {
	// Node is empty while it waits.
	Node        string
	Requests    corev1.ResourceList
	Priority    int32
	Placeholder bool
	Running     bool
}

// A Newcomer is a pod that has yet to be made.
type Newcomer struct {
	Shape
	Priority int32
	// Preempts is false if its class may evict nothing.
	Preempts bool
}

// evicts leaves out pods at zero and above that are no placeholders: the scheduler would evict those too, but they are someone's work.
func (n Newcomer) evicts(pod Pod) bool {
	return n.Preempts && pod.Priority < n.Priority && (pod.Placeholder || pod.Priority < 0)
}

// Seats is how many newcomers could start with no new node.
type Seats struct {
	Total int64
	// ByZone has each zone with a node that admits them.
	ByZone map[string]int64
	// PlaceholdersRunning are those on such nodes, and PlaceholdersPending all that have not started.
	PlaceholdersRunning, PlaceholdersPending int64
}

// Count fills each node that admits the newcomer.
func Count(newcomer Newcomer, nodes []*corev1.Node, pods []Pod) Seats {
	seats, free := Seats{ByZone: map[string]int64{}}, map[string]corev1.ResourceList{}
	nodes = newcomer.Admitting(nodes)
	for _, node := range nodes {
		free[node.Name] = node.Status.Allocatable.DeepCopy()
	}
	for _, pod := range pods {
		room := free[pod.Node]
		switch {
		case pod.Placeholder && !pod.Running:
			seats.PlaceholdersPending++
		case pod.Placeholder && room != nil:
			seats.PlaceholdersRunning++
		}
		if room != nil && !newcomer.evicts(pod) {
			take(room, pod.Requests)
		}
	}
	for _, node := range nodes {
		fitting := howMany(newcomer.Requests, free[node.Name])
		if seats.Total += fitting; Zone(node) != "" {
			seats.ByZone[Zone(node)] += fitting
		}
	}
	return seats
}

// take subtracts one pod.
func take(room, requests corev1.ResourceList) {
	subtract := func(name corev1.ResourceName, amount resource.Quantity) {
		left := room[name]
		left.Sub(amount)
		room[name] = left
	}
	subtract(corev1.ResourcePods, *resource.NewQuantity(1, resource.DecimalSI))
	for name, amount := range requests {
		subtract(name, amount)
	}
}

// howMany counts as the scheduler does: CPU in thousandths, and the rest in whole units.
func howMany(requests, room corev1.ResourceList) int64 {
	counts := []int64{room.Pods().Value()}
	for name, asked := range requests {
		left := room[name]
		switch {
		case asked.IsZero():
		case name == corev1.ResourceCPU:
			counts = append(counts, left.MilliValue()/asked.MilliValue())
		default:
			counts = append(counts, left.Value()/max(1, asked.Value()))
		}
	}
	return max(0, slices.Min(counts))
}
