package capacity_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

// amounts parses a list such as "cpu=1 memory=2Gi".
func amounts(text string) corev1.ResourceList {
	list := corev1.ResourceList{}
	for pair := range strings.FieldsSeq(text) {
		name, amount, _ := strings.Cut(pair, "=")
		list[corev1.ResourceName(name)] = resource.MustParse(amount)
	}
	return list
}

// node returns a node in the zone of the same name, with room for ten pods.
func node(name, allocatable string, taints ...string) *corev1.Node {
	made := &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelTopologyZone: name}},
		Status:     corev1.NodeStatus{Allocatable: amounts("pods=10 " + allocatable)},
	}
	for _, key := range taints {
		made.Spec.Taints = append(made.Spec.Taints, corev1.Taint{Key: key, Effect: corev1.TaintEffectNoSchedule})
	}
	return made
}

func TestCountIncludesOnlyRoomThatIsFreeOrMayBeEvicted(t *testing.T) {
	cordoned := node("c", "cpu=4")
	cordoned.Spec.Unschedulable = true
	nodes := []*corev1.Node{node("a", "cpu=4"), node("b", "cpu=4", "other"), cordoned}
	for name, c := range map[string]struct {
		requests string
		polite   bool
		pod      capacity.Pod
		want     int64
	}{
		"an empty node":                   {requests: "cpu=1500m", want: 2},
		"no requests":                     {requests: "cpu=0", want: 10},
		"a resource that the node lacks":  {requests: "memory=1Gi", want: 0},
		"a placeholder":                   {requests: "cpu=1", pod: capacity.Pod{Node: "a", Priority: 1, Placeholder: true}, want: 4},
		"a pod of negative priority":      {requests: "cpu=1", pod: capacity.Pod{Node: "a", Priority: -1}, want: 4},
		"someone's work":                  {requests: "cpu=1", pod: capacity.Pod{Node: "a"}, want: 1},
		"a placeholder of equal priority": {requests: "cpu=1", pod: capacity.Pod{Node: "a", Priority: 5, Placeholder: true}, want: 1},
		"a class that never preempts":     {requests: "cpu=1", polite: true, pod: capacity.Pod{Node: "a", Priority: -1, Placeholder: true}, want: 1},
	} {
		c.pod.Requests = amounts("cpu=3")
		got := capacity.Count(capacity.Candidate{Shape: capacity.Shape{Requests: amounts(c.requests)}, Priority: 5, Preempts: !c.polite}, nodes, []capacity.Pod{c.pod})
		if got.Total != c.want || !maps.Equal(got.ByZone, map[string]int64{"a": c.want}) {
			t.Errorf("%s: got %+v, want %d in zone a", name, got, c.want)
		}
	}

	got := capacity.Count(capacity.Candidate{}, nodes, []capacity.Pod{
		{Node: "a", Placeholder: true, Running: true}, {Node: "b", Placeholder: true, Running: true}, {Node: "a", Placeholder: true}, {Placeholder: true},
	})
	if got.PlaceholdersRunning != 1 || got.PlaceholdersPending != 2 {
		t.Errorf("got %+v, want one running placeholder on a usable node, and two pending", got)
	}
}

func TestWholeNodeFillsTheSmallestNodeBesideItsOverhead(t *testing.T) {
	nodes := []*corev1.Node{node("large", "cpu=16 memory=20Gi"), node("small", "cpu=4 memory=40Gi")}
	daemons := []capacity.Shape{
		{Requests: amounts("cpu=300m memory=1Gi")},
		{Requests: amounts("cpu=2"), NodeSelector: map[string]string{corev1.LabelTopologyZone: "large"}},
	}
	static := []capacity.Pod{{Node: "small", Requests: amounts("cpu=100m")}, {Node: "elsewhere", Requests: amounts("cpu=100")}}
	if got := capacity.WholeNode(nodes, daemons, static); !equality.Semantic.DeepEqual(got, amounts("cpu=3400m memory=18Gi")) {
		t.Errorf("got %s CPU and %s of memory", got.Cpu(), got.Memory())
	}
	if got := capacity.WholeNode(nodes, []capacity.Shape{{Requests: amounts("cpu=3900m")}}, nil); got != nil {
		t.Errorf("a node with no room left gave %v", got)
	}
}

func TestWholeNodeSizeStopsFittingOnlyWhenItIsCrowdedOutOrTooLarge(t *testing.T) {
	small, measured, large := node("small", "cpu=2"), node("measured", "cpu=8"), node("large", "cpu=16")
	for name, c := range map[string]struct {
		nodes  []*corev1.Node
		daemon string
		want   bool
	}{
		"a DaemonSet within the margin":     {[]*corev1.Node{measured}, "cpu=400m", true},
		"a DaemonSet beyond the margin":     {[]*corev1.Node{measured}, "cpu=500m", false},
		"the same, with a larger node too":  {[]*corev1.Node{large, measured}, "cpu=500m", false},
		"a smaller node has joined":         {[]*corev1.Node{measured, small}, "", true},
		"only a smaller node is there, now": {[]*corev1.Node{small}, "", false},
	} {
		if got := capacity.StillFits(amounts("cpu=7600m"), c.nodes, []capacity.Shape{{Requests: amounts(c.daemon)}}, nil); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestExtendedResourcesOpenAndSelectTheirNodes(t *testing.T) {
	const gpu = "nvidia.com/gpu"
	nodes := []*corev1.Node{node("plain", ""), node("gpu", gpu+"=2", gpu), node("other", "example.org/fpga=1", "example.org/fpga")}
	shape := capacity.Shape{Requests: amounts("cpu=1 hugepages-2Mi=2Mi kubernetes.io/batteries=1 " + gpu + "=2")}
	admitted := shape.WithExtendedResourceTolerations().WithExtendedResourceTolerations()
	if len(admitted.Tolerations) != 1 || !slices.Equal(admitted.SchedulableNodes(nodes), nodes[:2]) {
		t.Errorf("got tolerations %v", admitted.Tolerations)
	}
	if got := shape.OfferingExtendedResources(nodes); !slices.Equal(got, nodes[1:2]) {
		t.Errorf("%d nodes offer the GPUs", len(got))
	}
}

func TestShapeOfAPodCountsALimitThatHasNoRequest(t *testing.T) {
	pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{
		{Resources: corev1.ResourceRequirements{Requests: amounts("cpu=1"), Limits: amounts("cpu=2 memory=1Gi")}},
		{Resources: corev1.ResourceRequirements{Requests: amounts("cpu=500m")}},
	}}}
	capacity.DefaultRequestsToLimits(pod.Spec.Containers)
	if got := capacity.ShapeOf(pod).Requests; !equality.Semantic.DeepEqual(got, amounts("cpu=1500m memory=1Gi")) {
		t.Errorf("got %s CPU and %s of memory", got.Cpu(), got.Memory())
	}
}
