package provider

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

var scheduleType = scheduleAttribute().GetType().(types.ObjectType)

type scheduleModel struct {
	TimeZone     zoneValue     `tfsdk:"time_zone"`
	LeadTime     durationValue `tfsdk:"lead_time"`
	Windows      types.List    `tfsdk:"windows"`
	Events       types.List    `tfsdk:"events"`
	CalendarICS  types.String  `tfsdk:"calendar_ics"`
	CalendarURL  types.String  `tfsdk:"calendar_url"`
	CalendarKey  types.String  `tfsdk:"calendar_key"`
	Image        types.String  `tfsdk:"image"`
	NodeSelector types.Map     `tfsdk:"node_selector"`
	Tolerations  types.List    `tfsdk:"tolerations"`
}

// periodModel has the attributes of an event, which a window has too.
type periodModel struct {
	Start      types.String `tfsdk:"start"`
	End        types.String `tfsdk:"end"`
	Replicas   types.Int32  `tfsdk:"replicas"`
	Users      types.Int32  `tfsdk:"users"`
	Namespaces types.Set    `tfsdk:"namespaces"`
	UserPod    types.Object `tfsdk:"user_pod"`
}

type scheduleWindowModel struct {
	periodModel
	Days   types.List   `tfsdk:"days"`
	From   types.String `tfsdk:"from"`
	Until  types.String `tfsdk:"until"`
	Except types.List   `tfsdk:"except"`
}

func (m periodModel) event() timetable.Event {
	event := timetable.Event{
		Start: m.Start.ValueString(), End: m.End.ValueString(), Replicas: m.Replicas.ValueInt32(), Users: m.Users.ValueInt32(), Namespaces: setStrings(m.Namespaces),
	}
	if requests := requestsOf(modelOf[userPodModel](m.UserPod).Requests); len(requests) > 0 {
		event.Requests = requests
	}
	return event
}

func (m scheduleWindowModel) window() timetable.Window {
	period := m.event()
	return timetable.Window{
		Days: listStrings(m.Days), Start: period.Start, End: period.End, Replicas: period.Replicas, Users: period.Users, Namespaces: period.Namespaces, Requests: period.Requests,
		From: m.From.ValueString(), Until: m.Until.ValueString(), Except: listStrings(m.Except),
	}
}

func periodModelOf(event timetable.Event) periodModel {
	m := periodModel{Start: stringOrNull(event.Start), End: stringOrNull(event.End), Users: int32OrNull(event.Users), Namespaces: optionalSet(event.Namespaces), UserPod: podWithRequests(event.Requests)}
	if event.Users == 0 {
		m.Replicas = types.Int32Value(event.Replicas)
	}
	return m
}

func windowModelOf(w timetable.Window) scheduleWindowModel {
	return scheduleWindowModel{
		periodModel: periodModelOf(timetable.Event{Start: w.Start, End: w.End, Replicas: w.Replicas, Users: w.Users, Namespaces: w.Namespaces, Requests: w.Requests}),
		Days:        stringList(w.Days), From: stringOrNull(w.From), Until: stringOrNull(w.Until), Except: optionalList(w.Except),
	}
}

