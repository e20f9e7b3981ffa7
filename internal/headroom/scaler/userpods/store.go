package userpods

import (
	"context"
	"reflect"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
)

const (
	// pageSize limits how many whole pods are in memory at once, on an API server that cannot stream a list.
	pageSize = 250
	// revokedAfter is how long a list that was permitted must be refused before the pods are forgotten. An API server that has
	// just started refuses until it has read its roles, and forgetting a class's users would buy their room a second time.
	revokedAfter = 30 * time.Second
	// refusalGap is more than the reflector waits between two lists. Refusals that are further apart had something else between
	// them, such as an outage or a streamed list, neither of which need pass through our list function.
	refusalGap = 15 * time.Second
)

// A store holds the live pods that match one selector in one namespace, or in all. A reflector fills it.
type store struct {
	watcher   *Watcher
	set       *Set
	namespace string

	// stopReflector ends the current reflector, after which another begins.
	stopReflector atomic.Pointer[context.CancelFunc]

	// The set's mutex guards the rest.
	pods map[types.UID]*Pod
	// listed is set once the first list has arrived, and denied while the API server refuses to list.
	listed, denied bool
	// firstRefusal and lastRefusal are the ends of the latest unbroken run of refusals.
	firstRefusal, lastRefusal time.Time
}

var _ cache.TransformingStore = (*store)(nil)

func (s *store) keepRunning(ctx context.Context) {
	for ctx.Err() == nil {
		listing, stop := context.WithCancel(ctx)
		s.stopReflector.Store(&stop)
		s.run(listing)
		stop()
	}
}

func (s *store) listAgain() {
	if stop := s.stopReflector.Load(); stop != nil {
		(*stop)()
	}
}

func (s *store) run(ctx context.Context) {
	client := s.watcher.Client.CoreV1().Pods(s.namespace)
	source := cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		ListWithContextFunc: s.list,
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.LabelSelector = s.set.selector
			return client.Watch(ctx, options)
		},
	}, s.watcher.Client)
	// By default a reflector can take a minute to notice the end of an outage, and a class could arrive unseen in that time.
	backoff := &wait.Backoff{Duration: 500 * time.Millisecond, Factor: 2, Jitter: 1, Steps: 10, Cap: 4 * time.Second}
	cache.NewReflectorWithOptions(source, &corev1.Pod{}, s, cache.ReflectorOptions{Name: "users", Backoff: backoff}).RunWithContext(ctx)
}

// list reduces each page before it asks for the next. It ignores the reflector's options, with which the API server
// would answer with every pod at once.
func (s *store) list(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
	all := &internalversion.List{}
	options := metav1.ListOptions{LabelSelector: s.set.selector, Limit: pageSize}
	for {
		page, err := s.watcher.Client.CoreV1().Pods(s.namespace).List(ctx, options)
		if apierrors.IsForbidden(err) {
			s.refused()
		}
		if err != nil {
			return nil, err
		}
		for i := range page.Items {
			all.Items = append(all.Items, s.watcher.entryOf(&page.Items[i]))
		}
		if options.Continue = page.Continue; options.Continue == "" {
			all.ResourceVersion = page.ResourceVersion
			return all, nil
		}
	}
}

// refused forgets the pods once a refusal has lasted, because nothing would report their end.
func (s *store) refused() {
	now := time.Now()
	s.set.mu.Lock()
	if now.Sub(s.lastRefusal) > refusalGap {
		s.firstRefusal = now
	}
	s.lastRefusal = now
	deny := !s.denied && (!s.listed || now.Sub(s.firstRefusal) >= revokedAfter)
	if deny {
		s.denied = true
		s.setPods(nil)
	}
	s.set.mu.Unlock()
	if deny {
		s.watcher.Listener.PodsReplaced(s.set.selector)
	}
}

func (s *store) Transformer() cache.TransformFunc {
	return func(object any) (any, error) { return s.watcher.entryOf(object), nil }
}

func (s *store) Add(object any) error { return s.Update(object) }

func (s *store) Update(object any) error {
	s.put(*s.watcher.entryOf(object))
	return nil
}

func (s *store) Delete(object any) error {
	s.put(entry{uid: s.watcher.entryOf(object).uid})
	return nil
}

func (s *store) put(next entry) {
	s.set.mu.Lock()
	before, serial := s.pods[next.uid], s.serialOf(next.uid)
	if next.pod == nil {
		delete(s.pods, next.uid)
	} else {
		next.pod.Serial, s.pods[next.uid] = serial, next.pod
	}
	s.set.reindex(before, next.pod)
	changed := !reflect.DeepEqual(before, next.pod)
	if changed {
		s.set.recordChange(change{serial, next.pod})
	}
	s.set.mu.Unlock()
	if changed {
		s.watcher.Listener.PodChanged(s.set.selector, before, next.pod)
	}
}

func (s *store) Replace(objects []any, _ string) error {
	pods := make(map[types.UID]*Pod, len(objects))
	for _, object := range objects {
		if found := s.watcher.entryOf(object); found.pod != nil {
			pods[found.uid] = found.pod
		}
	}
	s.set.mu.Lock()
	for uid, pod := range pods {
		pod.Serial = s.serialOf(uid)
	}
	s.listed, s.denied = true, false
	s.setPods(pods)
	s.set.mu.Unlock()
	s.watcher.Listener.PodsReplaced(s.set.selector)
	return nil
}

// setPods replaces the store's pods, and makes every reader get all the pods. The set must be locked.
func (s *store) setPods(pods map[types.UID]*Pod) {
	for _, pod := range s.pods {
		s.set.reindex(pod, nil)
	}
	for _, pod := range pods {
		s.set.reindex(nil, pod)
	}
	s.pods, s.set.recent, s.set.version = pods, nil, s.set.version+1
}

// serials counts the pods that the stores have seen.
var serials atomic.Uint64

// serialOf returns the serial number of a pod, which is new unless the store has the pod. The set must be locked.
func (s *store) serialOf(uid types.UID) uint64 {
	if known := s.pods[uid]; known != nil {
		return known.Serial
	}
	return serials.Add(1)
}

func (s *store) Resync() error { return nil }
