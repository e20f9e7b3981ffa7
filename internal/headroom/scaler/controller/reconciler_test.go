package controller

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	clientset "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// A fixture is a leading reconciler with one pool, on fake clients and a fake clock that starts at 2000-01-01T00:00Z.
type fixture struct {
	*reconciler
	t     *testing.T
	pods  *clientset.Clientset
	woken chan reconcile.Request
	// writes describes the writes since the last call of expect, and scaleErr makes those to the count fail.
	writes   []string
	scaleErr error
	pod      int
	// stayLog is the scaler's log for programs, and wokenSoon is set once a reconcile has been queued with a delay.
	stayLog   strings.Builder
	wokenSoon atomic.Bool
}

var suitable = map[string]string{"purpose": "user"}

func classOf(users int32) contract.Settings {
	return contract.Settings{
		Pool: "users", Shards: []string{"users"}, StatusConfigMap: "status", MaxPending: 50,
		UserSelector: contract.DefaultUserSelector, Placement: contract.Placement{NodeSelector: suitable},
		Schedule: &timetable.Schedule{TimeZone: "UTC", Windows: []timetable.Window{{Days: []string{"sat"}, Start: "00:00", End: "01:00", Users: users}}},
	}
}

func withPool(t *testing.T, settings contract.Settings, test func(*fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, pods: clientset.NewSimpleClientset(), woken: make(chan reconcile.Request, 100)}
		f.pods.PrependWatchReactor("pods", f.watchSelectedPods)
		stored, err := settings.ConfigMap()
		f.must(err)
		stored.ObjectMeta = named("settings")
		objects := fake.NewClientBuilder().WithObjects(
			stored, &corev1.ConfigMap{ObjectMeta: named("status")},
			&appsv1.Deployment{ObjectMeta: named("users"), Spec: appsv1.DeploymentSpec{Replicas: new(int32(0))}},
			&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "user", Labels: suitable}}, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "core"}},
		).WithInterceptorFuncs(f.recorder()).Build()
		f.start(objects)
		test(f)
	})
}

// watchSelectedPods applies the label selector, which the fake client's own watch ignores.
func (f *fixture) watchSelectedPods(action clienttesting.Action) (bool, watch.Interface, error) {
	all, err := f.pods.Tracker().Watch(action.GetResource(), action.GetNamespace())
	selector := action.(clienttesting.WatchAction).GetWatchRestrictions().Labels
	return true, watch.Filter(all, func(event watch.Event) (watch.Event, bool) {
		return event, selector.Matches(labels.Set(event.Object.(*corev1.Pod).Labels))
	}), err
}

// start replaces the reconciler, as a restart does, and lets it read the users as a standby before it leads.
func (f *fixture) start(objects client.Client) {
	r := newReconciler(Options{Name: "scaler", Namespace: "headroom", CalendarInterval: time.Minute, StayLog: &f.stayLog}, objects, objects, f.pods)
	r.enqueue = func(request reconcile.Request) { f.woken <- request }
	r.enqueueAfter = func(reconcile.Request, time.Duration) { f.wokenSoon.Store(true) }
	r.dynamic = emptyBuffer(bufferResource.Version)
	f.reconciler = r
	f.t.Cleanup(func() {
		for _, p := range r.pools {
			r.stopWatches(p)
		}
	})
	f.expect("")
	r.lead(f.t.Context())
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "headroom", Name: name}
}

