package provider_test

import (
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// onEachChart runs a test on the newest stand-in chart, and on the real charts if they are available.
func onEachChart(t *testing.T, test func(s *fixture, version string)) {
	endToEnd(t)
	t.Run("stand-in", func(t *testing.T) { test(shared(t), "4.4.0") })
	for _, version := range []string{"0.11.1", "3.3.8", "4.4.0"} {
		t.Run("real "+version, func(t *testing.T) {
			paths := realCharts(t, version)
			if version == "0.11.1" {
				// Its disruption budgets use an API that Kubernetes 1.25 removed.
				test(private(t, sandbox.Options{Kubernetes: "1.24.3"}).serving(paths...), version)
			} else {
				test(shared(t).serving(paths...), version)
			}
		})
	}
}

func versionIs(version string) string { return `version = "` + version + `"` }

func TestUpgradeKeepsKeysAndLeavesTheProxyRunning(t *testing.T) {
	onEachChart(t, func(s *fixture, version string) {
		config := func(values string) string {
			return s.config(hubWith("count = 2", `namespace = ["NAME", "NAME-b"][count.index]`, versionIs(version), valuesOf("hub: {services: {grader: {admin: true}}}", values)))
		}
		var keys map[string]string
		var proxy, hub []string
		s.run(
			resource.TestStep{Config: config("custom: {a: 1}"), Check: then(func() {
				keys, proxy, hub = s.keys("NAME"), s.podUIDs("component=proxy"), s.podUIDs("component=hub")
				if keys[tokenKey] == s.keys("NAME-b")[tokenKey] {
					s.t.Error("two hubs share a proxy token")
				}
			})},
			resource.TestStep{Config: config("custom: {b: 2}"), Check: then(func() {
				equal(s.t, "keys", s.keys("NAME"), keys)
				equal(s.t, "proxy pods", s.podUIDs("component=proxy"), proxy)
				equal(s.t, "the hub is the same pod", s.podUIDs("component=hub")[0] == hub[0], false)
				s.says(s.helm("list"), "NAME NAME 2", "deployed jupyterhub-"+version)
				s.says(s.helm("history NAME"), "superseded", "Upgrade complete")
				s.says(s.helm("get values NAME --output json"), `"custom":{"b":2}`)
			})},
		)
	})
}

func TestRemovingASharedProxyTokenGivesTheHubItsOwn(t *testing.T) {
	s := shared(t)
	given := strings.Repeat("ab", 32)
	s.run(
		resource.TestStep{Config: s.config(hubWith(valuesOf("proxy: {secretToken: " + given + "}"))), Check: then(func() {
			equal(t, "token", s.keys("NAME")[tokenKey], given)
		})},
		resource.TestStep{Config: s.config(hubWith()), Check: then(func() { equal(t, "still the given token", s.keys("NAME")[tokenKey] == given, false) })},
	)
}

func TestDataOutlivesTheRelease(t *testing.T) {
	onEachChart(t, func(s *fixture, version string) {
		claim := func() string { return s.field("pvc/hub-db-dir", ".metadata.uid") }
		f := s.folder(workspace.Options{}).write(hubWith(versionIs(version)))
		f.do("apply")
		volume, keys := claim(), s.keys("NAME")
		unchanged := func(after string) {
			equal(s.t, "the claim after "+after, claim(), volume)
			equal(s.t, "the keys after "+after, s.keys("NAME"), keys)
		}

		f.do("destroy")
		equal(s.t, "what destroy leaves", s.kubectl("get pvc,secrets,deployments,daemonsets,services,jobs,leases --output name"),
			"persistentvolumeclaim/hub-db-dir\nsecret/headroom-keys")
		f.do("apply")
		unchanged("destroy and create")

		f.write(hubWith(versionIs(version), `name = "NAME-renamed"`)).do("apply", "must be replaced")
		unchanged("a rename")

		f.write(hubWith(versionIs(version), `name = "NAME-renamed"`, valuesOf("hub: {db: {type: sqlite-memory}}"))).
			do("apply", "A volume claim is removed from hub NAME/NAME", "It is kept")
		unchanged("the claim left the chart")

		f.write(hubWith(versionIs(version), `name = "NAME-renamed"`, "delete_data = true")).converge()
		unchanged("the claim came back")
		f.do("destroy")
		equal(s.t, "what delete_data leaves", s.kubectl("get pvc,secrets --output name"), "")
		s.holdsNothing()
	})
}

func TestFailedFirstInstallIsResumedByACorrectedConfiguration(t *testing.T) {
	s := shared(t)
	s.runThen(s.holdsNothing,
		resource.TestStep{
			Config: s.config(hubWith(impatient, valuesOf(ownClasses, "hub: {nodeSelector: {nowhere: such}}\nproxy: {https: {enabled: true, hosts: [hub.example.org]}}"))),
			ExpectError: saying("Timed out waiting", s.expand("Pod NAME/hub-"), "cannot be placed", "didn't match Pod's node affinity/selector",
				"remains as failed revision 1", "The next apply resumes it"),
		},
		resource.TestStep{
			Config: s.config(hubWith()), ConfigPlanChecks: planned(testHub, plancheck.ResourceActionCreate), ConfigStateChecks: atRevision(2),
			Check: then(func() {
				equal(t, "the failed revision's Deployment remains", s.exists("deployment/autohttps"), false)
				equal(t, "the failed revision's class remains", s.exists("priorityclass/NAME-default-priority"), false)
			}),
		},
	)
}

func TestStalledHookIsNamedWithItsPodAndReason(t *testing.T) {
	s := shared(t)
	s.run(
		resource.TestStep{
			Config: s.config(hubWith(impatient, valuesOf("prePuller: {hook: {nodeSelector: {nowhere: such}}}\nsingleuser: {image: {name: unpullable}}"))),
			ExpectError: saying("hook hook-image-awaiter", s.expand("Pod NAME/hook-image-awaiter-"), "cannot be placed",
				s.expand("Pod NAME/hook-image-puller-"), "on node", "ImagePullBackOff"),
		},
		resource.TestStep{
			Config:      s.config(hubWith(valuesOf("prePuller: {hook: {image: {name: failing}}}"))),
			ExpectError: saying("A job failed", "hook hook-image-awaiter", "exited with code 1", "kubectl logs"),
		},
		resource.TestStep{Config: s.config(hubWith(valuesOf("prePuller: {hook: {enabled: false}}"))), Check: then(func() {
			equal(t, "the failed hook's Job remains", s.exists("job/hook-image-awaiter"), false)
			equal(t, "the failed hook's puller remains", s.exists("daemonset/hook-image-puller"), false)
		})},
	)
}

func TestFailedUpgradeIsRetriedAndCanBeUndone(t *testing.T) {
	s := shared(t)
	broken := s.config(hubWith(impatient, valuesOf("hub: {nodeSelector: {nowhere: such}}")))
	s.run(
		resource.TestStep{Config: s.config(hubWith())},
		resource.TestStep{Config: broken, ExpectError: saying("Revision 2", "is marked failed")},
		resource.TestStep{Config: broken, PlanOnly: true, ExpectNonEmptyPlan: true},
		// Helm would compare with revision 1 alone, and leave the selector in place.
		resource.TestStep{Config: s.config(hubWith()), ConfigPlanChecks: planned(testHub, plancheck.ResourceActionUpdate), ConfigStateChecks: atRevision(3)},
	)
}

func TestRollbackOnFailureRestoresTheLastGoodRevision(t *testing.T) {
	s := shared(t)
	broken := s.config(hubWith(impatient, "rollback_on_failure = true", valuesOf(ownClasses, "hub: {image: {name: unpullable}}")))
	s.run(
		resource.TestStep{Config: s.config(hubWith())},
		resource.TestStep{Config: broken, ExpectError: saying("ImagePullBackOff", "was rolled back to revision 1")},
		resource.TestStep{Config: broken, PlanOnly: true, ExpectNonEmptyPlan: true, PreConfig: func() {
			equal(t, "available hubs", s.deployment("hub").Status.AvailableReplicas, 1)
			equal(t, "the failed revision's class remains", s.exists("priorityclass/NAME-default-priority"), false)
		}},
		resource.TestStep{RefreshState: true, ExpectNonEmptyPlan: true,
			Check: resource.TestCheckResourceAttr(testHub, "drift.0", "this resource rolled back to revision 1 after an upgrade failed, which made revision 3")},
		resource.TestStep{Config: s.config(hubWith()), ConfigStateChecks: atRevision(3)},
	)
}

func TestPendingPlaceholdersNeverFailAHub(t *testing.T) {
	s := shared(t)
	s.run(resource.TestStep{
		Config: s.config(hubWith(valuesOf(ownClasses, "scheduling: {userPlaceholder: {replicas: 2}}\nsingleuser: {memory: {guarantee: 9T}}"))),
		Check: then(func() {
			equal(t, "ready placeholders", s.field("statefulset/user-placeholder", ".status.readyReplicas"), "")
		}),
	})
}

func TestMaxHistoryBoundsHelmsRecords(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{})
	for _, value := range []string{"1", "2", "3"} {
		f.write(hubWith("max_history = 2", valuesOf("custom: {a: "+value+"}"))).do("apply")
	}
	equal(t, "revisions", s.field("secrets --selector owner=helm", ".items[*].metadata.labels.version"), "2 3")
	f.do("destroy")
}

