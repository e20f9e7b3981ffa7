package stay

import (
	"fmt"
	"time"
)

const timeFormatAdvice = "Write times as 2027-01-18 09:30:00, with or without an offset such as +01:00"

// A timeline collects the times in a log. It may take the whole log to find out whether 03/04 is in March or in April, so
// the timeline keeps both readings until the end.
type timeline struct {
	*timeParser
	dayFirst, monthFirst reading
	// ambiguous is the first time on which the readings disagree.
	ambiguous *cell
}

// A reading holds the log's times for one order of day and month. ruledOutBy is the first cell that is invalid in that
// order.
type reading struct {
	seconds    []int64
	ruledOutBy *cell
}

type cell struct {
	line int
	text string
}

func (c *cell) String() string { return fmt.Sprintf("line %d has %s", c.line, quote(c.text)) }

func newTimeline(zone *time.Location, rows int) *timeline {
	return &timeline{
		timeParser: newTimeParser(zone),
		dayFirst:   reading{seconds: make([]int64, 0, rows)},
		monthFirst: reading{seconds: make([]int64, 0, rows)},
	}
}

func (t *timeline) add(line int, text string) error { return t.addEarlier(line, text, 0) }

// addEarlier adds the time that is some length before the one in the text.
func (t *timeline) addEarlier(line int, text string, by time.Duration) error {
	if text == "" {
		return fmt.Errorf("line %d has no time. Fill it in, or remove the line", line)
	}
	found, ok := t.parse(text)
	if !ok {
		return fmt.Errorf("%s, which is not a date with a time of day. %s, or remove the line", &cell{line, text}, timeFormatAdvice)
	}
	t.dayFirst.add(found.dayFirst, by, line, text)
	t.monthFirst.add(found.monthFirst, by, line, text)
	if t.dayFirst.ruledOutBy != nil && t.monthFirst.ruledOutBy != nil {
		return fmt.Errorf("%s, with the day first, but %s, with the month first. %s", t.monthFirst.ruledOutBy, t.dayFirst.ruledOutBy, timeFormatAdvice)
	}
	if t.ambiguous == nil && !found.dayFirst.Equal(found.monthFirst) {
		t.ambiguous = &cell{line, text}
	}
	return nil
}

func (r *reading) add(at time.Time, earlier time.Duration, line int, text string) {
	if at.IsZero() && r.ruledOutBy == nil {
		r.ruledOutBy = &cell{line, text}
	}
	r.seconds = append(r.seconds, at.Add(-earlier).Unix())
}

func (r *reading) stays() []Stay {
	stays := make([]Stay, len(r.seconds))
	for i, start := range r.seconds {
		stays[i].Start = start
	}
	return stays
}

// stays returns a stay that starts at each time, in the one reading that is valid for every row. It fails if both are valid
// and they differ.
func (t *timeline) stays() ([]Stay, error) {
	switch {
	case t.dayFirst.ruledOutBy != nil:
		return t.monthFirst.stays(), nil
	case t.monthFirst.ruledOutBy != nil || t.ambiguous == nil:
		return t.dayFirst.stays(), nil
	}
	return nil, fmt.Errorf("%s, which is ambiguous: no date in the log shows whether the day or the month comes first. %s", t.ambiguous, timeFormatAdvice)
}
