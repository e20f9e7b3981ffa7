package provider

import (
	"context"
	"fmt"
	"math"
	"strings"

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
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// highestPriority is the highest value that Kubernetes allows for a user-defined class.
const highestPriority = 1_000_000_000

type priorityClassResource struct {
	managedResource[*priorityClassModel]
}

func newPriorityClassResource() resource.Resource {
	return &priorityClassResource{managedResource[*priorityClassModel]{base{kind: "priority_class", keys: []string{"name"}}, priorityClassSchema, read[*priorityClassModel]}}
}

type priorityClassModel struct {
	commonModel
	ownMetadataModel
	Value            types.Int32  `tfsdk:"value"`
	Description      types.String `tfsdk:"description"`
	PreemptionPolicy types.String `tfsdk:"preemption_policy"`
	GlobalDefault    types.Bool   `tfsdk:"global_default"`
}

func priorityClassSchema(ctx context.Context) schema.Schema {
	notSystem := rule("Invalid name", `Kubernetes reserves names that start with "system-"; choose another`,
		func(name string) bool { return !strings.HasPrefix(name, "system-") })
	return schema.Schema{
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

func (m *priorityClassModel) stored() any { return m }

func (m *priorityClassModel) plan(ctx context.Context, p planning, state *priorityClassModel) {
	class := m.class()
	if m.Value.IsUnknown() {
		p.plannedClasses.Store(class.Name, nil)
	} else {
		p.plannedClasses.Store(class.Name, &class)
	}
	if p.scope == nil || m.Name.IsUnknown() || state != nil && p.allKnown && m.keep(state) {
		return
	}
	warnAtPlan(p.diags, priority.CheckSoleDefault(ctx, p.scope.Client, class))
	if state != nil {
		return
	}
	if live, err := priority.Read(ctx, p.scope.Client, class.Name); err == nil && live != nil {
		var digest string
		if p.allKnown {
			digest = kube.Digest(class)
		}
		claim, err := priority.Claim(p.scope.Client, class, digest, live, p.owner)
		addWarnings(p.diags, claim.Warnings...)
		warnAtPlan(p.diags, err)
	}
}

func (m *priorityClassModel) keep(state *priorityClassModel) bool {
	return semanticallyEqual(m.class(), state.class()) && !state.drifted()
}

// write also replaces the placeholders that have another priority.
func (m *priorityClassModel) write(ctx context.Context, s session) ([]*problem.Problem, error) {
	warnings, err := priority.Apply(ctx, s.scope, m.class(), s.owner)
	if err != nil {
		return warnings, err
	}
	// A failure here is only a warning, because the class exists and the next plan of each pool replaces its placeholders.
	if err := s.pools().Roll(ctx, m.class()); err != nil {
		warnings = append(warnings, problem.New("Placeholders keep their old priority", "%w", err))
	}
	return warnings, nil
}

func (m *priorityClassModel) remove(ctx context.Context, s session) error {
	return priority.Delete(ctx, s.scope, m.Name.ValueString(), s.owner)
}

func (m *priorityClassModel) read(ctx context.Context, s session) (*observation, error) {
	live, err := priority.Read(ctx, s.scope.Client, m.Name.ValueString())
	if live == nil {
		return nil, err
	}
	if s.importing() {
		err = priority.CheckWritable(live.Name, live.Labels, kube.Importer(live.Labels))
	}
	m.refresh(*live, s.defaults.metadata(), !s.importing() && !s.owner.MayDelete(live.Labels))
	return &observation{labels: live.Labels}, err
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

var _ resource.ResourceWithMoveState = (*priorityClassResource)(nil)

func (r *priorityClassResource) MoveState(context.Context) []resource.StateMover {
	type source struct {
		ID string `json:"id"`
	}
	return mover(&r.base, "kubernetes", []string{"kubernetes_priority_class", "kubernetes_priority_class_v1"},
		func(class source, _ *resource.MoveStateResponse) map[string]any {
			return map[string]any{"name": class.ID}
		})
}
