package forecast

import (
	"math"
	"slices"
)

const (
	// minDistance is the smallest distance that is attributed to noise. It applies when most days are empty or identical.
	minDistance = 0.1
	// levelDistance is the distance, per arrival in a slot, between two days of the same shape when one is 50% busier.
	levelDistance = 0.04
	// similarityDecay sets how fast similarity falls: by a factor of e for each such fraction of the usual distance by which
	// two days exceed it.
	similarityDecay = 0.7
)

// similarity returns a value for each pair of days. It is 1 if the two differ no more than similar days usually do, and
// falls towards 0 as they differ more. The usual distance is the median distance from a day to the day most like it, so a
// noisy log is judged by its own level of noise.
func similarity(days []day, profiles []profile) [][]float64 {
	pairs, nearest := make([][]float64, len(days)), slices.Repeat([]float64{math.Inf(1)}, len(days))
	for i := range days {
		pairs[i] = make([]float64, len(days))
		for j := range days {
			from, to := max(days[i].from, days[j].from), min(days[i].to, days[j].to)
			for slot := from; slot < to; slot++ {
				gap := math.Sqrt(profiles[i][slot].arrivals) - math.Sqrt(profiles[j][slot].arrivals)
				pairs[i][j] += gap * gap / float64(to-from)
			}
			if i != j && from < to {
				nearest[i] = min(nearest[i], pairs[i][j])
			}
		}
	}
	slices.Sort(nearest)
	chance := max(minDistance, nearest[len(nearest)/2])
	for i, row := range pairs {
		for j, distance := range row {
			usual := chance + levelDistance*min(profiles[i].mean().arrivals, profiles[j].mean().arrivals)
			row[j] = math.Exp(-max(0, distance/usual-1) / similarityDecay)
		}
	}
	return pairs
}
