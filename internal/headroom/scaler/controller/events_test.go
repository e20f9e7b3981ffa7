package controller

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/scalertest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/traffic"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/replay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

func (f *fixture) editPod(user int, change func(*corev1.Pod)) {
	pods := f.pods.CoreV1().Pods("headroom")
	pod, err := pods.Get(f.t.Context(), fmt.Sprint("user-", user), metav1.GetOptions{})
	f.must(err)
	change(pod)
	_, err = pods.Update(f.t.Context(), pod, metav1.UpdateOptions{})
	f.must(err)
	f.wasWoken()
}

func (f *fixture) deletePod(user int) {
	f.must(f.pods.CoreV1().Pods("headroom").Delete(f.t.Context(), fmt.Sprint("user-", user), metav1.DeleteOptions{}))
	f.wasWoken()
}

func (f *fixture) deleteNode(name string) {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: suitable}}
	f.must(f.client.Delete(f.t.Context(), node))
	f.poolsOfNode(f.t.Context(), node)
}

// enact changes the cluster as a replay's event says. The replay numbers its users from zero, and the fixture from one.
func (f *fixture) enact(event sizing.Event) {
	switch event := event.(type) {
	case sizing.UserArrived:
		f.arrive(`{}`)
	case sizing.UserPlaced:
		f.move(int(event.User)+1, event.Node, scheduled)
	case sizing.UserStarted:
		f.editPod(int(event.User)+1, func(pod *corev1.Pod) { pod.Status.Phase = corev1.PodRunning })
	case sizing.UserLeft:
		f.deletePod(int(event.User) + 1)
	case sizing.NodeUpdated:
		f.addNode(event.Node.Name)
	case sizing.NodeRemoved:
		f.deleteNode(event.Name)
	default:
		f.t.Fatalf("the test cannot enact %T", event)
	}
}

func TestTheScalerAndAReplayMakeTheSameDecisions(t *testing.T) {
	const startup = 2 * time.Minute
	start := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	settings := withDemand(classOf(0))
	settings.Replicas, settings.Percent, settings.MaxReplicas = 3, 40, new(int32(30))
	settings.Schedule = &timetable.Schedule{TimeZone: "UTC", LeadTime: 5 * time.Minute, Windows: []timetable.Window{
		{Days: []string{"sat"}, Start: "00:40", End: "01:00", Users: 25},
		{Days: []string{"sat"}, Start: "00:55", End: "01:20", Users: 35},
		{Days: []string{"sat"}, Start: "02:30", End: "02:40", Replicas: 9},
	}}
	busyStart := func(_ time.Weekday, hour float64) float64 {
		switch {
		case hour == 0.25:
			return 12
		case hour < 1.5:
			return 0.5 + 2*hour
		}
		return 1e-9
	}
	type step struct {
		now      time.Time
		events   []sizing.Event
		decision sizing.Decision
	}
	var stream []step
	result, err := replay.Run(replay.Scenario{
		Settings: settings.Settings, Schedule: settings.Schedule, Scaler: true, Nodes: replay.Nodes{Seats: 3, Boot: startup}, SessionLength: 20 * time.Minute,
		Stays: traffic.Stays(traffic.Generate(1, busyStart, start, 1, 0), 0), From: start, Until: start.AddDate(0, 0, 1),
		Trace: func(now time.Time, events []sizing.Event, decision sizing.Decision) {
			if now.Sub(start) < 3*time.Hour {
				stream = append(stream, step{now, slices.Clone(events), decision})
			}
		},
	})
	if err != nil || result.Waited == 0 {
		t.Fatalf("%d users waited in the replay, and the error is %v", result.Waited, err)
	}

	withPool(t, settings, func(f *fixture) {
		estimates, err := contract.EncodeEstimates(sizing.Estimator{Startups: sizing.KnownStartup(startup)})
		f.must(err)
		edit(f, f.key("status"), func(status *corev1.ConfigMap) { status.Data = map[string]string{contract.EstimatesKey: estimates} })
		terms := map[sizing.Term]bool{}
		for _, replayed := range stream {
			time.Sleep(time.Until(replayed.now))
			for _, event := range replayed.events {
				f.enact(event)
			}
			count, _ := f.settle()
			if diff := cmp.Diff(replayed.decision, f.pools["settings"].state.decision); diff != "" || count != replayed.decision.Total {
				f.t.Fatalf("at %s the scaler has the count %d, and its decision differs from the replay's:\n%s", replayed.now, count, diff)
			}
			terms[replayed.decision.Term] = true
		}
		if len(terms) != 6 {
			f.t.Errorf("the stream should let every term but a boost set the size, and has only %v", terms)
		}
		f.expectMetrics(map[string]float64{"user_arrivals_total": float64(result.Users), "user_node_waits_total": float64(result.Waited)})
	})
}

