package forecast

import (
	"math"
	"slices"
)

const (
	// assumedGrowth is the least weekly growth allowed for while the history is too short to measure it.
	assumedGrowth = 0.1
	// mostGrowth and mostScale keep a jump, such as the start of a term, from being taken for a trend that lasts.
	mostGrowth = 0.5
	mostScale  = 2.5
	// With less than these, a ratio between days is mostly chance.
	fewestOthers = 30
	fewestPairs  = 3
)

// weeklyGrowth is that of crowding, not of the number of users: more users at other hours need no larger pool.
// It is the median over all pairs of days on the same weekday, which a holiday or a spike does not move.
// It is never negative: a quiet spell is no reason to expect a quieter one.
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
	if n := len(slopes); n >= fewestPairs {
		slices.Sort(slopes)
		growth = max(growth, math.Expm1((slopes[(n-1)/2]+slopes[n/2])/2))
	}
	return min(growth, mostGrowth)
}

// crowding is how many others the average user found to have arrived within a startup. It is 0 if too few did to tell.
func (d *day) crowding(from, to int) float64 {
	others := 0
	for slot := from; slot < to; slot++ {
		for _, need := range d.needs[slot] {
			others += int(need) - 1
		}
	}
	if others < fewestOthers {
		return 0
	}
	return float64(others) / float64(d.arrivals(from, to))
}

// scale is how much busier a day would be in the middle of the week after the log.
func (d *day) scale(growth float64) float64 {
	return min(mostScale, math.Pow(1+growth, float64(d.age+4)/daysPerWeek))
}
