package controller

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	clientset "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

// BenchmarkArrivals gives the reconciler a class whose users arrive one by one, with a reconcile after each. The pool also
// has demand. The clients are fakes that drop every write, so the time is that of reading the cache and counting.
func BenchmarkArrivals(b *testing.B) {
	for _, users := range []int{200, 2000} {
		b.Run(fmt.Sprint(users), func(b *testing.B) {
			for b.Loop() {
				receiveClass(b, users)
			}
		})
	}
}

// No other test runs the benchmark, which could otherwise stop counting its users without anybody seeing it.
func TestEveryUserOfTheBenchmarksClassIsCounted(t *testing.T) { receiveClass(t, 20) }

func receiveClass(t testing.TB, users int) {
	stored, err := withDemand(classOf(int32(users))).ConfigMap()
	if err != nil {
		t.Fatal(err)
	}
	stored.ObjectMeta = named("settings")
	objects := fake.NewClientBuilder().WithObjects(
		stored, &appsv1.Deployment{ObjectMeta: named("users"), Spec: appsv1.DeploymentSpec{Replicas: new(int32(0))}},
		&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "user", Labels: suitable}},
	).WithInterceptorFuncs(interceptor.Funcs{
		SubResourcePatch: func(context.Context, client.Client, string, client.Object, client.Patch, ...client.SubResourcePatchOption) error {
			return nil
		},
	}).Build()
	pods, userWatch := clientset.NewSimpleClientset(), watch.NewFake()
	pods.PrependWatchReactor("pods", func(action clienttesting.Action) (bool, watch.Interface, error) {
		return action.(clienttesting.WatchAction).GetWatchRestrictions().Labels.String() == contract.DefaultUserSelector, userWatch, nil
	})

	now, woken := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC), make(chan struct{}, 1)
	r := newReconciler(Options{Name: "scaler", Namespace: "headroom", StayLog: io.Discard}, objects, objects, pods)
	r.now, r.enqueue, r.enqueueAfter = func() time.Time { return now }, func(reconcile.Request) {}, func(reconcile.Request, time.Duration) {}
	r.lead(t.Context())
	step := func() {
		if _, err := r.Reconcile(t.Context(), reconcile.Request{NamespacedName: r.key("settings")}); err != nil {
			t.Fatal(err)
		}
	}
	step()
	p := r.pools["settings"]
	defer r.stopWatches(p)
	// The watch takes an event only once the first list is done, and so has woken the pool.
	userWatch.Action(watch.Bookmark, &corev1.Pod{})
	r.enqueue = func(reconcile.Request) { woken <- struct{}{} }

	for user := range users {
		now = now.Add(250 * time.Millisecond)
		pod := userPod(user, now.Truncate(time.Second))
		pod.Spec.NodeName = "user"
		userWatch.Add(pod)
		<-woken
		step()
	}
	if counted := metricOf(t, r, "user_arrivals_total"); counted != float64(users) {
		t.Fatalf("%v of %d users were counted", counted, users)
	}
}
