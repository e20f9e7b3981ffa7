package userpods

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

type counter struct{ changes atomic.Int32 }

func (c *counter) PodChanged(string, *Pod, *Pod) { c.changes.Add(1) }
func (c *counter) PodsReplaced(string)           {}

func requests(cpu, memory string) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory)}
}

func userPod(namespace, uid string) *corev1.Pod {
	private := map[string]string{"user": "private"}
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "private-" + uid, UID: types.UID(uid), Labels: private, Annotations: private},
		Spec: corev1.PodSpec{NodeName: "node", Containers: []corev1.Container{{
			Env: []corev1.EnvVar{{Name: "TOKEN", Value: "private"}}, Resources: corev1.ResourceRequirements{Requests: requests("500m", "3Gi")},
		}}},
	}
}

func TestNeitherTheNameNorTheTokenIsKept(t *testing.T) {
	kept := new(Watcher).entryOf(userPod("hub", "1"))
	if text := fmt.Sprintf("%+v %+v %+v", *kept, *kept.pod, kept.GetObjectMeta()); strings.Contains(text, "private") {
		t.Error(text)
	}
	if !equality.Semantic.DeepEqual(kept.pod.Requests, requests("500m", "3Gi")) {
		t.Errorf("the pod requests %v", kept.pod.Requests)
	}
}

// withoutErrorHandlers removes client-go's handlers. They pace errors from the real time, so under a test's clock they would
// sleep for decades.
func withoutErrorHandlers(t *testing.T) {
	handlers := utilruntime.ErrorHandlers
	utilruntime.ErrorHandlers = nil
	t.Cleanup(func() { utilruntime.ErrorHandlers = handlers })
}

func allPods(set *Set) map[uint64]*Pod {
	pods, _ := set.Changes(&Cursor{})
	return pods
}

// expectState compares whether the API server has answered, the namespaces that it denies, and the number of pods.
func expectState(t *testing.T, set *Set, want string) {
	t.Helper()
	synctest.Wait()
	answered, denied := set.State()
	if got := fmt.Sprint(answered, denied, len(allPods(set))); got != want || len(set.On("node")) != len(set.Pods()) {
		t.Errorf("got %s with %d on the node, want %s", got, len(set.On("node")), want)
	}
}

func TestAListIsReadInPagesAndADeniedNamespaceIsRetried(t *testing.T) {
	withoutErrorHandlers(t)
	synctest.Test(t, func(t *testing.T) {
		client := fake.NewSimpleClientset()
		var granted atomic.Bool
		client.PrependReactor("list", "pods", func(action clienttesting.Action) (bool, runtime.Object, error) {
			options := action.(clienttesting.ListActionImpl).ListOptions
			if options.Limit == 0 || options.ResourceVersion != "" {
				t.Errorf("the API server would answer %+v with every pod", options)
			}
			if action.GetNamespace() == "denied" && !granted.Load() {
				return true, nil, apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("no Role"))
			}
			page := &corev1.PodList{Items: []corev1.Pod{*userPod(action.GetNamespace(), "page"+options.Continue)}}
			page.Continue = map[string]string{"": "2", "2": "3"}[options.Continue]
			return true, page, nil
		})
		watcher := &Watcher{Client: client, Namespaces: []string{"denied", "hub"}, Listener: &counter{}}
		set := watcher.Acquire("user")
		defer watcher.Release(set)
		expectState(t, set, "true [denied] 3")
		granted.Store(true)
		time.Sleep(10 * time.Second)
		expectState(t, set, "true [] 6")
	})
}

func TestUsersAreForgottenOnlyAfterALastingRefusal(t *testing.T) {
	withoutErrorHandlers(t)
	synctest.Test(t, func(t *testing.T) {
		client := fake.NewSimpleClientset(userPod("hub", "1"))
		var failure atomic.Pointer[apierrors.StatusError]
		client.PrependReactor("list", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
			err := failure.Load()
			return err != nil, nil, err
		})
		// Every watch ends at once, so the pods are listed again and again.
		client.PrependWatchReactor("pods", func(clienttesting.Action) (bool, watch.Interface, error) { return true, watch.NewEmptyWatch(), nil })
		watcher := &Watcher{Client: client, Namespaces: []string{"hub"}, Listener: &counter{}}
		set := watcher.Acquire("user")
		defer watcher.Release(set)
		expectState(t, set, "true [] 1")

		refusal, outage := apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("no Role")), apierrors.NewServiceUnavailable("outage")
		for _, phase := range []struct {
			failure *apierrors.StatusError
			length  time.Duration
			want    string
		}{
			{refusal, 25 * time.Second, "true [] 1"},
			{outage, time.Minute, "true [] 1"},
			{refusal, 25 * time.Second, "true [] 1"},
			{nil, time.Minute, "true [] 1"},
			{refusal, 25 * time.Second, "true [] 1"},
			{refusal, 25 * time.Second, "true [hub] 0"},
			{nil, 10 * time.Second, "true [] 1"},
		} {
			failure.Store(phase.failure)
			time.Sleep(phase.length)
			expectState(t, set, phase.want)
		}
	})
}

