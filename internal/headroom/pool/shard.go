package pool

import (
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// A shard is one Deployment or CapacityBuffer of placeholders: the main one, or that of a zone.
type shard struct {
	workload workloads.Workload
	// zone is empty for the main shard.
	zone string
	// The pool is divided among count shards, of which this is number index.
	index, count int
}

// isEmpty is true of the main shard of a pool with zones, which has no placeholders.
func (s shard) isEmpty() bool { return s.count == 0 }

func (s Spec) mainShard() shard {
	if len(s.Zones) > 0 {
		return shard{workload: s.Workload()}
	}
	return shard{workload: s.Workload(), count: 1}
}

func (s Spec) zoneShards() (shards []shard) {
	for i, zone := range s.Zones {
		shards = append(shards, shard{workload: s.childWorkload(s.kind().zoneComponent, "in-"+zone), zone: zone, index: i, count: len(s.Zones)})
	}
	return shards
}

// shards returns the main shard and then the zones.
func (s Spec) shards() []shard { return append([]shard{s.mainShard()}, s.zoneShards()...) }

// runningShards returns the shards that run placeholders.
func (s Spec) runningShards() []shard {
	if len(s.Zones) > 0 {
		return s.zoneShards()
	}
	return []shard{s.mainShard()}
}

// portion returns the shard's even part of a total. Earlier shards get the remainder. clock.sh divides in the same way.
func (s shard) portion(total int32) int32 {
	if s.isEmpty() {
		return 0
	}
	return sizing.Portion(total, s.index, s.count)
}
