package hub

import (
	"maps"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// singleuserTraits maps the chart's singleuser values to the KubeSpawner settings that they become.
var singleuserTraits = map[string]string{
	"cpu.guarantee":               "cpu_guarantee",
	"cpu.limit":                   "cpu_limit",
	"memory.guarantee":            "mem_guarantee",
	"memory.limit":                "mem_limit",
	"extraResource.guarantees":    "extra_resource_guarantees",
	"extraResource.limits":        "extra_resource_limits",
	"nodeSelector":                "node_selector",
	"extraNodeAffinity.required":  "node_affinity_required",
	"extraNodeAffinity.preferred": "node_affinity_preferred",
	"initContainers":              "init_containers",
	"extraContainers":             "extra_containers",
	"extraPodConfig":              "extra_pod_config",
	"profileList":                 "profile_list",
}

// traits returns KubeSpawner's settings as the chart's jupyterhub_config.py leaves them, before any profile.
func (j jupyterHub) traits() values.Values {
	singleuser := j.values.Table("singleuser")
	traits := values.Merge(j.values.Table("hub", "config", "Spawner"))
	for key, trait := range singleuserTraits {
		if value := singleuser.Get(values.Dotted(key)...); value != nil {
			traits[trait] = value
		}
	}
	if image := imageIn(singleuser); image != "" {
		traits["image"] = image
	}
	add := func(trait string, more ...any) { traits[trait] = slices.Concat(items(traits[trait]), more) }

	onUserNodes := map[string]any{"matchExpressions": []any{
		map[string]any{"key": "hub.jupyter.org/node-purpose", "operator": "In", "values": []any{"user"}},
	}}
	switch j.values.Text("scheduling", "userPods", "nodeAffinity", "matchNodePurpose") {
	case "prefer":
		add("node_affinity_preferred", map[string]any{"weight": 100.0, "preference": onUserNodes})
	case "require":
		add("node_affinity_required", onUserNodes)
	}

	add("tolerations", items(j.values.Get("scheduling", "userPods", "tolerations"))...)
	add("tolerations", items(singleuser.Get("extraTolerations"))...)
	if j.before(1) && j.values.Get("scheduling", "userPods", "tolerations") == nil {
		for _, key := range []string{"hub.jupyter.org/dedicated", "hub.jupyter.org_dedicated"} {
			add("tolerations", map[string]any{"key": key, "operator": "Equal", "value": "user", "effect": "NoSchedule"})
		}
	}

	if singleuser.On("cloudMetadata", "blockWithIptables") {
		tools := singleuser.Table("networkTools")
		add("init_containers", map[string]any{"image": imageIn(tools), "resources": tools.Get("resources")})
	}
	maps.Copy(traits, j.values.Table("hub", "config", "KubeSpawner"))
	return traits
}

func imageIn(parent values.Values) string {
	name, tag := parent.Text("image", "name"), scalarText(parent.Get("image", "tag"))
	if name == "" || tag == "" {
		return name
	}
	return name + ":" + tag
}
