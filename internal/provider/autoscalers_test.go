package provider_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
)

// An autoscalerName tells a test which autoscaler its cluster has.
type autoscalerName string

const (
	karpenter         autoscalerName = "Karpenter"
	clusterAutoscaler autoscalerName = "ClusterAutoscaler"
)

// atItsLimit is what each autoscaler says about a pod for which it may not add a node.
var atItsLimit = map[autoscalerName]string{karpenter: "exceed limits for nodepool", clusterAutoscaler: "max node group size reached"}

// afterTheTest keeps the autoscaler from removing any node, for a test that counts pending placeholders or the nodes that were bought.
// An evicted placeholder would be pending too, and a node that was bought in error would be gone before the count.
const afterTheTest = time.Hour

// underEachAutoscaler runs the test on a cluster of its own for each autoscaler.
func underEachAutoscaler(t *testing.T, options sandbox.Options, test func(s *fixture, autoscaler autoscalerName)) {
	endToEnd(t)
	options.Autoscaler = true
	t.Run(string(karpenter), func(t *testing.T) { test(alone(t, options), karpenter) })
	t.Run(string(clusterAutoscaler), func(t *testing.T) { test(underClusterAutoscaler(t, options), clusterAutoscaler) })
}

// underClusterAutoscaler is like private, but skips the test if there is no Cluster Autoscaler to run.
func underClusterAutoscaler(t *testing.T, options sandbox.Options) *fixture {
	if os.Getenv(sandbox.ClusterAutoscalerVariable) == "" {
		t.Skip(sandbox.ClusterAutoscalerVariable + " does not name a Cluster Autoscaler binary")
	}
	options.Autoscaler, options.ClusterAutoscaler = true, cmp.Or(options.ClusterAutoscaler, &sandbox.ClusterAutoscalerOptions{})
	return private(t, options)
}

func (s *fixture) limitNodes(nodes int) {
	s.t.Helper()
	must(s.t, s.LimitAutoscaledNodes(s.t.Context(), nodes))
}

// userNodes returns the names of the nodes that the autoscaler has added.
func (s *fixture) userNodes() (names []string) {
	s.t.Helper()
	list, err := s.Client.CoreV1().Nodes().List(s.t.Context(), metav1.ListOptions{LabelSelector: sandbox.PurposeLabel + "=user"})
	must(s.t, err)
	for _, node := range list.Items {
		names = append(names, node.Name)
	}
	return names
}

// nodesShrinkTo waits until only these user nodes are left. Karpenter's default budget removes the others one at a time, so
// each removal gets its own deadline.
func (s *fixture) nodesShrinkTo(staying ...string) {
	s.t.Helper()
	nodes := s.userNodes()
	for before := len(nodes); before > len(staying); before = len(nodes) {
		eventually(s.t, "another node goes", func() bool {
			nodes = s.userNodes()
			return len(nodes) < before
		})
	}
	equal(s.t, "the nodes that are left", nodes, staying)
}

func (s *fixture) userNodesZones() string {
	return s.field(`nodes --selector `+sandbox.PurposeLabel+`=user --sort-by .metadata.labels.topology\.kubernetes\.io/zone`, `..labels.topology\.kubernetes\.io/zone`)
}

// onUserNode places a pod on the autoscaler's nodes.
func onUserNode() corev1.PodSpec {
	return corev1.PodSpec{NodeSelector: map[string]string{sandbox.PurposeLabel: "user"}, Tolerations: []corev1.Toleration{{Key: userTaint.Key, Value: userTaint.Value}}}
}

// runOnNode puts a pod that requests nothing on one of the autoscaler's nodes.
func (s *fixture) runOnNode(node string, meta metav1.ObjectMeta) {
	s.t.Helper()
	spec := onUserNode()
	spec.NodeName, spec.Containers = node, []corev1.Container{{Name: "notebook", Image: "notebook"}}
	_, err := s.Client.CoreV1().Pods(s.name).Create(s.t.Context(), &corev1.Pod{ObjectMeta: meta, Spec: spec}, metav1.CreateOptions{})
	must(s.t, err)
}

