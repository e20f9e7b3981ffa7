package sizing

import (
	"slices"
	"time"
)

const (
	// AssumedStartup is a node's start-up until one has been measured.
	AssumedStartup = 5 * time.Minute
	// A placeholder that was pending for longer than maxStartup was waiting for something else, such as a quota.
	maxStartup = 30 * time.Minute
	wavesKept  = 5
)

// Startups measures how long a pending placeholder takes to get a new node.
//
// Placeholders that were pending at the same time form a wave, which gives one measurement: its longest wait. The shorter
// ones joined a node that was already on its way. And a fault that holds up many placeholders is then only one outlier.
type Startups struct {
	// Seconds holds the measurements of the latest waves, oldest first.
	Seconds []int32 `json:"seconds,omitempty"`
	// WaveReady is when the first placeholder of the latest wave became ready.
	WaveReady time.Time `json:"wave_ready,omitzero"`
}

// KnownStartup returns measurements that give the start-up, in whole seconds.
func KnownStartup(startup time.Duration) Startups {
	return Startups{Seconds: slices.Repeat([]int32{int32(startup / time.Second)}, wavesKept)}
}

// Estimate returns the median of the measurements, or the lower of the middle two. A single measurement could be an
// outlier, so it can only lower the assumed start-up.
func (s *Startups) Estimate() time.Duration {
	var buffer [wavesKept]int32
	sorted := append(buffer[:0], s.Seconds...)
	if len(sorted) < 2 {
		sorted = append(sorted, int32(AssumedStartup/time.Second))
	}
	slices.Sort(sorted)
	return time.Duration(sorted[(len(sorted)-1)/2]) * time.Second
}

// Measure takes the times of a running placeholder and of its node, and reports whether the measurements changed. Give
// placeholders in the order in which they became ready. Giving one again changes nothing.
func (s *Startups) Measure(created, ready, nodeCreated time.Time) bool {
	took := ready.Sub(created)
	if !nodeCreated.After(created) || took < time.Second || took > maxStartup || ready.Before(s.WaveReady) {
		return false
	}
	seconds := int32(took / time.Second)
	if last := len(s.Seconds) - 1; last >= 0 && created.Before(s.WaveReady) {
		longer := seconds > s.Seconds[last]
		s.Seconds[last] = max(s.Seconds[last], seconds)
		return longer
	}
	s.Seconds, s.WaveReady = append(s.Seconds[max(0, len(s.Seconds)-wavesKept+1):], seconds), ready
	return true
}

func (s *Startups) plausible() bool {
	return len(s.Seconds) <= wavesKept && !slices.ContainsFunc(s.Seconds, func(seconds int32) bool {
		return seconds < 1 || seconds > int32(maxStartup/time.Second)
	})
}
