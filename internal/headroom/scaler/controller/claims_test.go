package controller

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/scalertest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

func seated(settings contract.Settings, cpus int32) contract.Settings {
	settings.UserRequests = scalertest.CPUs(cpus).Requests
	return settings
}

func requesting(node, requests string) string {
	return fmt.Sprintf(`{"spec":{"nodeName":%q,"containers":[{"resources":{"requests":{%s}}}]}}`, node, requests)
}

// addPool gives the scaler a second pool, and returns a function that reconciles it and gives its size.
func (f *fixture) addPool(settings contract.Settings) (size func() int32) {
	settings.Pool, settings.Shards, settings.StatusConfigMap = "other", []string{"other"}, "other-status"
	stored, err := settings.ConfigMap()
	f.must(err)
	stored.ObjectMeta = named("other")
	f.must(f.client.Create(f.t.Context(), stored))
	f.must(f.client.Create(f.t.Context(), &appsv1.Deployment{ObjectMeta: named("other"), Spec: appsv1.DeploymentSpec{Replicas: new(int32(0))}}))
	size = func() int32 {
		_, err := f.Reconcile(f.t.Context(), reconcile.Request{NamespacedName: f.key("other")})
		f.must(err)
		f.wasWoken()
		return f.pools["other"].state.decision.Total
	}
	size()
	return size
}

func TestEachUserCountsForThePoolWithTheSmallestSeatThatHoldsThem(t *testing.T) {
	withPool(t, seated(classOf(10), 8), func(f *fixture) {
		expect := func(small func() int32, wantSmall, wantLarge int32) {
			t.Helper()
			if large, _ := f.settle(); small() != wantSmall || large != wantLarge {
				t.Fatalf("the small pool has %d and the large one %d, want %d and %d", small(), large, wantSmall, wantLarge)
			}
		}
		f.arrive(requesting("user", `"cpu":"1"`))
		f.settle()
		// Another selector matches the same pods, also one that came before the pool did.
		settings := seated(classOf(20), 1)
		settings.UserSelector = "component in (singleuser-server)"
		small := f.addPool(settings)
		for range 9 {
			f.arrive(requesting("user", `"cpu":"1"`))
		}
		expect(small, 10, 10)
		f.arrive(requesting("user", `"cpu":"8"`))
		expect(small, 10, 9)
		// No seat holds this one, so they take two of the largest.
		f.arrive(requesting("user", `"cpu":"16"`))
		expect(small, 10, 7)
	})
}

func TestAPoolWhosePlaceholdersChangeSizeWakesThePoolThatLosesUsers(t *testing.T) {
	withPool(t, seated(classOf(10), 8), func(f *fixture) {
		other := f.addPool(classOf(20))
		// Of two equal seats, the pool whose name comes first gets the users.
		for _, step := range []struct{ seat, wantOwn, wantOther int32 }{{16, 9, 20}, {8, 10, 18}} {
			edit(f, f.key("other"), func(live *appsv1.Deployment) {
				live.Spec.Template.Spec.Containers = []corev1.Container{{Resources: scalertest.CPUs(step.seat)}}
			})
			if _, err := f.Reconcile(t.Context(), reconcile.Request{NamespacedName: f.key("other")}); err != nil || !f.wasWoken() {
				t.Fatalf("a seat of %d CPUs woke no pool (%v)", step.seat, err)
			}
			f.arrive(requesting("user", `"cpu":"8"`))
			if own, _ := f.settle(); own != step.wantOwn || other() != step.wantOther {
				t.Fatalf("the pools have %d and %d, want %+v", own, other(), step)
			}
		}
	})
}

func TestOnlyAPodOfAServedNamespaceThatFitsANodeIsAUser(t *testing.T) {
	for name, test := range map[string]struct {
		served, requests string
		arrivals         float64
	}{
		"it fits":           {"headroom", `"cpu":"8"`, 1},
		"another hub's":     {"physics", `"cpu":"1"`, 0},
		"larger than nodes": {"headroom", `"cpu":"9"`, 0},
		"needs a GPU":       {"headroom", `"nvidia.com/gpu":"1"`, 0},
	} {
		t.Run(name, func(t *testing.T) {
			settings := seated(withDemand(withoutSchedule()), 1)
			settings.UserPods = map[string]corev1.ResourceList{test.served: settings.UserRequests}
			withPool(t, settings, func(f *fixture) {
				f.editNode("user", func(node *corev1.Node) { node.Status.Allocatable = scalertest.CPUs(8).Requests })
				f.arrive(requesting("", test.requests))
				f.expectMetrics(map[string]float64{"user_arrivals_total": test.arrivals, "users_waiting": test.arrivals})
			})
		})
	}
}

