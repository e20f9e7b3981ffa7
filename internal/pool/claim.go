package pool

import (
	"context"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
)

// Digest identifies the settings, so that a later create can tell whether it finds a pool with the same ones.
func (s Spec) Digest() string {
	// A Schedule leaves its calendar out of its JSON.
	withCalendar := struct {
		Spec
		Calendar string
	}{Spec: s}
	if s.Schedule != nil {
		withCalendar.Calendar = s.Schedule.CalendarICS
	}
	return kube.Digest(withCalendar)
}

// Configuration lets a create tell whether a pool that it finds was made with this spec.
func (p Pools) Configuration(spec Spec) workloads.Configuration {
	return workloads.Configuration{Digest: spec.Digest(), Matches: func(ctx context.Context, live *appsv1.Deployment) (bool, error) {
		if !p.sameSettings(ctx, spec, live) {
			return false, nil
		}
		return p.sameSize(ctx, spec, live)
	}}
}

// sameSettings compares everything but the size.
func (p Pools) sameSettings(ctx context.Context, spec Spec, live *appsv1.Deployment) bool {
	if len(live.Spec.Template.Spec.Containers) == 0 {
		return false
	}
	found := p.observe(ctx, live, &spec)
	found.Limits = specOf(live, p.Cutoff).Limits
	metadata := kube.Metadata{Labels: spec.Labels, Annotations: kube.Merged(defaultPodAnnotations(), spec.Annotations)}
	if !kube.SameMetadata(metadata, found.Metadata) || !equality.Semantic.DeepEqual(p.lastApplied(spec, live).record(), recordOf(live)) {
		return false
	}
	// These were compared above, or are not stored in the cluster.
	found.Metadata, found.Features = spec.Metadata, spec.Features
	found.Replicas, found.MaxPending, found.ScaledExternally = spec.Replicas, spec.MaxPending, spec.ScaledExternally
	return equality.Semantic.DeepEqual(spec, found)
}

// sameSize compares the live count with Replicas. For a pool with a schedule it compares the clock's table instead,
// and for one with a scaler the compiled calendar. Those are the only traces that a calendar leaves in the cluster.
func (p Pools) sameSize(ctx context.Context, spec Spec, live *appsv1.Deployment) (bool, error) {
	if spec.Scaling != nil {
		desired := p.lastApplied(spec, live)
		if err := desired.compile(); err != nil {
			return false, err
		}
		return p.hasStoredCalendar(ctx, desired)
	}
	if spec.Schedule == nil {
		zones, err := p.readZones(ctx, spec)
		return spec.ScaledExternally || requestedReplicas(live, zones) == spec.Replicas, err
	}
	sizes, err := spec.sizeTable(p.lastApplied(spec, live).validUntil)
	if err != nil {
		return false, err
	}
	files, err := kube.NilIfNotFound(p.Scope.Client.CoreV1().ConfigMaps(spec.Namespace).Get(ctx, spec.clockWorkload().Name, metav1.GetOptions{}))
	if err != nil {
		return false, fmt.Errorf("reading the schedule of %s: %w", spec.workload(), err)
	}
	return files == nil || files.Data[tableFile] == sizes.text(), nil
}