// scheduleAttribute has no description, because each schema gives its own.
func scheduleAttribute() schema.SingleNestedAttribute {
	required := func(description string) schema.StringAttribute {
		return schema.StringAttribute{Required: true, MarkdownDescription: description}
	}
	periods := func(description string, attributes map[string]schema.Attribute) schema.ListNestedAttribute {
		attributes["replicas"] = schema.Int32Attribute{
			Optional: true, MarkdownDescription: "How many placeholders stay spare during this period, however many users arrive. " +
				"It is not added to the pool's own `replicas`, and a smaller number has no effect. No default: give this or `users`.",
		}
		attributes["users"] = schema.Int32Attribute{
			Optional: true, MarkdownDescription: "Room for this many users in total. Each person who arrives after the lead time has begun lowers it once, by their size, and overlapping periods add up. " +
				"It needs a `scaler`. No default: give this or `replicas`.",
		}
		attributes["namespaces"] = schema.SetAttribute{
			Optional: true, ElementType: types.StringType, MarkdownDescription: "The namespaces whose arrivals count towards `users`. Defaults to all that the scaler watches.",
		}
		attributes["user_pod"] = schema.SingleNestedAttribute{
			Optional: true, Attributes: userPodArgument("").Attributes,
			MarkdownDescription: "The pod of these `users`, such as one of a hub's `user_profiles`, which gives their size. Defaults to the largest that the pool's `user_pods` has for `namespaces`, or else to one seat.",
		}
		return schema.ListNestedAttribute{
			Optional: true, MarkdownDescription: description + noneByDefault, Validators: []validator.List{listvalidator.NoNullValues()},
			NestedObject: schema.NestedAttributeObject{Attributes: attributes},
		}
	}
	tolerations := tolerationsAttribute()
	tolerations.MarkdownDescription = "Taints that the clock pod tolerates. It does not inherit the pool's `tolerations`." + noneByDefault
	return schema.SingleNestedAttribute{
		Optional: true,
		Attributes: map[string]schema.Attribute{
			"time_zone": schema.StringAttribute{Required: true, CustomType: zoneType{}, MarkdownDescription: "An IANA time zone, such as `Europe/London`."},
			"lead_time": durationType{}.optional("How long before each window or event the pool starts to grow, such as `10m`. It can be at most a day. Defaults to `15m` with a `scaler`, and otherwise to none.", scheduleRule{duration}),
			"windows": periods("Up to 500 weekly windows.", map[string]schema.Attribute{
				"days":  schema.ListAttribute{Required: true, ElementType: types.StringType, MarkdownDescription: "The days on which the window starts, such as `mon`."},
				"start": required("The start time in `time_zone`, such as `09:00`."),
				"end":   required("The end time, such as `11:00`, or `24:00` for midnight. If it is earlier than `start`, the window ends on the next day."),
				"from":  optionalString("The first date on which the window starts, such as `2027-01-11`. Defaults to no first date."),
				"until": optionalString("The last date on which the window starts, such as `2027-03-19`. Defaults to no last date."),
				"except": schema.ListAttribute{
					Optional: true, ElementType: types.StringType, MarkdownDescription: "Up to 1,000 dates on which the window does not start, such as holidays." + noneByDefault,
				},
			}),
			"events": periods("Dated events, each of which happens once.", map[string]schema.Attribute{
				"start": required("The date and time at which the event starts, such as `2027-01-18T13:00`. It is in `time_zone` unless it has an offset."),
				"end":   required("The date and time at which the event ends, such as `2027-01-18T16:00`. It must be after `start`."),
			}),
			"calendar_ics": optionalString("The text of an iCalendar file. An event whose description has a line `<calendar_key>: <count>` sets the pool to that size, and `<calendar_key>: <count> total` is like `users`. "+
				"A change to the calendar takes effect at the next apply, and an import does not recover the calendar."+noneByDefault,
				scheduleRule{rule("Invalid schedule", "The file is empty; export the calendar again, or remove the attribute", func(text string) bool { return text != "" })}),
			"calendar_url": schema.StringAttribute{
				Optional: true, Sensitive: true,
				MarkdownDescription: "The `https`, `webcal` or `http` address of an iCalendar file, which the `scaler` keeps fetching, so that an edit needs no apply. Its events are read like those of `calendar_ics`. " +
					"It needs `max_replicas`, because whoever edits the calendar then spends the money. It is kept in a Secret, in Terraform's state, and in a saved plan and its JSON." + noneByDefault,
			},
			"calendar_key":  optionalString("The key to look for in the descriptions of the calendar's events. Defaults to the pool's name."),
			"image":         optionalString("The clock pod's image, which must contain curl and BusyBox. Set it to use a registry mirror. Defaults to `"+pool.DefaultClockImage+"`.", scheduleRule{imageName}),
			"node_selector": labelsAttribute("Labels that the clock pod's node must have. It does not inherit the pool's `node_selector`."),
			"tolerations":   tolerations,
		},
	}
}

// describeClockAsUnused is for the schemas that have no clock, and accept its arguments only so that one schedule serves them all.
func describeClockAsUnused(schedule schema.SingleNestedAttribute) {
	const unused = "Not used. It is accepted so that a pool's `schedule` can be passed as it is."
	schedule.Attributes["image"] = optionalString(unused+noneByDefault, scheduleRule{imageName})
	schedule.Attributes["node_selector"] = labelsAttribute(unused)
	tolerations := tolerationsAttribute()
	tolerations.MarkdownDescription = unused + noneByDefault
	schedule.Attributes["tolerations"] = tolerations
}

