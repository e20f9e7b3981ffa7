package pool

import (
	"fmt"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

const calendarURL = "https://calendar.example.org/private-token/basic.ics"

func withScaler(s *Spec) { s.Scaling = &Scaling{Scaler: "main"} }

func withCalendarURL(s *Spec) {
	withScaler(s)
	withEvent(s)
	s.Scaling.MaxReplicas, s.Schedule.CalendarURL, s.Schedule.HasCalendarURL = new(int32(100)), calendarURL, true
}

func withExam(users string) func(*Spec) {
	return func(s *Spec) {
		withEvent(s)
		s.Schedule.CalendarICS = "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20270201T090000Z\nDURATION:PT1H\nDESCRIPTION:users: " + users + " total\nEND:VEVENT\nEND:VCALENDAR\n"
	}
}

// idleScaler returns a scaler that has no ready pod. An apply without wait then does not wait for it.
func idleScaler() *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: workloads.Scaler("headroom", "main").Meta("main", kube.NewOwner()), Spec: appsv1.DeploymentSpec{Replicas: new(int32(0))}}
}

func withIdleScaler(t *testing.T) *fixture {
	return newFixture(t, fakeapi.CompleteRollout, idleScaler())
}

func (f *fixture) configMap(name string) *corev1.ConfigMap {
	f.t.Helper()
	live, err := f.server.Client.CoreV1().ConfigMaps("headroom").Get(f.t.Context(), name, metav1.GetOptions{})
	must(f.t, err)
	return live
}

func (f *fixture) settings() contract.Settings {
	f.t.Helper()
	settings, err := contract.ReadSettings(f.configMap("users-scaling"))
	must(f.t, err)
	return settings
}

// report writes a status about the current settings, as the scaler does.
func (f *fixture) report(status contract.Status) {
	f.t.Helper()
	f.reportOn(specWith(), status)
}

func (f *fixture) reportOn(spec Spec, status contract.Status) {
	f.t.Helper()
	status.Settings = contract.Digest(f.configMap(spec.settingsName()))
	object := f.configMap(spec.statusName())
	object.Data = map[string]string{contract.StatusKey: status.Encode()}
	_, err := f.server.Client.CoreV1().ConfigMaps("headroom").Update(f.t.Context(), object, metav1.UpdateOptions{})
	must(f.t, err)
}

func TestSettingsOfEarlierVersionsKeepTheirDigestAndRecord(t *testing.T) {
	spec := specWith(withZones, withPuller, withWholeNode, withEvent, func(s *Spec) {
		s.Schedule.Windows = []timetable.Window{{Days: []string{"mon"}, Start: "09:00", End: "10:00", Replicas: 3}}
	})
	equal(t, "the digest", spec.Digest(), "1b2d3c28d47ff28a28957a424f7ffd50")
	equal(t, "the record", desiredState{Spec: spec, validUntil: beforeEvent}.record().annotations()[recordAnnotation],
		`{"zones":["a","b"],"whole_node":{},"prepull":{"images":["lab:1"],"sleep_image":"docker.io/library/busybox:1.37.0-musl"},`+
			`"schedule":{"time_zone":"UTC","windows":[{"days":["mon"],"start":"09:00","end":"10:00","replicas":3}],"events":[{"start":"2027-01-18T09:00","end":"2027-01-18T10:00","replicas":71}],`+
			`"calendar_key":"users","image":"docker.io/curlimages/curl:8.11.1"},"base":2,"valid_until":1800259200,"max_pending":50}`)
}

func TestCountOfAPoolWithAScalerIsNeverWrittenAgain(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		f := withIdleScaler(t)
		f.apply(specWith(withEvent, func(s *Spec) { s.Replicas = 7 }), false)
		spec := specWith(withEvent, withScaler)
		contains(t, f.apply(spec, false), "has not confirmed the settings")
		equal(t, "the Deployments after the move", f.counts(), map[string]int32{"main": 0, "users": 7})

		f.edit("users", func(live *appsv1.Deployment) {
			*live.Spec.Replicas, live.Annotations[contract.BoostAnnotation] = 40, "38 until 2027-01-18T15:00Z"
		})
		equal(t, "drift", f.read(&spec).Drift, nil)
		f.apply(specWith(withScaler, withLabel), false)
		equal(t, "the size after an update", f.counts()["users"], 40)

		f.apply(specWith(), false)
		equal(t, "the size without the scaler", f.counts()["users"], 2)
	})
}

func TestNewPoolStartsAtTheSizeThatNeedsNoUsers(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		f := withIdleScaler(t)
		sleepUntil(duringEvent)
		f.apply(specWith(withEvent, withZones, withScaler, func(s *Spec) { s.Scaling.MaxReplicas = new(int32(9)) }), false)
		equal(t, "the Deployments", f.counts(), map[string]int32{"main": 0, "users": 0, "users-in-a": 5, "users-in-b": 4})
		equal(t, "the scaler's shards", f.settings().Shards, []string{"users-in-a", "users-in-b"})
	})
}

