package timetable

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// A term holds the dates on which a window may start. Each date is its local midnight.
type term struct {
	first, last wallTime
	except      map[wallTime]bool
}

func (t term) includes(date wallTime) bool {
	return t.first <= date && date <= t.last && !t.except[date]
}

func parseTerm(attribute string, window Window) (parsed term, err error) {
	parsed = term{first: math.MinInt64, last: math.MaxInt64, except: map[wallTime]bool{}}
	if window.From != "" {
		if parsed.first, err = parseDate(attribute+".from", window.From); err != nil {
			return parsed, err
		}
	}
	if window.Until != "" {
		if parsed.last, err = parseDate(attribute+".until", window.Until); err != nil {
			return parsed, err
		}
	}
	if parsed.last < parsed.first {
		return parsed, fmt.Errorf("%s.until is %q: that is before its from, %q; give the last day of the term", attribute, window.Until, window.From)
	}
	if len(window.Except) > maxExceptions {
		return parsed, fmt.Errorf("%s.except has %d dates: the limit is %d; remove past ones, or split the window with from and until", attribute, len(window.Except), maxExceptions)
	}
	for i, text := range window.Except {
		date, err := parseDate(fmt.Sprintf("%s.except[%d]", attribute, i), text)
		if err != nil {
			return parsed, err
		}
		parsed.except[date] = true
	}
	return parsed, nil
}

// parseDate accepts the spellings of a date that have only one meaning. It refuses 01/02/2027, which has two.
func parseDate(attribute, text string) (wallTime, error) {
	for _, layout := range []string{"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"} {
		if date, err := time.Parse(layout, strings.TrimSpace(text)); err == nil {
			return wallTime(date.Unix()), nil
		}
	}
	return 0, fmt.Errorf(`%s is %s: that is not a real date with the year first; write year, month and day, like "2027-01-18"`, attribute, excerpt(text))
}

// everOpens reports whether the window's term includes any of its weekdays.
func (w weeklyWindow) everOpens() bool {
	if w.term.first == math.MinInt64 {
		return true
	}
	// The loop ends early, because each week without an opening uses up one of the exceptions.
	for date := w.term.first; date <= w.term.last; date += day {
		if w.opensOn(date) {
			return true
		}
	}
	return false
}
