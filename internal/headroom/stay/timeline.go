package stay

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const timeFormatAdvice = "Write times as 2027-01-18 09:30:00, with or without an offset such as +01:00"

// A kind says what happened at a time in a log.
type kind uint8

const (
	unrelated kind = iota
	started
	// stopped ends the latest stay of the same user, and ended ends the stay of the previous entry.
	stopped
	ended
)

// The two orders in which a date such as 03/04 can be read.
const (
	dayFirst = iota
	monthFirst
)

// An entry is one time in a log.
type entry struct {
	// seconds has the time for each order of day and month.
	seconds [2]int64
	kind    kind
	// earlier is how long before the time in the log the stay began.
	earlier time.Duration
	// length is in seconds, and is zero if it is not known.
	length, line int32
	user         uint64
	requests     corev1.ResourceList
}

// A timeline collects the times in a log. It may take the whole log to find out whether 03/04 is in March or in April, so
// the timeline keeps both readings until the end.
type timeline struct {
	*timeParser
	startsOnly bool
	entries    []entry
	// ruledOutBy has the first cell that is invalid in each order, and ambiguous is the first on which they disagree.
	ruledOutBy [2]*cell
	ambiguous  *cell

	sizes       map[[2]string]corev1.ResourceList
	allocatable corev1.ResourceList
	seed        maphash.Seed
}

// A cell is a valid time, as the log spells it.
type cell struct {
	line int
	text string
}

func (c *cell) String() string { return fmt.Sprintf("line %d has %q", c.line, c.text) }

func newTimeline(log Log, rows int) *timeline {
	return &timeline{
		timeParser: newTimeParser(log.Zone), startsOnly: log.StartsOnly, entries: make([]entry, 0, rows),
		sizes: map[[2]string]corev1.ResourceList{}, seed: maphash.MakeSeed(),
	}
}

// userKey returns what matches a stop to its start, so that no name has to be kept.
func (t *timeline) userKey(user, server string) uint64 {
	return maphash.Comparable(t.seed, [2]string{user, server})
}

// add adds an entry at the time in the text.
func (t *timeline) add(line int, text string, next entry) error {
	if text == "" {
		return fmt.Errorf("line %d has no time. Fill it in, or remove the line", line)
	}
	found, ok := t.parse(text)
	if !ok {
		return fmt.Errorf("line %d has a time that is not a date with a time of day. %s, or remove the line", line, timeFormatAdvice)
	}
	for order, at := range [2]time.Time{found.dayFirst, found.monthFirst} {
		if at.IsZero() && t.ruledOutBy[order] == nil {
			t.ruledOutBy[order] = &cell{line, text}
		}
		next.seconds[order] = at.Add(-next.earlier).Unix()
	}
	if t.ruledOutBy[dayFirst] != nil && t.ruledOutBy[monthFirst] != nil {
		return fmt.Errorf("%s, with the day first, but %s, with the month first. %s", t.ruledOutBy[monthFirst], t.ruledOutBy[dayFirst], timeFormatAdvice)
	}
	if t.ambiguous == nil && !found.dayFirst.Equal(found.monthFirst) {
		t.ambiguous = &cell{line, text}
	}
	next.line = int32(line)
	t.entries = append(t.entries, next)
	return nil
}

// stays returns the stays, earliest first, in the one order of day and month that is valid for every row. It fails if both
// are valid and they differ. A stop that has no start is ignored.
func (t *timeline) stays() ([]Stay, error) {
	order := dayFirst
	if t.ruledOutBy[dayFirst] != nil {
		order = monthFirst
	} else if t.ruledOutBy[monthFirst] == nil && t.ambiguous != nil {
		return nil, fmt.Errorf("%s, which is ambiguous: no date in the log shows whether the day or the month comes first. %s", t.ambiguous, timeFormatAdvice)
	}
	for i, next := range t.entries {
		if next.kind != ended {
			continue
		}
		length := next.seconds[order] - t.entries[i-1].seconds[order]
		if length < 0 || length > int64(maxLength.Seconds()) {
			return nil, fmt.Errorf("line %d ends before it starts, or over a year later. Correct its end, or leave that empty", next.line)
		}
		t.entries[i-1].length = max(1, int32(length))
	}
	slices.SortFunc(t.entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.seconds[order], b.seconds[order]), cmp.Compare(a.kind, b.kind), cmp.Compare(a.line, b.line))
	})

	stays := make([]Stay, 0, len(t.entries))
	// running holds the indexes of each user's stays that have not stopped.
	running := map[uint64][]int{}
	hasStops := slices.ContainsFunc(t.entries, func(next entry) bool { return next.kind == stopped })
	for _, next := range t.entries {
		switch at, own := next.seconds[order], running[next.user]; {
		case next.kind == started && next.length > 0:
			stays = append(stays, Stay{Start: at, End: at + int64(next.length), Requests: next.requests})
		case next.kind == started:
			if hasStops {
				running[next.user] = append(own, len(stays))
			}
			stays = append(stays, Stay{Start: at, Requests: next.requests})
		case next.kind == stopped && len(own) > 0:
			stays[own[len(own)-1]].End, running[next.user] = at, own[:len(own)-1]
		}
	}
	return stays, nil
}
