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

// skyline gives the largest of the spans at each moment, and base after them. Together they must leave no gap.
func skyline(spans []span, base int32) []Step {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var steps []Step
	var active contenders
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

func stepTo(steps []Step, at int64, replicas int32) []Step {
	if len(steps) > 0 && steps[len(steps)-1].Replicas == replicas {
		return steps
	}
	return append(steps, Step{At: utc(at), Replicas: replicas})
}

// contenders are the open spans that can still be the largest. Each is smaller, and ends later, than the one before.
type contenders []span

func (c contenders) with(s span) contenders {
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