func scheduleOf(object types.Object, poolName string) *pool.Schedule {
	if object.IsNull() {
		return nil
	}
	m := modelOf[scheduleModel](object)
	return &pool.Schedule{
		Schedule: timetable.Schedule{
			TimeZone: m.TimeZone.ValueString(), LeadTime: m.LeadTime.value,
			Windows:     fromObjects(m.Windows, func(object types.Object) timetable.Window { return modelOf[scheduleWindowModel](object).window() }),
			Events:      fromObjects(m.Events, func(object types.Object) timetable.Event { return modelOf[periodModel](object).event() }),
			CalendarICS: m.CalendarICS.ValueString(), CalendarKey: cmp.Or(m.CalendarKey.ValueString(), poolName),
		},
		CalendarURL: m.CalendarURL.ValueString(), HasCalendarURL: !m.CalendarURL.IsNull(),
		Image:        cmp.Or(m.Image.ValueString(), pool.DefaultClockImage),
		NodeSelector: mapStrings(m.NodeSelector), Tolerations: tolerationsOf(m.Tolerations),
	}
}

// defaultLeadTime gives the schedule of a pool with a scaler its lead time, if the configuration has none.
func defaultLeadTime(schedule *pool.Schedule, configured types.Object) {
	if schedule != nil && modelOf[scheduleModel](configured).LeadTime.IsNull() {
		schedule.LeadTime = sizing.DefaultLeadTime
	}
}

func scheduleValue(schedule *pool.Schedule, poolName string, hasScaler bool) types.Object {
	if schedule == nil {
		return types.ObjectNull(scheduleType.AttrTypes)
	}
	leadTime := stringOrNull(strings.Replace(schedule.LeadTime.String(), "m0s", "m", 1))
	if hasScaler && schedule.LeadTime == sizing.DefaultLeadTime || !hasScaler && schedule.LeadTime == 0 {
		leadTime = types.StringNull()
	}
	element := func(name string) types.ObjectType {
		return scheduleType.AttrTypes[name].(types.ListType).ElemType.(types.ObjectType)
	}
	return objectOf(scheduleType, scheduleModel{
		TimeZone: zoneType{}.of(stringOrNull(schedule.TimeZone)),
		LeadTime: durationType{}.of(leadTime),
		Windows:  listOf(element("windows"), schedule.Windows, windowModelOf), Events: listOf(element("events"), schedule.Events, periodModelOf),
		CalendarURL: stringOrNull(schedule.CalendarURL),
		CalendarICS: stringOrNull(schedule.CalendarICS), CalendarKey: nullIfDefault(schedule.CalendarKey, poolName),
		Image:        nullIfDefault(schedule.Image, pool.DefaultClockImage),
		NodeSelector: optionalMap(schedule.NodeSelector), Tolerations: tolerationsValue(schedule.Tolerations),
	})
}

// validateSchedule checks as much of a schedule as is known. It returns where the schedule first asks for room in total,
// as timetable.Timetable.FirstTotal does.
func validateSchedule(ctx context.Context, object types.Object, poolName types.String, diags *diag.Diagnostics) (firstTotal string) {
	invalid := func(err error) bool { return err != nil && addError(diags, "", pool.InvalidSchedule(err)) }
	m := modelOf[scheduleModel](object)
	firstTotal, err := m.checkPeriods()
	if invalid(err) || invalid(m.checkCalendarURL()) || !known(ctx, object, poolName) {
		return firstTotal
	}
	schedule := scheduleOf(object, poolName.ValueString())
	parsed, err := timetable.Parse(schedule.Schedule)
	if invalid(err) || schedule.HasCalendarURL && invalid(timetable.CheckCalendarKey(schedule.CalendarKey)) {
		return firstTotal
	}
	// The only warning about such a schedule would be that it is empty.
	if schedule.HasCalendarURL && len(schedule.Windows)+len(schedule.Events) == 0 && schedule.CalendarICS == "" {
		return ""
	}
	for _, warning := range parsed.Warnings() {
		addWarnings(diags, problem.New("Part of the schedule may do nothing", "%s", warning).At("schedule"))
	}
	upcoming, _ := timetable.SplitMistakes(parsed.Mistakes(), time.Now())
	for _, mistake := range upcoming {
		addWarnings(diags, problem.New("Part of the schedule may do nothing", "%s", mistake.Message).At("schedule"))
	}
	return parsed.FirstTotal()
}

