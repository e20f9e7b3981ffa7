package pool

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
)

// drift returns a line for each thing that an apply would repair and that no attribute shows.
func (p Pools) drift(ctx context.Context, expected desiredState, main *appsv1.Deployment, zones []*appsv1.Deployment) (_ []string, err error) {
	if expected.class, err = p.readClass(ctx, expected.PriorityClass); err != nil {
		return nil, err
	}
	classes, err := p.classDrift(ctx, expected, main)
	// A Deployment without an instance was imported and has not been written yet, so it is not expected to look like ours.
	if err != nil || expected.instance == "" {
		return classes, err
	}
	edited, err := p.objectDrift(ctx, expected, main)
	if err != nil {
		return nil, err
	}
	clock, err := p.clockDrift(ctx, expected)
	if err != nil {
		return nil, err
	}
	wholeNode, err := p.wholeNodeDrift(ctx, expected)
	return slices.Concat(workloads.UnfinishedDrift(main), classes, edited, shardDrift(expected.Spec, main, zones), clock, wholeNode), err
}

// objectDrift reports the pool's objects that are missing or were edited.
func (p Pools) objectDrift(ctx context.Context, expected desiredState, main *appsv1.Deployment) (_ []string, err error) {
	if !equality.Semantic.DeepEqual(expected.record(), recordOf(main)) {
		return []string{"its zones, whole_node, prepull_images, schedule or settings for a scaler are not those last applied"}, nil
	}
	if err := expected.compile(); err != nil {
		return nil, err
	}
	if expected.limitRange, err = p.readLimitRange(ctx, expected.Spec); err != nil {
		return nil, err
	}
	if expected.Scaling != nil {
		if same, err := p.hasStoredCalendar(ctx, expected); err != nil || !same {
			return []string{"the calendar that its scaler follows is not calendar_ics"}, err
		}
		expected.scalerInput.encoded.BinaryData = nil
	}
	objects := expected.helpers()

	// classDrift has compared the priority, and the record was compared above. The counts are status, and the size of a
	// rolling update follows from them.
	expected.class = nil
	for _, one := range slices.Insert(expected.zoneShards(), 0, expected.mainShard()) {
		want := expected.deployment(one)
		want.Spec.Strategy.RollingUpdate.MaxUnavailable = nil
		if one.zone == "" {
			delete(want.Annotations, recordAnnotation)
			workloads.KeepSelector(want, main)
		}
		if one.count == 0 {
			want.Spec.Replicas = new(int32(0))
		}
		objects = append(objects, workloads.Manifests(want)...)
	}
	return p.Scope.Client.Drift(ctx, objects)
}

// refusals reports the Deployments whose pods are refused.
func refusals(main *appsv1.Deployment, zones []*appsv1.Deployment) (lines []string) {
	for _, live := range append([]*appsv1.Deployment{main}, zones...) {
		if live != nil && diagnose.Refused(live) {
			lines = append(lines, fmt.Sprintf("Deployment %s/%s has %d of its %d pods, and the rest are refused", live.Namespace, live.Name, live.Status.Replicas, *live.Spec.Replicas))
		}
	}
	return lines
}

// shardDrift reports Deployments whose pods are refused, and zones whose counts are uneven. With a scaler it reports
// neither, because an apply would repair them by writing a count.
// Pending placeholders do not count as drift, because each eviction leaves one pending until a node is added.
func shardDrift(spec Spec, main *appsv1.Deployment, zones []*appsv1.Deployment) []string {
	if spec.Scaling != nil {
		return nil
	}
	lines := refusals(main, zones)
	var counts []int32
	for _, zone := range zones {
		counts = append(counts, replicasOf(zone))
	}
	// With a schedule, the clock sets the counts.
	if len(counts) > 0 && spec.Schedule == nil && slices.Max(counts)-slices.Min(counts) > 1 {
		lines = append(lines, "the placeholders are not divided evenly among the zones")
	}
	return lines
}
