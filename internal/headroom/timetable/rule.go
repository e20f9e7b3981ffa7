package timetable

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/teambition/rrule-go"
)

// endOfTime replaces the library's default end of a rule. That default is 290 years after the start, which is too early
// for a zone definition that starts in 1601.
var endOfTime = time.Date(9999, time.December, 31, 0, 0, 0, 0, time.UTC)

var (
	errNeverRepeats  = errors.New("no date fits all the parts of the rule; correct it or remove it")
	errMalformedRule = errors.New("a part is missing, unknown or out of range; write a rule like FREQ=WEEKLY;BYDAY=MO,WE")
)

// A rule is a parsed RRULE. The recurrence library is given only wall times, so that clock changes are handled in one
// place, zone.instant.
type rule struct {
	pattern rrule.ROption
	// count is the rule's COUNT, which includes the event's own start. The library would count that start only if it matched
	// the pattern.
	count int
	last  wallTime
}

func parseRule(text string, start dateTime, remaining *budget) (rule, error) {
	r := rule{count: math.MaxInt, last: math.MaxInt64}
	var patternParts []string
	for part := range strings.SplitSeq(strings.ToUpper(strings.Join(strings.Fields(text), "")), ";") {
		var err error
		switch name, value, _ := strings.Cut(part, "="); {
		case name == "COUNT":
			if r.count, err = strconv.Atoi(value); err != nil || r.count < 1 {
				return r, errors.New("COUNT is not a number above 0; correct it or remove it")
			}
		case name == "UNTIL":
			if r.last, err = parseUntil(value, start); err != nil {
				return r, err
			}
		case name != "" && !strings.HasPrefix(name, "X-"):
			patternParts = append(patternParts, part)
		}
	}
	pattern, err := rrule.StrToROption(strings.Join(patternParts, ";"))
	if err != nil {
		return r, errMalformedRule
	}
	pattern.Dtstart, pattern.Until = start.wall.asUTC(), endOfTime
	r.pattern = *pattern
	if err := checkPattern(r.pattern); err != nil {
		return r, err
	}
	return r, r.checkRepeats(remaining)
}

// parseUntil gives the last wall time at which an occurrence may start.
func parseUntil(value string, start dateTime) (wallTime, error) {
	until, err := parseDateTime(value, start.zone)
	switch {
	case err != nil:
		return 0, err
	case until.isDate || start.isDate:
		return until.dateIn(start.zone) + day - 1, nil
	case until.isUTC:
		return start.zone.wall(until.instant()), nil
	}
	return until.wall, nil
}

// checkPattern rejects rules that no timetable needs and that would make the library loop forever, panic or run out of
// memory.
func checkPattern(p rrule.ROption) error {
	hours := max(len(p.Byhour), 1)
	if p.Freq == rrule.HOURLY && len(p.Byhour) == 0 {
		hours = 24
	}
	withinMonth := p.Freq == rrule.MONTHLY || len(p.Bymonth) > 0
	switch {
	case p.Freq > rrule.HOURLY || len(p.Bysecond) > 1 || hours*max(len(p.Byminute), 1) > maxRepeatsPerDay:
		return fmt.Errorf("the event repeats by the minute, by the second or over %d times a day, which is faster than nodes can be added and removed; use one longer event", maxRepeatsPerDay)
	case p.Interval > maxRepeatInterval:
		return fmt.Errorf("INTERVAL is over %d; lower it or remove the rule", maxRepeatInterval)
	case len(p.Byeaster) > 0 || (p.Freq == rrule.HOURLY && len(p.Bysetpos) > 0):
		return errors.New("BYEASTER, and BYSETPOS in an hourly rule, are not supported; list the dates in RDATE")
	case withinMonth && slices.ContainsFunc(p.Byweekday, func(w rrule.Weekday) bool { return w.N() > 5 || w.N() < -5 }):
		return errors.New("BYDAY counts past the fifth week of a month; use a number from -5 to 5")
	case p.Freq == rrule.HOURLY && len(p.Byhour) > 0 && !reachesByHour(p):
		return errNeverRepeats
	}
	return nil
}

// reachesByHour reports whether an hourly rule's interval ever lands on one of the hours in its BYHOUR.
func reachesByHour(p rrule.ROption) bool {
	for step := range 24 {
		if slices.Contains(p.Byhour, (p.Dtstart.Hour()+step*max(p.Interval, 1))%24) {
			return true
		}
	}
	return false
}

// checkRepeats rejects a rule that no date matches, such as "every 30 February". Each Compile would otherwise search up to
// the year 9999.
func (r rule) checkRepeats(remaining *budget) error {
	library, err := rrule.NewRRule(r.pattern)
	if err != nil {
		return errMalformedRule
	}
	first, ok := library.Iterator()()
	if !ok {
		return errNeverRepeats
	}
	return remaining.spend(searchCost(r.pattern.Dtstart.Unix(), first.Unix()))
}

// repeat calls visit with the start of each occurrence after the first, up to limit.
func (r rule) repeat(limit wallTime, remaining *budget, visit func(wallTime)) error {
	library, err := rrule.NewRRule(r.pattern)
	if err != nil {
		return errMalformedRule
	}
	next := library.Iterator()
	previous := r.pattern.Dtstart.Unix()
	for made := 1; made < r.count; {
		found, ok := next()
		if !ok {
			break
		}
		start := found.Unix()
		if err := remaining.spend(searchCost(previous, start)); err != nil {
			return err
		}
		if wallTime(start) > min(r.last, limit) {
			break
		}
		if start > previous {
			visit(wallTime(start))
			made, previous = made+1, start
		}
	}
	return nil
}

// searchCost returns what finding the next occurrence costs from the budget. Each month without an occurrence costs as
// much as one occurrence, because the library tries every day in it.
func searchCost(from, to int64) int64 { return max((to-from)/(30*day), 1) }
