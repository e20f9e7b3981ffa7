package forecast

import "math"

// Hindsight fits a schedule to the last days of the log, at most a week, using the arrivals of those same days. All the
// days share one daily plan, which limits how far it can memorise single bursts.
func Hindsight(arrivals []int64, goal Goal, last int) (pool Forecast) {
	days := splitIntoDays(arrivals, goal.Zone, goal.NodeStartup)
	d := project(days[len(days)-last:], 0)
	served := newDayCurves(len(d.sizes))
	for i := range d.days {
		for slot, counts := range d.needCounts[i] {
			for step := range counts {
				served[slot][step] += sum(counts[:step+1])
			}
		}
		// An age of 0 gives every day the same weight in the hit rate.
		d.days[i].age = 0
	}
	p := newPlanner(d.sizes, goal.NodeStartup)
	low, high := minHitValue, maxHitValue
	for high/low > 1.002 {
		middle := math.Sqrt(low * high)
		if d.hitRate(func(int) dayPlan { return p.planDay(served, middle) }) >= goal.Target {
			high = middle
		} else {
			low = middle
		}
	}
	var sizes week
	for i := range d.days {
		for slot, step := range p.planDay(served, high) {
			sizes[d.days[i].weekday*slotsPerDay+slot] = d.sizes[step]
		}
	}
	pool.Replicas, pool.Windows = sizes.windows()
	return pool
}
