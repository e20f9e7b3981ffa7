package timetable

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"time"

	corev1 "k8s.io/api/core/v1"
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

// A Booking is one occurrence of a window or event that asks for room for a number of users in total.
type Booking struct {
	// Opens is Start less the lead time. The booking holds from Opens up to, but not including, End.
	Opens, Start, End time.Time
	Users             int32
	// Namespaces limits which users count. If it is empty, all of them count. Bookings share the slice, so do not change it.
	Namespaces []string
	// Requests is the size of the users, or nil if the booking does not give it.
	Requests corev1.ResourceList
}

// Bookings returns the bookings that hold at any time from from up to, but not including, until. Their times are whole
// seconds in UTC, and are not cut to that range. They are sorted by Opens, and those that open together have the same order
// whatever the range. More than MaxSteps bookings, or a range of over ten years, is an error.
func (t *Timetable) Bookings(from, until time.Time) ([]Booking, error) {
	var bookings []Booking
	found := 0
	err := t.eachOccurrence(from, until, func(p period) {
		if p.users == 0 {
			return
		}
		found++
		if found <= MaxSteps {
			bookings = append(bookings, Booking{utc(p.start - t.leadTime), utc(p.start), utc(p.end), p.users, p.namespaces, p.requests})
		}
	})
	if err != nil {
		return nil, err
	}
	if found > MaxSteps {
		return nil, fmt.Errorf("schedule books room for users %d times by %s: the limit is %d; use fewer and longer windows and events",
			found, until.UTC().Format(time.DateOnly), MaxSteps)
	}
	slices.SortStableFunc(bookings, func(a, b Booking) int { return a.Opens.Compare(b.Opens) })
	return bookings, nil
}

// A span asks for replicas from start up to, but not including, end.
type span struct {
	start, end int64
	replicas   int32
}

// mergeSpans returns the steps that follow the largest active span at each moment, and return to base after the last span.
// The spans must cover one continuous range.
func mergeSpans(spans []span, base int32) []Step {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var steps []Step
	var active activeSpans
	for now := spans[0].start; ; {
		for len(active) > 0 && active[0].end <= now {
			active = active[1:]
		}
		for ; len(spans) > 0 && spans[0].start == now; spans = spans[1:] {
			active = active.with(spans[0])
		}
		if len(active) == 0 {
			return stepTo(steps, now, base)
		}
		steps = stepTo(steps, now, active[0].replicas)
		now = active[0].end
		if len(spans) > 0 {
			now = min(now, spans[0].start)
		}
	}
}

// stepTo appends a step, unless the size stays the same.
func stepTo(steps []Step, at int64, replicas int32) []Step {
	if len(steps) > 0 && steps[len(steps)-1].Replicas == replicas {
		return steps
	}
	return append(steps, Step{At: utc(at), Replicas: replicas})
}

// activeSpans holds the spans that have started and may still become the largest. Each has fewer replicas, and ends later,
// than the one before it.
type activeSpans []span

// with adds s, unless another span is at least as large for at least as long. It drops the spans that s makes irrelevant
// in the same way.
func (c activeSpans) with(s span) activeSpans {
	at, endsTogether := slices.BinarySearchFunc(c, s.end, func(other span, end int64) int { return cmp.Compare(other.end, end) })
	if at < len(c) && c[at].replicas >= s.replicas {
		return c
	}
	firstBeaten, afterBeaten := at, at
	for firstBeaten > 0 && c[firstBeaten-1].replicas <= s.replicas {
		firstBeaten--
	}
	if endsTogether {
		afterBeaten++
	}
	return slices.Replace(c, firstBeaten, afterBeaten, s)
}
