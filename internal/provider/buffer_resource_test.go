package provider_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const testBuffer = "headroom_buffer.test"

// bufferWith returns the buffer NAME/spare, for pods of one CPU on the autoscaler's nodes, with additional arguments.
func bufferWith(arguments ...string) string {
	return block("headroom_buffer", append(arguments, onAutoscaledNodes), `name = "spare"`, `namespace = "NAME"`, `replicas = 2`, `requests = { cpu = "1" }`)
}

type bufferedSeats struct {
	Now      int `json:"pods_now"`
	Buffered *int
}

func TestBufferKeepsRoomInEachZoneUpToTheAutoscalersLimit(t *testing.T) {
	underEachAutoscaler(t, sandbox.Options{Buffers: true, NodeBoot: 5 * time.Second}, func(s *fixture, autoscaler autoscalerName) {
		const zones = `zones = ["zone-a", "zone-b"]`
		f := s.folder(workspace.Options{})
		f.write(bufferWith(zones, "replicas = 6", "wait = true", `prepull_images = ["lab:1"]`)).do("apply")
		// The apply has waited for nodes that are ready, and not only for the buffer's conditions.
		seats := result[bufferedSeats](s, "headroom_capacity", `requests = { cpu = "1" }`+onAutoscaledNodes)
		equal(s.t, "room for six", seats.Now >= 6, true)
		equal(s.t, "buffered", seats.Buffered, new(6))
		equal(s.t, "the new nodes' zones", s.userNodesZones(), "zone-a zone-b")
		version := map[autoscalerName]string{karpenter: "v1beta1", clusterAutoscaler: "v1alpha1"}[autoscaler]
		equal(s.t, "the version", s.field("capacitybuffer/spare", ".apiVersion"), "autoscaling.x-k8s.io/"+version)
		equal(s.t, "our priority classes", s.kubectl("get priorityclasses --selector app.kubernetes.io/managed-by --output name"), "")
		eventually(s.t, "only pullers run, one on each node", func() bool { return len(s.pods("")) == 2 && inPhase(s.pods(""), corev1.PodRunning) == 2 })
		f.plansNothing()
		s.diagnose()

		s.limitNodes(2)
		reason := map[autoscalerName]string{karpenter: atItsLimit[karpenter], clusterAutoscaler: "users-zone-a is at its maximum of 1"}[autoscaler]
		f.write(bufferWith("replicas = 20", "wait = true")).fails("apply", "Error: The buffer did not get its room", "It asks for room for 20 pods, and the nodes have room for", reason)
		s.says(s.diagnose("buffer-unfilled"), "error CapacityBuffer NAME/spare", reason)
		equal(s.t, "what is left of the zones and the puller", s.kubectl("get capacitybuffers,podtemplates,daemonsets --output name"), "capacitybuffer.autoscaling.x-k8s.io/spare\npodtemplate/spare")

		f.do("destroy")
		eventually(s.t, "the PodTemplate goes", func() bool { return s.kubectl("get capacitybuffers,podtemplates --output name") == "" })
	})
}

func TestHeadroomMovesBetweenAPoolAndABufferOnTheSameNodes(t *testing.T) {
	// A move in one apply keeps its nodes only if the autoscaler leaves an empty node alone for a while, as the guide says.
	underEachAutoscaler(t, sandbox.Options{Buffers: true, RemoveEmptyAfter: 30 * time.Second}, func(s *fixture, autoscaler autoscalerName) {
		// Karpenter's delay can be changed while it runs, so that no move races it.
		removeEmptyAfter := func(delay string) {
			if autoscaler == karpenter {
				s.kubectl(`patch nodepool users --type merge --patch {"spec":{"disruption":{"consolidateAfter":"` + delay + `"}}}`)
			}
		}
		removeEmptyAfter("1h")
		// The two have the same name, and each has a puller.
		same := []string{`name = "spare"`, "requests = null", `whole_node = { fallback_requests = { cpu = "3500m" } }`, `prepull_images = ["lab:1"]`, "wait = true"}
		pool, buffer := poolWith(append(same, onAutoscaledNodes)...), bufferWith(same...)
		f := s.folder(workspace.Options{})
		f.write(pool).do("apply")
		nodes := s.userNodes()
		equal(s.t, "nodes", len(nodes), 2)

		f.write(buffer).converge("1 added, 0 changed, 1 destroyed")
		// A third node stands empty beside the buffer's two. Once the autoscaler has removed one, it has had time to remove all.
		s.createPod("passing", nil, onUserNode(), 3500, 100)
		eventually(s.t, "the buffer gets a node for the one that was taken", func() bool { return len(s.userNodes()) == 3 })
		removeEmptyAfter("0s")
		equal(s.t, "the pool's nodes that are gone", slices.DeleteFunc(nodes, func(name string) bool { return slices.Contains(s.userNodes(), name) }), nil)
		s.kubectl("delete pod passing")
		eventually(s.t, "the third node goes", func() bool { return len(s.userNodes()) == 2 })

		nodes = s.userNodes()
		removeEmptyAfter("1h")
		f.write(pool).do("apply", "1 added, 0 changed, 1 destroyed")
		equal(s.t, "the nodes after moving back", s.userNodes(), nodes)
	})
}

