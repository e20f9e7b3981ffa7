package capacity_test

import (
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

func TestANodesRoomFollowsThePodsThatComeAndGo(t *testing.T) {
	node := capacity.NewNode(amounts("pods=3 cpu=4"))
	expect := func(when string, want int64) {
		t.Helper()
		if got := node.Fit(amounts("cpu=1")); got != want {
			t.Errorf("%s, %d pods fit, want %d", when, got, want)
		}
	}
	user := &capacity.Pod{Requests: amounts("cpu=2500m")}
	expect("within the limit of pods", 3)
	node.Place(user)
	expect("beside a user", 1)
	node.Place(&capacity.Pod{Requests: amounts("cpu=3"), Priority: -10, Placeholder: true})
	expect("on a node that is overfull", 0)
	node.Evict(capacity.Candidate{Preempts: true})
	expect("after the placeholder's eviction", 1)
	node.Remove(user)
	node.Remove(user)
	expect("after the user is removed twice", 3)
	if !node.Empty() {
		t.Error("the node still has a pod")
	}
}