func (f *fixture) recorder() interceptor.Funcs {
	return interceptor.Funcs{
		SubResourcePatch: func(ctx context.Context, c client.Client, _ string, object client.Object, patch client.Patch, _ ...client.SubResourcePatchOption) error {
			if f.scaleErr != nil {
				return f.scaleErr
			}
			err := c.Patch(ctx, object, patch)
			f.writes = append(f.writes, fmt.Sprint("count ", *object.(*appsv1.Deployment).Spec.Replicas))
			return err
		},
		Patch: func(ctx context.Context, c client.WithWatch, object client.Object, patch client.Patch, _ ...client.PatchOption) error {
			f.writes = append(f.writes, "status")
			return c.Patch(ctx, object, patch)
		},
		Create: func(ctx context.Context, c client.WithWatch, object client.Object, _ ...client.CreateOption) error {
			event, isEvent := object.(*eventsv1.Event)
			if !isEvent {
				return c.Create(ctx, object)
			}
			f.writes = append(f.writes, event.Reason)
			return nil
		},
		SubResourceCreate: f.createSubresource,
	}
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// expect reconciles once the watches have caught up, checks what that writes, and returns when it asks to run again.
func (f *fixture) expect(writes string) time.Duration {
	f.t.Helper()
	synctest.Wait()
	f.writes = nil
	result, err := f.Reconcile(f.t.Context(), reconcile.Request{NamespacedName: f.key("settings")})
	if got := strings.Join(f.writes, ", "); got != writes || !errors.Is(err, f.scaleErr) {
		f.t.Fatalf("wrote %q with the error %v, want %q", got, err, writes)
	}
	f.wasWoken()
	return result.RequeueAfter
}

func (f *fixture) wasWoken() (woken bool) {
	for synctest.Wait(); len(f.woken) > 0; <-f.woken {
		woken = true
	}
	return woken
}

func userPod(number int, created time.Time) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: named(fmt.Sprint("user-", number))}
	pod.UID, pod.CreationTimestamp, pod.Labels = types.UID(pod.Name), metav1.NewTime(created), map[string]string{"component": "singleuser-server"}
	return pod
}

// arrive creates a user's pod from the JSON of its fields, and reports whether that woke the pool.
func (f *fixture) arrive(fields string) bool {
	f.t.Helper()
	f.pod++
	pod := userPod(f.pod, time.Now())
	f.must(json.Unmarshal([]byte(fields), pod))
	_, err := f.pods.CoreV1().Pods("headroom").Create(f.t.Context(), pod, metav1.CreateOptions{})
	f.must(err)
	return f.wasWoken()
}

func edit[T any, P interface {
	*T
	client.Object
}](f *fixture, key client.ObjectKey, change func(P)) P {
	object := P(new(T))
	f.must(f.client.Get(f.t.Context(), key, object))
	change(object)
	f.must(f.client.Update(f.t.Context(), object))
	return object
}

const placed = `{"spec":{"nodeName":"user"}}`

func TestOnlyALivePodOnANodeOfThePoolCountsOrWakesIt(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.expect("count 10, status")
		for _, pod := range []string{
			`{}`, `{"spec":{"nodeName":"core"}}`, `{"spec":{"nodeName":"unknown"}}`,
			`{"spec":{"nodeName":"user"},"status":{"phase":"Failed"}}`, `{"spec":{"nodeName":"user"},"status":{"phase":"Succeeded"}}`,
			`{"spec":{"nodeName":"user"},"metadata":{"deletionTimestamp":"2000-01-01T00:00:00Z"}}`,
		} {
			if f.arrive(pod) {
				f.t.Errorf("%s woke the pool", pod)
			}
			f.expect("")
		}
		if !f.arrive(`{"status":{"nominatedNodeName":"user"}}`) || !f.arrive(placed) {
			f.t.Error("a user did not wake the pool")
		}
		f.expect("count 8")

		node := edit(f, client.ObjectKey{Name: "core"}, func(node *corev1.Node) { node.Labels = suitable })
		if len(f.poolsOfNode(f.t.Context(), node)) != 1 {
			f.t.Error("a node that now suits the pool did not wake it")
		}
		f.expect("count 7")
	})
}

func TestTheStatusFollowsABurstOnceASecondAndThenNothingIsWritten(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.expect("count 10, status")
		f.arrive(`{}`)
		f.startServer(1, "user")
		time.Sleep(f.expect("count 9"))
		f.expect("status")
		for range 10 {
			time.Sleep(f.expect(""))
		}
		f.start(f.client)
		f.expect("")
	})
}

func TestThePoolWakesWhenAWindowEndsAndOpensAgainNextWeek(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.expect("count 10, status")
		time.Sleep(time.Hour - 7*time.Second)
		if sleep := f.expect("ClassUnattended, status"); sleep != 7*time.Second {
			f.t.Errorf("it sleeps for %s", sleep)
		}
		time.Sleep(7 * time.Second)
		f.expect("count 0, status")
		time.Sleep(7*24*time.Hour - time.Hour)
		f.expect("count 10, status")
	})
}

