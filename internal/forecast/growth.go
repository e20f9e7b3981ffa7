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
	// fewestToCompare is how many arrivals two days need for their ratio to be more than chance.
	fewestToCompare = 10
)

// weeklyGrowth is the median over all pairs of days on the same weekday, which a holiday or a spike does not move.
// It is never negative: a quiet spell is no reason to expect a quieter one.
func weeklyGrowth(days []day) float64 {
	var slopes []float64
	for i := range days {
		for j := i + daysPerWeek; j < len(days); j += daysPerWeek {
			from, to := days[i].from, days[j].to
			if before, after := days[i].arrivals(from, to), days[j].arrivals(from, to); min(before, after) >= fewestToCompare {
				slopes = append(slopes, math.Log(float64(after)/float64(before))*daysPerWeek/float64(j-i))
			}
		}
	}
	growth := 0.0
	if len(days) < enoughDays {
		growth = assumedGrowth
	}
	if n := len(slopes); n >= 3 {
		slices.Sort(slopes)
		growth = max(growth, math.Expm1((slopes[(n-1)/2]+slopes[n/2])/2))
	}
	return min(growth, mostGrowth)
}

// scale is how much busier a day would be in the middle of the week after the log.
func (d *day) scale(growth float64) float64 {
	return min(mostScale, math.Pow(1+growth, float64(d.age+4)/daysPerWeek))
}
