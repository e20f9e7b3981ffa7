package provider

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/hashicorp/terraform-plugin-framework-validators/float64validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	resourceschema "github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/replay"
)

type replayModel struct {
	arrivalsModel
	TimeZone      zoneValue     `tfsdk:"time_zone"`
	From          types.String  `tfsdk:"from"`
	Until         types.String  `tfsdk:"until"`
	NodeStartup   durationValue `tfsdk:"node_startup"`
	ImagePull     durationValue `tfsdk:"image_pull"`
	UsersPerNode  types.Int32   `tfsdk:"users_per_node"`
	NodePrice     types.Float64 `tfsdk:"node_price"`
	NodeLinger    durationValue `tfsdk:"node_linger"`
	SessionLength durationValue `tfsdk:"session_length"`

	Scaler      types.Bool    `tfsdk:"scaler"`
	Replicas    types.Int32   `tfsdk:"replicas"`
	MaxReplicas types.Int32   `tfsdk:"max_replicas"`
	MaxPending  types.Int32   `tfsdk:"max_pending"`
	Percent     types.Float64 `tfsdk:"percent"`
	Demand      types.Object  `tfsdk:"demand"`
	Schedule    types.Object  `tfsdk:"schedule"`

	Users                    types.Int64   `tfsdk:"users"`
	UsersWhoWaited           types.Int64   `tfsdk:"users_who_waited"`
	HitRate                  types.Float64 `tfsdk:"hit_rate"`
	NodeHours                types.Float64 `tfsdk:"node_hours"`
	NodeHoursWithoutHeadroom types.Float64 `tfsdk:"node_hours_without_headroom"`
	Cost                     types.Float64 `tfsdk:"cost"`
	PeakReplicas             types.Int32   `tfsdk:"peak_replicas"`
	PlaceholderHours         types.Float64 `tfsdk:"placeholder_hours"`
	FlatPlaceholderHours     types.Float64 `tfsdk:"flat_placeholder_hours"`
	SVG                      types.String  `tfsdk:"svg"`
}

