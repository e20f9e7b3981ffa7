package pool

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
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
	return workloads.Configuration{Digest: spec.Digest(), Matches: func(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
		main, err := spec.mainShard().decode(object)
		if err != nil {
			return false, err
		}
		expected := p.lastApplied(spec, main)
		if same, err := p.sameSettings(ctx, expected, main); !same || err != nil {
			return false, err
		}
		if err := expected.compile(); err != nil {
			return false, err
		}
		return spec.driver().sameSize(ctx, p, expected, main)
	}}
}

// sameSettings compares everything but the size.
func (p Pools) sameSettings(ctx context.Context, expected desiredState, main *liveShard) (bool, error) {
	spec := expected.Spec
	// A refresh ignores limits that the configuration lacks, but here they count.
	stored, err := spec.kind().observe(ctx, p, main, nil)
	if errors.Is(err, errNoTemplate) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	found, err := p.observe(ctx, spec.kind(), main, &spec)
	metadata := kube.Metadata{Labels: spec.Labels, Annotations: kube.Merged(defaultPodAnnotations(), spec.Annotations)}
	if err != nil || !kube.SameMetadata(metadata, found.Metadata) || !equality.Semantic.DeepEqual(expected.record(), recordOf(main.object)) {
		return false, err
	}
	found.Limits = stored.Limits
	// These were compared above, or are not stored in the cluster.
	found.Metadata, found.Features = spec.Metadata, spec.Features
	found.Replicas, found.MaxPending, found.ScaledExternally = spec.Replicas, spec.MaxPending, spec.ScaledExternally
	return equality.Semantic.DeepEqual(spec, found), nil
}
