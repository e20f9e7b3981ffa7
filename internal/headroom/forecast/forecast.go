// Package forecast sizes a pool of placeholders, and its weekly schedule, from the times at which users arrived.
package forecast

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/replay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// The range of Goal.NodeStartup.
const (
	MinNodeStartup = time.Second
	MaxNodeStartup = 2 * time.Hour
)

// enoughDays is the length of history in which each weekday occurs twice, so that one can be held out (left out of the
// fit) and predicted from the other.
const enoughDays = 2 * daysPerWeek

// maxReplayed is how many of the last users give the hit rate, which bounds the time for that.
const maxReplayed = 200_000

// A Goal is what a pool should achieve.
type Goal struct {
	// Zone is the time zone of the resulting windows.
	Zone *time.Location
	// NodeStartup is how long it takes to replace a placeholder. It is also the lead time: how long before a window the pool
	// starts to grow.
	NodeStartup time.Duration
	// Target is the share of users who should not wait, above 0 and at most 1.
	Target float64
	// MaxPending is the max_pending with which the pool should still grow in time. It is at least 1.
	MaxPending int32
}

// A Forecast is the recommended pool size and schedule for the week after the log ends.
type Forecast struct {
	// Replicas is the size outside the windows, and PeakReplicas the largest size.
	Replicas, PeakReplicas int
	Windows                []timetable.Window
	// ExpectedHitRate is the share of users who start at once when the log is replayed against the schedule.
	// It is nil if the log has only one day.
	ExpectedHitRate *float64
	// PlaceholderHours is the cost of the schedule for one week. FlatPlaceholderHours is the cost of the smallest constant
	// pool that does as well on the held-out days.
	PlaceholderHours, FlatPlaceholderHours float64
	// WeeklyGrowth is the growth per week that the sizes allow for, as a fraction.
	WeeklyGrowth float64
	SVG          string
	// Warnings are the reasons to trust the forecast less.
	Warnings []*problem.Problem
}

// Fit finds a cheap schedule that meets the goal. stays are sorted by Start.
func Fit(stays []stay.Stay, goal Goal) (Forecast, error) {
	switch {
	case len(stays) == 0:
		return Forecast{}, errors.New("a forecast needs at least one arrival")
	case goal.NodeStartup < MinNodeStartup || goal.NodeStartup > MaxNodeStartup:
		return Forecast{}, fmt.Errorf("the node startup time is %s, but must be between %s and %s", goal.NodeStartup, MinNodeStartup, MaxNodeStartup)
	case !(goal.Target > 0 && goal.Target <= 1):
		return Forecast{}, fmt.Errorf("the target is %v, but must be above 0 and at most 1", goal.Target)
	}
	days := splitIntoDays(stays, goal.Zone, goal.NodeStartup)
	growth := weeklyGrowth(days)
	ahead := project(days, growth)
	best := candidate{hitRate: goal.Target}
	if len(days) > 1 {
		best = bestCandidate(ahead, goal.Target, goal.NodeStartup)
	}
	flat := ahead.flat(best.hitRate)
	sizes, flatHours := newWeek(best.sizes, goal), float64(flat*24*daysPerWeek)
	if len(days) == 1 || flatHours <= sizes.hours(goal.NodeStartup) {
		sizes = slices.Repeat(week{flat}, minutesPerWeek)
	}
	result := Forecast{
		PeakReplicas: slices.Max(sizes), WeeklyGrowth: Round(growth, 4),
		PlaceholderHours: Round(sizes.hours(goal.NodeStartup), 1), FlatPlaceholderHours: flatHours,
	}
	result.Replicas, result.Windows = sizes.windows()

	last := time.Unix(stays[len(stays)-1].Start, 0).In(goal.Zone)
	scenario := replay.Scenario{
		Settings: sizing.Settings{Replicas: int32(result.Replicas)}, Nodes: replay.Nodes{Seats: 1, Boot: goal.NodeStartup},
		Stays: stays[max(0, len(stays)-maxReplayed):], SessionLength: cmp.Or(replay.MedianLength(stays), replay.AssumedSessionLength),
	}
	if len(result.Windows) > 0 {
		scenario.Schedule = &timetable.Schedule{TimeZone: goal.Zone.String(), LeadTime: goal.NodeStartup, Windows: result.Windows}
	}
	scenario.SetDays(last.AddDate(0, 0, 1-len(days)).Format(time.DateOnly), "", last)
	if first := time.Unix(scenario.Stays[0].Start, 0); len(stays) > maxReplayed && first.After(scenario.From) {
		scenario.From = first
	}
	outcome, err := replay.Simulate(scenario)
	if err != nil {
		return Forecast{}, err
	}
	if len(days) > 1 {
		result.ExpectedHitRate = new(Round(outcome.HitRate(), 4))
	}
	result.Warnings = warnings(days, last, goal.Target, best.hitRate, result)
	result.SVG, err = weekChart(result, goal.Zone, days, sizes).SVG()
	return result, err
}

func weekChart(result Forecast, zone *time.Location, days []day, sizes week) replay.Chart {
	busiest, scheduled := replay.Series{Name: "Most arrivals within one node startup"}, replay.Series{Name: "Scheduled placeholders"}
	for i := range days {
		for slot, needs := range days[i].needs {
			if at := days[i].weekday*slotsPerDay + slot; len(needs) > 0 {
				busiest.Values[at] = max(busiest.Values[at], float64(slices.Max(needs)))
			}
		}
	}
	for slot := range scheduled.Values {
		scheduled.Values[slot] = float64(sizes[slot*slotMinutes])
	}
	// The zero time is a Monday.
	chart := replay.Chart{
		Title:   "Demand and headroom across the week (" + zone.String() + ")",
		Summary: fmt.Sprintf("%.0f placeholder-hours a week, against %.0f for a flat pool.", result.PlaceholderHours, result.FlatPlaceholderHours),
		Until:   time.Time{}.AddDate(0, 0, daysPerWeek), TimeLayout: "Mon", Panels: [][]replay.Series{{busiest, scheduled}},
	}
	if rate := result.ExpectedHitRate; rate != nil {
		chart.Summary += fmt.Sprintf(" Replayed hit rate %.1f%%.", 100**rate)
	}
	return chart
}

// Round rounds a result to a number of decimal places.
func Round(value float64, places int) float64 {
	return math.Round(value*math.Pow10(places)) / math.Pow10(places)
}
