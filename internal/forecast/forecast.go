// Package forecast sizes a pool of placeholders, and its weekly schedule, from the times at which users arrived.
package forecast

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// The range of Goal.NodeStartup.
const (
	MinNodeStartup = time.Second
	MaxNodeStartup = 2 * time.Hour
)

// enoughDays shows each weekday twice, so that one of the two can be held out.
const enoughDays = 2 * daysPerWeek

// A Goal is what a pool should achieve.
type Goal struct {
	// Zone is that of the windows.
	Zone *time.Location
	// NodeStartup is how long a placeholder takes to replace, and how early the pool grows for a window.
	NodeStartup time.Duration
	// Target is the share of users who should not wait, above 0 and at most 1.
	Target float64
}

// A Forecast is a pool for the week after the log.
type Forecast struct {
	// Replicas is the size outside the windows, and PeakReplicas the largest size.
	Replicas, PeakReplicas int
	Windows                []Window
	// ExpectedHitRate is the share of users who did not wait on held-out days. It is nil if there was none to hold out.
	ExpectedHitRate *float64
	// PlaceholderHours is the cost of a week. FlatPlaceholderHours is that of the constant pool that does as well.
	PlaceholderHours, FlatPlaceholderHours float64
	// WeeklyGrowth is the growth that was allowed for, as a fraction.
	WeeklyGrowth float64
	SVG          string
	Warnings     []Warning
}

// A Warning is a reason to trust a forecast less.
type Warning struct{ Summary, Detail string }

// Fit finds the cheapest pool that meets a goal. arrivals are as Read returns them.
func Fit(arrivals []int64, goal Goal) (Forecast, error) {
	switch {
	case len(arrivals) == 0 || !slices.IsSorted(arrivals):
		return Forecast{}, errors.New("a fit needs at least one arrival, and the earliest first")
	case goal.NodeStartup < MinNodeStartup || goal.NodeStartup > MaxNodeStartup:
		return Forecast{}, fmt.Errorf("a node's startup of %s is not between %s and %s", goal.NodeStartup, MinNodeStartup, MaxNodeStartup)
	case !(goal.Target > 0 && goal.Target <= 1):
		return Forecast{}, fmt.Errorf("a target of %v is not above 0 and at most 1", goal.Target)
	}
	days := splitIntoDays(arrivals, goal.Zone, goal.NodeStartup)
	growth := weeklyGrowth(days)
	ahead := project(days, growth)

	result := Forecast{WeeklyGrowth: round(growth, 4)}
	flatSize := ahead.flat(goal.Target)
	sizes := flatWeek(flatSize)
	if len(days) > 1 {
		best := bestTrial(ahead, goal.Target, goal.NodeStartup)
		flatSize = ahead.flat(best.hitRate)
		sizes, result.ExpectedHitRate = best.week, new(round(best.hitRate, 4))
	}
	flat := flatWeek(flatSize)
	if flat.hours(0) <= sizes.hours(goal.NodeStartup) {
		sizes = flat
	}
	result.Replicas, result.Windows = sizes.windows()
	result.PeakReplicas = slices.Max(sizes[:])
	result.PlaceholderHours, result.FlatPlaceholderHours = round(sizes.hours(goal.NodeStartup), 1), flat.hours(0)
	result.Warnings = warnings(days, time.Unix(arrivals[len(arrivals)-1], 0).In(goal.Zone), goal.Target, result)
	result.SVG = chart{sizes: sizes, busiest: ahead.busiest(), flat: flatSize, zone: goal.Zone.String(), result: result}.svg()
	return result, nil
}

func round(value float64, places int) float64 {
	return math.Round(value*math.Pow10(places)) / math.Pow10(places)
}
