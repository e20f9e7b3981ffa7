package timetable

import (
	"fmt"
	"sort"
	"time"
)

// A Step is the pool's size from At until the next step.
type Step struct {
	At       time.Time
	Replicas int32
}

// Compile returns the pool's size over the given range as a list of steps. At each moment the size is the largest of base
// and all active windows and events that ask for replicas. The first step is at from, later steps are only where the size changes, and the size
// returns to base at until. Times are whole seconds in UTC. More than MaxSteps steps, or a range of over ten years, is an
// error.
func (t *Timetable) Compile(base int32, from, until time.Time) ([]Step, error) {
	first, last := from.Unix(), until.Unix()
	spans := []span{{first, last, base}}
	err := t.eachOccurrence(from, until, func(p period) {
		if p.replicas > base {
			spans = append(spans, span{max(p.start-t.leadTime, first), min(p.end, last), p.replicas})
		}
	})
	if err != nil {
		return nil, err
	}
	steps := mergeSpans(spans, base)
	if len(steps) > MaxSteps {
		return nil, fmt.Errorf("schedule changes the pool's size %d times by %s: the limit is %d; use fewer and longer windows and events, or give adjacent ones the same size",
			len(steps), utc(last).Format(time.DateOnly), MaxSteps)
	}
	return steps, nil
}

// A period is one occurrence of a window or event, from start up to, but not including, end.
type period struct {
	start, end int64
	room
}

// eachOccurrence calls visit for every occurrence of a window or event that, with its lead time, overlaps the given range.
func (t *Timetable) eachOccurrence(from, until time.Time, visit func(period)) error {
	first, last := from.Unix(), until.Unix()
	if last <= first || until.After(from.AddDate(maxCompiledYears, 0, 0)) {
		return fmt.Errorf("schedule cannot be compiled from %s until %s: the range must be from a second to %d years long",
			from.Format(time.RFC3339), until.Format(time.RFC3339), maxCompiledYears)
	}
	visitInRange := func(p period) {
		if p.start < p.end && p.start-t.leadTime < last && first < p.end {
			visit(p)
		}
	}
	t.openWindows(first, last+t.leadTime, visitInRange)
	for _, event := range t.events {
		visitInRange(event)
	}
	remaining := budget(maxOccurrences)
	for _, s := range t.calendar {
		if err := s.expand(first, last+t.leadTime, &remaining, visitInRange); err != nil {
			return eventError(s.name, err)
		}
	}
	return nil
}

// SizeAt returns the size that the steps give at a time. Before the first step it returns that step's size, and if there
// are no steps it returns 0.
func SizeAt(steps []Step, at time.Time) int32 {
	if len(steps) == 0 {
		return 0
	}
	next := sort.Search(len(steps), func(i int) bool { return steps[i].At.After(at) })
	return steps[max(next-1, 0)].Replicas
}
