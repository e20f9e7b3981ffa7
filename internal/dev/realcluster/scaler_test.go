package realcluster

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestTheScalerSizesAPoolForAClassAndABoost(t *testing.T) {
	f := start(t)
	// The scaler's image has no zone files, so a zone other than UTC shows that the program has its own.
	f.apply(scalerBlock(cluster.scalerImage), poolBlock(onMainNode, withScaler, `replicas = 1`, `requests = local.small`, `wait = true`,
		fmt.Sprintf(`schedule = { time_zone = "Atlantic/Reykjavik", events = [{ %s, users = 4 }] }`, underWay())))
	f.awaitPods(placeholders, 4, 0)

	f.arrive(f.user(small))
	f.arrive(f.user(small))
	f.awaitPods(placeholders, 2, 0)
	f.awaitMetrics(`headroom_user_arrivals_total{kind="pool",pool="pool"} 2`, `headroom_placeholders_warm{kind="pool",pool="pool"} 2`)

	f.pluginSays(0, "confirmed; it wants 5 seats in all", "boost", "pool", "3", "--for", "1h", "--timeout", patience.String())
	f.awaitPods(placeholders, 5, 0)
	f.awaitStatus("5 seats wanted, 5 warm", "2 of 4 users arrived")
	f.finish()
}

func TestAGuardKeepsUsersOffANodeThatLacksTheirImage(t *testing.T) {
	f := start(t)
	cold := f.secondNode()
	for _, condition := range cold.Status.Conditions {
		if condition.Type == corev1.NodeReady && time.Since(condition.LastTransitionTime.Time) > sizing.MaxColdTime-patience {
			t.Skipf("node %s is too old, since a node counts as warm %s after it became ready", cold.Name, sizing.MaxColdTime)
		}
	}
	const maxListedImages = 50
	isBusybox := func(image corev1.ContainerImage) bool { return slices.Contains(image.Names, busybox) }
	if len(cold.Status.Images) >= maxListedImages || slices.ContainsFunc(cold.Status.Images, isBusybox) {
		t.Skipf("node %s may already have %s", cold.Name, busybox)
	}
	f.apply(scalerBlock(cluster.scalerImage), poolBlock(onNodes(f.main, cold), withScaler, `replicas = 1`, `requests = local.small`))
	// A node that has never run a pod lists no image, and the scaler takes an empty list as unknown.
	f.create(pinnedTo(cold, f.pod(pool.DefaultImage)), "is ready", kube.PodReady)
	f.eventually("the cold node lists an image", func() bool {
		current, err := cluster.CoreV1().Nodes().Get(f.ctx, cold.Name, metav1.GetOptions{})
		f.must(err)
		return len(current.Status.Images) > 0
	})

	// The first user tells the scaler which image users need. The main node may be cold too, until that user has started.
	f.arrive(f.user(small))
	f.eventually("the only guard is on the cold node", func() bool { return f.awaitPods(guards, 1, 0)[0].Spec.NodeName == cold.Name })

	user := f.user(small)
	user.Spec.NodeSelector = nil
	user.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{
		RequiredDuringSchedulingIgnoredDuringExecution:  &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{anyOf(f.main, cold)}},
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.PreferredSchedulingTerm{{Weight: 100, Preference: anyOf(cold)}},
	}}
	if user = f.arrive(user); user.Spec.NodeName != f.main.Name {
		t.Errorf("a user who prefers the cold node was placed on %s", user.Spec.NodeName)
	}
	f.finish()
}

func TestAMagnetDrawsPlaceholdersToANodeThatUsersHold(t *testing.T) {
	f := start(t)
	held := f.secondNode()
	f.apply(scalerBlock(cluster.scalerImage), poolBlock(onNodes(f.main, held), withScaler, `replicas = 1`, `requests = local.small`))
	placeholder := f.awaitPods(placeholders, 1, 0)[0]
	if placeholder.Spec.NodeName == held.Name {
		held = f.main
	}

	// A move can be over before its magnet has started, so a budget holds it up until then.
	budgets := cluster.PolicyV1().PodDisruptionBudgets(f.name)
	budget, err := budgets.Create(f.ctx, &policyv1.PodDisruptionBudget{ObjectMeta: metav1.ObjectMeta{Name: "hold"}, Spec: policyv1.PodDisruptionBudgetSpec{
		MinAvailable: new(intstr.FromInt32(1)), Selector: &metav1.LabelSelector{MatchLabels: map[string]string{kube.NameLabel: "pool"}},
	}}, metav1.CreateOptions{})
	f.must(err)
	user := pinnedTo(held, f.user(small))
	user.Spec.Containers[0].Image, user.Spec.Containers[0].Command = pool.DefaultImage, nil
	f.arrive(user)
	if magnet := f.awaitPods(magnets, 1, 0)[0]; magnet.Spec.NodeName != held.Name {
		t.Fatalf("the magnet is on %s, and the user on %s", magnet.Spec.NodeName, held.Name)
	}

	f.must(budgets.Delete(f.ctx, budget.Name, metav1.DeleteOptions{}))
	f.eventually("the placeholder is beside the user", func() bool { return f.awaitPods(placeholders, 1, 0)[0].Spec.NodeName == held.Name })
	f.awaitPods(magnets, 0, 0)
	f.finish()
}

// awaitMetrics waits until the scaler's pod serves all the lines.
func (f *fixture) awaitMetrics(lines ...string) {
	f.Helper()
	scaler := f.awaitPods(scalers, 1, 0)[0]
	for _, line := range lines {
		f.eventually("the scaler reports "+line, func() bool {
			text, err := cluster.CoreV1().Pods(f.name).ProxyGet("http", scaler.Name, fmt.Sprint(contract.MetricsPort), contract.MetricsPath, nil).DoRaw(f.ctx)
			f.must(err)
			return strings.Contains(string(text), "\n"+line+"\n")
		})
	}
}

// onNodes returns the argument that lets a pool use both nodes.
func onNodes(first, second node) string {
	return fmt.Sprintf(`node_affinity = { required = [{ match_expressions = [{ key = %q, operator = "In", values = [%q, %q] }] }] }`,
		corev1.LabelHostname, first.hostname(), second.hostname())
}

func anyOf(nodes ...node) corev1.NodeSelectorTerm {
	requirement := corev1.NodeSelectorRequirement{Key: corev1.LabelHostname, Operator: corev1.NodeSelectorOpIn}
	for _, n := range nodes {
		requirement.Values = append(requirement.Values, n.hostname())
	}
	return corev1.NodeSelectorTerm{MatchExpressions: []corev1.NodeSelectorRequirement{requirement}}
}

func pinnedTo(n node, pod *corev1.Pod) *corev1.Pod {
	pod.Spec.NodeSelector = map[string]string{corev1.LabelHostname: n.hostname()}
	return pod
}
