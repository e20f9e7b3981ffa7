package controller

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/userpods"
)

// A visit follows a pod from its creation until it is ready.
type visit struct {
	pod *userpods.Pod
	// arrived is set once the pod counts as a user of the pool, and placed once its wait has been reported.
	arrived, placed bool
	// expected means that a class was expecting the user.
	expected bool
}

// visits finds what has happened to a pool's users between two reconciles. It compares the pods with what it saw last,
// and does not listen to their events, so that it misses nothing when a watch has to start again.
type visits struct {
	pods *userpods.Set
	// newest is the serial number up to which pods have been seen, and open holds those of them that are not ready yet.
	newest uint64
	open   map[uint64]*visit
}

// progress lists the visits that have reached each stage since the last scan. Each list is in the order of arrival.
type progress struct {
	arrived, placed, ready []*visit
	// abandoned is the number of users who were deleted before they were placed.
	abandoned int
	// waiting is all the users who have not been placed.
	waiting []*visit
}

// scan finds the progress since it was last called. onPool reports whether a node suits the pool, and couldRun whether a
// pending pod could run on such a node.
func (v *visits) scan(onPool func(node string) bool, couldRun func(*userpods.Pod) bool) (found progress) {
	// A pod that is added during the scan may or may not be seen, so it is left for the next one.
	newest := userpods.NewestSerial()
	var current []*visit
	resume := func(pod *userpods.Pod) bool {
		known := v.open[pod.Serial]
		if known != nil {
			known.pod, current = pod, append(current, known)
			delete(v.open, pod.Serial)
		}
		return known != nil
	}
	for pod := range v.pods.On(func(node string) bool { return node == "" || onPool(node) }) {
		if !resume(pod) && pod.Serial > v.newest && pod.Serial <= newest {
			current = append(current, &visit{pod: pod})
		}
	}
	// A waiting user who is missing has been deleted, or has got a node of another pool. Only then are all pods looked at.
	maps.DeleteFunc(v.open, func(_ uint64, missing *visit) bool { return !missing.arrived || !missing.pod.Scheduled.IsZero() })
	if len(v.open) > 0 {
		for pod := range v.pods.All() {
			resume(pod)
		}
	}
	found.abandoned = len(v.open)
	slices.SortFunc(current, func(a, b *visit) int {
		return cmp.Or(a.pod.Created.Compare(b.pod.Created), cmp.Compare(a.pod.Serial, b.pod.Serial))
	})

	v.open = map[uint64]*visit{}
	for _, one := range current {
		pod := one.pod
		isNew, pending, here := pod.Serial > v.newest, pod.Scheduled.IsZero(), onPool(pod.Node)
		if !one.arrived && (here || isNew && pending && couldRun(pod)) {
			one.arrived, found.arrived = true, append(found.arrived, one)
		}
		if one.arrived && pending {
			found.waiting = append(found.waiting, one)
		}
		if here && !pending && !one.placed {
			one.placed, found.placed = true, append(found.placed, one)
		}
		if pod.Ready.IsZero() {
			v.open[pod.Serial] = one
		} else if one.placed {
			found.ready = append(found.ready, one)
		}
	}
	v.newest = newest
	return found
}

// since returns the visits for which the time that when gives is not before a start.
func since(start time.Time, all []*visit, when func(*userpods.Pod) time.Time) []*visit {
	return slices.DeleteFunc(slices.Clone(all), func(one *visit) bool { return when(one.pod).Before(start) })
}