func TestValuesMergeInTheDocumentedOrder(t *testing.T) {
	s := shared(t)
	s.needsTerraform("1.11.0")
	layer := func(name string, keys ...string) string {
		return "custom: {" + strings.Join(keys, ": "+name+", ") + ": " + name + "}\nhub: {config: {KubeSpawner: {scheduler_name: " + name + "}}}"
	}
	config := func(writeOnly, version string) string {
		return s.config(hubWith(valuesOf(layer("first", "a", "b", "c", "d"), layer("second", "b", "c", "d")), textsFor("sensitive_values", layer("third", "c", "d")),
			textsFor("values_wo", layer(writeOnly, "d")), "values_wo_version = "+version, `scheduler = "ours"`))
	}
	got := func(want string) resource.TestCheckFunc {
		return then(func() {
			s.says(s.helm("get values NAME --output json"), `"custom":{"a":"first","b":"second","c":"third","d":"`+want+`"}`, `"scheduler_name":"ours"`)
		})
	}
	s.run(
		resource.TestStep{Config: config("fourth", "1"), Check: got("fourth"), ConfigStateChecks: []statecheck.StateCheck{has(testHub, "values_wo", knownvalue.Null())}},
		resource.TestStep{Config: config("fifth", "1"), Check: got("fourth"), ConfigPlanChecks: emptyPlan()},
		resource.TestStep{Config: config("fifth", "2"), Check: got("fifth")},
	)
}

func TestWriteOnlyValuesNameTheTerraformThatTheyNeed(t *testing.T) {
	s := offline(t)
	if !terraformBefore("1.11.0") {
		t.Skip("needs a Terraform before 1.11, as in make matrix")
	}
	s.folder(workspace.Options{}).write(hubWith(textsFor("values_wo", "custom: {a: 1}"))).fails("validate", "values_wo", "Terraform 1.11 and later")
}

func TestHelmUninstallOfOneHubLeavesTheOthersWhole(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{}).write(hubWith("count = 2", `namespace = ["NAME", "NAME-b"][count.index]`, valuesOf(ownClasses)))
	f.do("apply")
	s.helm("uninstall NAME")
	f.do("plan", "release NAME/NAME is missing", "0 to add, 1 to change, 0 to destroy")
	f.do("destroy")
	s.holdsNothing()
}
