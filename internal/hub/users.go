package hub

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// A UserPod is what a user's pod asks of a node.
type UserPod = kubespawner.Pod

// Users are the pods that a hub's users can start.
type Users struct {
	// Default is the pod of the default profile.
	Default UserPod
	// Profiles has "<profile>" with its default choices, and "<profile>/<option>/<choice>" for each single other choice.
	Profiles map[string]UserPod
}

func (j jupyterHub) spawner() kubespawner.Hub {
	return kubespawner.Hub{Values: j.values, Path: j.path, ChartVersion: j.version}
}

// users returns users' pods without the findings.
func (j jupyterHub) users() (Users, error) {
	pods, err := j.pods("", "")
	return usersOf(pods), err
}

// pods returns users' pods with the findings about them. scheduler and class are the hub's arguments, and may be empty.
func (j jupyterHub) pods(scheduler, class string) (kubespawner.Pods, error) {
	spawner := j.spawner()
	spawner.Scheduler, spawner.PriorityClass = scheduler, class
	pods, err := spawner.Pods()
	if err != nil {
		return pods, problem.New("Users' pods could not start", "%w.", err).At("values")
	}
	return pods, nil
}

func usersOf(pods kubespawner.Pods) Users {
	return Users{Default: pods.Default, Profiles: pods.Profiles}
}

// takeRequests copies the requests and limits from pods that were computed with the secret values. Amounts are not treated as secret.
func (u *Users) takeRequests(from Users) {
	u.Default.Requests, u.Default.Limits = from.Default.Requests, from.Default.Limits
	for name, pod := range u.Profiles {
		if whole, ok := from.Profiles[name]; ok {
			pod.Requests, pod.Limits = whole.Requests, whole.Limits
			u.Profiles[name] = pod
		}
	}
}

func (u *Users) equal(other Users) bool { return equality.Semantic.DeepEqual(*u, other) }

// tables returns the maps among the items.
func tables(list any) (found []values.Values) {
	for _, item := range items(list) {
		if table, ok := item.(map[string]any); ok {
			found = append(found, table)
		}
	}
	return found
}

// items returns the items of a list, or the values of a map in the order of their keys.
func items(list any) []any {
	all, _ := list.([]any)
	if named, ok := list.(map[string]any); ok {
		for _, name := range slices.Sorted(maps.Keys(named)) {
			all = append(all, named[name])
		}
	}
	return all
}