func TestPoolWithAScalerIsImportedWholeAndKeepsItsAddressInTheSecret(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		f := withIdleScaler(t)
		spec := specWith(withWholeNode, withCalendarURL, func(s *Spec) {
			s.MaxPending, s.Scaling.Percent, s.Scaling.UserSelector, s.Scaling.UserRequests = 3, 12.5, map[string]string{"b": "2", "a": "1"}, amounts("cpu=1 memory=1Gi")
		})
		f.apply(spec, false)
		imported := f.read(nil)
		equal(t, "the imported spec", *imported.Spec, spec)
		equal(t, "drift", imported.Drift, nil)
		settings := f.settings()
		equal(t, "the selector", settings.UserSelector, "a=1,b=2")
		equal(t, "the users on a node of 8 CPUs", settings.UsersPerNode, 8)
		main, err := workloads.Get(t.Context(), f.server.Client, spec.Workload())
		must(t, err)
		if stored := fmt.Sprint(main.Annotations, f.configMap("users-scaling").Data); strings.Contains(stored, "private-token") {
			t.Errorf("the address is in %s", stored)
		}

		spec.Schedule.CalendarURL += "?new"
		contains(t, strings.Join(f.read(&spec).Drift, "\n"), "Secret headroom/users-scaling differs in data.url")
		f.apply(spec, false)
		equal(t, "a new address has the same revision", f.settings().CalendarURL.Revision == settings.CalendarURL.Revision, false)
	})
}

func TestOnlyCalendarICSRunsOutWithAScaler(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		f := withIdleScaler(t)
		events, calendar := specWith(withEvent, withScaler), specWith(withExam("30"), withScaler)
		f.apply(calendar, false)
		sleepUntil(beforeEvent.AddDate(0, 0, 380))
		equal(t, "drift with a calendar", f.read(&calendar).Drift, []string{"the schedule expires on 2028-02-22"})
		equal(t, "the booked users", f.settings().Calendar.Bookings[0].Users, 30)
		contains(t, strings.Join(f.read(new(specWith(withExam("31"), withScaler))).Drift, "\n"), "is not calendar_ics")

		f.apply(events, false)
		sleepUntil(time.Now().AddDate(0, 0, 380))
		equal(t, "drift with events", f.read(&events).Drift, nil)
	})
}

func TestApplyAndRefreshPassOnWhatTheScalerReports(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		f, spec := withIdleScaler(t), specWith(withScaler)
		f.apply(spec, false)
		applyAndWait := func() string {
			result, err := f.Apply(t.Context(), spec, f.owner, ApplyOptions{Wait: true})
			return fmt.Sprintf("warnings: %v, error: %v", result.Warnings, err)
		}
		contains(t, applyAndWait(), "error: Scaler headroom/main has not confirmed")

		f.report(contract.Status{Problems: []contract.Problem{{Reason: contract.InvalidSettings, Message: "use a newer image"}}})
		contains(t, applyAndWait(), "error: Pool headroom/users: use a newer image")

		f.report(contract.Status{Shares: map[string]int32{"users": 2}, Problems: []contract.Problem{{Reason: contract.CalendarFailed, Message: "the server said 404"}}})
		equal(t, "the outcome", applyAndWait(), "warnings: [Pool headroom/users: the server said 404], error: <nil>")
		var summaries []string
		for _, warning := range f.read(&spec).Warnings {
			summaries = append(summaries, warning.Summary)
		}
		equal(t, "the refresh's warnings", summaries, []string{"The scaler is down", "The scaler cannot read the calendar"})
	})
}

func TestNextStepWhileTheScalerSetsTheCount(t *testing.T) {
	for name, c := range map[string]struct {
		live        counts
		wait, ready bool
		want        step
	}{
		"the scaler has not grown it yet":     {live: countsWith(2, 2, 2, false), want: keepWaiting},
		"the first step exists":               {live: countsWith(5, 5, 0, false), want: finished},
		"the first step is refused":           {live: countsWith(5, 0, 0, true), want: keepWaiting},
		"the scaler has not shrunk it yet":    {live: countsWith(30, 30, 30, false), want: keepWaiting},
		"ready on the way, with wait":         {live: countsWith(5, 5, 5, false), wait: true, ready: true, want: keepWaiting},
		"some are pending, with wait":         {live: countsWith(20, 20, 19, false), wait: true, want: keepWaiting},
		"ready at the wanted size, with wait": {live: countsWith(20, 20, 20, false), wait: true, ready: true, want: finished},
	} {
		equal(t, name, target{size: 20, maxPending: 5}.nextStepWithScaler(c.live, c.wait, c.ready), c.want)
	}
}

func TestPoolThatItsScalerCouldNotSizeFailsBeforeAnyDeploymentIsWritten(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		scalerIn := func(namespace, name string) runtime.Object {
			return &appsv1.Deployment{ObjectMeta: workloads.Scaler(namespace, name).Meta(name, kube.NewOwner()), Spec: appsv1.DeploymentSpec{Replicas: new(int32(1))}}
		}
		for want, edit := range map[string]func(*Spec){
			`namespace "headroom" has no such scaler`: func(s *Spec) { s.Scaling.Scaler = "absent" },
			`which is in namespace "other"`:           func(s *Spec) { s.Scaling.Scaler = "theirs" },
			"user_pod requests more than":             func(s *Spec) { withWholeNode(s); s.Scaling.UserRequests = amounts("cpu=9") },
		} {
			f := newFixture(t, fakeapi.CompleteRollout, scalerIn("headroom", "main"), scalerIn("other", "theirs"))
			_, err := f.Apply(t.Context(), specWith(withScaler, edit), f.owner, ApplyOptions{CreateNamespace: true})
			contains(t, fmt.Sprint(err), want)
			equal(t, "the Deployments", f.counts(), map[string]int32{"main": 1})
		}
	})
}

func TestUsersPerNodeComesFromTheFallbackWhileThereIsNoNode(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		f := withIdleScaler(t)
		f.apply(specWith(withWholeNode, withScaler, func(s *Spec) {
			s.NodeSelector, s.WholeNode.Fallback, s.Scaling.UserRequests = map[string]string{"group": "empty"}, amounts("cpu=3"), amounts("cpu=500m memory=1Gi")
		}), false)
		equal(t, "the users on a node", f.settings().UsersPerNode, 6)
	})
}
