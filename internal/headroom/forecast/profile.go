package forecast

import "math"

// traffic summarises a set of arrivals: their number, the sum of the square roots of their needs, and the sum of their
// needs. The square root of a count varies by about the same amount at any level, so busy and quiet slots can share one
// estimate of the variance.
type traffic struct{ arrivals, roots, needs float64 }

func (t *traffic) add(other traffic, weight float64) {
	t.arrivals += weight * other.arrivals
	t.roots += weight * other.roots
	t.needs += weight * other.needs
}

// variance returns the variance of the square roots of the needs.
func (t traffic) variance() float64 {
	if t.arrivals == 0 {
		return 0
	}
	mean := t.roots / t.arrivals
	return max(0, t.needs/t.arrivals-mean*mean)
}

const (
	// dayVariance is the variance of a day's level around the level seen on one other day, as a share of the need. It
	// corresponds to days that are a fifth busier or quieter than usual.
	dayVariance = 0.02
	// minVariance leaves some uncertainty in a slot whose users all had the same need.
	minVariance = 0.01
)

// served returns how many of the arrivals each size would serve, assuming that the square roots of the needs are normally
// distributed with the given variance within a day. The fewer days the traffic was observed on, the more uncertainty is
// added.
func (t traffic) served(sizes []int, variance, days float64) curve {
	served := make(curve, len(sizes))
	if t.arrivals == 0 {
		return served
	}
	mean := t.roots / t.arrivals
	width := math.Sqrt(2 * max(minVariance, variance+dayVariance/max(1, days)*t.needs/t.arrivals))
	beyond := func(size int) float64 { return math.Erfc((math.Sqrt(float64(size)+0.5) - mean) / width) }
	// Everyone needs at least one placeholder.
	everyone := beyond(0)
	for step, size := range sizes {
		served[step] = t.arrivals * (1 - beyond(size)/everyone)
	}
	return served
}

// A profile is the traffic in each slot of a day.
type profile [slotsPerDay]traffic

func (d *demand) profile(day int) (p profile) {
	for slot, counts := range d.needCounts[day] {
		for step, count := range counts {
			need := float64(d.sizes[step])
			p[slot].add(traffic{arrivals: 1, roots: math.Sqrt(need), needs: need}, count)
		}
	}
	return p
}

// mean returns the traffic of the average slot.
func (p *profile) mean() (mean traffic) {
	for _, slot := range p {
		mean.add(slot, 1/float64(slotsPerDay))
	}
	return mean
}

// variance returns the variance within a slot, averaged over all arrivals.
func (p *profile) variance() (variance float64) {
	for _, slot := range p {
		variance += slot.arrivals * slot.variance()
	}
	return variance / (p.mean().arrivals * float64(slotsPerDay))
}