// recordScene waits for the Cluster Autoscaler to write a status with the phrase, and an event with the reason, unless that is
// empty, about a pending pod. It saves the two if the recordings are being renewed.
func (s *fixture) recordScene(scene recordings.Scene, phrase, reason string) {
	s.t.Helper()
	var seen recordings.Recording
	eventually(s.t, fmt.Sprintf("the Cluster Autoscaler writes %q and %q", phrase, reason), func() bool {
		statuses, err := s.Client.CoreV1().ConfigMaps("").List(s.t.Context(), metav1.ListOptions{FieldSelector: "metadata.name=" + sandbox.ClusterAutoscalerStatus})
		must(s.t, err)
		events, err := s.Client.CoreV1().Events(s.name).List(s.t.Context(), metav1.ListOptions{FieldSelector: "reason=" + reason})
		must(s.t, err)
		pods := s.pods("")
		seen = recordings.Recording{Status: &statuses.Items[0]}
		for i, event := range events.Items {
			if slices.ContainsFunc(pods, func(pod corev1.Pod) bool { return pod.UID == event.InvolvedObject.UID && isPending(&pod) }) {
				seen.Event = &events.Items[i]
			}
		}
		return strings.Contains(seen.Status.Data["status"], phrase) && (reason == "" || seen.Event != nil)
	})
	if os.Getenv("HEADROOM_TEST_RECORD_AUTOSCALER") != "" {
		must(s.t, scene.Save(filepath.Join("..", "dev", "recordings"), seen))
	}
}

// replayEvent writes the event that the Cluster Autoscaler wrote in that scene, about this pod.
func (s *fixture) replayEvent(scene recordings.Scene, pod corev1.Pod) {
	s.t.Helper()
	_, err := s.Client.CoreV1().Events(pod.Namespace).Create(s.t.Context(), scene.Event(pod.ObjectMeta, time.Now()), metav1.CreateOptions{})
	must(s.t, err)
}

// pendingForAnHour makes it seem that the scheduler first rejected the pod an hour ago.
func (s *fixture) pendingForAnHour(pod string) {
	s.t.Helper()
	eventually(s.t, "the pod is unschedulable", func() bool { return s.field("pod/"+pod, ".status.conditions[0].reason") == "Unschedulable" })
	s.kubectl(fmt.Sprintf(`patch pod %s --subresource status --patch {"status":{"conditions":[{"type":"PodScheduled","lastTransitionTime":%q}]}}`,
		pod, time.Now().Add(-time.Hour).UTC().Format(time.RFC3339)))
}

