package controller

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

func (f *fixture) storedStatus() contract.Status {
	var object corev1.ConfigMap
	f.must(f.client.Get(f.t.Context(), f.key("status"), &object))
	status, err := contract.ReadStatus(&object)
	f.must(err)
	return status
}

// expectWaits lets the status catch up, and compares it with the waits of the test's first hour.
func (f *fixture) expectWaits(want contract.Waits) {
	f.t.Helper()
	f.settle()
	time.Sleep(waitsInterval)
	f.settle()
	want.Hour = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	if diff := cmp.Diff([]contract.Waits{want}, f.storedStatus().Waits); diff != "" {
		f.t.Error(diff)
	}
}

func (f *fixture) startServer(user int, node string) {
	f.editPod(user, func(pod *corev1.Pod) { pod.Status.Phase = corev1.PodRunning })
	f.move(user, node, ready)
}

func TestTheStatusCountsEachWaitOnceAlsoAcrossLeaders(t *testing.T) {
	withPool(t, withoutSchedule(), func(f *fixture) {
		f.settle()
		for range 4 {
			f.arrive(`{}`)
		}
		f.startServer(1, "user")
		time.Sleep(contract.LongWait - time.Second)
		f.settle()
		early := f.storedStatus().Waiting
		time.Sleep(time.Second)
		f.settle()
		if late := f.storedStatus().Waiting; early != 0 || late != 3 {
			f.t.Errorf("%d users are waiting, and a second later %d", early, late)
		}

		f.addNode("new")
		f.startServer(2, "new")
		f.deletePod(3)
		f.expectWaits(contract.Waits{AtOnce: 1, ForNode: 1, GaveUp: 1, LongestSeconds: 30})
		if nodes := *f.storedStatus().Nodes; nodes != (contract.Nodes{WithUsers: 2}) {
			f.t.Errorf("the nodes are %+v", nodes)
		}

		f.start(f.client)
		f.settle()
		f.deletePod(1)
		f.deletePod(4)
		f.expectWaits(contract.Waits{AtOnce: 1, ForNode: 1, GaveUp: 2, LongestSeconds: 90})
	})
}

func TestTheStatusCountsAWaitForTheImage(t *testing.T) {
	withSteering(t, withoutSchedule(), func(f *fixture) {
		f.addNode("new")
		f.putPod("puller-1", "helper", pulling)
		f.after(2 * time.Second)
		f.arrive(userOn("new"))
		f.after(20 * time.Second)
		f.editPod(1, func(pod *corev1.Pod) {
			pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()}}
		})
		f.expectWaits(contract.Waits{ForImage: 1, LongestSeconds: 20})
	})
}

func TestWaitsCostOneWriteAMinuteAndNoneAtRest(t *testing.T) {
	withPool(t, withoutSchedule(), func(f *fixture) {
		f.arrive(`{}`)
		f.startServer(1, "user")
		f.expect("status")
		for user := 2; user <= 6; user++ {
			time.Sleep(10 * time.Second)
			f.arrive(`{}`)
			f.startServer(user, "user")
			f.expect("")
		}
		time.Sleep(surveyInterval)
		time.Sleep(f.expect(""))
		f.expect("status")
		if got := f.storedStatus().Waits[0].AtOnce; got != 6 {
			f.t.Errorf("the status has %d of the 6 users", got)
		}
		time.Sleep(2 * contract.WaitHours * time.Hour)
		f.expect("")
	})
}

func TestTheStatusHasABoostForAsLongAsItLasts(t *testing.T) {
	withPool(t, withoutSchedule(), func(f *fixture) {
		boost := contract.Boost{Replicas: 4, Until: time.Now().Add(time.Hour).UTC()}
		edit(f, f.key("users"), func(live *appsv1.Deployment) {
			live.Annotations = map[string]string{contract.BoostAnnotation: boost.Annotation()}
		})
		for _, want := range []contract.Boost{boost, {}} {
			f.settle()
			if diff := cmp.Diff(want, f.storedStatus().Boost); diff != "" {
				f.t.Error(diff)
			}
			time.Sleep(time.Hour)
		}
	})
}
