package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

func newBufferResource() resource.Resource {
	return resourceFor(workloads.BufferComponent, bufferVariant{})
}

// bufferVariant is headroom_buffer, which lacks the attributes of placeholdersModel.
type bufferVariant struct{}

func (bufferVariant) schema(ctx context.Context) schema.Schema {
	attributes := headroomAttributes(ctx, bufferDescriptions)
	describeClockAsUnused(attributes["schedule"].(schema.SingleNestedAttribute))
	return schema.Schema{
		MarkdownDescription: "Room for users that the autoscaler keeps by itself, through its CapacityBuffer API. No placeholder runs, so none has to be evicted. " +
			"That API is off by default. The arguments are those of a pool. Where one speaks of a placeholder, read a pod that the autoscaler only simulates.",
		Attributes: attributes,
	}
}

func (v bufferVariant) model(ctx context.Context, source modelSource, diags *diag.Diagnostics) *poolModel {
	if m := read[*headroomModel](ctx, source, diags); m != nil {
		return &poolModel{headroomModel: *m, Variant: v}
	}
	return nil
}

func (bufferVariant) stored(m *poolModel) any        { return &m.headroomModel }
func (bufferVariant) adapt(spec pool.Spec) pool.Spec { return spec.AsBuffer() }
func (bufferVariant) hasClock() bool                 { return false }

// checkPlan warns if the cluster does not serve the API of a new buffer.
func (bufferVariant) checkPlan(ctx context.Context, p planning, _ *poolModel) {
	if p.scope != nil && p.owner.Creating {
		_, err := p.pools().BufferType(ctx)
		warnAtPlan(p.diags, err)
	}
}

var bufferDescriptions = poolDescriptions{
	name:             "The name of the buffer, of its CapacityBuffer and of its PodTemplate.",
	replicas:         "How many pods to keep room for, from 0 to 150,000. With a `scaler`, this is the minimum.",
	scaledExternally: "Let something else set the CapacityBuffer's `spec.replicas`. `replicas` is then only the size at creation. It cannot be combined with `zones` or `scaler`.",
	requests:         "The resource requests of one pod, GPUs included. Defaults to those of `user_pod`; without `user_pod`, give this or `whole_node`.",
	limits: "The limits of one pod for `cpu`, `memory` or `ephemeral-storage`, for a namespace whose LimitRange or quota needs them. " +
		"Each must be at least the request. The image puller gets small limits for the same resources." + noneByDefault,
	nodeSelector: "Labels that the nodes with the room must have.",
	zones: "Up to 32 zones, as values of the node label `topology.kubernetes.io/zone`. `replicas` is divided evenly among them. " +
		"Each zone gets its own CapacityBuffer, so a zone with no nodes scales up from zero. Defaults to letting the autoscaler choose the zones.",
	labels: "Labels for every object of the buffer, including its PodTemplate and its image puller. " +
		"The keys `app.kubernetes.io/component` and `app.kubernetes.io/name` are refused." + reservedKeys,
	annotations:        "Annotations for the same objects as `labels`." + reservedKeys,
	scaler:             "The name of a `headroom_scaler` in the same namespace. That scaler then sets the buffer's size, and a different size is not drift." + noneByDefault,
	maxReplicas:        "The largest size that the buffer may have, whatever its schedule, its calendar or a boost asks for. It needs a `scaler`. Defaults to no limit.",
	schedule:           "The times at which the buffer should be larger. It needs a `scaler`." + noneByDefault,
	scheduleValidUntil: "When `calendar_ics` runs out, which is 400 days after the buffer was last applied. In the last 30 days, a plan shows an update that extends it. Null without `calendar_ics`.",
	wait:               "Wait until nodes that are ready, and have the users' image, have the room. If the autoscaler does not provide it, that is then an error instead of a warning.",
}
