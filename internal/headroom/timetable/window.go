package timetable

import (
	"fmt"
	"math"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// A Window raises the pool at the same local times every week.
type Window struct {
	// Days lists the weekdays on which the window starts, such as "mon" or "Monday", in upper or lower case.
	Days []string `json:"days"`
	// Start and End are like "09:00" or "9:00". End may be "24:00", and crosses midnight if it is before Start.
	Start    string `json:"start"`
	End      string `json:"end"`
	Replicas int32  `json:"replicas"`
	// Users, in place of Replicas, asks for room for this many arrivals in total.
	Users int32 `json:"users,omitempty"`
	// Namespaces limits the arrivals that count towards Users. If it is empty, all of them count.
	Namespaces []string `json:"namespaces,omitempty"`
	// Requests is the size of those users. If it is nil, the pool decides it by their namespaces.
	Requests corev1.ResourceList `json:"user_requests,omitempty"`
	// From and Until are the first and last dates on which the window may start, like "2027-01-11". Either may be empty.
	From  string `json:"from,omitempty"`
	Until string `json:"until,omitempty"`
	// Except lists dates on which the window does not start.
	Except []string `json:"except,omitempty"`
}

type weeklyWindow struct {
	days [7]bool
	// start and end are seconds since midnight of the day on which the window starts.
	start, end wallTime
	dates      dateRange
	room       room
}

func (w weeklyWindow) opensOn(date wallTime) bool {
	return w.days[date.asUTC().Weekday()] && w.dates.includes(date)
}

func (t *Timetable) addWindows(windows []Window) error {
	if len(windows) > maxWindows {
		return fmt.Errorf("schedule.windows has %d windows: the limit is %d; list several days in one window, or merge adjacent windows", len(windows), maxWindows)
	}
	for i, window := range windows {
		attribute := fmt.Sprintf("schedule.windows[%d]", i)
		parsed, err := parseWindow(attribute, window)
		if err != nil {
			return err
		}
		if err := t.addRoom(attribute, parsed.room); err != nil {
			return err
		}
		if !parsed.everOpens() {
			t.warn(attribute + " never opens, because from, until and except leave none of its days; check the dates")
		}
		t.windows = append(t.windows, parsed)
	}
	return nil
}

func parseWindow(attribute string, window Window) (weeklyWindow, error) {
	parsed := weeklyWindow{room: room{window.Replicas, window.Users, window.Namespaces, window.Requests}}
	if len(window.Days) == 0 {
		return parsed, fmt.Errorf(`%s.days is empty: the window would never open; list days such as ["mon", "wed"]`, attribute)
	}
	for i, name := range window.Days {
		weekday, ok := parseWeekday(name)
		if !ok {
			return parsed, fmt.Errorf(`%s.days[%d] is %q: that is not a day of the week; list each day by itself, as "mon" or "Monday"`, attribute, i, name)
		}
		parsed.days[weekday] = true
	}
	var ok bool
	if parsed.start, ok = parseTimeOfDay(window.Start); !ok || parsed.start == day {
		return parsed, fmt.Errorf(`%s.start is %q: that is not a time from 00:00 to 23:59; write it like "09:00" or "14:30"`, attribute, window.Start)
	}
	if parsed.end, ok = parseTimeOfDay(window.End); !ok {
		return parsed, fmt.Errorf(`%s.end is %q: that is not a time from 00:00 to 24:00; write it like "09:00" or "14:30"`, attribute, window.End)
	}
	if parsed.end == parsed.start {
		return parsed, fmt.Errorf(`%s.end is %q: that is also its start; give another time, or "00:00" to "24:00" for a whole day`, attribute, window.End)
	}
	if parsed.end < parsed.start {
		parsed.end += day
	}
	var err error
	parsed.dates, err = parseDateRange(attribute, window)
	return parsed, err
}

func parseWeekday(name string) (time.Weekday, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
		if len(name) >= len("mon") && strings.HasPrefix(strings.ToLower(weekday.String()), name) {
			return weekday, true
		}
	}
	return 0, false
}

func parseTimeOfDay(text string) (wallTime, bool) {
	text = strings.TrimSpace(text)
	if text == "24:00" {
		return day, true
	}
	clock, err := time.Parse("15:04", text)
	return wallTime(clock.Hour()*hour + clock.Minute()*minute), err == nil
}

// openWindows calls visit for every occurrence of a window that overlaps the given range. It may also visit a few outside
// the range.
func (t *Timetable) openWindows(from, until int64, visit func(period)) {
	z := zoneOf(t.location)
	for date := z.wall(from).midnight() - day; date <= z.wall(until)+day; date += day {
		instant := func(w wallTime) int64 { return firstReached(w, t.location) }
		// Looking up the zone for each window would take most of the time, and matters only near a clock change.
		if offset := z(int64(date) - day); offset == z(int64(date)+3*day) {
			instant = func(w wallTime) int64 { return int64(w) - offset }
		}
		for _, window := range t.windows {
			if window.opensOn(date) {
				visit(period{instant(date + window.start), instant(date + window.end), window.room})
			}
		}
	}
}

// A dateRange holds the dates on which a window may start. Each date is its local midnight.
type dateRange struct {
	first, last wallTime
	except      map[wallTime]bool
}

func (t dateRange) includes(date wallTime) bool {
	return t.first <= date && date <= t.last && !t.except[date]
}

func parseDateRange(attribute string, window Window) (parsed dateRange, err error) {
	parsed = dateRange{first: math.MinInt64, last: math.MaxInt64, except: map[wallTime]bool{}}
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

// everOpens reports whether the window's dates include any of its weekdays.
func (w weeklyWindow) everOpens() bool {
	if w.dates.first == math.MinInt64 {
		return true
	}
	// The loop ends early, because each week without an opening uses up one of the exceptions.
	for date := w.dates.first; date <= w.dates.last; date += day {
		if w.opensOn(date) {
			return true
		}
	}
	return false
}
