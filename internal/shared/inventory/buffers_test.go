package inventory

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
)

// threeSeats returns a buffer of three pods of one CPU. shortfall is Karpenter's message, or empty if all have a place.
func threeSeats(uid types.UID, shortfall string) Buffer {
	provisioning := metav1.Condition{Type: "Provisioning", Status: metav1.ConditionTrue, Reason: "FitsExistingCapacity"}
	if shortfall != "" {
		provisioning.Status, provisioning.Reason, provisioning.Message = metav1.ConditionFalse, "RequiresNewCapacity", shortfall
	}
	b := Buffer{CapacityBuffer: &buffer.CapacityBuffer{}, Template: &corev1.PodTemplate{}}
	b.UID, b.Spec.Replicas, b.Status.Replicas, b.Status.Conditions = uid, new(int32(3)), new(int32(3)), []metav1.Condition{provisioning}
	b.Template.Template.Spec.Containers = []corev1.Container{{Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("1")}}}}
	return b
}

// roomBeside returns the room that a buffer finds on one node of four CPUs, which it shares with the other buffer.
func roomBeside(other Buffer) int64 {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "one"}, Status: corev1.NodeStatus{
		Allocatable: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("4"), corev1.ResourcePods: resource.MustParse("110")},
		Conditions:  []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}},
	}}
	own := threeSeats("own", "")
	return (&Occupancy{Nodes: []*corev1.Node{node}, buffers: []Buffer{own, other}}).RoomFor(own, -10)
}

// Karpenter may give an older buffer's node to a new one, and say that it is the older one which needs a node.
func TestABufferDoesNotCountRoomThatAnotherIsGettingANodeFor(t *testing.T) {
	for shortfall, want := range map[string]int64{
		"": 1,
		"2/3 virtual pods required new capacity, 0 failed": 1,
		"1/3 virtual pods required new capacity, 1 failed": 2,
		"0/3 virtual pods required new capacity, 3 failed": 4,
	} {
		if got := roomBeside(threeSeats("other", shortfall)); got != want {
			t.Errorf("beside %q there is room for %d, want %d", shortfall, got, want)
		}
	}
}

func TestABufferDoesNotCountTheRoomOfOneThatWasJustResized(t *testing.T) {
	other := threeSeats("other", "")
	other.Spec.Replicas = new(int32(2))
	if got := roomBeside(other); got != 2 {
		t.Errorf("before the autoscaler has read the new size there is room for %d, want 2", got)
	}
	other.Status = buffer.Status{}
	if got := roomBeside(other); got != 4 {
		t.Errorf("beside a buffer that no controller has ever read there is room for %d, want 4", got)
	}
}
