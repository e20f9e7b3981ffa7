package pool

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// An onCall is a fixture with one pool or buffer, whose scaler, if it has one, is running.
type onCall struct {
	*fixture
	spec Spec
	// denied lists the resources for which the server refuses every request.
	denied []string
}

func withApplied(t *testing.T, spec Spec, objects []runtime.Object, test func(*onCall)) {
	onFakeClock(t, func(t *testing.T) {
		c := &onCall{fixture: newFixture(t, nil), spec: spec}
		c.server = fakeapi.Start(t, fakeapi.Options{
			CustomKinds: []fakeapi.CustomKind{bufferKind},
			OnRead:      func(object runtime.Object) { completeRollouts(object); placeBuffers(object) },
			OnRequest: func(request fakeapi.Request) error {
				if slices.Contains(c.denied, request.Resource) {
					return apierrors.NewForbidden(schema.GroupResource{Resource: request.Resource}, "", errors.New("no role allows it"))
				}
				return nil
			},
		}, append(objects, idleScaler())...)
		c.Scope.Client = c.server.Client
		c.apply(spec, false)
		c.scaleScaler(1)
		test(c)
	})
}

func (c *onCall) scaleScaler(pods int32) {
	c.edit("main", func(live *appsv1.Deployment) { live.Spec.Replicas, live.CreationTimestamp = &pods, metav1.Now() })
}

func (c *onCall) found() Found {
	c.t.Helper()
	like := c.spec.Workload()
	like.Namespace, like.Name = "", ""
	found, err := c.Find(c.t.Context(), like)
	if must(c.t, err); len(found) != 1 {
		c.t.Fatalf("found %v", found)
	}
	return found[0]
}

// check returns the report, which must have written nothing and have problems with exactly these reasons.
func (c *onCall) check(reasons ...contract.Reason) Report {
	c.t.Helper()
	writes := c.server.Writes()
	report := c.Report(c.t.Context(), c.found(), time.Now())
	equal(c.t, "the writes", c.server.Writes(), writes)
	var got []contract.Reason
	for _, problem := range report.Problems {
		got = append(got, problem.Reason)
	}
	equal(c.t, fmt.Sprint("the reasons of ", report.Problems), got, reasons)
	if len(c.denied) == 0 {
		equal(c.t, "what was not read", report.Unread, nil)
	}
	return report
}

func (c *onCall) editConfigMap(name string, change func(*corev1.ConfigMap)) {
	object := c.configMap(name)
	change(object)
	_, err := c.server.Client.CoreV1().ConfigMaps("headroom").Update(c.t.Context(), object, metav1.UpdateOptions{})
	must(c.t, err)
}

func userOn(node string) *corev1.Pod {
	pod := podOn(node, "hub", "jupyter-ada", nil)
	pod.OwnerReferences = nil
	return pod
}

func TestReportOfAPoolWithNoScalerCountsWarmRoomAndNodesItself(t *testing.T) {
	objects := slices.Concat(
		[]runtime.Object{nodeWith("warm"), nodeWith("cold"), nodeWith("cordoned", cordoned), nodeWith("empty"), userOn("warm"), chartPuller("warm", "lab:1", true), chartPuller("cold", "lab:1", false)},
		placeholdersOn("warm", 3), placeholdersOn("cold", 2), placeholdersOn("cordoned", 1))
	withApplied(t, specWith(func(s *Spec) { s.Replicas = 6 }), objects, func(c *onCall) {
		report := c.check(reasonRoomUnusable)
		equal(c.t, "the room", report.Room, Room{Wanted: 6, Requested: 6, Running: 6, Warm: new(int32(3)), OnItsWay: 3})
		equal(c.t, "the nodes", report.Nodes, &contract.Nodes{WithUsers: 1, ForHeadroom: 2})
		equal(c.t, "the term", report.Term, sizing.TermReplicas)
		time.Sleep(sizing.MaxColdTime)
		c.check(reasonRoomUnusable, contract.NodeStaysCold)

		for _, resource := range []string{"nodes", "pods"} {
			c.denied = []string{resource}
			report = c.check()
			equal(c.t, "the room without "+resource, report.Room, Room{Wanted: 6, Requested: 6, Running: 6})
			equal(c.t, "the nodes without "+resource, report.Nodes, nil)
			contains(c.t, strings.Join(report.Unread, "\n"), "which room is warm: "+resource+" is forbidden")
		}
	})
}

