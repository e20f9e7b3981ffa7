package pool

import (
	"context"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// Read returns the pool as it is in the cluster, or nil if nothing of it exists.
// applied is the spec that was last written, and nil during an import.
func (p Pools) Read(ctx context.Context, workload workloads.Workload, applied *Spec) (*Live, error) {
	defer p.Scope.Client.ClearDeadLease(ctx, workload.Namespace, workload.LeaseName())()
	main, err := shard{workload: workload}.read(ctx, p.Scope.Client)
	if err != nil {
		return nil, err
	}
	if main == nil {
		held, err := p.heldClasses(ctx, workload)
		if len(held) == 0 {
			return nil, err
		}
		return &Live{Live: workloads.Live[Spec]{Drift: []string{workload.Ref().String() + " is missing"}}}, nil
	}
	spec, err := p.observe(ctx, kindOf(workload), main, applied)
	if err != nil {
		return nil, err
	}
	if applied != nil {
		spec.Replicas, spec.MaxPending, spec.Features = applied.Replicas, applied.MaxPending, applied.Features
	} else if spec.hasCalendarURL() {
		if spec.Schedule.CalendarURL, err = p.readCalendarURL(ctx, spec); err != nil {
			return nil, err
		}
	}
	shards, err := p.readZones(ctx, spec, main)
	if err != nil {
		return nil, err
	}
	expected := p.lastApplied(expectedSpec(spec, applied, main.isForeign()), main)
	live := &Live{
		Live:   workloads.Live[Spec]{Spec: &spec, Labels: main.object.GetLabels()},
		Status: Status{Replicas: shards.requested(), ValidUntil: expected.validUntil},
	}
	return live, p.compare(ctx, expected, shards, live)
}

// expectedSpec returns the spec that the pool's objects are compared with. It starts from the observed one, so that an
// edit which an attribute already shows is not reported twice. Labels and annotations that others added are not expected.
func expectedSpec(observed Spec, applied *Spec, foreign bool) Spec {
	expected := observed
	if applied != nil {
		expected.Metadata, expected.OmitUserID = applied.Metadata, applied.OmitUserID
	}
	if foreign {
		expected.Metadata = kube.Metadata{}
	}
	return expected
}
