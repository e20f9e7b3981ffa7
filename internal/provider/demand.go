package provider

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

var demandType = demandAttribute().GetType().(types.ObjectType)

type demandModel struct {
	Target   types.Float64 `tfsdk:"target"`
	TimeZone zoneValue     `tfsdk:"time_zone"`
	Weekly   types.Bool    `tfsdk:"weekly"`
}

func demandAttribute() schema.SingleNestedAttribute {
	return schema.SingleNestedAttribute{
		Optional: true,
		MarkdownDescription: "Keep enough room for the recent rate of arrivals, and for the classes that came at the same time in two of the last three weeks. Put new and one-off classes in `schedule`. " +
			"It needs a `scaler`, and `max_replicas` limits what a flood of arrivals can cost. See [the guide to sizing](../guides/sizing.md#follow-demand)." + noneByDefault,
		Attributes: map[string]schema.Attribute{
			"target":    schema.Float64Attribute{Required: true, MarkdownDescription: "The share of users who should start at once, above 0 and below 1, such as `0.99`."},
			"time_zone": zoneType{}.optional("The IANA time zone in which classes recur, so that they are still expected after the clocks change. Defaults to that of `schedule`, or else `UTC`.", ianaZone),
			"weekly":    schema.BoolAttribute{Optional: true, MarkdownDescription: "Whether to learn weekly classes. Defaults to true."},
		},
		Validators: []validator.Object{objectRule{"Invalid fraction", func(object types.Object) string {
			if target := modelOf[demandModel](object).Target; !target.IsNull() && (target.ValueFloat64() <= 0 || target.ValueFloat64() >= 1) {
				return fmt.Sprintf("has the target %v. Give a fraction above 0 and below 1, as in 0.99 for 99%%. No size can promise that nobody waits", target.ValueFloat64())
			}
			return ""
		}}},
	}
}

func demandOf(object types.Object) *sizing.Demand {
	if !isSet(object) {
		return nil
	}
	m := modelOf[demandModel](object)
	return &sizing.Demand{Target: m.Target.ValueFloat64(), TimeZone: m.TimeZone.ValueString(), Weekly: m.Weekly.ValueBoolPointer()}
}

func demandValue(demand *sizing.Demand) types.Object {
	if demand == nil {
		return types.ObjectNull(demandType.AttrTypes)
	}
	return objectOf(demandType, demandModel{
		Target: types.Float64Value(demand.Target), TimeZone: zoneType{}.of(stringOrNull(demand.TimeZone)), Weekly: types.BoolPointerValue(demand.Weekly),
	})
}