// warnOfPastEvents reports the events of calendar_ics that were skipped and are over, which validateSchedule does not.
func warnOfPastEvents(ctx context.Context, object types.Object, poolName types.String, diags *diag.Diagnostics) {
	if !isSet(object) || !known(ctx, object, poolName) {
		return
	}
	if parsed, err := timetable.Parse(scheduleOf(object, poolName.ValueString()).Schedule); err == nil {
		if _, past := timetable.SplitMistakes(parsed.Mistakes(), time.Now()); past != "" {
			addWarnings(diags, problem.New("Past events of the calendar were skipped", "%s", past).At("schedule"))
		}
	}
}

// checkPeriods checks which arguments each window and event gives. Package timetable cannot, because it sees zero for a
// count that is not given, and nothing of a schedule that is partly unknown.
func (m scheduleModel) checkPeriods() (firstTotal string, err error) {
	for _, period := range m.periods() {
		switch {
		case period.Replicas.IsNull() && period.Users.IsNull():
			return "", fmt.Errorf("%s has no size: give users for room in total, or replicas for placeholders that stay spare", period.attribute)
		case isSet(period.Replicas) && isSet(period.Users):
			return "", fmt.Errorf("%s.users is set together with replicas: users is a total, and replicas is a number that stays spare; keep one of them", period.attribute)
		case isSet(period.Users) && period.Users.ValueInt32() < 1:
			return "", fmt.Errorf("%s.users is %s: it must be at least 1; remove a period that nobody attends", period.attribute, period.Users)
		case isSet(period.Users) && firstTotal == "":
			firstTotal = period.attribute + ".users is set"
		}
	}
	return firstTotal, nil
}

// A namedPeriod has the counts and the pod of a window or an event, and its path.
type namedPeriod struct {
	periodModel
	attribute string
}

// periods leaves out those that are null or unknown as a whole.
func (m scheduleModel) periods() (periods []namedPeriod) {
	add := func(name string, list types.List) {
		for i, element := range list.Elements() {
			if given := element.(types.Object).Attributes(); isSet(element) {
				period := periodModel{Replicas: given["replicas"].(types.Int32), Users: given["users"].(types.Int32), UserPod: given["user_pod"].(types.Object)}
				periods = append(periods, namedPeriod{period, fmt.Sprintf("schedule.%s[%d]", name, i)})
			}
		}
	}
	add("windows", m.Windows)
	add("events", m.Events)
	return periods
}

func (m scheduleModel) checkCalendarURL() error {
	if !isSet(m.CalendarURL) {
		return nil
	}
	if _, err := contract.ParseCalendarURL(m.CalendarURL.ValueString()); err != nil {
		return fmt.Errorf("schedule.calendar_url %w", err)
	}
	return nil
}

// hideCalendarURL removes the path from each diagnostic about a schedule that has calendar_url. Terraform would otherwise
// print the schedule's lines of the configuration, where the address may be written out.
func hideCalendarURL(schedule types.Object, diags *diag.Diagnostics) {
	if modelOf[scheduleModel](schedule).CalendarURL.IsNull() {
		return
	}
	for i, diagnostic := range *diags {
		located, ok := diagnostic.(diag.DiagnosticWithPath)
		if !ok || !isInSchedule(located.Path()) {
			continue
		}
		if diagnostic.Severity() == diag.SeverityError {
			(*diags)[i] = diag.NewErrorDiagnostic(diagnostic.Summary(), diagnostic.Detail())
		} else {
			(*diags)[i] = diag.NewWarningDiagnostic(diagnostic.Summary(), diagnostic.Detail())
		}
	}
}

func isInSchedule(at path.Path) bool {
	steps := at.Steps()
	return len(steps) > 0 && steps[0].Equal(path.PathStepAttributeName("schedule"))
}

// A scheduleRule validates an attribute of a schedule, whose errors go through hideCalendarURL.
type scheduleRule struct{ stringRule }

func (r scheduleRule) ValidateString(ctx context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	r.stringRule.ValidateString(ctx, req, resp)
	if resp.Diagnostics.HasError() {
		var schedule types.Object
		resp.Diagnostics.Append(req.Config.GetAttribute(ctx, req.Path.ParentPath(), &schedule)...)
		hideCalendarURL(schedule, &resp.Diagnostics)
	}
}
