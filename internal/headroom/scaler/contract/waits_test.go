package contract

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

func hour(number int) time.Time { return time.Date(2027, time.January, 18, number, 0, 0, 0, time.UTC) }

func TestWaitsAreAddedUpByHourAndOnlyTheLatestAreKept(t *testing.T) {
	first := []Waits{{Hour: hour(9), AtOnce: 1, LongestSeconds: 40}}
	hours := AddWaits(first, Waits{Hour: hour(9), ForNode: 1, LongestSeconds: 3})
	hours = AddWaits(hours, Waits{Hour: hour(8), GaveUp: 1})
	want := []Waits{{Hour: hour(8), GaveUp: 1}, {Hour: hour(9), AtOnce: 1, ForNode: 1, LongestSeconds: 40}}
	if diff := cmp.Diff(want, hours); diff != "" || first[0].ForNode != 0 {
		t.Errorf("the first list has become %v, and the result differs:\n%s", first, diff)
	}
	for number := 10; number < 100; number++ {
		hours = AddWaits(hours, Waits{Hour: hour(number)})
	}
	if len(hours) != WaitHours || !hours[WaitHours-1].Hour.Equal(hour(99)) {
		t.Errorf("these hours are kept: %v", hours)
	}
}

func TestTheNodesTheBoostAndTheWaitsKeepTheirStoredNames(t *testing.T) {
	const stored = `{"format":1,"settings":"d","size":3,"nodes":{"with_users":2,"for_headroom":1},"boost":{"replicas":3,"until":"2027-01-18T11:00:00Z"},"waiting":6,` +
		`"waits":[{"hour":"2027-01-18T09:00:00Z","at_once":1,"for_node":2,"for_image":3,"gave_up":4,"longest_seconds":5}]}`
	status := Status{Settings: "d", Size: 3, Nodes: &Nodes{2, 1}, Boost: Boost{3, hour(11)}, Waiting: 6, Waits: []Waits{{hour(9), 1, 2, 3, 4, 5}}}
	read, err := ReadStatus(&corev1.ConfigMap{Data: map[string]string{StatusKey: stored}})
	must(t, err)
	if diff := cmp.Diff(status, read) + cmp.Diff(stored, status.Encode()); diff != "" {
		t.Error(diff)
	}
}

func TestTheAnnotationOfABoostIsReadBackWithItsDate(t *testing.T) {
	until := hour(11).Add(7 * time.Second)
	text := Boost{MaxBoost, until.In(time.FixedZone("", -5*3600))}.Annotation()
	read, relative, err := ParseBoost(metav1.ObjectMeta{Annotations: map[string]string{BoostAnnotation: text}}, nil)
	if want := (sizing.Boost{Replicas: MaxBoost, Until: until}); read != want || relative || err != nil {
		t.Errorf("%q is read as %v, relative %t, with the error %v", text, read, relative, err)
	}
}
