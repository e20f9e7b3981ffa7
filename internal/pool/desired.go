package pool

import (
	"context"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
)

// desiredState is a Spec together with everything else that the pool's manifests depend on. An apply fills it in from the
// cluster and the time, and a refresh from what the last apply recorded. Its methods make no request.
type desiredState struct {
	Spec
	// cutoff is a copy of Pools.Cutoff.
	cutoff int32
	// class is the placeholders' priority class, or nil if it could not be read.
	class *priority.Class
	measurement
	// validUntil is when the schedule runs out.
	validUntil time.Time
	sizes      sizeTable
	// scalerInput is nil unless the pool has a scaler.
	scalerInput *scalerInput
	limitRange  limitRange
	// instance is the ID of the Terraform resource. uid is that of the main Deployment, once it exists.
	instance string
	uid      types.UID
	// bufferType is the version and kind of a CapacityBuffer in this cluster. Only a buffer needs it.
	bufferType metav1.TypeMeta
}

// resolve works out what an apply should write. live is the main Deployment, or nil if the pool is new.
func (p Pools) resolve(ctx context.Context, spec Spec, class *priority.Class, owner kube.Owner, live *appsv1.Deployment) (desired desiredState, err error) {
	desired = desiredState{Spec: spec, cutoff: p.Cutoff, class: class, instance: owner.Instance, validUntil: time.Now().Add(scheduleHorizon)}
	if spec.Buffer {
		if desired.bufferType, err = p.BufferType(ctx); err != nil {
			return desired, err
		}
		if err := p.checkBufferNames(ctx, spec, desired.bufferType); err != nil {
			return desired, err
		}
	}
	// The LimitRanges are read first, because they decide how much of a whole node the puller takes.
	if desired.limitRange, err = p.readLimitRange(ctx, spec); err != nil {
		return desired, err
	}
	if spec.WholeNode != nil {
		if desired.measurement, err = p.measureWholeNode(ctx, desired, recordOf(live)); err != nil {
			return desired, err
		}
	}
	if err := desired.compile(); err != nil {
		return desired, err
	}
	// The count in another instance's Deployment is not kept, because an interrupted create may not have reached its first size.
	if spec.ScaledExternally && live != nil && owner.MayDelete(live.Labels) {
		desired.sizes = fixedSize(*live.Spec.Replicas)
	}
	return desired, CheckLimits(desired.requests(), spec.Limits)
}

// compile fills in the sizes and the scaler's input, which follow from the other fields.
func (d *desiredState) compile() (err error) {
	if d.sizes, err = d.sizeTable(d.validUntil); err == nil {
		d.scalerInput, err = d.encodeScaling()
	}
	return err
}

// lastApplied returns the desired state of a spec with the values that the main Deployment has recorded.
// It leaves the class, the limit range and compile to callers that need them.
func (p Pools) lastApplied(spec Spec, live *appsv1.Deployment) desiredState {
	recorded := recordOf(live)
	return desiredState{
		Spec: spec, cutoff: p.Cutoff, measurement: recorded.measurement(), validUntil: time.Unix(recorded.ValidUntil, 0),
		instance: live.Labels[kube.InstanceLabel], uid: live.UID, bufferType: live.TypeMeta,
	}
}

// isForeign reports whether the main Deployment was made by something else, and has not been written since its import.
func isForeign(live *appsv1.Deployment) bool { return live.Labels[kube.InstanceLabel] == "" }

// target returns what the shard should reach at that time.
func (d desiredState) target(of shard, now time.Time) target {
	return target{size: of.portion(d.sizes.at(now)), maxPending: of.portion(d.MaxPending)}
}

// requests returns the size of one placeholder.
func (d desiredState) requests() corev1.ResourceList {
	if d.WholeNode != nil {
		return d.measured
	}
	return d.Requests
}
