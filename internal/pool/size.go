package pool

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/timetable"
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

// A shard is one Deployment of placeholders: the main Deployment, or that of a zone.
type shard struct {
	workload workloads.Workload
	// zone is empty for the main Deployment.
	zone string
	// The pool is divided among count shards, of which this is number index. The main Deployment of a pool with zones
	// has a count of zero, because it runs no placeholders.
	index, count int
}

func (s Spec) mainShard() shard {
	if len(s.Zones) > 0 {
		return shard{workload: s.workload()}
	}
	return shard{workload: s.workload(), count: 1}
}

func (s Spec) zoneShards() (shards []shard) {
	component := workloads.ZoneComponent
	if s.Buffer {
		component = workloads.BufferZoneComponent
	}
	for i, zone := range s.Zones {
		shards = append(shards, shard{workload: s.childWorkload(component, "in-"+zone), zone: zone, index: i, count: len(s.Zones)})
	}
	return shards
}

// runningShards returns the shards that run placeholders.
func (s Spec) runningShards() []shard {
	if len(s.Zones) > 0 {
		return s.zoneShards()
	}
	return []shard{s.mainShard()}
}

// portion returns the shard's even part of a total. Earlier shards get the remainder. clock.sh divides in the same way.
func (s shard) portion(total int32) int32 {
	if s.count == 0 {
		return 0
	}
	return sizing.Portion(total, s.index, s.count)
}

// A target is the size that a shard should reach, and how many of its placeholders may be pending on the way.
type target struct{ size, maxPending int32 }

// nextReplicas returns the count to request now. It is at most maxPending more than are running, except that growth
// never takes back what is already requested. live is nil for a new Deployment.
func (t target) nextReplicas(live *appsv1.Deployment) int32 {
	if live == nil {
		return sizing.NextReplicas(t.size, t.maxPending, 0, 0)
	}
	return sizing.NextReplicas(t.size, t.maxPending, *live.Spec.Replicas, live.Status.AvailableReplicas)
}

// firstReplicas returns the count that an apply requests first. After pods were refused, for example by a quota, Kubernetes
// retries less and less often unless the count changes. The apply therefore steps back to the pods that exist, and grows from there.
func (t target) firstReplicas(live *appsv1.Deployment) int32 {
	if live != nil && diagnose.Refused(live) {
		return min(t.nextReplicas(live), live.Status.Replicas)
	}
	return t.nextReplicas(live)
}
