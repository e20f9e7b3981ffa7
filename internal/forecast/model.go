package forecast

import "math"

// A smoothing says how loosely the future may repeat the past.
type smoothing struct {
	// spread is the standard deviation of the logarithm of a burst's size.
	spread float64
	// blur is the weight of the slots on either side.
	blur float64
	// borrow is the weight of a day that looks the same but falls on another weekday.
	borrow float64
}

// smoothings run from a crowd that drifts to classes that keep their timetable. Held-out days choose among them.
var smoothings = []smoothing{
	{spread: 0.17, blur: 0.5, borrow: 1},
	{spread: 0.17, blur: 0.5, borrow: 0.1},
	{spread: 0.25, blur: 0.1, borrow: 0.1},
	{spread: 0.1, blur: 0, borrow: 1},
	{spread: 0.1, blur: 0, borrow: 0.1},
}

const (
	// anyTime is the weight, in each slot, of the average slot: a burst can come when none has come before.
	anyTime = 0.02
	// leastLikeness lets a quiet day borrow a little from a busy one.
	leastLikeness = 0.02
)

// A model predicts how many arrivals each size would serve in each slot. One set of tables serves every smoothing.
type model struct {
	*demand
	smoothing
	// served is that number for each day of the history.
	served []dayCurves
	// unseen is the prediction for each day from all the others.
	unseen []dayCurves
	totals dayCurves
}

func newModel(d *demand) *model {
	m := &model{demand: d, totals: newDayCurves(len(d.sizes))}
	for range d.days {
		m.served, m.unseen = append(m.served, newDayCurves(len(d.sizes))), append(m.unseen, newDayCurves(len(d.sizes)))
	}
	return m
}

func (m *model) smooth(s smoothing) {
	m.smoothing = s
	// enough[need][size] is the chance that the size suffices for a user like one who had that need.
	enough := make([]curve, len(m.sizes))
	for need := 1; need < len(m.sizes); need++ {
		enough[need] = make(curve, len(m.sizes))
		for step := 1; step < len(m.sizes); step++ {
			margin := math.Log((float64(m.sizes[step]) + 0.5) / float64(m.sizes[need]))
			enough[need][step] = math.Erfc(-margin/s.spread/math.Sqrt2) / 2
		}
	}
	for i, counts := range m.needing {
		m.served[i].reset()
		for slot := range counts {
			for need, count := range counts[slot] {
				if count > 0 {
					m.served[i][slot].add(enough[need], count)
				}
			}
		}
	}
	for i := range m.days {
		m.predict(m.unseen[i], m.days[i].weekday, i)
	}
}

// noDay holds no day out.
const noDay = -1

// predict fills in a weekday from every day of the history but one.
func (m *model) predict(predicted dayCurves, weekday, heldOut int) {
	totals, average := m.totals, make(curve, len(m.sizes))
	totals.reset()
	predicted.reset()
	var exposure [slotsPerDay]float64
	for i, weight := range m.weights(weekday, heldOut) {
		if i == heldOut {
			continue
		}
		for slot := m.days[i].from; slot < m.days[i].to; slot++ {
			totals[slot].add(m.served[i][slot], weight)
			exposure[slot] += weight
		}
	}
	for _, total := range totals {
		average.add(total, 1/sum(exposure[:]))
	}

	for slot, served := range predicted {
		near := [...]int{max(slot-1, 0), slot, min(slot+1, slotsPerDay-1)}
		shares := [...]float64{m.blur, 1, m.blur}
		seen := 0.0
		for i, other := range near {
			seen += shares[i] * exposure[other]
		}
		if seen == 0 {
			served.add(average, 1)
			continue
		}
		for i, other := range near {
			served.add(totals[other], shares[i]/seen)
		}
		served.add(average, anyTime)
	}
}

// weights say how much each day tells about a weekday. Monday's class informs Wednesday's, but not Sunday.
func (m *model) weights(weekday, heldOut int) []float64 {
	var own []*day
	for i := range m.days {
		if i != heldOut && m.days[i].weekday == weekday {
			own = append(own, &m.days[i])
		}
	}
	weights := make([]float64, len(m.days))
	for i := range m.days {
		if weights[i] = m.days[i].recency(); m.days[i].weekday != weekday {
			// Squared, or many days that are a little alike would outweigh the few that are.
			alike := likeness(own, &m.days[i])
			weights[i] *= m.borrow * max(leastLikeness, alike*alike)
		}
	}
	return weights
}

// likeness runs from 0, if a day's arrivals never come when those of the examples do, to 1, if they always match.
func likeness(examples []*day, other *day) float64 {
	var common, either int
	for _, example := range examples {
		for slot := max(example.from, other.from); slot < min(example.to, other.to); slot++ {
			a, b := len(example.needs[slot]), len(other.needs[slot])
			common, either = common+min(a, b), either+max(a, b)
		}
	}
	if either == 0 {
		return 1
	}
	return float64(common) / float64(either)
}