func TestWholeNodesStartFromZeroInEachZoneAndOnlyUsersNodesOutlastThePool(t *testing.T) {
	// The delay shortens the Cluster Autoscaler's own, and keeps Karpenter from removing a node whose placeholder is being replaced.
	underEachAutoscaler(t, sandbox.Options{RemoveEmptyAfter: 10 * time.Second}, func(s *fixture, autoscaler autoscalerName) {
		wholeNodes := func(replicas string) string {
			return poolWith(onAutoscaledNodes, "requests = null", `whole_node = { fallback_requests = { cpu = "3500m", memory = "12Gi" } }`,
				`zones = ["zone-a", "zone-b"]`, `prepull_images = ["lab:1"]`, "wait = true", "replicas = "+replicas)
		}
		f := s.folder(workspace.Options{})
		f.write(wholeNodes("2")).converge()
		equal(s.t, "the new nodes' zones", s.userNodesZones(), "zone-a zone-b")

		// The measured size must also fit a node that the autoscaler only simulates.
		f.write(wholeNodes("3")).converge()
		measured := map[autoscalerName]string{karpenter: "3705m", clusterAutoscaler: "3800m"} // Karpenter's nodes keep 100m for the kubelet.
		equal(s.t, "the measured size", s.field("deployment/pool-in-zone-a", "..requests.cpu"), measured[autoscaler])
		equal(s.t, "the zones after growing", s.userNodesZones(), "zone-a zone-a zone-b")

		spare := s.userNodes()
		user := s.startUser("user", onUserNode())
		equal(s.t, "the user got a spare node", slices.Contains(spare, user.Spec.NodeName), true)
		eventually(s.t, "the spare node is replaced", func() bool { return inPhase(s.pods(placeholders), corev1.PodRunning) == 3 && len(s.userNodes()) == 4 })

		// Two nodes now get one user each, and both users would fit on one. Karpenter spares them only for their annotation.
		// The Cluster Autoscaler spares any pod that no controller would make again.
		others := slices.DeleteFunc(s.userNodes(), func(name string) bool { return name == user.Spec.NodeName })
		s.runOnNode(others[0], userMeta("second"))
		const users = "component=singleuser-server"
		before := s.podUIDs(users)
		// This pod differs from the users only in what protects them. Its eviction shows that the autoscaler has considered their nodes too.
		s.runOnNode(others[1], metav1.ObjectMeta{Name: "control", Annotations: map[string]string{"cluster-autoscaler.kubernetes.io/safe-to-evict": "true"}})

		f.write(wholeNodes("0")).do("apply")
		s.nodesShrinkTo(slices.Sorted(slices.Values([]string{user.Spec.NodeName, others[0]}))...)
		equal(s.t, "the users", s.podUIDs(users), before)
		equal(s.t, "taints that announce a removal", s.field("nodes", `..taints[?(@.key!="`+userTaint.Key+`")].key`), "")
	})
}

func TestNodeThatWasPromisedAndNeverCameIsFound(t *testing.T) {
	underEachAutoscaler(t, sandbox.Options{NodeBoot: time.Hour}, func(s *fixture, autoscaler autoscalerName) {
		s.applyPool(onUserNode(), func(spec *pool.Spec) { spec.Replicas = 1 })
		if autoscaler == clusterAutoscaler {
			s.recordScene(recordings.Growing, "InProgress", "TriggeredScaleUp")
		}
		s.diagnose()
		s.pendingForAnHour(s.pods(placeholders)[0].Name)
		// Only the Cluster Autoscaler's new node exists before it is ready.
		findings, promise := []string{"scale-up-blocked"}, "pod triggered scale-up"
		if autoscaler == karpenter {
			findings, promise = append(findings, "no-matching-node"), "Pod should schedule on"
		}
		s.says(s.diagnose(findings...), "for a new node that has not joined the cluster", promise)
		must(s.t, s.AddNode(s.t.Context(), sandbox.Node{Name: "late", Labels: map[string]string{sandbox.PurposeLabel: "user"}}))
		s.diagnose()
	})
}

func TestPoolWaitsForASlowClusterAutoscalerOutsideKubeSystem(t *testing.T) {
	s := underClusterAutoscaler(t, sandbox.Options{ClusterAutoscaler: &sandbox.ClusterAutoscalerOptions{Namespace: "scaling", Args: []string{"--new-pod-scale-up-delay=60s"}}})
	f := s.folder(workspace.Options{})
	f.write(poolWith(onUserNodes, "wait = true", `timeouts = { create = "8s" }`)).fails("apply", "has not responded yet", "--new-pod-scale-up-delay", "allow more time in timeouts")
	s.recordScene(recordings.Idle, "NoActivity", "")

	// The advice is true. The placeholders are replaced first, so that this apply has to wait for the whole delay.
	s.kubectl("delete deployment/pool")
	f.write(poolWith(onUserNodes, "wait = true")).converge()
	equal(t, "running placeholders", inPhase(s.pods(placeholders), corev1.PodRunning), 2)
}