// On an API server that streams lists, the reflector recovers from a refusal without another call of list.
func TestARefusalIsNotAddedToOneLongBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pods := storesOfOneSet(1)[0]
		for range 2 {
			if err := pods.Replace([]any{userPod("hub", "1")}, ""); err != nil {
				t.Fatal(err)
			}
			time.Sleep(time.Hour)
			pods.refused()
			expectState(t, pods.set, "true [] 1")
		}
	})
}

func TestPoolsShareAWatchThatReportsOnlyWhatIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, listener := fake.NewSimpleClientset(), &counter{}
		watcher := &Watcher{Client: client, Listener: listener}
		first, second := watcher.Acquire("user"), watcher.Acquire("user")
		watcher.Release(first)
		synctest.Wait()
		check := func(err error, changes int32, pods int) {
			t.Helper()
			synctest.Wait()
			if got := len(allPods(second)); err != nil || listener.changes.Load() != changes || got != pods {
				t.Errorf("got %d changes and %d pods (%v), want %d and %d", listener.changes.Load(), got, err, changes, pods)
			}
		}
		pod, pods := userPod("hub", "1"), corev1.SchemeGroupVersion.WithResource("pods")
		check(client.Tracker().Add(pod), 1, 1)
		pod.Status.PodIP = "192.0.2.1"
		check(client.Tracker().Update(pods, pod, "hub"), 1, 1)
		pod.Spec.NodeName = "other"
		check(client.Tracker().Update(pods, pod, "hub"), 2, 1)
		for _, moved := range allPods(second) {
			if moved.Node != "other" {
				t.Errorf("the pod is still on %s", moved.Node)
			}
		}
		check(client.Tracker().Delete(pods, "hub", pod.Name), 3, 0)
		watcher.Release(second)
		synctest.Wait()
		check(client.Tracker().Add(pod), 3, 0)
	})
}

// storesOfOneSet returns stores that no reflector fills.
func storesOfOneSet(count int) []*store {
	set := &Set{byNode: map[string]sets.Set[*Pod]{}}
	for range count {
		set.stores = append(set.stores, &store{watcher: &Watcher{Listener: &counter{}}, set: set, pods: map[types.UID]*Pod{}})
	}
	return set.stores
}

func TestThePodsOnANodeAreTheLiveOnesThatNameIt(t *testing.T) {
	stores, nodes, random := storesOfOneSet(2), []string{"", "a", "b"}, rand.New(rand.NewPCG(1, 2))
	for step := range 500 {
		one, pod := stores[random.IntN(2)], userPod("hub", fmt.Sprint(random.IntN(6)))
		pod.Spec.NodeName = nodes[random.IntN(len(nodes))]
		relist := func(pod any) error { return one.Replace([]any{pod}, "") }
		if err := []func(any) error{one.Add, one.Update, one.Update, one.Delete, relist}[random.IntN(5)](pod); err != nil {
			t.Fatal(err)
		}
		for _, node := range nodes {
			want := slices.DeleteFunc(one.set.Pods(), func(pod *Pod) bool { return pod.Node != node })
			_, indexed := one.set.byNode[node]
			if got := one.set.On(node); !sets.New(got...).Equal(sets.New(want...)) || indexed != (len(want) > 0) {
				t.Fatalf("step %d: node %q (indexed: %v) has %v, want %v", step, node, indexed, got, want)
			}
		}
	}
}

func TestAReaderGetsOnlyTheChangesUnlessItIsFarBehind(t *testing.T) {
	pods := storesOfOneSet(1)[0]
	var cursor Cursor
	expect := func(err error, want string) {
		t.Helper()
		changed, all := pods.set.Changes(&cursor)
		ended := 0
		for _, pod := range changed {
			if pod == nil {
				ended++
			}
		}
		if got := fmt.Sprintf("%d live, %d ended, all %v", len(changed)-ended, ended, all); err != nil || got != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
	expect(pods.Replace([]any{userPod("hub", "1"), userPod("hub", "2")}, ""), "2 live, 0 ended, all true")
	expect(pods.Update(userPod("hub", "1")), "0 live, 0 ended, all false")
	expect(errors.Join(pods.Add(userPod("hub", "3")), pods.Delete(userPod("hub", "2"))), "1 live, 1 ended, all false")
	var err error
	for range changesKept + 1 {
		err = errors.Join(err, pods.Add(userPod("hub", "4")), pods.Delete(userPod("hub", "4")))
	}
	expect(err, "2 live, 0 ended, all true")
	expect(pods.Replace([]any{userPod("hub", "1")}, ""), "1 live, 0 ended, all true")
}
