package kubespawner_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// chartDefaults are a few of the chart's default values. They give a pod of 1Gi with no placement.
const chartDefaults = `
singleuser:
  image: {name: lab, tag: "1"}
  memory: {guarantee: 1G}
  networkTools: {image: {name: tools, tag: "1"}}
scheduling: {userPods: {}}
`

// hubWith returns a hub of chart 4.4.0, with the given values on top of chartDefaults.
func hubWith(t *testing.T, text string) kubespawner.Hub {
	t.Helper()
	return kubespawner.Hub{Values: values.Merge(parse(t, chartDefaults), parse(t, text)), ChartVersion: "4.4.0"}
}

func podsOf(t *testing.T, hub kubespawner.Hub) kubespawner.Pods {
	t.Helper()
	pods, err := hub.Pods()
	must(t, err)
	return pods
}

// withSettings returns values that give KubeSpawner the settings through hub.config.
func withSettings(settings string) string {
	return "hub: {config: {KubeSpawner: {" + settings + "}}}\n"
}

// withOverride returns values with one profile, whose slug is "big". more continues the map singleuser.
func withOverride(override string, more ...string) string {
	profiles := "profileList: [{display_name: Big, kubespawner_override: {" + override + "}}]"
	return "singleuser: {" + strings.Join(append(more, profiles), ", ") + "}\n"
}

// requests formats a pod's requests, as in "cpu=1 memory=1Gi".
func requests(pod kubespawner.Pod) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(pod.Requests)) {
		parts = append(parts, fmt.Sprint(name, "=", new(pod.Requests[name])))
	}
	return strings.Join(parts, " ")
}

func parse(t *testing.T, text string) values.Values {
	t.Helper()
	parsed, err := values.Parse(text)
	must(t, err)
	return parsed
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got, cmpopts.EquateEmpty()); difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