func TestClusterAutoscalersRefusalsAreTracedToTheirCauses(t *testing.T) {
	s := underClusterAutoscaler(t, sandbox.Options{})
	f := s.folder(workspace.Options{})
	f.write(poolWith(onUserNodes, "replicas = 1", "wait = true")).do("apply")
	userLabels := map[string]string{"component": "singleuser-server"}

	s.createPod("large", userLabels, onUserNode(), 9000, 100)
	s.recordScene(recordings.TooLarge, "Healthy", "NotTriggerScaleUp")
	s.says(s.diagnose("no-matching-node"), "error namespace NAME", "asks for more cpu than a matching node can allocate", "Insufficient cpu")
	s.kubectl("delete pod large")

	withClaim := func(name, claim string) {
		s.kubectl("apply --filename -", "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: "+name+"}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, "+claim+"}}")
		spec := onUserNode()
		spec.Volumes = []corev1.Volume{{Name: "home", VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: name}}}}
		s.createPod(name, userLabels, spec, 100, 100)
	}
	withClaim("unbound", "storageClassName: absent")
	s.recordScene(recordings.UnboundClaim, "Healthy", "NotTriggerScaleUp")
	s.says(s.diagnose("volume-unavailable"), `names storage class "absent"`)
	s.kubectl("delete pod unbound")

	s.kubectl("apply --filename -", `{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: far}, provisioner: `+sandbox.Provisioner+`, volumeBindingMode: WaitForFirstConsumer,
		  allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [zone-c]}]}]}`)
	withClaim("far", "storageClassName: far")
	eventually(t, "the autoscaler refuses", func() bool {
		return s.field("events --field-selector reason=NotTriggerScaleUp,involvedObject.name=far", "..reason") != ""
	})
	s.says(s.diagnose("volume-zone-conflict"), `allows only zones ["zone-c"]`)
	s.kubectl("delete pod far")

	// The pool's placeholders got a node at priority -10. One step lower, the autoscaler says nothing at all.
	s.kubectl("create priorityclass lower --value -11")
	ignored := onUserNode()
	ignored.PriorityClassName = "lower"
	s.createPod("ignored", map[string]string{"app": "jupyterhub", "component": "user-placeholder"}, ignored, 3800, 100)
	s.pendingForAnHour("ignored")
	s.says(s.diagnose("priority-below-cutoff", "scale-up-blocked"), "The Cluster Autoscaler is running, but has not responded", "--expendable-pods-priority-cutoff")

	// A policy stands in for a cloud that has run out of machines.
	s.kubectl("apply --filename -", `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: sold-out}, spec: {
		  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [nodes]}]}, validations: [{expression: "false", message: no more machines}]}}`, "---",
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: sold-out}, spec: {policyName: sold-out, validationActions: [Deny]}}`)
	eventually(t, "the policy is in force", func() bool {
		_, err := s.Client.CoreV1().Nodes().Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err != nil
	})
	output := f.write(poolWith(onUserNodes, "replicas = 12", "wait = true")).fails("apply", "is in backoff after a failed scale-up", "no more machines", "Remove that cause, and apply again")
	s.hides("the error", output, "timeouts")
	equal(t, "events about the pod below the cutoff", s.field("events --field-selector source=cluster-autoscaler,involvedObject.name=ignored", "..reason"), "")
	s.recordScene(recordings.Backoff, "Backoff", "NotTriggerScaleUp")
}

func TestClusterAutoscalerThatHaltsForUnreadyNodesStopsGrowthWithThatReason(t *testing.T) {
	// A node counts as unready only once it is 15 minutes old. With these limits, a cluster without any unready node has too many.
	limits := []string{"--ok-total-unready-count=-1", "--max-total-unready-percentage=-1"}
	s := underClusterAutoscaler(t, sandbox.Options{ClusterAutoscaler: &sandbox.ClusterAutoscalerOptions{Args: limits}})
	s.folder(workspace.Options{}).write(poolWith(onUserNodes, "wait = true")).fails("apply", "the cluster is unhealthy", "Remove that cause, and apply again")
	s.recordScene(recordings.Halted, "Unhealthy", "")
}
