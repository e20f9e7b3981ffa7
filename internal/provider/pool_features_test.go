package provider_test

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// addNode adds a node of the test's own to the common cluster. Only pods with onOwnNodes may use it.
func (s *fixture) addNode(name, zone string, node sandbox.Node) {
	s.t.Helper()
	node.Name = s.name + "-" + name
	node.Labels = map[string]string{"test": s.name, corev1.LabelTopologyZone: zone}
	node.Taints = []corev1.Taint{{Key: "test", Value: s.name, Effect: corev1.TaintEffectNoSchedule}}
	must(s.t, s.AddNode(s.t.Context(), node))
}

const onOwnNodes = `
	node_selector = { test = "NAME" }
	tolerations   = [{ key = "test", value = "NAME" }]`

func (s *fixture) onOwnNodes() corev1.PodSpec {
	return corev1.PodSpec{NodeSelector: map[string]string{"test": s.name}, Tolerations: []corev1.Toleration{{Key: "test", Value: s.name}}}
}

// spread counts pods by their node's name, with the test's name removed from it. Pods that have no node are counted under
// "".
func (s *fixture) spread(selector string) map[string]int {
	counts := map[string]int{}
	for _, pod := range s.pods(selector) {
		counts[strings.TrimPrefix(pod.Spec.NodeName, s.name+"-")]++
	}
	return counts
}

func (s *fixture) spreadBecomes(selector string, want map[string]int) {
	s.t.Helper()
	eventually(s.t, fmt.Sprint(selector, " is spread as ", want), func() bool { return fmt.Sprint(s.spread(selector)) == fmt.Sprint(want) })
}

func TestPlaceholdersAreDividedEvenlyAmongZones(t *testing.T) {
	s := shared(t)
	s.addNode("a", "a", sandbox.Node{})
	s.addNode("b", "b", sandbox.Node{})
	f := s.folder(workspace.Options{})
	f.write(poolWith(onOwnNodes, "replicas = 7", "wait = true")).converge()

	zoned := poolWith(onOwnNodes, "replicas = 7", `zones = ["b", "a", "Empty_Zone"]`)
	f.write(zoned).converge("No node matches the placeholders yet", `in zone "Empty_Zone"`)
	s.spreadBecomes(placeholders, map[string]int{"": 3, "a": 2, "b": 2})
	s.addNode("new", "Empty_Zone", sandbox.Node{})
	s.spreadBecomes(placeholders, map[string]int{"new": 3, "a": 2, "b": 2})
	imported := s.folder(workspace.Options{}).write(importOf(testPool, "NAME/pool"), zoned)
	imported.do("plan", "1 to import, 0 to add, 0 to change")

	s.kubectl("scale deployment/pool-in-a --replicas 0")
	s.kubectl("delete deployment/pool-in-b")
	f.converge("3 -> 7", "Deployment NAME/pool-in-b is missing")
	f.write(poolWith(onOwnNodes, "replicas = 1", `zones = ["a", "b"]`)).do("apply", "A zone gets no placeholder", "these get none: b")
	s.spreadBecomes(placeholders, map[string]int{"a": 1})
	f.write(poolWith(onOwnNodes, "replicas = 7", "wait = true")).converge()
	equal(t, "Deployments", s.kubectl("get deployments --output name"), "deployment.apps/pool")
	f.write(zoned).do("apply")
	f.do("destroy")
	eventually(t, "the zones' Deployments go", func() bool { return s.kubectl("get deployments --output name") == "" })
}

func TestWholeNodeKeepsOneNodeFreeForEachReplica(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{})
	whole := func(arguments ...string) string { return poolWith(append(arguments, onOwnNodes, "requests = null")...) }
	size := func() string { return s.field("deployment/pool", "..requests.cpu}/{..requests.memory") }
	f.write(whole("whole_node = {}")).fails("apply", "No node to measure", "fallback_requests")
	const withFallback = `whole_node = { fallback_requests = { cpu = "3", memory = "10Gi" } }`
	f.write(whole(withFallback)).converge()
	equal(t, "the size with no node", size(), "3/10Gi")

	s.addNode("small", "a", sandbox.Node{CPU: "4", Memory: "20Gi"})
	s.addNode("large", "a", sandbox.Node{CPU: "16", Memory: "64Gi"})
	s.kubectl("apply --filename -", `{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}},
		spec: {nodeSelector: {test: NAME}, tolerations: [{operator: Exists}], containers: [{name: agent, image: agent, resources: {requests: {cpu: 300m}, limits: {memory: 1Gi}}}]}}}}`)
	f.plansNothing()
	f.write(whole(withFallback, "replicas = 3")).converge()
	equal(t, "the measured size", size(), "3500m/18Gi")
	s.spreadBecomes(placeholders, map[string]int{"": 1, "small": 1, "large": 1})
	s.spreadBecomes("a=b", map[string]int{"small": 1, "large": 1})

	s.kubectl("delete node NAME-small")
	f.plansNothing()
	s.kubectl("set resources deployment/pool --requests cpu=1")
	f.converge("resources.requests.cpu")

	// The size is now that of the large node. Its margin is 800m, and the DaemonSet grows by more than that.
	s.kubectl("set resources daemonset/agent --requests cpu=1200m")
	f.converge("the whole-node size (14900m CPU", "no longer fits")
	equal(t, "the CPU beside the larger DaemonSet", s.field("deployment/pool", "..requests.cpu"), "14")
	f.do("destroy")
}

func TestOnePullerDisplacesPlaceholdersAndNeverUsers(t *testing.T) {
	s := shared(t)
	const pullers = "app.kubernetes.io/component=pool-puller"
	s.addNode("users", "a", sandbox.Node{Pods: 1})
	s.kubectl("create namespace NAME")
	eventually(t, "pods are admitted", func() bool { return s.exists("serviceaccount/default") })
	user := s.startUser("user", s.onOwnNodes())
	s.kubectl("label namespace NAME pod-security.kubernetes.io/enforce=restricted")
	s.addNode("spare", "a", sandbox.Node{Pods: 2})
	f := s.folder(workspace.Options{})
	f.write(poolWith(onOwnNodes, "wait = true")).converge()

	f.write(poolWith(onOwnNodes, `prepull_images = flatten([for hub in range(30) : ["lab:1", "unpullable:1", "tools:2"]])`)).converge()
	s.spreadBecomes(pullers, map[string]int{"": 1, "spare": 1})
	s.spreadBecomes(placeholders, map[string]int{"": 1, "spare": 1})
	equal(t, "the user's pod", s.podUIDs("component=singleuser-server"), []string{string(user.UID)})
	equal(t, "images that wait for no other", s.field("daemonset/pool-prepull", "..containers[*].image"), "lab:1 tools:2 unpullable:1")

	s.kubectl("delete daemonset/pool-prepull")
	f.converge("DaemonSet NAME/pool-prepull is missing")
	f.write(poolWith(onOwnNodes, "prepull_images = []")).converge()
	equal(t, "the puller remains", s.exists("daemonset/pool-prepull"), false)
	f.do("destroy")
	s.holdsNothing()
}

func TestChildObjectsNeverReplaceObjectsOfOthers(t *testing.T) {
	s := shared(t)
	s.kubectl("create namespace NAME")
	s.kubectl("create deployment pool-in-a --image theirs")
	s.folder(workspace.Options{}).write(poolWith(`zones = ["a"]`)).fails("apply", "The name is taken", "Deployment NAME/pool-in-a")
	equal(t, "Deployments", s.field("deployments", "..image"), "theirs")
}
