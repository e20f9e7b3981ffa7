// Package userpods watches users' pods, and keeps only what sizing needs of them.
//
// It does not use controller-runtime's cache, for three reasons. Selectors come and go with pools, and only a watch for each
// lets the API server hold back all other pods. That cache keeps each pod's name as its key. And one namespace that cannot be
// read would keep all of that cache from starting.
package userpods

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"
)

// A Listener is told of changes after they have taken effect. Its methods are called concurrently, and must not block.
type Listener interface {
	// PodChanged reports a change to a live pod. before is nil for a new pod, and after is nil for one that has ended.
	PodChanged(selector string, before, after *Pod)
	// PodsReplaced reports that any of the selector's pods may have changed, or the result of Set.State.
	PodsReplaced(selector string)
}

// A Watcher runs one set of watches for each selector that is in use.
type Watcher struct {
	Client kubernetes.Interface
	// Namespaces is empty if the pods of all namespaces are watched.
	Namespaces []string
	Listener   Listener
	// KeepDetails must be false for users' pods, because the details include the pod's name.
	KeepDetails bool

	mu   sync.Mutex
	sets map[string]*Set
	// selectors is a copy of those of the sets, which can be read without the mutex.
	selectors atomic.Pointer[map[string]labels.Selector]
}

// selectorsOf lets a reader of one set know which other sets have the pod, without keeping its labels.
func (w *Watcher) selectorsOf(pod *corev1.Pod) (matched []string) {
	for text, selector := range ptr.Deref(w.selectors.Load(), nil) {
		if selector.Matches(labels.Set(pod.Labels)) {
			matched = append(matched, text)
		}
	}
	slices.Sort(matched)
	return matched
}

// addSelector makes the other sets list their pods again, since those have not been compared with the new selector.
func (w *Watcher) addSelector(added string) {
	if w.KeepDetails {
		return
	}
	selectors := map[string]labels.Selector{}
	for _, text := range append(slices.Collect(maps.Keys(w.sets)), added) {
		if parsed, err := labels.Parse(text); err == nil {
			selectors[text] = parsed
		}
	}
	w.selectors.Store(&selectors)
	for _, set := range w.sets {
		for _, one := range set.stores {
			one.listAgain()
		}
	}
}

// A Set is the live pods that match a selector.
type Set struct {
	selector string
	stores   []*store
	stop     context.CancelFunc
	// holders is guarded by the watcher's mutex.
	holders int

	// mu guards the stores' pods too, so that Changes reads the pods and the version of one moment.
	mu sync.RWMutex
	// version counts all changes, and recent holds the latest of them.
	version uint64
	recent  []change
	// byNode holds the pods of all the stores.
	byNode map[string]sets.Set[*Pod]
}

// Acquire returns the pods of a selector. It watches them until every caller has called Release.
func (w *Watcher) Acquire(selector string) *Set {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.sets == nil {
		w.sets = map[string]*Set{}
	}
	if w.sets[selector] == nil {
		w.addSelector(selector)
		w.sets[selector] = w.start(selector)
	}
	w.sets[selector].holders++
	return w.sets[selector]
}

// Release undoes one call of Acquire. It does nothing for a nil set.
func (w *Watcher) Release(set *Set) {
	if set == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if set.holders--; set.holders == 0 {
		set.stop()
		delete(w.sets, set.selector)
	}
}

func (w *Watcher) start(selector string) *Set {
	ctx, stop := context.WithCancel(context.Background())
	set := &Set{selector: selector, stop: stop, byNode: map[string]sets.Set[*Pod]{}}
	namespaces := w.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	for _, namespace := range namespaces {
		one := &store{watcher: w, set: set, namespace: namespace}
		set.stores = append(set.stores, one)
		go one.keepRunning(ctx)
	}
	return set
}

// State reports whether the API server has answered for every namespace, and the namespaces for which it refused. An empty
// name stands for all namespaces.
func (s *Set) State() (answered bool, denied []string) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	answered = true
	for _, store := range s.stores {
		answered = answered && (store.listed || store.denied)
		if store.denied {
			denied = append(denied, store.namespace)
		}
	}
	return answered, denied
}