func (replayDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	count := func(least int32, description string) schema.Attribute {
		return schema.Int32Attribute{Optional: true, MarkdownDescription: description, Validators: []validator.Int32{int32validator.Between(least, mostPlaceholders)}}
	}
	day := func(description string) schema.Attribute {
		return schema.StringAttribute{Optional: true, Computed: true, MarkdownDescription: description, Validators: []validator.String{isoDate}}
	}
	demand := demandAttribute()
	demand.MarkdownDescription = "Keep enough room for the recent rate of arrivals and for weekly classes, as in a pool." + noneByDefault
	resp.Schema = schema.Schema{
		MarkdownDescription: "Works out what a pool's settings would have cost in node-hours, and how many users would have started at once, for a log of past users. " +
			"It simulates the nodes, uses the scaler's own code for the sizes, and does not connect to a cluster.",
		Attributes: withArrivals(false, "Defaults to no log, which gives only the cost of `replicas` and `schedule`.", map[string]schema.Attribute{
			"time_zone": schema.StringAttribute{
				Optional: true, Computed: true, CustomType: zoneType{}, Validators: []validator.String{ianaZone},
				MarkdownDescription: "The IANA time zone of `from` and `until`, and of times in the log that have no UTC offset. Defaults to that of `schedule`, or else `" + defaultForecastZone + "`.",
			},
			"from": day("The first day to replay, such as `2027-01-11`. Up to four earlier weeks of the log are simulated too, as history to learn from, but are not counted. " +
				"Defaults to the log's first day. Without a log it is today, or six days before `until`."),
			"until": day(fmt.Sprintf("The last day to replay, within %d days of `from`. Defaults to the log's last day. Without a log it makes the range a week.", replay.MaxDays)),
			"users_per_node": schema.Int32Attribute{
				Optional: true, Computed: true, Validators: []validator.Int32{int32validator.Between(1, replay.MaxUsersPerNode)},
				MarkdownDescription: "How many users fit on a node. If the log has sizes, this and the pool's size count users of its commonest size. " +
					"No default: a log needs it, unless it is the scaler's and gives the size of a node.",
			},
			"node_startup": durationType{}.optional("How long a new node takes to accept pods, such as `2m`. No default: a log needs it.", nodeStartup),
			"image_pull": durationType{}.optional("How long a new node then takes to pull the users' image, such as `3m`. A scaler shows its measurement of the two together as "+
				"`headroom_node_startup_seconds`. Defaults to none.", imagePull),
			"node_linger": durationType{}.optional("How long the autoscaler keeps an empty node, such as `10m`. Defaults to none.", duration),
			"node_price": schema.Float64Attribute{
				Optional: true, Validators: []validator.Float64{float64validator.AtLeast(0)}, MarkdownDescription: "The price of one node for one hour, in any currency." + noneByDefault,
			},
			"session_length": durationType{}.optional("How long a user's pod runs if the log does not say, such as `2h`. Defaults to the median of the stays that it does give, "+
				"or else to an hour, with a warning. `percent` and a schedule's `users` need it or a log with ends.", sessionLength),

			"scaler": schema.BoolAttribute{
				Optional: true, Computed: true,
				MarkdownDescription: "Whether the pool has a scaler, which steers users to warm nodes and keeps placeholders beside users. Without one, they behave as the chart's do. " +
					"Defaults to true if a setting needs a scaler, and otherwise to false.",
			},
			"replicas":     count(0, "The pool's minimum size. Defaults to 0."),
			"max_replicas": count(0, "The pool's largest size. Defaults to no limit."),
			"max_pending":  count(1, fmt.Sprintf("The most placeholders that the pool has pending while it grows. Defaults to %d, as in a pool.", pool.DefaultMaxPending)),
			"percent": schema.Float64Attribute{
				Optional: true, Validators: []validator.Float64{float64validator.Between(0, mostPercent)},
				MarkdownDescription: "Keep room for this share of the users who are running. `10` means a tenth. Defaults to 0.",
			},
			"demand":   demand,
			"schedule": replayedScheduleAttribute(),

			"users":            schema.Int64Attribute{Computed: true, MarkdownDescription: "The number of users who arrived on the replayed days."},
			"users_who_waited": schema.Int64Attribute{Computed: true, MarkdownDescription: "The number of those who would have waited for a node or for their image."},
			"hit_rate":         schema.Float64Attribute{Computed: true, MarkdownDescription: "The share of users who would have started at once. It is null if there were no users."},
			"node_hours": schema.Float64Attribute{
				Computed: true, MarkdownDescription: "The hours of all the nodes, users' included, from when each is asked for until it is removed. It is null without `users_per_node`.",
			},
			"node_hours_without_headroom": schema.Float64Attribute{Computed: true, MarkdownDescription: "The same for the same users with no pool. The difference is what the headroom costs."},
			"cost":                        schema.Float64Attribute{Computed: true, MarkdownDescription: "`node_hours` times `node_price`. It is null without those."},
			"peak_replicas":               schema.Int32Attribute{Computed: true, MarkdownDescription: "The largest size that the pool reached."},
			"placeholder_hours":           schema.Float64Attribute{Computed: true, MarkdownDescription: "The pool's size over all the replayed days, where one placeholder for one hour counts as 1. A placeholder counts from when it is requested."},
			"flat_placeholder_hours": schema.Float64Attribute{
				Computed: true, MarkdownDescription: fmt.Sprintf("The same for the smallest pool of constant size, up to `peak_replicas`, with which no more users would have waited. "+
					"Of a longer log, only about the last %d users are compared. It is null if there were no users.", replay.MaxFlatUsers),
			},
			"svg": schema.StringAttribute{Computed: true, MarkdownDescription: "An SVG chart of the users, the waits, the placeholders and the nodes across the replayed days."},
		}),
	}
}

// replayedScheduleAttribute has the type of a pool's schedule, so that one value serves both.
func replayedScheduleAttribute() resourceschema.SingleNestedAttribute {
	schedule := scheduleAttribute()
	schedule.MarkdownDescription = "A pool's `schedule`. Every arrival counts towards a period's `users`, whatever its `namespaces`." + noneByDefault
	describeClockAsUnused(schedule)
	schedule.Attributes["calendar_key"] = optionalString("The key to look for in the descriptions of the calendar's events, which in a pool defaults to its name. No default: it is needed with `calendar_ics`.")
	schedule.Attributes["calendar_url"] = resourceschema.StringAttribute{
		Optional: true, Sensitive: true, MarkdownDescription: "A replay fetches nothing, so this is refused. Give the calendar's text as `calendar_ics`." + noneByDefault,
	}
	return schedule
}

var (
	isoDate = rule("Invalid date", `Write a date like "2027-01-11"`, func(text string) bool {
		_, err := time.Parse(time.DateOnly, text)
		return err == nil
	})
	imagePull     = durationBetween(0, forecast.MaxNodeStartup, fmt.Sprintf(`"3m", of up to %gh`, forecast.MaxNodeStartup.Hours()))
	sessionLength = durationBetween(time.Second, math.MaxInt64, `"90m" or "2h", of at least a second`)
)
