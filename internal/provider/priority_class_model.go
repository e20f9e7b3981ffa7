package provider

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-timeouts/resource/timeouts"
	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int32planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

// highestPriority is the highest value that Kubernetes allows for a user-defined class.
const highestPriority = 1_000_000_000

type priorityClassModel struct {
	ownMetadataModel
	Name             types.String `tfsdk:"name"`
	Value            types.Int32  `tfsdk:"value"`
	Description      types.String `tfsdk:"description"`
	PreemptionPolicy types.String `tfsdk:"preemption_policy"`
	GlobalDefault    types.Bool   `tfsdk:"global_default"`
	ownershipModel
	Drift    types.List     `tfsdk:"drift"`
	Timeouts timeouts.Value `tfsdk:"timeouts"`
}

func (r *priorityClassResource) Schema(ctx context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	notSystem := rule("Invalid name", `Kubernetes reserves names that start with "system-"; choose another`,
		func(name string) bool { return !strings.HasPrefix(name, "system-") })
	resp.Schema = schema.Schema{
		MarkdownDescription: "A PriorityClass. When it is replaced, the placeholders that use it are replaced too. Other pods keep their old priority until they restart.",
		Attributes: withEffective(map[string]schema.Attribute{
			"name": nameAttribute("The name that pods give as their `priorityClassName`. It may not start with `system-`.", objectName, notSystem),
			"value": schema.Int32Attribute{
				Required: true, MarkdownDescription: "The priority. Use `-10` for placeholders and `0` for users. Changing it replaces the class.",
				Validators:    []validator.Int32{int32validator.Between(math.MinInt32, highestPriority)},
				PlanModifiers: []planmodifier.Int32{int32planmodifier.RequiresReplace()},
			},
			"preemption_policy": schema.StringAttribute{
				Optional: true, Computed: true, Default: stringdefault.StaticString(string(corev1.PreemptLowerPriority)),
				MarkdownDescription: "`PreemptLowerPriority` or `Never`. With `Never`, a user's pod cannot evict a placeholder. Changing it replaces the class. Defaults to `PreemptLowerPriority`.",
				Validators:          []validator.String{stringvalidator.OneOf(string(corev1.PreemptLowerPriority), string(corev1.PreemptNever))},
				PlanModifiers:       []planmodifier.String{stringplanmodifier.RequiresReplace()},
			},
			"description":    optionalString("A description of what the class is for." + noneByDefault),
			"global_default": boolAttribute(false, "Give this class to new pods that have no `priorityClassName`. A cluster can have only one such class."),
			"labels":         labelsAttribute("Labels on the class."+reservedKeys, unreservedKey),
			"annotations":    annotationsAttribute("Annotations on the class." + reservedKeys),
			"take_ownership": takeOwnershipAttribute(),
			"drift":          driftAttribute(),
			"timeouts":       timeoutsAttribute(ctx),
		}),
	}
}

func (m priorityClassModel) class() priority.Class {
	metadata := m.merged()
	return priority.Class{
		Name: m.Name.ValueString(), Value: m.Value.ValueInt32(), Description: m.Description.ValueString(),
		PreemptionPolicy: corev1.PreemptionPolicy(m.PreemptionPolicy.ValueString()), GlobalDefault: m.GlobalDefault.ValueBool(),
		Labels: metadata.Labels, Annotations: metadata.Annotations,
	}
}

// refresh updates the model from the live class. lost is set if another resource has taken the class over.
func (m *priorityClassModel) refresh(live priority.Class, defaults kube.Metadata, lost bool) {
	prior := m.class()
	if importing := m.Value.IsNull(); importing {
		m.adopt(live.Metadata(), defaults)
	} else {
		m.track(kube.Metadata{Labels: live.Labels, Annotations: live.Annotations})
	}
	drift := live.Drift()
	if lost && (live.Value != prior.Value || live.PreemptionPolicy != prior.PreemptionPolicy) {
		// A difference in these two would plan a replacement, whose create takes the class back unasked. Drift plans an update, which is refused.
		drift = append(drift, fmt.Sprintf("another resource has given the class value %d and policy %s", live.Value, live.PreemptionPolicy))
	} else {
		m.Value, m.PreemptionPolicy = types.Int32Value(live.Value), stringOrNull(string(live.PreemptionPolicy))
	}
	m.GlobalDefault, m.Drift = types.BoolValue(live.GlobalDefault), stringList(drift)
	refresh(&m.Description, prior.Description, live.Description, stringOrNull)
}
