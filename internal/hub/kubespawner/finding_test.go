package kubespawner_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func TestEachDoubtfulValueGetsOneFindingWithItsPath(t *testing.T) {
	const (
		config   = "hub.config.KubeSpawner."
		profile  = "singleuser.profileList[0]"
		override = profile + ".kubespawner_override."
		pod      = "singleuser.extraPodConfig."
		terms    = "singleuser.extraNodeAffinity."
	)
	user := func(text string) string { return "singleuser: {" + text + "}" }
	podConfig := func(text string) string { return user("extraPodConfig: {" + text + "}") }
	affinity := func(text string) string { return user("extraNodeAffinity: {" + text + "}") }
	options := func(text string) string {
		return user("profileList: [{display_name: A, profile_options: " + text + "}]")
	}
	type test struct{ values, path, text string }
	for kind, tests := range map[kubespawner.Kind][]test{
		kubespawner.CannotStart: {
			{withOverride("mem_guarantee: 6G", "memory: {limit: 2G}"), override + "mem_guarantee", "above the limit of 2Gi in singleuser.memory.limit"},
			{user("extraResource: {guarantees: {nvidia.com/gpu: 1}}"), "singleuser.extraResource.guarantees.nvidia.com/gpu", "without an equal limit"},
			{user("extraResource: {limits: {nvidia.com/gpu: 0.5}}"), "singleuser.extraResource.limits.nvidia.com/gpu", "whole units"},
			{user("extraResource: {limits: {gpu: 1}}"), "singleuser.extraResource.limits.gpu", "is not a resource"},
			{user("memory: {guarantee: 9999999T}"), "singleuser.memory.guarantee", "more than any node has"},
			{user("memory: {guarantee: '1024'}"), "singleuser.memory.guarantee", "without quotes"},
			{withSettings("cpu_guarantee: 500m"), config + "cpu_guarantee", "is not a number"},
			{withSettings("scheduler_name: 1"), config + "scheduler_name", "is not a string"},
			{withSettings("extra_pod_config: []"), config + "extra_pod_config", "is not a map"},
			{withSettings("tolerations: all"), config + "tolerations", "is not a list"},
			{withSettings("profile_list: {a: {display_name: A}}"), config + "profile_list", "does not take"},
			{withOverride("image: Not An Image"), override + "image", "is not the name of an image"},
			{withOverride("extra_pod_config: {hostname: {a: b}}", "extraPodConfig: {hostname: x}"), override + "extra_pod_config.hostname", "cannot merge"},
			{podConfig("nodeSelectr: {}"), pod + "nodeSelectr", "is not a field that KubeSpawner knows"},
			{podConfig("containers: []"), pod + "containers", "without a container"},
			{podConfig("initContainers: {a: b}"), pod + "initContainers", "is not a list"},
			{podConfig("resources: {limits: {memory: 1Mi}}"), pod + "resources", "less memory than the containers request"},
			{user("extraContainers: [{image: a}]"), "singleuser.extraContainers[0].name", "is missing"},
			{user("nodeSelector: {pool: two words}"), "singleuser.nodeSelector.pool", "is not a valid label"},
			{user("extraTolerations: [gpu]"), "singleuser.extraTolerations[0]", "is not a map"},
			{user("extraTolerations: [{key: a, operator: Exists, value: b}]"), "singleuser.extraTolerations[0]", "is not a valid toleration"},
			{user("extraTolerations: [{key: a, tolerationSeconds: 5}]"), "singleuser.extraTolerations[0]", "only NoExecute"},
			{user("storage: {extraVolumeMounts: {shared: null, own: {name: a}}}"), "singleuser.storage.extraVolumeMounts.shared", "is null"},
			{affinity("required: [{}]"), terms + "required[0]", "is empty"},
			{affinity("required: [{matchExpressions: [{key: a, operator: In}]}]"), terms + "required[0]", "is not a valid term"},
			{affinity("preferred: [{weight: 0, preference: {}}]"), terms + "preferred[0].weight", "from 1 to 100"},
			{"scheduling: {userPods: {nodeAffinity: {matchNodePurpose: always}}}", "scheduling.userPods.nodeAffinity.matchNodePurpose", "is not one of"},
			{user("profileList: [small]"), profile, "is not a map"},
			{user("profileList: [{slug: a}]"), profile + ".display_name", "is missing"},
			{user("profileList: [{display_name: A, kubespawner_override: []}]"), profile + ".kubespawner_override", "is not a map"},
			{options("[]"), profile + ".profile_options", "is not a map"},
			{options("{size: {}}"), profile + ".profile_options.size.choices", "finds no default"},
			{options("{size: {choices: {a: small}}}"), profile + ".profile_options.size.choices.a", "is not a map"},
		},
		kubespawner.Ignored: {
			{"hub: {config: {Spawner: {mem_guarantee: 2G}}}", "hub.config.Spawner.mem_guarantee", "has no effect"},
			{withSettings("image_spec: a"), config + "image_spec", "deprecated name"},
			{withOverride("memory_guarantee: 2G"), override + "memory_guarantee", "is not a setting of KubeSpawner"},
			{podConfig("affinity: {node_affinity: {}}"), pod + "affinity.node_affinity", "is not a field that Kubernetes knows"},
			{podConfig("tolerations: [{key: a, toleration_seconds: 1}]"), pod + "tolerations[0].toleration_seconds", "camel case"},
			{affinity("preferred: [{weight: 1, preference: {}}]"), terms + "preferred[0]", "has no conditions"},
			{user("profileList: [{display_name: A}, {display_name: a}]"), "singleuser.profileList[1]", "slug of an earlier profile"},
		},
		kubespawner.Unknown: {
			{"hub: {existingSecret: mine}", "hub.existingSecret", "names a Secret"},
			{"hub: {config: {JupyterHub: {spawner_class: own.Spawner}}}", "hub.config.JupyterHub.spawner_class", "another spawner"},
			{"hub: {extraConfig: {a: 'c.KubeSpawner.mem_limit = 1', b: '# mem_limit', c: 'c.JupyterHub.port = 1'}}", "hub.extraConfig.a", "is Python"},
			{"hub: {extraFiles: {a: {mountPath: /etc/jupyterhub_config.d/a.py, stringData: modify_pod_hook}}}", "hub.extraFiles.a.stringData", "is Python"},
			{podConfig("nodeSelector: {owner: '{username}'}"), pod + "nodeSelector.owner", "{placeholder}"},
			{podConfig("tolerations: [{key: a, value: '{username}'}]"), pod + "tolerations[0]", "{placeholder}"},
			{user("extraContainers: [{name: a, image: 'a:{username}'}]"), "singleuser.extraContainers[0].image", "{placeholder}"},
			{podConfig("runtimeClassName: kata"), pod + "runtimeClassName", "RuntimeClass"},
			{podConfig("topologySpreadConstraints: [{maxSkew: 1}, {whenUnsatisfiable: ScheduleAnyway}]"), pod + "topologySpreadConstraints[0]", "cannot copy"},
			{user("extraPodAntiAffinity: {required: [{topologyKey: a}]}"), "singleuser.extraPodAntiAffinity.required", "cannot copy"},
			{options("{size: {choices: {a: {}}, unlisted_choice: {enabled: true, kubespawner_override: {mem_limit: '{value}'}}}}"), profile + ".profile_options.size.unlisted_choice", "more than the image"},
			{options("{image: {choices: {}, unlisted_choice: {enabled: true}}}"), profile + ".profile_options.image.choices", "there is no default"},
		},
	} {
		for _, test := range tests {
			t.Run(test.path, func(t *testing.T) { hasOneFinding(t, hubWith(t, test.values), kind, test.path, test.text) })
		}
	}
}

