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

// endOfTime overrides the library's default end, 290 years on, which falls short for a zone that starts in 1601.
var endOfTime = time.Date(9999, time.December, 31, 0, 0, 0, 0, time.UTC)

var errNeverRepeats = errors.New("no date fits all the parts; correct the rule or remove it")

// A rule is an RRULE. The library works on wall times alone, so that clock changes are settled in one place.
type rule struct {
	pattern rrule.ROption
	// count includes the event's own start, which the library's would not unless it fits the pattern.
	count int
	last  wallTime
}

func parseRule(text string, start moment, left *budget) (rule, error) {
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
		return r, malformedRule(err)
	}
	pattern.Dtstart, pattern.Until = start.wall.asUTC(), endOfTime
	r.pattern = *pattern
	if err := checkPattern(r.pattern); err != nil {
		return r, err
	}
	return r, r.checkRepeats(left)
}

func malformedRule(err error) error {
	return fmt.Errorf("a part cannot be used (%w); write a rule like FREQ=WEEKLY;BYDAY=MO,WE", err)
}

// parseUntil gives the last wall time at which an occurrence may start.
func parseUntil(value string, start moment) (wallTime, error) {
	until, err := parseMoment(value, start.zone)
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

// checkPattern refuses what no timetable needs, and on which the library would spin, panic or fill the memory.
func checkPattern(p rrule.ROption) error {
	hours := max(len(p.Byhour), 1)
	if p.Freq == rrule.HOURLY && len(p.Byhour) == 0 {
		hours = 24
	}
	withinMonth := p.Freq == rrule.MONTHLY || len(p.Bymonth) > 0
	switch {
	case p.Freq > rrule.HOURLY || len(p.Bysecond) > 1 || hours*max(len(p.Byminute), 1) > maxRepeatsPerDay:
		return fmt.Errorf("the event repeats by the minute, by the second or over %d times a day, faster than nodes come and go; use one longer event", maxRepeatsPerDay)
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

func reachesByHour(p rrule.ROption) bool {
	for step := range 24 {
		if slices.Contains(p.Byhour, (p.Dtstart.Hour()+step*max(p.Interval, 1))%24) {
			return true
		}
	}
	return false
}

// checkRepeats refuses a rule such as "every 30 February", which each Compile would search to the year 9999.
func (r rule) checkRepeats(left *budget) error {
	library, err := rrule.NewRRule(r.pattern)
	if err != nil {
		return malformedRule(err)
	}
	first, ok := library.Iterator()()
	if !ok {
		return errNeverRepeats
	}
	return left.spend(searchCost(r.pattern.Dtstart.Unix(), first.Unix()))
}

// repeat visits the starts after the event's own, up to limit.
func (r rule) repeat(limit wallTime, left *budget, visit func(wallTime)) error {
	library, err := rrule.NewRRule(r.pattern)
	if err != nil {
		return malformedRule(err)
	}
	next := library.Iterator()
	previous := r.pattern.Dtstart.Unix()
	for made := 1; made < r.count; {
		found, ok := next()
		if !ok {
			break
		}
		start := found.Unix()
		if err := left.spend(searchCost(previous, start)); err != nil {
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

// searchCost counts a month with no occurrence as one, because the library tries every day of it.
func searchCost(from, to int64) int64 { return max((to-from)/(30*day), 1) }
