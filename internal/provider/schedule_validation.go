package provider

import (
	"context"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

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
	return parsed.FirstTotal()
}

// checkPeriods checks which arguments each window and event gives. Package timetable cannot, because it sees zero for a
// count that is not given, and nothing of a schedule that is partly unknown.
func (m scheduleModel) checkPeriods() (firstTotal string, err error) {
	windows := fromObjects(m.Windows, periodIn)
	events := fromObjects(m.Events, periodIn)
	for _, list := range []struct {
		name    string
		periods []*periodModel
	}{{"windows", windows}, {"events", events}} {
		for i, period := range list.periods {
			attribute := fmt.Sprintf("schedule.%s[%d]", list.name, i)
			switch {
			case period == nil:
			case period.Replicas.IsNull() && period.Users.IsNull():
				return "", fmt.Errorf("%s has no size: give users for room in total, or replicas for placeholders that stay spare", attribute)
			case isSet(period.Replicas) && isSet(period.Users):
				return "", fmt.Errorf("%s.users is set together with replicas: users is a total, and replicas is a number that stays spare; keep one of them", attribute)
			case isSet(period.Users) && period.Users.ValueInt32() < 1:
				return "", fmt.Errorf("%s.users is %s: it must be at least 1; remove a period that nobody attends", attribute, period.Users)
			case isSet(period.Users) && firstTotal == "":
				firstTotal = attribute + ".users is set"
			}
		}
	}
	return firstTotal, nil
}

// periodIn returns the counts of a window or an event, or nil if the whole of it is null or unknown.
func periodIn(object types.Object) *periodModel {
	if !isSet(object) {
		return nil
	}
	attributes := object.Attributes()
	return &periodModel{Replicas: attributes["replicas"].(types.Int32), Users: attributes["users"].(types.Int32)}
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