func TestReportTellsRoomThatIsStuckFromRoomThatIsOnItsWay(t *testing.T) {
	pending := func(name string, labels map[string]string) *corev1.Pod {
		pod := podOn("", "headroom", name, labels)
		pod.Status.Phase = corev1.PodPending
		return pod
	}
	objects := []runtime.Object{pending("placeholder", specWith().Workload().Selector()), pending("unrelated", nil)}
	withApplied(t, specWith(), objects, func(c *onCall) {
		sleepUntil(beforeEvent.Add(stuckAfter - time.Second))
		c.check()
		time.Sleep(time.Second)
		contains(c.t, c.check(reasonRoomStuck).Problems[0].Message, "For over 15 minutes, 1 of its placeholders")
	})
}

func TestReportOfABufferCountsTheFreeRoomInItsZones(t *testing.T) {
	in := func(zone string) *corev1.Node {
		return nodeWith(zone, func(node *corev1.Node) { node.Labels = map[string]string{corev1.LabelTopologyZone: zone} })
	}
	large := in("a")
	large.Status.Allocatable = amounts("cpu=64 pods=110")
	withApplied(t, specWith(withZones, func(s *Spec) { s.Replicas = 20 }).AsBuffer(), []runtime.Object{large, in("b"), in("other")}, func(c *onCall) {
		report := c.check()
		equal(c.t, "the identity", report.Identity, Identity{Kind: "buffer", Namespace: "headroom", Name: "users", Unit: "seat"})
		// Zone b has room for 8 of its 10, and what is left over in zone a does not make up for that.
		equal(c.t, "the room", report.Room, Room{Wanted: 20, Requested: 20, Running: 20, Warm: new(int32(18)), OnItsWay: 2})
		equal(c.t, "the nodes", report.Nodes, &contract.Nodes{ForHeadroom: 2})
	})
}

func TestReportOfAPoolWithAClockFollowsItsTable(t *testing.T) {
	withApplied(t, specWith(withEvent), nil, func(c *onCall) {
		event := Booking{Source: sourceSchedule, Opens: beforeEvent.Add(time.Hour), End: eventEnds, Replicas: 71}
		equal(c.t, "the bookings", c.check().Bookings, []Booking{event})
		sleepUntil(duringEvent)
		report := c.check()
		equal(c.t, "the size", []int32{report.Room.Wanted, report.Room.Requested, report.Replicas}, []int32{71, 2, 2})
		equal(c.t, "the term", report.Term, sizing.TermSchedule)
		sleepUntil(beforeEvent.Add(scheduleHorizon - scheduleRenewal + time.Hour))
		equal(c.t, "the bookings after the event", c.check(reasonScheduleExpires).Bookings, nil)
	})
}