func TestAUserWhoIsPlacedBeforeTheCacheHasTheNodeCountsOnce(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.settle()
		f.arrive(`{}`)
		f.settle()
		time.Sleep(time.Minute)
		f.move(1, "late", scheduled)
		f.arrive(`{"spec":{"nodeName":"late"}}`)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 10, "user_arrivals_total": 1, "user_wait_seconds": 0})
		f.addNode("late")
		f.expectMetrics(map[string]float64{"placeholders_wanted": 8, "user_arrivals_total": 2, "user_wait_seconds": 2, "users_waiting": 0})
	})
}

func TestAUserCountsForPercentOnlyWhileTheirPodIsRunning(t *testing.T) {
	settings := classOf(0)
	settings.Schedule, settings.Replicas, settings.Percent = nil, 0, 300
	withPool(t, settings, func(f *fixture) {
		f.settle()
		f.arrive(`{"spec":{"nodeName":"user"}}`)
		for range 2 {
			f.editPod(1, func(pod *corev1.Pod) { pod.Status.Phase = corev1.PodRunning })
			f.expectMetrics(map[string]float64{"placeholders_wanted": 3})
			f.editPod(1, func(pod *corev1.Pod) { pod.Status.Phase = corev1.PodPending })
			f.expectMetrics(map[string]float64{"placeholders_wanted": 0})
		}
	})
}

func TestUsersFollowTheirNodeIntoAPoolAndOutWithoutArriving(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		label := func(labels map[string]string) {
			edit(f, client.ObjectKey{Name: "core"}, func(node *corev1.Node) { node.Labels = labels })
			f.pools["settings"].nodesChanged.Store(true)
		}
		f.settle()
		f.arrive(`{"spec":{"nodeName":"core"}}`)
		time.Sleep(time.Minute)
		for range 2 {
			label(suitable)
			f.expectMetrics(map[string]float64{"placeholders_wanted": 9, "user_arrivals_total": 0, "user_wait_seconds": 0})
			label(nil)
			f.expectMetrics(map[string]float64{"placeholders_wanted": 10, "user_abandoned_waits_total": 0})
		}
		if f.stayLog.Len() > 0 {
			f.t.Errorf("the log is\n%s", f.stayLog.String())
		}
	})
}

func TestAUserWhoseNodeStopsSuitingThePoolHasNotDepartedAndIsNotExpectedAgain(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.settle()
		f.arrive(`{"spec":{"nodeName":"user"}}`)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9})
		edit(f, client.ObjectKey{Name: "user"}, func(node *corev1.Node) { node.Labels = nil })
		f.pools["settings"].nodesChanged.Store(true)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9})
		if log := f.stayLog.String(); !strings.Contains(log, "arrival") || strings.Contains(log, "departure") {
			f.t.Errorf("the log is\n%s", log)
		}
	})
}

func TestSizesReachAWholeNodePoolAndTheLog(t *testing.T) {
	settings := classOf(7)
	settings.Schedule.Windows[0].Namespaces = []string{"physics"}
	settings.UsersPerNode, settings.UserRequests = 4, scalertest.CPUs(1).Requests
	withPool(t, settings, func(f *fixture) {
		edit(f, client.ObjectKey{Name: "user"}, func(node *corev1.Node) {
			node.Status.Allocatable = scalertest.CPUs(4).Requests
			f.must(f.client.Status().Update(f.t.Context(), node))
		})
		f.settle()
		f.arrive(`{"spec":{"nodeName":"user","containers":[{"resources":{"requests":{"cpu":"1"}}}]}}`)
		f.expectMetrics(map[string]float64{"placeholders_wanted": 1})
		f.editPod(1, func(pod *corev1.Pod) { pod.Spec.Containers[0].Resources = scalertest.CPUs(2) })
		f.expectMetrics(map[string]float64{"placeholders_wanted": 2})
		time.Sleep(time.Minute)
		f.deletePod(1)
		f.settle()
		// The fixture's node has no time of creation.
		const want = `{"schema":"headroom.tf/node","format":1,"time":"0001-01-01T00:00:00Z","pool":"users","allocatable":{"cpu":"4"}}
{"schema":"headroom.tf/arrival","format":1,"time":"2000-01-01T00:00:00Z","pool":"users","requests":{"cpu":"1"}}
{"schema":"headroom.tf/departure","format":1,"time":"2000-01-01T00:01:00Z","pool":"users","arrived":"2000-01-01T00:00:00Z","requests":{"cpu":"1"}}
`
		if diff := cmp.Diff(want, f.stayLog.String()); diff != "" {
			f.t.Error(diff)
		}
	})
}
