package userpods

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// changesKept is how many changes a Set remembers at least. A reader that is further behind gets all the pods instead.
const changesKept = 1000

// A change has a nil pod if the pod has ended.
type change struct {
	serial uint64
	pod    *Pod
}

// A Cursor marks how far a reader has followed a Set. The zero Cursor has read nothing.
type Cursor struct {
	set     *Set
	version uint64
}

// Changes returns, by Serial, the pods that have changed since the cursor, and moves the cursor on. A pod that has ended
// is nil. If the changes are not known, as after a watch has had to start again, it returns every live pod and all is true.
func (s *Set) Changes(cursor *Cursor) (pods map[uint64]*Pod, all bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	behind := s.version - cursor.version
	pods, all = map[uint64]*Pod{}, cursor.set != s || behind > uint64(len(s.recent))
	*cursor = Cursor{set: s, version: s.version}
	if !all {
		for _, one := range s.recent[len(s.recent)-int(behind):] {
			pods[one.serial] = one.pod
		}
		return pods, false
	}
	for _, store := range s.stores {
		for _, pod := range store.pods {
			pods[pod.Serial] = pod
		}
	}
	return pods, true
}

// Pods returns the live pods, in no order. A nil set has none.
func (s *Set) Pods() (pods []*Pod) {
	if s == nil {
		return nil
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, store := range s.stores {
		pods = slices.AppendSeq(pods, maps.Values(store.pods))
	}
	return pods
}

// On is like Pods, for those whose Node is one of these. It takes no longer in a cluster that has many other pods.
func (s *Set) On(nodes ...string) (pods []*Pod) {
	if s == nil {
		return nil
	}
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, node := range nodes {
		pods = slices.AppendSeq(pods, maps.Keys(s.byNode[node]))
	}
	return pods
}

// reindex replaces one version of a pod with the next, either of which may be nil. The set must be locked.
func (s *Set) reindex(before, after *Pod) {
	if before != nil && s.byNode[before.Node].Delete(before).Len() == 0 {
		delete(s.byNode, before.Node)
	}
	if after != nil {
		if s.byNode[after.Node] == nil {
			s.byNode[after.Node] = sets.New[*Pod]()
		}
		s.byNode[after.Node].Insert(after)
	}
}

// recordChange must be called with the set locked.
func (s *Set) recordChange(one change) {
	if len(s.recent) == 2*changesKept {
		s.recent = slices.Delete(s.recent, 0, changesKept)
	}
	s.recent, s.version = append(s.recent, one), s.version+1
}

// Advance moves the cursor to the present, and reports whether any pod has changed on the way. A nil set never changes.
func (s *Set) Advance(cursor *Cursor) (changed bool) {
	before := *cursor
	*cursor = Cursor{}
	if s != nil {
		s.mu.RLock()
		defer s.mu.RUnlock()
		*cursor = Cursor{set: s, version: s.version}
	}
	return *cursor != before
}