func TestAClassThatHasLoggedOutIsNotExpectedAgainEvenByANewLeader(t *testing.T) {
	withPool(t, classOf(20), func(f *fixture) {
		person := func(number int) string {
			return fmt.Sprintf(`{"metadata":{"annotations":{"hub.jupyter.org/username":"student-%d"}},"spec":{"nodeName":"user"}}`, number)
		}
		for number := range 15 {
			f.arrive(person(number))
		}
		f.settle()
		for pod := range 10 {
			f.deletePod(pod + 1)
		}
		f.arrive(person(0))
		time.Sleep(time.Minute)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 5})
		var status corev1.ConfigMap
		f.must(f.client.Get(t.Context(), f.key("status"), &status))
		const stored = `"classes":[{"start":"2000-01-01T00:00:00Z","end":"2000-01-01T01:00:00Z","users":20,"seats":20,"arrived":{"":15},"counted_until":"2000-01-01T00:00:00Z"}]`
		if text := status.Data[contract.StatusKey]; !strings.Contains(text, stored) {
			t.Errorf("the status is %s", text)
		}

		// One more leaves, and one more comes, while there is no leader.
		f.deletePod(11)
		f.arrive(person(15))
		f.start(f.client)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 4})
	})
}

func TestAClassThatNobodyCountsForIsReported(t *testing.T) {
	withPool(t, classOf(20), func(f *fixture) {
		f.settle()
		time.Sleep(unattendedAfter)
		f.expect("ClassUnattended, status")
		f.arrive(placed)
		time.Sleep(time.Second)
		f.settle()
		if problems := f.pools["settings"].reporting.written.Problems; len(problems) > 0 {
			t.Errorf("the problems are %v", problems)
		}
	})
}

func TestOnlyAUserWhoWaitsForRoomLowersABuffer(t *testing.T) {
	for message, want := range map[string]float64{
		`0/3 nodes are available: persistentvolumeclaim \"claim\" not found. not found`: 10,
		"0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.":    10,
		"0/3 nodes are available: 3 Insufficient cpu.":                                  9,
		"no nodes available to schedule pods":                                           9,
	} {
		settings := classOf(10)
		settings.BufferVersion = bufferResource.Version
		withPool(t, settings, func(f *fixture) {
			f.settle()
			f.arrive(`{"status":{"conditions":[{"type":"PodScheduled","status":"False","reason":"Unschedulable","message":"` + message + `"}]}}`)
			f.expectMetrics(map[string]float64{"placeholders_wanted": want})
		})
	}
}

func TestAWholeNodePoolSeesTheOtherPodsOnAnOpenedNode(t *testing.T) {
	settings := seated(classOf(8), 1)
	settings.UsersPerNode = 8
	withPool(t, settings, func(f *fixture) {
		f.editNode("user", func(node *corev1.Node) { node.Status.Allocatable = corev1.ResourceList{"cpu": resource.MustParse("8")} })
		f.arrive(requesting("user", `"cpu":"1"`))
		f.putPod("logs-1", "daemon", `{"metadata":{"ownerReferences":[{"kind":"DaemonSet","controller":true}]},`+requesting("user", `"cpu":"1"`)[1:])
		f.expectMetrics(map[string]float64{"placeholders_wanted": 0})
		f.putPod("dask-1", "worker", requesting("user", `"cpu":"7"`))
		time.Sleep(surveyInterval)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 1})
	})
}

func TestUsersWhoWereWaitingWhenTheLeaderChangedStillCount(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.arrive(`{}`)
		f.arrive(placed)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9})
		time.Sleep(time.Minute)
		f.move(1, "user", scheduled)
		f.start(f.client)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 8})
	})
}

func TestAUserWhoComesInTheSecondThatTheLeaderDiesStillCounts(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.arrive(placed)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9})
		f.arrive(placed)
		time.Sleep(time.Minute)
		f.start(f.client)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 8})
	})
}

func TestAUserWhoWasOnlyNominatedUnderTheLastLeaderCountsOnce(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.arrive(`{"status":{"nominatedNodeName":"user"}}`)
		time.Sleep(time.Minute)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9})
		f.move(1, "user", scheduled)
		f.start(f.client)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9})
	})
}