func hasOneFinding(t *testing.T, hub kubespawner.Hub, kind kubespawner.Kind, path, text string) {
	t.Helper()
	found := podsOf(t, hub).Findings
	if len(found) != 1 || found[0].Kind != kind || found[0].Path != path || !strings.Contains(found[0].Text, text) {
		t.Errorf("want one finding of kind %d at %s that says %q, got %+v", kind, path, text, found)
	}
}

func TestUsualValuesGetNoFinding(t *testing.T) {
	hub := hubWith(t, `
hub: {config: {KubeSpawner: {http_timeout: 120}, JupyterHub: {spawner_class: kubespawner.KubeSpawner}}}
singleuser:
  memory: {limit: 2G}
  extraPodConfig: {schedulerName: packer}
  profileList:
    - display_name: GPU
      kubespawner_override: {environment: {A: b}, extra_resource_limits: {nvidia.com/gpu: "1"}}
      profile_options:
        image: {choices: {r: {}}, unlisted_choice: {enabled: true, kubespawner_override: {image: "{value}"}}}
`)
	hub.Scheduler, hub.PriorityClass = "packer", "users"
	equal(t, "findings", podsOf(t, hub).Findings, nil)
}

func TestValuesThatWinOverTheHubsArgumentsAreFound(t *testing.T) {
	for text, path := range map[string]string{
		"singleuser: {extraPodConfig: {schedulerName: other}}": "singleuser.extraPodConfig.schedulerName",
		withOverride("priority_class_name: other"):             "singleuser.profileList[0].kubespawner_override.priority_class_name",
	} {
		hub := hubWith(t, text)
		equal(t, "findings without the arguments", podsOf(t, hub).Findings, nil)
		hub.Scheduler, hub.PriorityClass = "packer", "users"
		hasOneFinding(t, hub, kubespawner.Overridden, path, "wins over the argument")
	}
}

