package pool

import (
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// Sizing returns the settings that decide the pool's size, apart from its schedule.
func (s Spec) Sizing() sizing.Settings {
	settings := sizing.Settings{Replicas: s.Replicas, Zones: s.Zones}
	if s.Scaling != nil {
		settings.MaxReplicas, settings.Percent, settings.Demand = s.Scaling.MaxReplicas, s.Scaling.Percent, s.Scaling.Demand
	}
	return settings
}

// A sizeTable gives the size that a pool's settings call for at any time. It knows of no users and no boost, so a scaler
// may want more than it gives, but never less.
type sizeTable struct {
	settings sizing.Settings
	steps    []timetable.Step
}

// sizeTable compiles the settings. A schedule covers the scheduleHorizon that ends at validUntil, and the size is Replicas after that.
func (s Spec) sizeTable(validUntil time.Time) (sizeTable, error) {
	if s.Schedule == nil {
		return sizeTable{settings: s.Sizing()}, nil
	}
	parsed, err := timetable.Parse(s.Schedule.Schedule)
	if err != nil {
		return sizeTable{}, InvalidSchedule(err)
	}
	steps, err := parsed.Compile(s.Replicas, validUntil.Add(-scheduleHorizon), validUntil)
	if err != nil {
		return sizeTable{}, InvalidSchedule(err)
	}
	return sizeTable{s.Sizing(), steps}, nil
}

func fixedSize(replicas int32) sizeTable {
	return sizeTable{settings: sizing.Settings{Replicas: replicas}}
}

// at returns the size of the whole pool at that time.
func (t sizeTable) at(now time.Time) int32 {
	return t.settings.Size(sizing.Situation{Now: now, Agendas: []sizing.Agenda{{Steps: t.steps}}}).Total
}

// A target is the size that a shard should reach, and how many of its placeholders may be pending on the way.
type target struct{ size, maxPending int32 }

// nextReplicas returns the count to request now. It is at most maxPending more than are running, except that growth
// never takes back what is already requested.
func (t target) nextReplicas(live counts) int32 {
	return sizing.NextReplicas(t.size, t.maxPending, live.requested, live.running)
}

// firstReplicas returns the count that an apply requests first. After pods were refused, for example by a quota, Kubernetes
// retries less and less often unless the count changes. The apply therefore steps back to the pods that exist, and grows from there.
func (t target) firstReplicas(live counts) int32 {
	if live.refused {
		return min(t.nextReplicas(live), live.existing)
	}
	return t.nextReplicas(live)
}
