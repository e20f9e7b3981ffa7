package provider

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/replay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

type replayDataSource struct{ dataSourceKind }

func newReplayDataSource() datasource.DataSource { return replayDataSource{"replay"} }

// Read also checks the arguments against each other. Terraform calls it during the plan once they are all known.
func (replayDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	model := read[replayModel](ctx, req.Config, &resp.Diagnostics)
	defer hideCalendarURL(model.Schedule, &resp.Diagnostics)
	countsUsers := model.validate(ctx, &resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	scenario := model.scenario()
	zone := cmp.Or(model.TimeZone.value, modelOf[scheduleModel](model.Schedule).TimeZone.value, time.UTC)
	if model.hasLog() {
		if model.addLog(&scenario, zone, countsUsers, &resp.Diagnostics); resp.Diagnostics.HasError() {
			return
		}
	}
	scenario.SetDays(model.From.ValueString(), model.Until.ValueString(), time.Now().In(zone))
	result, err := replay.Run(scenario)
	if errors.Is(err, replay.ErrRange) {
		err = problem.New("Cannot replay these days", "These days cannot be replayed: %w.", err)
	}
	if addError(&resp.Diagnostics, "Cannot replay the settings", err) {
		return
	}
	warnOfDaysOutsideLog(scenario, &resp.Diagnostics)
	model.setResult(scenario, result)
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

// validate also gives scaler its default. It returns the setting, if any, that depends on how many users are running.
func (m *replayModel) validate(ctx context.Context, diags *diag.Diagnostics) (countsUsers string) {
	switch schedule := modelOf[scheduleModel](m.Schedule); {
	case isSet(schedule.CalendarURL):
		addError(diags, "", problem.New("A replay fetches no calendar", "schedule.calendar_url is set. Download the calendar, and give its text as schedule.calendar_ics."))
	case isSet(schedule.CalendarICS) && schedule.CalendarKey.IsNull():
		addError(diags, "", problem.New("The calendar has no key", "schedule.calendar_key is not set, and a replay has no name to take it from. Set it to the pool's name.").At("schedule"))
	case isSet(m.Schedule):
		countsUsers = validateSchedule(ctx, m.Schedule, types.StringValue(""), diags)
		warnOfPastEvents(ctx, m.Schedule, types.StringValue(""), diags)
	}
	if m.Percent.ValueFloat64() > 0 {
		countsUsers = "percent is set"
	}
	checkLimitAboveMinimum(m.MaxReplicas, m.Replicas, diags)
	needsScaler := countsUsers
	if isSet(m.Demand) {
		needsScaler = "demand is set"
	}
	m.Scaler = orIfNull(m.Scaler, types.BoolValue(needsScaler != ""))
	if needsScaler != "" && !m.Scaler.ValueBool() {
		addError(diags, "", problem.New("The setting needs a scaler", "%s, which only a scaler can follow, and scaler is false. Remove one of them.", needsScaler).At("scaler"))
	}
	switch {
	case m.hasLog() && m.NodeStartup.IsNull():
		addError(diags, "", problem.New("The replay needs node_startup", `Whether a user waits depends on how long a new node takes. Set node_startup, as in "2m".`).At("node_startup"))
	case m.hasLog():
	case isSet(m.NodePrice) && m.UsersPerNode.IsNull():
		addError(diags, "", errNoUsersPerNode)
	case isSet(m.Demand) || m.Percent.ValueFloat64() > 0:
		addWarnings(diags, problem.New("The cost leaves out demand and percent", "There is no log, so no user raises the pool. Set arrivals_file to include them."))
	}
	return countsUsers
}

var errNoUsersPerNode = problem.New("The replay needs users_per_node", "Who waits, and what the nodes cost, depend on how many users share a node. "+
	"Set users_per_node to a node's allocatable memory or CPU divided by a user's request, whichever is less.").At("users_per_node")

func (m replayModel) scenario() replay.Scenario {
	scenario := replay.Scenario{
		Settings: sizing.Settings{Replicas: m.Replicas.ValueInt32(), MaxReplicas: m.MaxReplicas.ValueInt32Pointer(), Percent: m.Percent.ValueFloat64(), Demand: demandOf(m.Demand)},
		Nodes:    replay.Nodes{Seats: m.UsersPerNode.ValueInt32(), Boot: cmp.Or(m.NodeStartup.value, time.Second), Pull: m.ImagePull.value, Linger: m.NodeLinger.value},
		Scaler:   m.Scaler.ValueBool(),
	}
	// Without node_startup, nothing says how long a batch of placeholders is pending.
	if isSet(m.NodeStartup) {
		scenario.MaxPending = cmp.Or(m.MaxPending.ValueInt32(), pool.DefaultMaxPending)
	}
	if schedule := scheduleOf(m.Schedule, ""); schedule != nil {
		if scenario.Scaler {
			defaultLeadTime(schedule, m.Schedule)
		}
		scenario.Schedule = &schedule.Schedule
	}
	return scenario
}

// addLog gives the scenario its users, and takes from the log what the arguments leave open.
func (m replayModel) addLog(scenario *replay.Scenario, zone *time.Location, countsUsers string, diags *diag.Diagnostics) {
	usage, err := m.readLog(zone, false)
	if addError(diags, "", err) {
		return
	}
	scenario.Stays = usage.Stays
	if scenario.Nodes.Seats = cmp.Or(scenario.Nodes.Seats, replay.SeatsIn(usage)); scenario.Nodes.Seats == 0 {
		addError(diags, "", errNoUsersPerNode)
	}
	const fix = `Set session_length, as in "2h", or give a log with stops, or with a column named end or duration_s.`
	switch scenario.SessionLength = cmp.Or(m.SessionLength.value, replay.MedianLength(usage.Stays)); {
	case scenario.SessionLength > 0:
	case countsUsers != "":
		addError(diags, "", problem.New("The replay needs session_length",
			"%s, which depends on how many users are running, and the log has only their arrivals. %s", countsUsers, fix).At("session_length"))
	default:
		scenario.SessionLength = replay.AssumedSessionLength
		addWarnings(diags, problem.New("The log does not say how long users stay", "Each is taken to stay for an hour, so the node-hours are a guess. %s", fix).At("session_length"))
	}
}

// warnOfDaysOutsideLog warns if the range has days that the log does not cover. They count as days without users, on which
// a flat pool looks worse than it is.
func warnOfDaysOutsideLog(scenario replay.Scenario, diags *diag.Diagnostics) {
	logged := scenario
	logged.SetDays("", "", scenario.From)
	if len(scenario.Stays) > 0 && (scenario.From.Before(logged.From) || scenario.Until.After(logged.Until)) {
		addWarnings(diags, problem.New("The log does not cover every day",
			"The log runs from %s until %s, so the other days are replayed with no users. Set from and until within those dates.", logged.FirstDay(), logged.LastDay()))
	}
}

func (m *replayModel) setResult(scenario replay.Scenario, result replay.Result) {
	if m.TimeZone.IsNull() {
		m.TimeZone = zoneType{}.of(types.StringValue(scenario.From.Location().String()))
	}
	m.From, m.Until = types.StringValue(scenario.FirstDay()), types.StringValue(scenario.LastDay())
	m.Users, m.UsersWhoWaited = types.Int64Value(int64(result.Users)), types.Int64Value(int64(result.Waited))
	m.PeakReplicas, m.PlaceholderHours = types.Int32Value(result.PeakReplicas), types.Float64Value(forecast.Round(result.PlaceholderHours, 1))
	m.SVG = types.StringValue(result.SVG)
	if result.Users > 0 {
		m.HitRate = types.Float64Value(forecast.Round(result.HitRate(), 4))
		m.FlatPlaceholderHours = types.Float64Value(float64(result.FlatReplicas) * scenario.Until.Sub(scenario.From).Hours())
	}
	if scenario.Nodes.Seats == 0 {
		return
	}
	m.UsersPerNode = types.Int32Value(scenario.Nodes.Seats)
	m.NodeHours, m.NodeHoursWithoutHeadroom = types.Float64Value(forecast.Round(result.NodeHours, 2)), types.Float64Value(forecast.Round(result.WithoutHeadroom.NodeHours, 2))
	if isSet(m.NodePrice) {
		m.Cost = types.Float64Value(forecast.Round(m.NodeHours.ValueFloat64()*m.NodePrice.ValueFloat64(), 2))
	}
}