func TestBufferKeepsApartFromOthersAndIsRepairedAndImported(t *testing.T) {
	underEachAutoscaler(t, sandbox.Options{Buffers: true, NodeBoot: 5 * time.Second}, keepsApartFromOthers)
}

func keepsApartFromOthers(s *fixture, autoscaler autoscalerName) {
	t := s.t
	config := bufferWith("replicas = 3", `labels = { team = "physics" }`)
	f := s.folder(workspace.Options{}).write(config)
	f.do("apply")
	f.plansNothing()

	// The first buffer's node has room for either buffer, and not for both.
	eventually(t, "the first buffer has its node", func() bool { return len(s.userNodes()) == 1 })
	second := s.folder(workspace.Options{})
	if autoscaler == clusterAutoscaler {
		second.write(bufferWith(`namespace = "NAME-b"`)).fails("apply", `Namespace "NAME" also has a CapacityBuffer named "spare"`)
	}
	second.write(bufferWith(`name = "second"`, `namespace = "NAME-b"`, "replicas = 3", "wait = true")).do("apply")
	equal(t, "ready nodes", s.field("nodes --selector "+sandbox.PurposeLabel+"=user", `..conditions[?(@.type=="Ready")].status`), "True True")

	s.kubectl(`patch capacitybuffer spare --type merge --patch {"spec":{"replicas":1,"limits":{"cpu":"1"}}}`)
	// The size of a buffer that has limits is the one that the autoscaler reports.
	eventually(t, "the autoscaler has read the edit", func() bool { return s.field("capacitybuffer/spare", ".status.replicas") == "1" })
	s.kubectl(`patch podtemplate spare --patch {"template":{"spec":{"nodeSelector":{"disk":"fast"}}}}`)
	f.converge("1 -> 3", `"disk"`, "CapacityBuffer NAME/spare has limits")
	s.kubectl("delete podtemplate spare")
	f.converge("PodTemplate NAME/spare is missing")

	other := s.folder(workspace.Options{})
	other.write(config, importOf(testBuffer, "NAME/spare")).do("plan", "1 to import, 0 to add, 0 to change")
	other.write(bufferWith()).do("plan", "Warning: Another Terraform resource manages this", "terraform import headroom_buffer.<name> NAME/spare")
	other.write(bufferWith("take_ownership = true")).do("apply", "1 added")
	f.do("destroy", "Left in place")
	equal(t, "the size", s.field("capacitybuffer/spare", ".spec.replicas"), "2")

	// Nothing that was made by hand is changed unless it is imported.
	s.kubectl("apply --filename -", `{apiVersion: v1, kind: PodTemplate, metadata: {name: theirs}, template: {spec: {containers: [{name: a, image: a, resources: {requests: {cpu: "2"}}}]}}}`)
	theirs := block("headroom_buffer", nil, `name = "theirs"`, `namespace = "NAME"`, `replicas = 1`, `requests = { cpu = "2" }`)
	s.kubectl("apply --filename -", "{apiVersion: "+s.field("capacitybuffer/spare", ".apiVersion")+", kind: CapacityBuffer, metadata: {name: theirs}, spec: {replicas: 1, podTemplateRef: {name: theirs}}}")
	f.write(theirs).fails("apply", "CapacityBuffer NAME/theirs exists and was not made by this provider")
	f.write(theirs, importOf(testBuffer, "NAME/theirs")).do("plan", "1 to import, 0 to add, 0 to change")
	f.write(strings.Replace(theirs, `"2"`, `"3"`, 1), importOf(testBuffer, "NAME/theirs")).converge("1 imported, 0 added, 1 changed")
	equal(t, "the template's requests", s.field("podtemplate/theirs", "..requests.cpu"), "3")

	s.kubectl("delete capacitybuffer theirs")
	f.write(theirs).do("plan", "1 to add")
}

func TestBufferSaysHowToSwitchItsAPIOn(t *testing.T) {
	endToEnd(t)
	advice := []string{"CapacityBuffer=true", "--capacity-buffer-pod-injection-enabled", "use a headroom_pool instead"}
	t.Run("it is not served", func(t *testing.T) {
		s := withoutPods(t)
		f := s.folder(workspace.Options{}).write(bufferWith())
		f.do("plan", "Warning: The cluster does not serve CapacityBuffers")
		f.fails("apply", append(advice, "Error: The cluster does not serve CapacityBuffers")...)
		equal(t, "the namespace exists", s.exists("namespace/NAME"), false)
		f.write(bufferWith(`schedule = { time_zone = "UTC" }`)).fails("plan", "This setting needs a scaler", "A buffer has no clock")
	})
	t.Run("the Cluster Autoscaler has only one of its flags", func(t *testing.T) {
		const symptom = "A controller has accepted it, but no autoscaler has acted on it"
		oneFlag := &sandbox.ClusterAutoscalerOptions{Args: []string{"--capacity-buffer-pod-injection-enabled=false"}}
		s := underClusterAutoscaler(t, sandbox.Options{Buffers: true, ClusterAutoscaler: oneFlag})
		f := s.folder(workspace.Options{}).write(bufferWith())
		f.do("apply", append(advice, "Warning: The autoscaler ignores the buffer", symptom)...)
		s.says(s.diagnose("buffer-ignored"), "error CapacityBuffer NAME/spare", symptom)
		f.do("plan -detailed-exitcode", "Warning: The autoscaler ignores the buffer")
	})
}
