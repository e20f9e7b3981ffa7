package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

type capacityDataSource struct{ clusterDataSource }

func newCapacityDataSource() datasource.DataSource {
	return &capacityDataSource{clusterDataSource{dataSourceKind: "capacity"}}
}

type capacityModel struct {
	shapeModel
	PriorityClass types.String `tfsdk:"priority_class"`

	PodsNow             types.Int64      `tfsdk:"pods_now"`
	ByZone              map[string]int64 `tfsdk:"by_zone"`
	PlaceholdersRunning types.Int64      `tfsdk:"placeholders_running"`
	PlaceholdersPending types.Int64      `tfsdk:"placeholders_pending"`
	Buffered            types.Int64      `tfsdk:"buffered"`
}

func (d *capacityDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	count := func(description string) schema.Int64Attribute {
		return schema.Int64Attribute{Computed: true, MarkdownDescription: description}
	}
	resp.Schema = schema.Schema{
		MarkdownDescription: "Counts how many pods of a given size and placement could start now, without a new node. It respects the nodes' limits on pods and disks, and does not take the zones of volumes, host ports, quotas or affinity between pods into account.",
		// The framework's attributes for resources serve data sources too, so a pool's arguments fit here as they are.
		Attributes: map[string]schema.Attribute{
			"requests":       requestsAttribute("The pod's requests. Defaults to those of `user_pod`; give one of the two.", mapvalidator.AtLeastOneOf(path.MatchRoot("user_pod"))),
			"user_pod":       userPodArgument(""),
			"node_selector":  labelsAttribute("Labels that the pod's node must have."),
			"node_affinity":  affinityAttribute(),
			"tolerations":    tolerationsAttribute(),
			"priority_class": optionalString("The pod's priority class, which decides what it may evict. Defaults to the cluster's default class, or else priority 0.", objectName),

			"pods_now": count("How many such pods could start. This includes the room of placeholders, and of other pods with a negative priority, that they would evict."),
			"by_zone": schema.MapAttribute{
				Computed: true, ElementType: types.Int64Type, MarkdownDescription: "The same count as `pods_now` for each zone that has a node which the pod may use. Nodes without a zone count only in `pods_now`.",
			},
			"placeholders_running": count("The number of placeholders, whether or not this provider made them, that are running on nodes which the pod may use."),
			"placeholders_pending": count("The number of placeholders in the whole cluster that have not started."),
			"buffered": count("The number of pods that CapacityBuffers, whether or not this provider made them, ask room for on nodes which the pod may use. " +
				"That room is free, so `pods_now` includes as much of it as exists. Null if the provider may not list CapacityBuffers and PodTemplates."),
		},
	}
}

func (d *capacityDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	model := read[capacityModel](ctx, req.Config, &resp.Diagnostics)
	if d.withCluster(ctx, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) error {
		class, err := priority.Effective(ctx, scope.Client, model.PriorityClass.ValueString())
		if err != nil {
			return err
		}
		candidate := capacity.Candidate{Shape: model.shape(), Priority: class.Value, Preempts: class.PreemptionPolicy != corev1.PreemptNever}
		disks, warnings, err := inventory.ReadFreeDisks(ctx, scope.Client, model.storageClasses())
		if err != nil {
			return err
		}
		addWarnings(&resp.Diagnostics, warnings...)
		available, err := inventory.Count(ctx, scope.Client, candidate, disks, diagnose.IsPlaceholder)
		model.PodsNow, model.ByZone = types.Int64Value(available.Total), available.ByZone
		model.PlaceholdersRunning, model.PlaceholdersPending = types.Int64Value(available.PlaceholdersRunning), types.Int64Value(available.PlaceholdersPending)
		if err != nil {
			return err
		}
		buffered, err := inventory.Buffered(ctx, scope.Client, candidate.Shape)
		if apierrors.IsForbidden(err) {
			return nil
		}
		model.Buffered = types.Int64Value(buffered)
		return err
	}) {
		resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
	}
}
