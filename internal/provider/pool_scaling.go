package provider

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework-validators/float64validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// mostPercent allows room for ten times the running users.
const mostPercent = 1000

// scalingModel has the attributes behind pool.Scaling.
type scalingModel struct {
	Scaler       types.String  `tfsdk:"scaler"`
	MaxReplicas  types.Int32   `tfsdk:"max_replicas"`
	Percent      types.Float64 `tfsdk:"percent"`
	Demand       types.Object  `tfsdk:"demand"`
	UserSelector types.Map     `tfsdk:"user_selector"`
}

// addScalingAttributes adds the attributes of scalingModel to a schema.
func addScalingAttributes(attributes map[string]schema.Attribute, text poolDescriptions) {
	attributes["scaler"] = optionalString(text.scaler, workloadName)
	attributes["max_replicas"] = schema.Int32Attribute{
		Optional: true, Validators: []validator.Int32{int32validator.Between(0, mostPlaceholders)},
		MarkdownDescription: text.maxReplicas,
	}
	attributes["percent"] = schema.Float64Attribute{
		Optional: true, Validators: []validator.Float64{float64validator.Between(0, mostPercent)},
		MarkdownDescription: "Keep room for this share of the users who are running, from 0 to 1,000. `10` means a tenth, and the result is rounded up. It needs a `scaler`. Defaults to 0.",
	}
	attributes["demand"] = demandAttribute()
	selector := labelsAttribute("")
	selector.Validators = append(selector.Validators, mapvalidator.SizeAtLeast(1))
	selector.MarkdownDescription = "The labels that a pod must have to count as one of the pool's users. It must also be on a node that suits the pool, so only pools that share nodes need " +
		"different selectors. It needs a `scaler`. Defaults to `" + contract.DefaultUserSelector + "`, which JupyterHub's users have."
	attributes["user_selector"] = selector
}

func (m scalingModel) scaling() *pool.Scaling {
	if m.Scaler.IsNull() {
		return nil
	}
	return &pool.Scaling{
		Scaler: m.Scaler.ValueString(), MaxReplicas: m.MaxReplicas.ValueInt32Pointer(), Percent: m.Percent.ValueFloat64(),
		Demand: demandOf(m.Demand), UserSelector: mapStrings(m.UserSelector),
	}
}

// importScaling fills the model in from what an imported pool has recorded.
func (m *scalingModel) importScaling(scaling *pool.Scaling) {
	if scaling == nil {
		return
	}
	m.Scaler, m.MaxReplicas, m.UserSelector = stringOrNull(scaling.Scaler), types.Int32PointerValue(scaling.MaxReplicas), optionalMap(scaling.UserSelector)
	refresh(&m.Percent, 0, scaling.Percent, types.Float64Value)
	m.Demand = demandValue(scaling.Demand)
}

// A scalerSetting is a setting that is given, and that only a scaler can follow.
type scalerSetting struct {
	// attribute is the top-level argument, and phrase says which setting it is, as in "percent is set".
	attribute, phrase string
	// inUsers means that the setting is a number of users, which a whole-node pool must turn into nodes.
	inUsers bool
}

// scalerSettings lists the pool's settings that need a scaler. firstTotal is the result of validateSchedule.
func (m poolModel) scalerSettings(firstTotal string) (settings []scalerSetting) {
	add := func(value attr.Value, setting scalerSetting) {
		if isSet(value) {
			settings = append(settings, setting)
		}
	}
	if !m.Variant.hasClock() && firstTotal == "" {
		add(m.Schedule, scalerSetting{"schedule", "A buffer has no clock, and this one has a schedule", false})
	}
	add(stringOrNull(firstTotal), scalerSetting{"schedule", firstTotal, true})
	add(modelOf[scheduleModel](m.Schedule).CalendarURL, scalerSetting{"schedule", "schedule.calendar_url is set", true})
	add(m.Percent, scalerSetting{"percent", "percent is set", true})
	add(m.Demand, scalerSetting{"demand", "demand is set", true})
	add(m.MaxReplicas, scalerSetting{"max_replicas", "max_replicas is set", false})
	add(m.UserSelector, scalerSetting{"user_selector", "user_selector is set", false})
	return settings
}

// validateScaling checks the settings that need a scaler against the other arguments.
func (m poolModel) validateScaling(firstTotal string, diags *diag.Diagnostics) {
	userHasNoSize := m.UserPod.IsNull() || isSet(m.UserPod) && isEmpty(modelOf[userPodModel](m.UserPod).Requests)
	for _, setting := range m.scalerSettings(firstTotal) {
		if m.Scaler.IsNull() {
			addError(diags, "", problem.New("This setting needs a scaler",
				"%s, which only a scaler can follow. Create a headroom_scaler in the pool's namespace and set the pool's scaler to its name, or remove that setting.", setting.phrase).At(setting.attribute))
		} else if setting.inUsers && isSet(m.WholeNode) && userHasNoSize {
			addError(diags, "", problem.New("The size of a user is not known",
				"%s, and with whole_node the scaler must work out how many users fit on a node. Give the pool a user_pod that has requests.", setting.phrase).At("whole_node"))
		}
	}
	if isSet(modelOf[scheduleModel](m.Schedule).CalendarURL) && m.MaxReplicas.IsNull() {
		addError(diags, "", problem.New("A calendar needs a limit",
			"schedule.calendar_url lets whoever edits that calendar add nodes, with no apply. Set max_replicas to the most placeholders that you would pay for.").At("schedule"))
	}
	checkLimitAboveMinimum(m.MaxReplicas, m.Replicas, diags)
}

func checkLimitAboveMinimum(maxReplicas, replicas types.Int32, diags *diag.Diagnostics) {
	if isSet(maxReplicas) && maxReplicas.ValueInt32() < replicas.ValueInt32() {
		addError(diags, "", problem.New("The limit is below the minimum",
			"max_replicas is %s, and replicas is %s. Raise max_replicas to at least %[2]s, or lower replicas.", maxReplicas, replicas).At("max_replicas"))
	}
}

// isEmpty reports whether a map is known to have no elements.
func isEmpty(table types.Map) bool { return !table.IsUnknown() && len(table.Elements()) == 0 }

// checkScaler checks during a plan that a pool's namespace will have its scaler. scope is nil if the cluster cannot be read yet.
//
// Terraform plans a scaler before the pools that refer to it, so one that the same apply creates is known here. A scaler
// that is in no namespace at all is only a warning, because another state may create it before the apply.
func (r *poolResource) checkScaler(ctx context.Context, scope *clusterscope.Scope, wanted workloads.Workload, diags *diag.Diagnostics) {
	planned, elsewhere := r.cluster.plannedScaler(wanted)
	if planned {
		return
	}
	var err error
	if scope != nil {
		if err = r.pools(scope).CheckScaler(ctx, wanted); err == nil {
			return
		}
	}
	if elsewhere != "" {
		err = pool.ScalerElsewhere(wanted, elsewhere)
	}
	if errors.Is(err, pool.ErrScalerElsewhere) {
		addError(diags, "", err)
	} else {
		warnAtPlan(diags, err)
	}
}
