package controller

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
)

// saveInterval is the least time between two saves of a pool's estimates.
const saveInterval = time.Minute

// A followedDemand is the estimator of a pool with demand.
type followedDemand struct {
	sizing.Estimator
	// countedUntil is the time up to which the arrivals had been counted when the pods were first listed.
	countedUntil time.Time
	// unsaved means that the estimator has learned something since savedAt. The passing of time alone needs no save.
	unsaved bool
	savedAt time.Time
}

// resumeDemand prepares for a first look at the pool's pods. If there is no estimator yet, it takes up the saved one.
func resumeDemand(demand *followedDemand, seen *observation) *followedDemand {
	if demand == nil {
		demand = &followedDemand{Estimator: contract.ReadEstimates(&seen.statusObject, seen.now)}
		demand.savedAt = demand.At
	}
	demand.countedUntil = demand.At
	return demand
}

// markExpected works out which of the new arrivals a class was expecting.
func markExpected(found progress, p *pool, situation sizing.Situation) {
	if len(found.arrived) == 0 || !slices.ContainsFunc(situation.Agendas, func(a sizing.Agenda) bool { return len(a.Bookings) > 0 }) {
		return
	}
	earlier := map[uint64]*userpods.Pod{}
	for pod := range p.users.On(p.hasNode) {
		if pod.Serial <= p.history.visits.newest {
			earlier[pod.Serial] = pod
		}
	}
	for _, one := range found.waiting {
		earlier[one.pod.Serial] = one.pod
	}
	for _, one := range found.arrived {
		delete(earlier, one.pod.Serial)
	}
	var users []sizing.User
	for _, pod := range earlier {
		users = append(users, sizing.User{Arrived: pod.Created, Namespace: pod.Namespace})
	}
	for _, one := range found.arrived {
		users = append(users, sizing.User{Arrived: one.pod.Created, Namespace: one.pod.Namespace})
	}
	for i, expected := range sizing.Expected(situation.Agendas, situation.Now, users)[len(earlier):] {
		found.arrived[i].expected = expected
	}
}

// update tells the estimator what has happened, and returns the number of users to keep room for.
func (d *followedDemand) update(settings sizing.Demand, arrived []*visit, waits []sizing.Wait, now time.Time) int32 {
	d.Demand = settings
	for _, one := range arrived {
		if !one.expected && one.pod.Created.After(d.countedUntil) {
			// The API server's clock may be ahead of ours.
			d.Arrive(slices.MinFunc([]time.Time{one.pod.Created, now}, time.Time.Compare))
			d.unsaved = true
		}
	}
	for _, wait := range waits {
		d.Learn(wait)
		d.unsaved = true
	}
	// Without its monotonic reading, the time is compared by the wall clock, as the times of pods are.
	d.Advance(now.Round(0))
	return d.Users()
}

// measureStartups gives the estimator the pool's placeholders that have started since its latest wave began. A buffer has
// none, so it gives the users who have just been placed instead.
func (r *reconciler) measureStartups(ctx context.Context, p *pool, placed []*visit) {
	type start struct {
		pod *userpods.Pod
		at  time.Time
	}
	demand := p.history.demand
	var starts []start
	if p.placeholders == nil {
		for _, one := range placed {
			starts = append(starts, start{one.pod, one.pod.Scheduled})
		}
	} else {
		for pod := range p.placeholders.All() {
			if !pod.Ready.IsZero() && !pod.Ready.Before(demand.Startups.WaveReady) {
				starts = append(starts, start{pod, pod.Ready})
			}
		}
	}
	slices.SortFunc(starts, func(a, b start) int { return a.at.Compare(b.at) })
	for _, one := range starts {
		if demand.Startups.Measure(one.pod.Created, one.at, r.node(ctx, one.pod.Node).CreationTimestamp.Time) {
			demand.unsaved = true
		}
	}
}

// saveDemand tells the estimator the pool's size, and saves the estimates if that is due. It returns the longest time after
// which it must be called again.
func (r *reconciler) saveDemand(ctx context.Context, p *pool, seen *observation, size sizing.Size) (time.Duration, error) {
	demand := p.history.demand
	if demand == nil {
		return longestSleep, nil
	}
	demand.Sized(p.settings.Settings, size)
	sleep := longestSleep
	if next := demand.NextChange(); !next.IsZero() {
		sleep = max(time.Millisecond, next.Sub(r.now()))
	}
	if !demand.unsaved || seen.statusObject.Name == "" {
		return sleep, nil
	}
	if wait := demand.savedAt.Add(saveInterval).Sub(seen.now); wait > 0 {
		return min(sleep, wait), nil
	}
	text, err := contract.EncodeEstimates(demand.Estimator)
	if err == nil {
		err = r.patchStatus(ctx, seen, statusChanges{Data: map[string]string{contract.EstimatesKey: text}})
	}
	if err != nil {
		return 0, fmt.Errorf("saving the estimates for demand: %w", err)
	}
	demand.unsaved, demand.savedAt = false, seen.now
	return sleep, nil
}

// unheard is the listener for placeholders. Their Deployment's status changes too when one starts, which wakes the pool.
type unheard struct{}

func (unheard) PodChanged(string, *userpods.Pod, *userpods.Pod) {}
func (unheard) PodsReplaced(string)                             {}
