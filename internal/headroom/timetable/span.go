package timetable

import (
	"cmp"
	"slices"
)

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
