package provider_test

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const onUserNodes = `requests = { cpu = "500m" }` + onAutoscaledNodes

const onAutoscaledNodes = `
	node_selector = { "hub.jupyter.org/node-purpose" = "user" }
	tolerations   = [{ key = "hub.jupyter.org/dedicated", value = "user", effect = "NoSchedule" }]`

func isPending(pod *corev1.Pod) bool { return pod.Status.Phase == corev1.PodPending }

func TestPoolStopsAtTheAutoscalersLimitAndThenGrowsThroughASlidingWindow(t *testing.T) {
	underEachAutoscaler(t, sandbox.Options{NodeBoot: time.Second, RemoveEmptyAfter: afterTheTest}, growsToTheLimit)
}

func growsToTheLimit(s *fixture, autoscaler autoscalerName) {
	t := s.t
	most := s.peak(isPending)
	running := func() int { return inPhase(s.pods(placeholders), corev1.PodRunning) }
	s.limitNodes(1)
	f := s.folder(workspace.Options{})
	f.write(poolWith(onUserNodes, "replicas = 100", "max_pending = 12")).
		do("apply", "Warning: The pool did not reach its size", "Of 100 placeholders", "12 pending", atItsLimit[autoscaler], "Remove that cause, and apply again")
	perNode := map[autoscalerName]int{karpenter: 7, clusterAutoscaler: 8}[autoscaler] // Karpenter's nodes keep 100m for the kubelet.
	equal(t, "running placeholders at the limit", running(), perNode)
	f.do("plan", fmt.Sprint(perNode+12, " -> 100"), "0 to add, 1 to change, 0 to destroy")

	if autoscaler == clusterAutoscaler {
		s.recordScene(recordings.AtLimit, "NoActivity\n", "NotTriggerScaleUp")
	} else {
		// This checks the recorded status where there is no Cluster Autoscaler, in a namespace that the provider has to find.
		_, err := s.Client.CoreV1().ConfigMaps(s.name).Create(t.Context(), recordings.AtLimit.Status(s.name, time.Now()), metav1.CreateOptions{})
		must(t, err)
	}
	s.says(s.diagnose("scale-up-blocked"), "error Deployment NAME/pool", atItsLimit[autoscaler],
		"According to the Cluster Autoscaler's status, node group users-zone-a is at its maximum of 1.")
	s.kubectl("delete configmap " + sandbox.ClusterAutoscalerStatus + " --ignore-not-found")
	s.limitNodes(10)
	eventually(t, "all run", func() bool { return running() == perNode+12 })
	s.diagnose()

	f.write(poolWith(onUserNodes, "replicas = 40", "max_pending = 12", "wait = true")).converge()
	equal(t, "running placeholders", running(), 40)
	equal(t, "most placeholders pending at once", most(), 12)

	f.write(poolWith(onUserNodes, "replicas = 3", "max_pending = 12")).converge()
	equal(t, "the size after shrinking", *s.deployment("pool").Spec.Replicas, 3)
}

// The slow form has the sizes of a real incident. The quick form takes the same steps with smaller numbers.
func TestOneApplyOutlastsTheAPIServerInTheMiddleOfGrowthAndAnUpgrade(t *testing.T) {
	endToEnd(t)
	run := func(t *testing.T, chart string, replicas, maxPending int, boot, outage time.Duration) {
		s := alone(t, sandbox.Options{Autoscaler: true, NodeBoot: boot, RemoveEmptyAfter: afterTheTest}).serving(chart)
		most := s.peak(isPending)
		config := func(replicas int, values string) []string {
			return []string{poolWith(onUserNodes, fmt.Sprint("replicas = ", replicas), fmt.Sprint("max_pending = ", maxPending), "wait = true"), hubWith(valuesOf(values))}
		}
		f := s.folder(workspace.Options{}).write(config(0, "")...)
		f.do("apply")
		keys := s.keys("NAME")

		// The new hub waits for a label, which holds the upgrade open until the outage is over.
		f.write(config(replicas, "hub: {nodeSelector: {after: outage}}")...)
		apply, err := f.Start(t.Context(), "apply", "-auto-approve")
		must(t, err)
		eventually(t, "the upgrade is under way", func() bool { return s.deployment("hub").Spec.Template.Spec.NodeSelector["after"] != "" })
		// A ReplicaSet that loses the answer to a create can make that pod twice, which would be one more than the pool asked for.
		var reached int
		eventually(t, "growth is under way, and its pods exist", func() bool {
			pool := s.deployment("pool")
			reached = int(*pool.Spec.Replicas)
			return reached > maxPending && int(pool.Status.Replicas) == reached
		})
		s.KillAPIServer()
		equal(t, "growth was over before the outage", reached == replicas, false)
		time.Sleep(outage)
		must(t, s.StartAPIServer(t.Context()))
		s.kubectl("label node core after=outage")

		_, err = apply.Wait()
		must(t, err)
		f.plansNothing()
		equal(t, "running placeholders", inPhase(s.pods(placeholders), corev1.PodRunning), replicas)
		equal(t, "the keys", s.keys("NAME"), keys)
		equal(t, "revisions", s.field("secrets --selector owner=helm", ".items[*].metadata.labels.status"), "superseded deployed")
		if t.Logf("killed at %d of %d asked for; at most %d pending", reached, replicas, most()); most() > maxPending {
			t.Errorf("more than %d were pending", maxPending)
		}
	}
	t.Run("quick", func(t *testing.T) { run(t, archives["4.4.0"], 40, 8, 2*time.Second, 20*time.Second) })
	t.Run("five minutes", func(t *testing.T) {
		slow(t)
		run(t, realCharts(t, "4.4.0")[0], 250, 50, 20*time.Second, 5*time.Minute)
	})
}
