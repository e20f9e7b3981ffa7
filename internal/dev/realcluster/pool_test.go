package realcluster

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func TestAUserPreemptsAPlaceholderOnANodeThatHasTheImage(t *testing.T) {
	f := start(t)
	seat := f.halfOfMainNode()
	f.apply(schedulerBlock(), poolBlock(onMainNode, `replicas = 2`, `wait = true`, `scheduler = headroom_scheduler.test.name`,
		fmt.Sprintf(`requests = { memory = "%d" }`, seat), fmt.Sprintf(`prepull_images = [%q]`, busybox)))
	for _, placeholder := range f.awaitPods(placeholders, 2, 0) {
		if placeholder.Spec.SchedulerName != f.name {
			t.Errorf("a placeholder was placed by %s, and not by the test's scheduler", placeholder.Spec.SchedulerName)
		}
	}
	f.awaitPods(pullers, 1, 0)

	user := f.user(seat)
	user.Spec.SchedulerName = f.name
	f.startedWithoutAPull(f.arrive(user))
	// The evicted placeholder's replacement is the pending pod for which an autoscaler would add a node.
	f.awaitPods(placeholders, 1, 1)

	f.removeUsers()
	f.awaitPods(placeholders, 2, 0)
	f.finish()
}

func TestTheClockKeepsAPoolAtItsScheduledSize(t *testing.T) {
	f := start(t)
	f.apply(poolBlock(onMainNode, `replicas = 1`, `requests = local.small`, fmt.Sprintf(`schedule = {
    time_zone     = "UTC"
    events        = [{ %s, replicas = 3 }]
    node_selector = local.main_node
    tolerations   = local.tolerations
  }`, underWay())))
	f.awaitPods(placeholders, 3, 0)

	// The apply has set that size itself, so the clock shows its work only once the count is wrong.
	f.patchPool(`{"spec":{"replicas":1}}`)
	clock := f.awaitPods(clocks, 1, 0)[0]
	f.eventually("the clock has logged its step", func() bool { return strings.Contains(f.log(f.name, clock.Name, false), "pool: from 1 to 3") })
	f.awaitPods(placeholders, 3, 0)
	f.finish()
}

// underWay returns the start and end of an event that lasts for the whole test.
func underWay() string {
	const layout = "2006-01-02T15:04"
	now := time.Now().UTC()
	return fmt.Sprintf("start = %q, end = %q", now.Add(-time.Minute).Format(layout), now.Add(3*time.Hour).Format(layout))
}

func (f *fixture) patchPool(patch string) {
	f.Helper()
	_, err := cluster.AppsV1().Deployments(f.name).Patch(f.ctx, "pool", types.MergePatchType, []byte(patch), metav1.PatchOptions{})
	f.must(err)
}
