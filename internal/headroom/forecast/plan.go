package forecast

import (
	"math"
	"slices"
	"time"
)

// A planner turns predictions into pool sizes. It reuses its buffers, because one fit plans thousands of days.
type planner struct {
	sizes []int
	// riseCost is the cost, in placeholder-slots, of starting one more placeholder a lead time before its slot.
	riseCost   float64
	cost, next curve
	cameFrom   []int
}

func newPlanner(sizes []int, lead time.Duration) *planner {
	return &planner{
		sizes: sizes, riseCost: min(1, lead.Seconds()/slotLength.Seconds()),
		cost: make(curve, len(sizes)), next: make(curve, len(sizes)), cameFrom: make([]int, slotsPerDay*len(sizes)),
	}
}

// planDay returns the sizes with the lowest net cost, given that each user who does not wait is worth hitValue
// placeholder-slots. It solves this as a shortest path through the slots.
func (p *planner) planDay(served dayCurves, hitValue float64) (plan dayPlan) {
	sizes, cost, next := p.sizes, p.cost, p.next
	clear(cost)
	for slot := range served {
		from := p.cameFrom[slot*len(sizes):]
		// Shrinking the pool costs nothing, so the previous slot may have had this size or any larger one.
		for step, best := len(sizes)-1, len(sizes)-1; step >= 0; step-- {
			if cost[step] <= cost[best] {
				best = step
			}
			next[step], from[step] = cost[best], best
		}
		for step := 1; step < len(sizes); step++ {
			if risen := next[step-1] + p.riseCost*float64(sizes[step]-sizes[step-1]); risen < next[step] {
				next[step], from[step] = risen, from[step-1]
			}
		}
		for step, size := range sizes {
			cost[step] = next[step] + float64(size) - hitValue*served[slot][step]
		}
	}
	step := slices.Index(cost, slices.Min(cost))
	for slot := slotsPerDay - 1; slot >= 0; slot-- {
		plan[slot], step = step, p.cameFrom[slot*len(sizes)+step]
	}
	return plan
}

// A candidate is a weekly schedule, with the results that its model and hit value had on held-out days.
type candidate struct {
	// sizes has the size in each slot of the week.
	sizes   []int
	hitRate float64
	// cost is the total cost of the plans for the held-out days.
	cost float64
}

// minHitValue and maxHitValue bound the search for the value of one user not waiting, in placeholder-slots.
const minHitValue, maxHitValue = 1e-3, 1e6

// calibrate searches for the lowest hit value that reaches the target when each day is replayed against a plan made
// without that day. If the target cannot be reached, it aims for the hit rate that maxHitValue gives.
func (m *model) calibrate(p *planner, target float64) candidate {
	try := func(hitValue float64) (result candidate) {
		result.hitRate = m.hitRate(func(i int) dayPlan {
			plan := p.planDay(m.heldOutPredictions[i], hitValue)
			for _, step := range plan {
				result.cost += m.days[i].recency() * float64(m.sizes[step])
			}
			return plan
		})
		return result
	}
	low, high := minHitValue, maxHitValue
	best := try(high)
	target = min(target, best.hitRate)
	for high/low > 1.01 {
		middle := math.Sqrt(low * high)
		if result := try(middle); result.hitRate >= target {
			high, best = middle, result
		} else {
			low = middle
		}
	}
	for weekday := range daysPerWeek {
		for _, step := range p.planDay(m.predict(weekday, noDay), high) {
			best.sizes = append(best.sizes, m.sizes[step])
		}
	}
	return best
}

// minTimetableSaving is the share of the cost that the timetable model must save to be chosen. That model follows the
// history more closely, so it often wins by a small margin through luck.
const minTimetableSaving = 0.2

// bestCandidate fits both models. It returns the crowd model's result, unless the timetable model comes closer to the target
// or does as well at a clearly lower cost.
func bestCandidate(d *demand, target float64, lead time.Duration) candidate {
	p := newPlanner(d.sizes, lead)
	forCrowd, forClasses := newModel(d, crowd).calibrate(p, target), newModel(d, classes).calibrate(p, target)
	if gain := min(forClasses.hitRate, target) - min(forCrowd.hitRate, target); gain > 0 || gain == 0 && forClasses.cost < (1-minTimetableSaving)*forCrowd.cost {
		return forClasses
	}
	return forCrowd
}