func TestNothingIsWrittenAfterTheLeaseIsLostOrBeforeTheUsersAreKnown(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		leadership, end := context.WithCancel(f.t.Context())
		f.lead(leadership)
		end()
		f.expect("")
		f.lead(f.t.Context())

		// A new selector starts a new watch, whose first list does not come until answer is closed.
		settings := classOf(10)
		settings.UserSelector = "component"
		stored, err := settings.ConfigMap()
		f.must(err)
		edit(f, f.key("settings"), func(object *corev1.ConfigMap) { object.Data = stored.Data })
		answer := make(chan struct{})
		f.pods.PrependReactor("list", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
			<-answer
			return false, nil, nil
		})
		f.expect("")
		close(answer)
		f.expect("count 10, status")
	})
}

func TestAProblemGetsOneEventEvenAcrossARestart(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		boost := func(text string) {
			edit(f, f.key("users"), func(live *appsv1.Deployment) { live.Annotations = map[string]string{contract.BoostAnnotation: text} })
		}
		boost("5 until soon")
		f.expect("count 10, InvalidBoost, status")
		f.expect("")
		f.start(f.client)
		f.expect("")
		boost("5 until later")
		f.expect("InvalidBoost, status")
		boost("5 until 2000-01-01 00:30")
		f.expect("count 15, status")
	})
}

func TestOnlyALastingRefusalToScaleIsAProblem(t *testing.T) {
	withPool(t, classOf(10), func(f *fixture) {
		f.scaleErr = apierrors.NewServiceUnavailable("outage")
		f.expect("status")
		time.Sleep(time.Minute)
		f.expect("")
		f.scaleErr = apierrors.NewForbidden(appsv1.Resource("deployments"), "users", errors.New("no Role"))
		f.expect("")
		time.Sleep(refusalGrace)
		f.expect("ScaleFailed, status")
		f.scaleErr = nil
		f.expect("count 10, status")
	})
}

func TestAStoredCalendarStaysUntilCalendarURLIsRemoved(t *testing.T) {
	settings := classOf(1)
	settings.MaxReplicas, settings.CalendarURL = new(int32(100)), &contract.CalendarURL{Secret: "missing"}
	withPool(t, settings, func(f *fixture) {
		packed, err := contract.EncodeCalendar(sizing.Agenda{Steps: []timetable.Step{{Replicas: 30}}})
		f.must(err)
		edit(f, f.key("status"), func(object *corev1.ConfigMap) { object.BinaryData = map[string][]byte{contract.CalendarKey: packed} })
		// The feed may or may not have failed by the time that the reconcile which starts it looks.
		_, err = f.Reconcile(f.t.Context(), reconcile.Request{NamespacedName: f.key("settings")})
		f.must(err)
		synctest.Wait()
		_, err = f.Reconcile(f.t.Context(), reconcile.Request{NamespacedName: f.key("settings")})
		f.must(err)
		if f.writes[0] != "count 30" || !slices.Contains(f.writes, "CalendarFailed") {
			f.t.Errorf("wrote %q", f.writes)
		}

		stored, err := classOf(1).ConfigMap()
		f.must(err)
		edit(f, f.key("settings"), func(object *corev1.ConfigMap) { object.Data = stored.Data })
		f.expect("count 1, status")
		if left := edit(f, f.key("status"), func(*corev1.ConfigMap) {}).BinaryData; len(left) > 0 {
			f.t.Errorf("the status still has %v", left)
		}
	})
}

func TestACountIsRaisedOnlyFromACurrentStatus(t *testing.T) {
	live := &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Generation: 2}, Spec: appsv1.DeploymentSpec{Replicas: new(int32(10))},
		Status: appsv1.DeploymentStatus{ObservedGeneration: 1, AvailableReplicas: 40},
	}
	stale, lowered := nextReplicas(live, 100, 5), nextReplicas(live, 4, 5)
	live.Status = appsv1.DeploymentStatus{ObservedGeneration: 2, AvailableReplicas: 10}
	if current := nextReplicas(live, 100, 5); stale != 10 || lowered != 4 || current != 15 {
		t.Errorf("got %d, %d and %d", stale, lowered, current)
	}
}
