package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
)

// newBufferResource returns headroom_buffer, which is a poolResource without the attributes of placeholdersModel.
func newBufferResource() resource.Resource {
	return &poolResource{base{kind: workloads.BufferComponent, keys: namespacedKeys}}
}

func (r *poolResource) isBuffer() bool { return r.kind == workloads.BufferComponent }

// model reads a configuration, a plan or a state of either resource.
func (r *poolResource) model(ctx context.Context, source interface {
	Get(context.Context, any) diag.Diagnostics
}, diags *diag.Diagnostics,
) poolModel {
	if r.isBuffer() {
		return poolModel{headroomModel: read[headroomModel](ctx, source, diags), Buffer: true}
	}
	return read[poolModel](ctx, source, diags)
}

// stored returns the part of the model that the resource's schema has.
func (m *poolModel) stored() any {
	if m.Buffer {
		return &m.headroomModel
	}
	return m
}

// bufferDescriptions replace those descriptions of a pool's attributes that are not true of a buffer.
var bufferDescriptions = map[string]string{
	"name":              "The name of the buffer, of its CapacityBuffer and of its PodTemplate.",
	"replicas":          "How many pods to keep room for, from 0 to 150,000. With a `scaler`, this is the minimum.",
	"scaled_externally": "Let something else set the CapacityBuffer's `spec.replicas`. `replicas` is then only the size at creation. It cannot be combined with `zones` or `scaler`. Defaults to false.",
	"requests":          "The resource requests of one pod, GPUs included. Defaults to those of `user_pod`; without `user_pod`, give this or `whole_node`.",
	"limits": "The limits of one pod for `cpu`, `memory` or `ephemeral-storage`, for a namespace whose LimitRange or quota needs them. " +
		"Each must be at least the request. The image puller gets small limits for the same resources." + noneByDefault,
	"node_selector": "Labels that the nodes with the room must have." + noneByDefault,
	"zones": "Up to 32 zones, as values of the node label `topology.kubernetes.io/zone`. `replicas` is divided evenly among them. " +
		"Each zone gets its own CapacityBuffer, so a zone with no nodes scales up from zero. Defaults to letting the autoscaler choose the zones.",
	"labels": "Labels for every object of the buffer, including its PodTemplate and its image puller. " +
		"The keys `app.kubernetes.io/component` and `app.kubernetes.io/name` are refused." + reservedKeys + noneByDefault,
	"annotations": "Annotations for the same objects as `labels`." + reservedKeys + noneByDefault,
	"scaler": "The name of a `headroom_scaler` in the same namespace. That scaler then sets the buffer's size, and a different size is not drift. " +
		"See the [guide to the scaler](../guides/scaler.md)." + noneByDefault,
	"max_replicas": "The largest size that the buffer may have, whatever its schedule, its calendar or a boost asks for. It needs a `scaler`. Defaults to no limit.",
	"schedule": "The times at which the buffer should be larger. It needs a `scaler`. There is no clock pod, so `image`, `node_selector` and `tolerations` here are ignored." +
		noneByDefault,
	"schedule_valid_until": "When `calendar_ics` runs out, which is 400 days after the buffer was last applied. In the last 30 days, a plan shows an update that extends it. Null without `calendar_ics`.",
	"wait":                 "Wait until nodes that are ready have the room. If the autoscaler does not provide it, that is then an error instead of a warning. Defaults to false.",
}

// bufferSchema turns a pool's schema into a buffer's.
func bufferSchema(ofPool schema.Schema) schema.Schema {
	attributes := ofPool.Attributes
	for _, name := range []string{"max_pending", "priority_class", "scheduler", "image"} {
		delete(attributes, name)
	}
	for name, description := range bufferDescriptions {
		attributes[name] = described(attributes[name], description)
	}
	return schema.Schema{
		MarkdownDescription: "Room for users that the autoscaler keeps by itself, through its CapacityBuffer API. No placeholder runs, so none has to be evicted. " +
			"That API is off by default. The arguments are those of a pool. Where one speaks of a placeholder, read a pod that the autoscaler only simulates.",
		Attributes: attributes,
	}
}

// described returns the attribute with another description. It panics on a type that it does not know, which is a mistake in the program.
func described(attribute schema.Attribute, description string) schema.Attribute {
	switch a := attribute.(type) {
	case schema.StringAttribute:
		a.MarkdownDescription = description
		return a
	case schema.BoolAttribute:
		a.MarkdownDescription = description
		return a
	case schema.Int32Attribute:
		a.MarkdownDescription = description
		return a
	case schema.MapAttribute:
		a.MarkdownDescription = description
		return a
	case schema.SetAttribute:
		a.MarkdownDescription = description
		return a
	case schema.SingleNestedAttribute:
		a.MarkdownDescription = description
		return a
	}
	panic(fmt.Sprintf("cannot describe a %T", attribute))
}