func TestAFindingHasItsPathInTheWrapperAndItsProfiles(t *testing.T) {
	hub := hubWith(t, `singleuser: {memory: {limit: 512M}, profileList: [{display_name: A}, {display_name: B, kubespawner_override: {mem_limit: 2G}}, {display_name: C}]}`)
	hub.Path = values.Path{"base", "jupyterhub"}
	hasOneFinding(t, hub, kubespawner.CannotStart, "base.jupyterhub.singleuser.memory.guarantee", "base.jupyterhub.singleuser.memory.limit")
	equal(t, "profiles", podsOf(t, hub).Findings[0].Profiles, []string{"a", "c"})
}

func TestPlainMistakesAreErrorsThatNameThePath(t *testing.T) {
	for text, want := range map[string]string{
		"singleuser: {memory: {guarantee: 1Gi}}":                                     "singleuser.memory.guarantee is not a memory guarantee",
		withOverride("mem_limit: -1G"):                                               "singleuser.profileList[0].kubespawner_override.mem_limit is not a memory limit",
		"singleuser: {extraResource: {limits: {nvidia.com/gpu: x}}}":                 "singleuser.extraResource.limits.nvidia.com/gpu is not a quantity",
		withSettings("extra_container_config: {resources: {requests: {cpu: lots}}}"): "hub.config.KubeSpawner.extra_container_config.resources.requests.cpu is not a quantity",
		"singleuser: {extraResource: {limits: {nvidia.com/gpu: ''}}}":                "singleuser.extraResource.limits.nvidia.com/gpu is not a quantity",
		"singleuser: {nodeSelector: {gpu: true}}":                                    "singleuser.nodeSelector.gpu has a value of the wrong type",
	} {
		if _, err := hubWith(t, text).Pods(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestFindingsAndErrorsQuoteNoValue(t *testing.T) {
	for _, setting := range []string{
		"image: X", "mem_limit: X", "cpu_limit: X", "node_selector: {a: X}", "tolerations: [{key: X}]", "tolerations: [{key: [X]}]", "scheduler_name: X",
		"extra_resource_limits: {a/b: X}", "node_affinity_required: [{matchExpressions: [{key: X, operator: X}]}]", "extra_pod_config: {runtimeClassName: X}",
	} {
		hub := hubWith(t, withOverride(strings.ReplaceAll(setting, "X", "top secret")))
		hub.Scheduler = "packer"
		pods, err := hub.Pods()
		if said := fmt.Sprint(pods.Findings, err); strings.Contains(said, "top secret") || !strings.Contains(said, "kubespawner_override") {
			t.Errorf("%s: want the path and not the value, got %s", setting, said)
		}
	}
}