func TestReportTakesItsFiguresOnlyFromAScalerThatIsAtWork(t *testing.T) {
	withApplied(t, specWith(withScaler), nil, func(c *onCall) {
		c.check(reasonStatusOutdated)
		status := contract.Status{
			Size: 30, Term: sizing.TermUsers, Warm: 1, Nodes: &contract.Nodes{WithUsers: 4}, Waiting: 3,
			Classes: []sizing.BookingCount{
				{End: beforeEvent, Users: 9, Seats: 9},
				{Start: beforeEvent, End: eventEnds, Users: 28, Seats: 7, Arrived: map[string]float64{"a": 1, "b": 1.5}},
			},
			Waits:    []contract.Waits{{Hour: beforeEvent.Add(-24 * time.Hour), GaveUp: 1}, {Hour: beforeEvent, AtOnce: 10}},
			Problems: []contract.Problem{{Reason: contract.CalendarFailed}},
		}
		c.report(status)
		c.denied = []string{"nodes"}
		report := c.check(contract.CalendarFailed)
		equal(c.t, "what needs more than the namespace", report.Unread, nil)
		equal(c.t, "the room", report.Room, Room{Wanted: 30, Requested: 2, Running: 2, Warm: new(int32(1)), OnItsWay: 1})
		equal(c.t, "the nodes", report.Nodes, status.Nodes)
		equal(c.t, "the classes", report.Classes, []OpenClass{{Start: beforeEvent, End: eventEnds, Users: 28, Arrived: 10}})
		equal(c.t, "the waits", report.Waits, status.Waits[1:])
		equal(c.t, "the users who wait", report.Waiting, new(int32(3)))

		for _, resource := range []string{"leases", "configmaps", "pods"} {
			c.denied = []string{resource}
			contains(c.t, strings.Join(c.Report(c.t.Context(), c.found(), time.Now()).Unread, "\n"), resource+" is forbidden")
		}
		c.denied = nil

		keepsItsSize := func(report Report) {
			c.t.Helper()
			equal(c.t, "the room", report.Room, Room{Wanted: 2, Requested: 2, Running: 2, Warm: new(int32(0)), OnItsWay: 2})
			equal(c.t, "the term", report.Term, "")
			equal(c.t, "the users who wait", report.Waiting, nil)
		}
		c.scaleScaler(0)
		keepsItsSize(c.check(reasonScalerDown, contract.CalendarFailed))
		c.apply(specWith(withScaler, withEvent), false)
		c.scaleScaler(1)
		keepsItsSize(c.check(reasonStatusOutdated, contract.CalendarFailed))
		c.report(contract.Status{Problems: []contract.Problem{{Reason: contract.InvalidSettings}}})
		keepsItsSize(c.check(contract.InvalidSettings))

		c.report(contract.Status{Size: 5, Term: sizing.TermDemand})
		report = c.check()
		equal(c.t, "the size from a scaler of release 0.2.0", report.Room.Wanted, 5)
		equal(c.t, "the nodes, which that scaler does not count", report.Nodes, &contract.Nodes{})
	})
}

func TestReportListsTheWeeksBookingsFromEverySourceInOrder(t *testing.T) {
	day := func(days, hour int) time.Time { return time.Date(2027, time.January, 18+days, hour, 0, 0, 0, time.UTC) }
	spec := specWith(withCalendarURL, func(s *Spec) {
		s.Schedule.Windows = []timetable.Window{{Days: []string{"fri"}, Start: "09:00", End: "10:00", Users: 30, Namespaces: []string{"phys101"}}}
		s.Schedule.CalendarICS = "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20270120T090000Z\nDURATION:PT1H\nDESCRIPTION:users: 12 total\nEND:VEVENT\nEND:VCALENDAR\n"
	})
	withApplied(t, spec, nil, func(c *onCall) {
		c.report(contract.Status{Expected: []sizing.Burst{{Opens: day(1, 8), Start: day(1, 9), End: day(1, 10), Seats: 25}}})
		fetched, err := contract.EncodeCalendar(sizing.Agenda{Bookings: []timetable.Booking{
			{Opens: day(3, 9), Start: day(3, 9), End: day(3, 10), Users: 50, Namespaces: []string{"ada-lovelace"}},
			{Opens: day(7, 9), Start: day(7, 9), End: day(7, 10), Users: 1},
		}})
		must(c.t, err)
		c.editConfigMap("users-scaling-status", func(object *corev1.ConfigMap) { object.BinaryData = map[string][]byte{contract.CalendarKey: fetched} })
		equal(c.t, "the bookings", c.check().Bookings, []Booking{
			{Source: sourceSchedule, Opens: day(0, 9), End: day(0, 10), Replicas: 71},
			{Source: sourceDemand, Opens: day(1, 8), Start: day(1, 9), End: day(1, 10), Seats: 25},
			{Source: sourceCalendarICS, Opens: day(2, 9), Start: day(2, 9), End: day(2, 10), Users: 12},
			{Source: sourceCalendarURL, Opens: day(3, 9), Start: day(3, 9), End: day(3, 10), Users: 50},
			{Source: sourceSchedule, Opens: day(4, 9), Start: day(4, 9), End: day(4, 10), Users: 30, Namespaces: []string{"phys101"}},
		})
	})
}
