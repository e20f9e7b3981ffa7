package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast"
)

const (
	defaultForecastZone   = "UTC"
	defaultForecastTarget = 0.99
)

type forecastModel struct {
	arrivalsModel
	TimeZone    zoneValue     `tfsdk:"time_zone"`
	NodeStartup durationValue `tfsdk:"node_startup"`
	Target      types.Float64 `tfsdk:"target"`

	Replicas             types.Int32      `tfsdk:"replicas"`
	PeakReplicas         types.Int32      `tfsdk:"peak_replicas"`
	Windows              []forecastWindow `tfsdk:"windows"`
	ExpectedHitRate      types.Float64    `tfsdk:"expected_hit_rate"`
	PlaceholderHours     types.Float64    `tfsdk:"placeholder_hours"`
	FlatPlaceholderHours types.Float64    `tfsdk:"flat_placeholder_hours"`
	WeeklyGrowth         types.Float64    `tfsdk:"weekly_growth"`
	SVG                  types.String     `tfsdk:"svg"`
}

type forecastWindow struct {
	Days     []string `tfsdk:"days"`
	Start    string   `tfsdk:"start"`
	End      string   `tfsdk:"end"`
	Replicas int32    `tfsdk:"replicas"`
}

func (forecastDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	computedFloat := func(description string) schema.Attribute {
		return schema.Float64Attribute{Computed: true, MarkdownDescription: description}
	}
	computedInt := func(description string) schema.Attribute {
		return schema.Int32Attribute{Computed: true, MarkdownDescription: description}
	}
	computedString := func(description string) schema.Attribute {
		return schema.StringAttribute{Computed: true, MarkdownDescription: description}
	}
	resp.Schema = schema.Schema{
		MarkdownDescription: "Recommends a pool's size and weekly schedule from a log of the times at which users arrived. The result is for the week after the log ends. It does not connect to a cluster.",
		Attributes: withArrivals(true, "Only its last eight weeks are used. No default: set this or `arrivals`.", map[string]schema.Attribute{
			"time_zone": schema.StringAttribute{
				Optional: true, Computed: true, CustomType: zoneType{}, Validators: []validator.String{ianaZone},
				MarkdownDescription: "The IANA time zone of the resulting windows, and of times in the log that have no UTC offset. Defaults to `" + defaultForecastZone + "`, which does not follow your users' daylight saving time.",
			},
			"node_startup": schema.StringAttribute{
				Required: true, CustomType: durationType{}, Validators: []validator.String{nodeStartup},
				MarkdownDescription: "How long a new node takes to be ready for a user, image pulls included, such as `5m`. Use the same value for the pool's `schedule.lead_time`.",
			},
			"target": schema.Float64Attribute{
				Optional: true, Computed: true, Validators: []validator.Float64{fractionRule{}},
				MarkdownDescription: fmt.Sprintf("The share of users who should not wait for a node, above 0 and at most 1. If no schedule reaches it, the plan shows a warning. Defaults to %v.", defaultForecastTarget),
			},

			"replicas":      computedInt("The pool's size outside the windows. It may be 0."),
			"peak_replicas": computedInt("The largest size in the week. Use it as the pool's `max_pending`. A window that adds more than the default `max_pending` starts up to half an hour early, which is not always enough."),
			"windows": schema.ListNestedAttribute{
				Computed: true, MarkdownDescription: "The weekly windows to pass to a pool's `schedule.windows`, with times in `time_zone`. The list is empty if a pool of constant size costs no more.",
				NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
					"days":     schema.ListAttribute{Computed: true, ElementType: types.StringType, MarkdownDescription: "The weekdays on which the window applies, from `mon` to `sun`."},
					"start":    computedString("The time at which the window starts, such as `09:30`."),
					"end":      computedString("The time at which the window ends, such as `11:00`, or `24:00` for midnight."),
					"replicas": computedInt("The pool's size in the window."),
				}},
			},
			"expected_hit_rate": computedFloat("The share of users who start at once when `headroom_replay` runs the log against this schedule, with one user on each node. " +
				"The schedule was fitted to those days, so next week's rate is nearer to `target`. It is null if the log has only one day."),
			"placeholder_hours":      computedFloat("The weekly cost of the schedule, where one placeholder for one hour counts as 1. It assumes that the pool grows `node_startup` before each window."),
			"flat_placeholder_hours": computedFloat("The weekly cost, in placeholder-hours, of the smallest pool of constant size that does as well on days which were left out of the fit."),
			"weekly_growth":          computedFloat("The weekly growth in the size of bursts that the forecast allows for, from 0 to 0.5 (50%). It is at least 0.1 if the log covers less than two weeks."),
			"svg":                    computedString("An SVG chart that compares demand with the scheduled placeholders across the week."),
		}),
	}
}

var nodeStartup = durationBetween(forecast.MinNodeStartup, forecast.MaxNodeStartup,
	fmt.Sprintf(`"90s" or "10m", from %s to %gh`, forecast.MinNodeStartup, forecast.MaxNodeStartup.Hours()))

// A fractionRule validates that a number is above 0 and at most 1. It catches a percentage such as 99.
type fractionRule struct{}

func (fractionRule) Description(context.Context) string               { return "Invalid fraction" }
func (r fractionRule) MarkdownDescription(ctx context.Context) string { return r.Description(ctx) }

func (r fractionRule) ValidateFloat64(ctx context.Context, req validator.Float64Request, resp *validator.Float64Response) {
	if share := req.ConfigValue.ValueFloat64(); !req.ConfigValue.IsNull() && !req.ConfigValue.IsUnknown() && (share <= 0 || share > 1) {
		resp.Diagnostics.AddAttributeError(req.Path, r.Description(ctx), fmt.Sprintf("%s is %v. Give a fraction above 0 and at most 1, as in 0.99 for 99%%.", req.Path, share))
	}
}
