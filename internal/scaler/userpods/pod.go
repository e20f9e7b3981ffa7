package userpods

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
)

// A Pod is all that is kept of a user's pod. A real pod has the user's name in its name, labels and annotations, and
// their token in its environment. A Pod is never changed once it is made.
type Pod struct {
	// Serial identifies the pod. Pods that were first seen later have larger ones.
	Serial    uint64
	Namespace string
	// Node is the node on which the pod is placed or nominated. It is empty if there is none yet.
	Node    string
	Running bool
	// Scheduled and Ready are zero until the pod has that condition.
	Created, Scheduled, Ready time.Time
	// Placement says on which nodes the pod could run. It is nil once the pod is placed, and has no requests.
	Placement *capacity.Shape
	requests  []request
}

type request struct {
	resource corev1.ResourceName
	amount   float64
}

// SizeIn returns how many pods with the given requests would take as much as this one does, of the resource where that is most.
func (p *Pod) SizeIn(unit corev1.ResourceList) (size float64) {
	for _, request := range p.requests {
		if each := unit[request.resource]; !each.IsZero() {
			size = max(size, request.amount/each.AsApproximateFloat64())
		}
	}
	return size
}

// An entry is a pod as it passes through a reflector.
type entry struct {
	uid types.UID
	// pod is nil if the pod is ending or has finished.
	pod *Pod
}

// GetObjectMeta lets a reflector index the entry. The UID stands in for the pod's name.
func (e *entry) GetObjectMeta() metav1.Object     { return &metav1.ObjectMeta{Name: string(e.uid)} }
func (e *entry) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }
func (e *entry) DeepCopyObject() runtime.Object   { return new(*e) }

// entryOf reduces an object from a reflector, which is a pod or has already been reduced.
func entryOf(object any) *entry {
	full, isPod := object.(*corev1.Pod)
	if !isPod {
		return object.(*entry)
	}
	if full.DeletionTimestamp != nil || full.Status.Phase == corev1.PodSucceeded || full.Status.Phase == corev1.PodFailed {
		return &entry{uid: full.UID}
	}
	pod := &Pod{
		Namespace: full.Namespace, Node: cmp.Or(full.Spec.NodeName, full.Status.NominatedNodeName),
		Running: full.Status.Phase == corev1.PodRunning, Created: full.CreationTimestamp.Time,
	}
	for _, condition := range full.Status.Conditions {
		switch {
		case condition.Status != corev1.ConditionTrue:
		case condition.Type == corev1.PodScheduled:
			pod.Scheduled = condition.LastTransitionTime.Time
		case condition.Type == corev1.PodReady:
			pod.Ready = condition.LastTransitionTime.Time
		}
	}
	// A pod that was created on a node has never been through a scheduler.
	if full.Spec.NodeName != "" && pod.Scheduled.IsZero() {
		pod.Scheduled = pod.Created
	}
	shape := capacity.ShapeOf(full)
	if pod.Scheduled.IsZero() {
		pod.Placement = &capacity.Shape{NodeSelector: shape.NodeSelector, NodeAffinity: shape.NodeAffinity, Tolerations: shape.Tolerations}
	}
	requests := shape.Requests
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		amount := requests[name]
		pod.requests = append(pod.requests, request{name, amount.AsApproximateFloat64()})
	}
	return &entry{uid: full.UID, pod: pod}
}
