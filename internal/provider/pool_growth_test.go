package provider_test

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const onUserNodes = `requests = { cpu = "500m" }` + onAutoscaledNodes

const onAutoscaledNodes = `
	node_selector = { "hub.jupyter.org/node-purpose" = "user" }
	tolerations   = [{ key = "hub.jupyter.org/dedicated", value = "user", effect = "NoSchedule" }]`

func isPending(pod *corev1.Pod) bool { return pod.Status.Phase == corev1.PodPending }

func TestPoolGrowsThroughASlidingWindowAndStopsAtTheAutoscalersLimit(t *testing.T) {
	underEachAutoscaler(t, sandbox.Options{NodeBoot: time.Second, RemoveEmptyAfter: afterTheTest}, growsToTheLimit)
}

func growsToTheLimit(s *fixture, autoscaler autoscalerName) {
	t := s.t
	most := s.peak(isPending)
	f := s.folder(workspace.Options{})
	f.write(poolWith(onUserNodes, "replicas = 32", "max_pending = 12", "wait = true")).converge()
	equal(t, "running placeholders", inPhase(s.pods(placeholders), corev1.PodRunning), 32)

	s.limitNodes(4)
	f.write(poolWith(onUserNodes, "replicas = 100", "max_pending = 12")).
		do("apply", "Warning: The pool did not reach its size", "Of 100 placeholders", "12 pending", atItsLimit[autoscaler], "Remove that cause, and apply again")
	equal(t, "most placeholders pending at once", most(), 12)
	f.do("plan", "-> 100", "0 to add, 1 to change, 0 to destroy")

	f.write(poolWith(onUserNodes, "replicas = 3", "max_pending = 12")).converge()
	equal(t, "the size after shrinking", *s.deployment("pool").Spec.Replicas, 3)
}

func TestQuotaStopsGrowthWithItsOwnReasonAndTheRestIsPlanned(t *testing.T) {
	s := shared(t)
	s.kubectl("create namespace NAME")
	s.kubectl("create quota seats --hard pods=5")
	eventually(t, "the quota is counted", func() bool { return s.field("quota/seats", ".status.used.pods") == "0" })
	const counts = "Of 20 placeholders: 5 running, 3 refused, 12 not yet requested"
	f := s.folder(workspace.Options{})
	f.write(poolWith("replicas = 20", "max_pending = 3")).do("apply", "Warning: The pool did not reach its size", counts, "exceeded quota: seats", "1 added")
	s.kubectl("delete quota seats")
	f.converge("8 -> 20", "0 added, 1 changed, 0 destroyed")
	f.do("destroy")
}

func TestSmallPoolThatIsRefusedSaysWhyAndPlansTheRest(t *testing.T) {
	s := shared(t)
	s.kubectl("create namespace NAME")
	s.kubectl("create quota strict --hard limits.memory=1Ti")
	eventually(t, "the quota is counted", func() bool { return s.field("quota/strict", ".status.used") != "" })
	f := s.folder(workspace.Options{}).write(poolWith())
	f.do("apply", "Warning: The pool did not reach its size", "Of 2 placeholders: 0 running, 2 refused.", "must specify limits.memory", "quota-exceeded:", "LimitRange")
	s.kubectl("apply --filename -", "{apiVersion: v1, kind: LimitRange, metadata: {name: defaults}, spec: {limits: [{type: Container, default: {memory: 1Gi}}]}}")
	f.converge()
	equal(t, "placeholders", len(s.pods(placeholders)), 2)
	f.do("destroy")
}

func TestResumedCreateReachesTheFirstSizeOfAPoolScaledExternally(t *testing.T) {
	s := shared(t)
	config := poolWith("replicas = 6", "scaled_externally = true")
	// The first folder's state is lost, as when Terraform is killed halfway.
	s.folder(workspace.Options{}).write(config).do("apply")
	s.kubectl("scale deployment/pool --replicas 3")
	f := s.folder(workspace.Options{}).write(config)
	f.converge()
	equal(t, "the size", *s.deployment("pool").Spec.Replicas, 6)
	f.do("destroy")
}

// The slow form has the sizes of a real incident. The quick form takes the same steps with smaller numbers.
func TestOneApplyOutlastsTheAPIServerInTheMiddleOfGrowthAndAnUpgrade(t *testing.T) {
	endToEnd(t)
	run := func(t *testing.T, chart string, replicas, maxPending int, boot, outage time.Duration) {
		s := private(t, sandbox.Options{Autoscaler: true, NodeBoot: boot, RemoveEmptyAfter: afterTheTest}).serving(chart)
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
	t.Run("quick", func(t *testing.T) { run(t, archives["4.4.0"], 56, 8, 2*time.Second, 20*time.Second) })
	t.Run("five minutes", func(t *testing.T) {
		slow(t)
		run(t, realCharts(t, "4.4.0")[0], 250, 50, 20*time.Second, 5*time.Minute)
	})
}
