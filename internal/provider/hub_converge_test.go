package provider_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// threeHubsValues is what an organization with three courses gives each of them.
const threeHubsValues = `
proxy:
  secretToken: "5f1c0d9a7e3b4c2d8f6a1b0e9d7c5a3b2f4e6d8c0a1b3c5d7e9f0a2b4c6d8e0f"
singleuser:
  cpu: {guarantee: .5}
  memory: {guarantee: 1G}
scheduling:
  userScheduler: {enabled: true}
  podPriority: {enabled: true}
  userPlaceholder: {enabled: true, replicas: 1}
  corePods: {nodeAffinity: {matchNodePurpose: require}}
  userPods: {nodeAffinity: {matchNodePurpose: require}}
`

const sharedParts = `
resource "headroom_priority_class" "users" {
  name  = "NAME-users"
  value = 100
}
resource "headroom_scheduler" "users" {
  name      = "NAME-scheduler"
  namespace = "NAME"
}
`

const useSharedParts = "scheduler = headroom_scheduler.users.name\npriority_class = headroom_priority_class.users.name"

// HEADROOM_TEST_ROUNDS repeats each case, every time from a cluster without hubs and with another hub leaving.
func TestHubsWithOneReleaseNameConvergeInOneApply(t *testing.T) {
	endToEnd(t)
	rounds, err := strconv.Atoi(cmp.Or(os.Getenv("HEADROOM_TEST_ROUNDS"), "1"))
	must(t, err)
	converge := func(t *testing.T, cluster *sandbox.Cluster, version string, paths ...string) {
		for round := range rounds {
			for _, parts := range []string{"own", "shared"} {
				t.Run(fmt.Sprint(version, " ", parts, " ", round+1), func(t *testing.T) { on(t, cluster).serving(paths...).threeHubs(version, parts == "shared", round%3) })
			}
		}
	}
	t.Run("stand-in", func(t *testing.T) {
		cluster := alone(t, sandbox.Options{}).Cluster
		for _, version := range []string{"0.11.1", "4.4.0"} {
			converge(t, cluster, version, archives[version])
		}
	})
	for version, kubernetes := range map[string]string{"0.11.1": "1.24.3", "3.3.8": "1.34.3", "4.4.0": "1.34.3"} {
		t.Run("real "+version, func(t *testing.T) {
			paths := realCharts(t, version)
			converge(t, private(t, sandbox.Options{Kubernetes: kubernetes}).Cluster, version, paths...)
		})
	}
}

// sharing returns the resources that hubs share, and the arguments by which a hub uses them.
func (s *fixture) sharing() (parts, use string) {
	if !strings.HasPrefix(s.Version, "1.24.") {
		return sharedParts, useSharedParts
	}
	// headroom_scheduler needs 1.25, so here the hubs share the cluster's own.
	parts, _, _ = strings.Cut(sharedParts, `resource "headroom_scheduler"`)
	return parts, strings.Replace(useSharedParts, "headroom_scheduler.users.name", `"default-scheduler"`, 1)
}

func (s *fixture) threeHubs(version string, sharing bool, leaving int) {
	parts, use := "", ""
	if sharing {
		parts, use = s.sharing()
	}
	f := s.folder(workspace.Options{})
	apply := func(courses []string, phrases ...string) {
		f.write(parts, hubWith(use, fmt.Sprintf(`
			for_each  = toset(split(" ", %q))
			name      = "jupyterhub"
			namespace = "NAME-${each.key}"
			version   = %q
			values    = [%q, "proxy: {service: {loadBalancerIP: 192.0.2.${each.key}}}"]`, strings.Join(courses, " "), version, threeHubsValues)),
			`output "seen" { value = join(" ", [for hub in headroom_hub.test : "${hub.url} ${hub.user_pod.requests.cpu} ${hub.user_pod.requests.memory}"]) }`,
		).converge(phrases...)
		for _, course := range courses {
			s.checkWhole(s.name+"-"+course, sharing)
		}
		if !sharing {
			equal(s.t, "subjects", len(strings.Fields(s.field("clusterrolebinding/jupyterhub-user-scheduler", ".subjects[*].namespace"))), len(courses))
		}
	}
	before, all := s.clusterScoped(), []string{"1", "2", "3"}
	apply(all, "http://192.0.2.1/ 500m 1Gi http://192.0.2.2/ 500m 1Gi http://192.0.2.3/ 500m 1Gi")
	apply(slices.Delete(all, leaving, leaving+1), "0 added, 0 changed, 1 destroyed")
	f.do("destroy")
	equal(s.t, "cluster-scoped objects after destroy", s.clusterScoped(), before)
}

// checkWhole checks that a hub's pods run in the right order of priority, and that the classes they name exist.
func (s *fixture) checkWhole(namespace string, sharing bool) {
	ranks := map[string]int32{}
	eventually(s.t, "the pods of "+namespace+" exist", func() bool {
		pods, err := s.Client.CoreV1().Pods(namespace).List(s.t.Context(), metav1.ListOptions{})
		must(s.t, err)
		for _, pod := range pods.Items {
			component := pod.Labels["component"]
			if pod.Status.Phase == corev1.PodRunning || component == "user-placeholder" {
				ranks[component] = *pod.Spec.Priority
			}
			if class := pod.Spec.PriorityClassName; class != "" {
				_, err := s.Client.SchedulingV1().PriorityClasses().Get(s.t.Context(), class, metav1.GetOptions{})
				must(s.t, err)
			}
		}
		return !slices.ContainsFunc([]string{"hub", "proxy", "user-placeholder", "continuous-image-puller"}, func(component string) bool {
			_, found := ranks[component]
			return !found
		})
	})
	_, ownScheduler := ranks["user-scheduler"]
	equal(s.t, "the chart's scheduler runs", ownScheduler, !sharing)
	if sharing {
		equal(s.t, "priorities", []int32{ranks["user-placeholder"], ranks["continuous-image-puller"], ranks["hub"], ranks["proxy"]}, []int32{-10, -1, 100, 100})
	}
}
