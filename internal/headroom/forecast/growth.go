package forecast

import (
	"math"
	"slices"
)

const (
	// assumedGrowth is the minimum weekly growth when the history is too short to measure growth reliably.
	assumedGrowth = 0.1
	// maxGrowth and maxScale limit the growth, so that a one-time jump such as the start of a semester is not mistaken
	// for a lasting trend.
	maxGrowth = 0.5
	maxScale  = 2.5
	// minOverlaps is the fewest overlapping arrivals on a day, and minDayPairs the fewest pairs of days, from which growth is
	// measured. With less data, a ratio between days is mostly noise.
	minOverlaps = 30
	minDayPairs = 3
)

// weeklyGrowth estimates how fast bursts grow per week. It measures crowding instead of the number of users, because more
// users at other hours do not need a larger pool. It takes the median over all pairs of days on the same weekday, so a
// holiday or a spike does not affect it. The result is never negative, because a quiet period is no reason to expect an
// even quieter one.
func weeklyGrowth(days []day) float64 {
	var slopes []float64
	for i := range days {
		for j := i + daysPerWeek; j < len(days); j += daysPerWeek {
			from, to := days[i].from, days[j].to
			if before, after := days[i].crowding(from, to), days[j].crowding(from, to); before > 0 && after > 0 {
				slopes = append(slopes, math.Log(after/before)*daysPerWeek/float64(j-i))
			}
		}
	}
	growth := 0.0
	if len(days) < enoughDays {
		growth = assumedGrowth
	}
	if n := len(slopes); n >= minDayPairs {
		slices.Sort(slopes)
		growth = max(growth, math.Expm1((slopes[(n-1)/2]+slopes[n/2])/2))
	}
	return min(growth, maxGrowth)
}

// crowding returns how many other users arrived within one node startup time before the average user, in the given range
// of slots. It returns 0 if there were too few to measure.
func (d *day) crowding(from, to int) float64 {
	others := 0
	for slot := from; slot < to; slot++ {
		for _, need := range d.needs[slot] {
			others += int(need) - 1
		}
	}
	if others < minOverlaps {
		return 0
	}
	return float64(others) / float64(d.arrivals(from, to))
}

// scale returns the factor by which this day would be busier in the middle of the week after the log.
func (d *day) scale(growth float64) float64 {
	return min(maxScale, math.Pow(1+growth, float64(d.age+4)/daysPerWeek))
}
